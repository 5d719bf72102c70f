repairs-heading =
    { $count ->
        [one] Ce changement laisserait exactement une solution :
       *[other] Il y a { $count } façons de la corriger en un seul changement. La plus probable vient en premier :
    }
compare-these-cells = Comparez seulement ces cases avec l’original : { $cells }.
clues-contradict = Aucun chiffre ne se répète, mais ces { -clues } se contredisent : { $cells }.
repair-change = Remplacer { $from } par { $to } en { $cell }
repair-remove = Retirer le { $from } en { $cell }
repair-add = Ajouter { $to } en { $cell }
repair-swap = Échanger { $cells }
repair-move = Déplacer le { $digit } de { $from } vers { $to }
cell-range = { $first } à { $last }
repair-shift-on = Avancer d’un cran les cases { $cells }
repair-shift-back = Reculer d’un cran les cases { $cells }
repair-shift-and-add = { $moved }, et ajouter { $digit } en { $cell }

too-few-clues = Aucune grille de moins de { $count } { -clues } n’a une seule solution.
missing-digits = Aucun { -clue } ne vaut { $digits } : on pourrait donc échanger ces chiffres dans toute solution.
empty-lines = { CAPITAL($a) } et { $b } n’ont aucun { -clue } : on pourrait donc les échanger dans toute solution.
looks-like-sudoku-x = On dirait un Sudoku X
looks-like-windoku = On dirait un Windoku
diagonal-rule = La grille a exactement une solution si les deux diagonales doivent aussi contenir les chiffres de 1 à 9. Ninefold ne suit que les règles classiques.
windoku-rule = La grille a exactement une solution si quatre { -boxes } de plus doivent aussi contenir les chiffres de 1 à 9. Ninefold ne suit que les règles classiques.
solution-count =
    { $cells ->
        [one] Il y a { $count } solutions, qui diffèrent sur { $cells } case.
       *[other] Il y a { $count } solutions, qui diffèrent sur { $cells } cases.
    }
least-solution-count =
    { $cells ->
        [one] Il y a au moins { $count } solutions, qui diffèrent sur { $cells } case.
       *[other] Il y a au moins { $count } solutions, qui diffèrent sur { $cells } cases.
    }
add-clues = Ajouter { $clues } pour n’en laisser qu’une

remove-clues = Retirer { $cells }
fewest-removals-one =
    { $count ->
        [one] Il faut retirer { $count } { -clue } pour obtenir une solution ; elle serait alors unique.
       *[other] Il faut retirer { $count } { -clues } pour obtenir une solution ; elle serait alors unique.
    }
fewest-removals-several =
    { $count ->
        [one] Il faut retirer { $count } { -clue } pour obtenir une solution ; il y en aurait alors plusieurs.
       *[other] Il faut retirer { $count } { -clues } pour obtenir une solution ; il y en aurait alors plusieurs.
    }
some-removals-one =
    { $count ->
        [one] Retirer { $count } { -clue } donne une solution, mais en retirer moins suffirait peut-être ; elle serait alors unique.
       *[other] Retirer { $count } { -clues } donne une solution, mais en retirer moins suffirait peut-être ; elle serait alors unique.
    }
some-removals-several =
    { $count ->
        [one] Retirer { $count } { -clue } donne une solution, mais en retirer moins suffirait peut-être ; il y en aurait alors plusieurs.
       *[other] Retirer { $count } { -clues } donne une solution, mais en retirer moins suffirait peut-être ; il y en aurait alors plusieurs.
    }
no-single-slip = Une seule faute ne suffit pas à l’expliquer.

proper-asymmetric =
    { $count ->
        [one] Une solution, à partir de { $count } { -clue } sans { -symmetry }.
       *[other] Une solution, à partir de { $count } { -clues } sans { -symmetry }.
    }
proper-fully-symmetric =
    { $count ->
        [one] Une solution, à partir de { $count } { -clue } en { -symmetry } complète.
       *[other] Une solution, à partir de { $count } { -clues } en { -symmetry } complète.
    }
proper-symmetric =
    { $count ->
        [one] Une solution, à partir de { $count } { -clue } en { -symmetry } { $kinds }.
       *[other] Une solution, à partir de { $count } { -clues } en { -symmetry } { $kinds }.
    }
is-minimal = La grille est { -minimal } : chaque { -clue } est nécessaire.
redundant-clues =
    { $count ->
        [one] { $count } { -clue } est { -redundant } : on pourrait le retirer.
       *[other] { $count } { -clues } sont { -redundant-plural } : on pourrait retirer n’importe lequel.
    }
