language-name = Français
thousands-separator = { " " }
decimal-number = { $whole },{ $tenths }
sentence = { CAPITAL($clause) }.
name-and-value = { $name } : { $value }

between-items = { ", " }
before-last-and = { " et " }
before-last-or = { " ou " }
before-last-number = { " et " }
between-details = { ", " }
between-groups = { " ; " }
between-cell-groups = { " ; " }
before-last-group-and = { " ; et " }
before-last-group-or = { " ; ou " }
between-clauses-and = { ", et " }
between-clauses-or = { ", ou " }
between-sentences = { " " }
dot-between = { " · " }

row-number = la ligne { $number }
column-number = la colonne { $number }
box-number = la { -box } { $number }
row-numbers = les lignes { $numbers }
column-numbers = les colonnes { $numbers }
box-numbers = les { -boxes } { $numbers }
cells-in-row =
    { $count ->
        [one] ligne { $row }, colonne { $columns }
       *[other] ligne { $row }, colonnes { $columns }
    }
cells-in-column =
    { $count ->
        [one] colonne { $column }, ligne { $rows }
       *[other] colonne { $column }, lignes { $rows }
    }
any-cell-in-row = ligne { $row }, colonne { $columns }
any-cell-in-column = colonne { $column }, ligne { $rows }
conflict =
    { $count ->
        [2] le { $digit } apparaît deux fois dans { $house }
       *[other] le { $digit } apparaît { $count } fois dans { $house }
    }
cells-alone = { CAPITAL($cells) }

clue-count =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
candidate-count =
    { $count ->
        [one] { $count } candidat
       *[other] { $count } candidats
    }
puzzle-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-extreme = Extrême
level-easy-in-sentence = facile
level-medium-in-sentence = moyen
level-hard-in-sentence = difficile
level-expert-in-sentence = expert
level-extreme-in-sentence = extrême

one-solution = Une solution
several-solutions = Plusieurs solutions
no-solution = Sans solution
already-solved = Déjà résolue
solved = Résolue

cancel = Annuler
ok = OK
close = Fermer

symmetry-rotational = Centrale
symmetry-mirror = Gauche-droite
symmetry-flip = Haut-bas
symmetry-diagonal = Diagonale
symmetry-anti-diagonal = Antidiagonale
symmetry-quarter-turn = Quart de tour
symmetry-rotational-in-sentence = centrale
symmetry-mirror-in-sentence = gauche-droite
symmetry-flip-in-sentence = haut-bas
symmetry-diagonal-in-sentence = diagonale
symmetry-anti-diagonal-in-sentence = antidiagonale
symmetry-quarter-turn-in-sentence = par quart de tour
