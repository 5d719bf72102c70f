board-kept-while-drawing = Votre grille reste telle quelle, jusqu’au remplissage du motif
keep-going = Continuez
already-no-solution = Ces indices n’ont déjà plus de solution, quels que soient les autres.
a-clue-may-be-mistyped = Un indice est peut-être mal saisi
find-the-typo = Trouver la faute
how-to-enter = Cliquez sur une case, puis sur un chiffre. Ou tapez ligne par ligne, avec Espace pour chaque vide.
examined-when-all-in = Ninefold vous dira quand les indices suffiront pour une solution unique.
clues-so-far = { $clues } jusqu’ici.
that-is-all-of-them = Ils y sont tous
place-the-first-clue = Placez le premier indice
first-clue-detail = Choisissez une case et tapez un chiffre, ou dessinez un motif et faites-le remplir.
or-have-them-made = Ou faites-les créer
watch-backtracking-detail = Pas à pas, à côté de son code
set-puzzles = Composer
set-puzzles-detail = À la main, sur mesure, ou tout un livre
no-puzzle-to-step-through = Saisissez, ouvrez ou collez une grille, et sa résolution s’affichera ici pas à pas.
try-a-sample = Voir un exemple
counting = Comptage
setting-has-no-solution = Aucune façon de remplir la grille ne respecte ces indices. Annulez le dernier, ou modifiez-en un autre.
solutions-or-more = { $count } solutions ou plus
solutions-left = { $count } solutions
small-digits-are-possible = Chaque petit chiffre laisse au moins une solution.
one-clue-finishes = Un indice de plus suffit
one-clue-finishes-detail = Chaque chiffre sur un disque laisse exactement une solution, et sa couleur indique le niveau. Cliquez dessus pour le placer.
partners-finish = Indices symétriques qui laissent une seule solution
setting-by-hand = Composition à la main
show-the-possible-digits = Afficher les chiffres possibles
draw-a-pattern = Dessiner un motif
pattern-of =
    { $count ->
        [one] Un motif de { $count } indice
       *[other] Un motif de { $count } indices
    }
drawing-detail = Cliquez là où vont les indices, ou appuyez sur Espace. La plupart des motifs publiés en ont de 24 à 30.
fill-it = Remplir
choose-how-hard = Choisir la difficulté…
clues-lack-partners =
    { $count ->
        [one] L’indice encadré n’a pas de symétrique.
       *[other] Les { $count } indices encadrés n’ont pas de symétrique.
    }

now-broken = À présent, { $broken }.
now-a-digit-repeats = À présent, un chiffre se répète.
what-if-detail = Essayez un chiffre, ou barrez un { -candidate }. Votre grille ne change que si vous gardez la branche.
so-it-is-not = La case { $cell } ne vaut donc pas { $digit }.
a-contradiction = Une contradiction
it-works-out = Cela fonctionne
remove-the-digit = Retirer le { $digit }
drop = Rejeter
click-a-candidate-to-strike-it = Cliquez sur un candidat pour le barrer
click-a-candidate-to-colour-it = Cliquez sur un candidat pour le colorier
click-to-ask = Cliquez sur un candidat pour l’examiner
drag-to-link = Glissez d’un candidat à l’autre, ou choisissez les deux
your-chain = Votre chaîne
chain-forks = Trois liens se rejoignent sur { $candidate }, mais une { -chain } ne se ramifie pas. Retracez un lien pour l’effacer.
chain-is-broken = Le lien barré n’est ni fort ni faible : ses bouts pourraient être tous deux vrais, ou tous deux faux. Retracez-le pour l’effacer.
chain-must-alternate = Pour prouver quelque chose, le premier lien doit être fort, puis un lien sur deux, ainsi que le dernier.
chain-ends-in = Soit { $first } est vrai, soit { $last }, mais cela n’élimine encore rien.
link-is-strong = Fort : { $from } = { $to }
link-is-weak = Faible : { $from } - { $to }
link-is-neither = Ni fort ni faible : { $from } et { $to }
pick-digits-to-highlight = Choisissez sur le pavé les chiffres à surligner
pick-a-colour = Sélectionnez des cases, puis une couleur sur le pavé
choose-a-tool = Survolez un outil pour voir sa touche
candidate-colour = Couleur de candidat { $colour }

chapter-heading = { $number }. { $title }
from-the-rules-up-to-chains = Des règles jusqu’aux chaînes
course-introduction = Chacune de ces { $all } leçons a un exemple commenté, puis des exercices.
course-progress = Vous maîtrisez { $mastered } des { $all } leçons.
next-topic = Suite : { $topic }
practise-any-technique = Technique au choix
not-begun = À faire
mastered = Maîtrisée
right-without-help = { $passed } sur { $needed } sans aide

practising-status = Entraînement · votre grille reste telle quelle
that-is-right = C’est juste
right-so-far = Juste jusqu’ici
true-but-for-another-reason = Vrai, mais pour une autre raison
not-quite = Pas tout à fait
practise-topic = Exercice : { $topic }
some-already-removed = Des étapes précédentes ont déjà retiré certains candidats.
sought-full-house = une ligne, une colonne ou une { -box } qui n’a qu’une case vide
sought-one-candidate = une case qui n’a qu’un { -candidate }
sought-hidden-single = un chiffre qui n’a plus qu’une place dans une ligne, une colonne ou une { -box }
sought-naked-single = une case dont la ligne, la colonne et la { -box } contiennent déjà huit chiffres différents
sought-pattern = le motif « { $title } »
keep-crossing-out = Bien. Le motif en élimine d’autres : continuez à barrer.
exercise-wrong-digit = La case { $cell } ne vaut pas { $digit }. Cherchez { $sought }.
exercise-other-technique = La case { $cell } vaut bien { $digit }, mais il faut un autre type d’étape pour le voir. Cherchez { $sought }.
exercise-wrong-removal = Ici, aucun motif « { $title } » n’élimine le { $digit } en { $cell }. Cliquez de nouveau dessus pour le remettre.
exercise-place = Trouvez { $sought }. Cliquez ensuite sur la case, et tapez son chiffre.
exercise-remove = Trouvez { $sought }. Cliquez ensuite sur chaque { -candidate } ainsi éliminé, et appuyez sur Vérifier.
exercise-number = { $number } sur { $count }
exercise-digits =
    { $count ->
        [one] Le chiffre à regarder est le { $digits }.
       *[other] Les chiffres à regarder sont { $digits }.
    }
to-start-you-off = Pour vous lancer
you-have-mastered-this = Vous maîtrisez cette leçon.
exercises-done = Réussites : { $passed } sur les { $needed } qu’il faut pour maîtriser cette leçon.
try-one-unaided = Essayez maintenant sans astuce ni erreur. Il faut { $needed } réussites de ce genre pour maîtriser cette leçon.
check = Vérifier
read-the-lesson = Lire la leçon
next-lesson = Leçon suivante
back-to-learn = Retour au cours

make-it-a-clue = En faire un indice
make-it-my-answer = En faire ma réponse
the-picture-straightened = L’image, redressée
select-a-cell-from-the-picture = Sélectionner une case sur l’image
compare-with-picture = Comparez la grille avec l’image.
fault-several-solutions = Telle que lue, la grille a plusieurs solutions. Si les indices correspondent à l’image, elle a été imprimée ainsi.
fault-no-solution = Telle que lue, la grille n’a pas de solution. Si les indices correspondent à l’image, elle a été imprimée ainsi.
fault-duplicate = Telle que lue, la grille a un doublon. Si les indices correspondent à l’image, elle a été imprimée ainsi.
looked-like-digit = La case { $cell } semblait contenir un { $digit }, et a été corrigée d’après les règles. Indiquez ce qui s’y trouve vraiment.
looked-empty = La case { $cell } semblait vide, et a été corrigée d’après les règles. Indiquez ce qui s’y trouve vraiment.
taken-for-clue = La case { $cell } a été prise pour un indice. Appuyez sur A si c’est votre réponse, ou tapez son chiffre pour confirmer.
taken-for-answer = La case { $cell } a été prise pour votre réponse. Appuyez sur A si c’est un indice, ou tapez son chiffre pour confirmer.
no-cell-in-doubt = Aucune case n’est douteuse, et la grille a exactement une solution.
cells-to-check =
    { $cells ->
        [one] { CAPITAL($cells) } case marquée à vérifier. Indiquez si elle contient un chiffre, de petits candidats ou rien.
       *[other] { CAPITAL($cells) } cases marquées à vérifier. Indiquez si chacune contient un chiffre, de petits candidats ou rien.
    }
fault-answer-repeats = Telle que lue, l’une de vos réponses répète un chiffre. Comparez les chiffres entourés avec l’image.
written-notes-not-read = Les candidats manuscrits ne sont pas lus, mais vous pouvez les recopier depuis l’image dans Jouer.
what-is-in-it = Que contient cette case ?
it-is-this-digit = Un grand { $digit }
type-it-if-a-digit = Un grand chiffre ? Tapez-le
it-has-candidates = Petits candidats
it-is-empty = Rien
type-its-candidates = Tapez chacun de ses petits candidats.
candidates-done = Fini
write-candidates-here = Écrire les candidats de cette case
puzzles-on-page = { $count } grilles
puzzle-on-page = Grille { $number } de cette page
take-all = Tout prendre en liste
pick-a-puzzle = Cliquez sur la grille voulue, ou prenez-les toutes.
pick-a-doubtful-puzzle = Cliquez sur la grille voulue, ou prenez-les toutes. Celles bordées d’orange ont des cases douteuses : cliquez dessus pour vérifier.
waiting-for-a-choice = En attente de votre choix de grille
show-the-picture = Afficher l’image
hide-the-picture = Masquer l’image
top-left-corner = Coin supérieur gauche
top-right-corner = Coin supérieur droit
bottom-right-corner = Coin inférieur droit
bottom-left-corner = Coin inférieur gauche
the-whole-picture = L’image entière
corners-cross = Les côtés se croisent ou se replient. Placez les poignées dans l’ordre autour de la grille.
no-grid-found = Aucune grille 9×9 n’a été trouvée. S’il y en a une, faites glisser une poignée sur chacun de ses coins.
drag-the-corners = Faites glisser une poignée sur chaque coin de la grille. Inutile d’être précis.
check-the-reading = Vérifier la lecture
use-this-puzzle = Utiliser cette grille
read-it = La lire
waiting-for-the-corners = En attente des coins

solution-path = Chemin logique
solving-by-logic = Résolution logique
path-goes-until = Ce chemin va jusqu’au retrait du { $digit } en { $cell }.
path-introduction = Chaque étape a sa preuve, et aucune n’est devinée. Avancez pour voir la première.
path-of-singles =
    { $count ->
        [one] Il faut { $count } singleton, et rien de plus difficile.
       *[other] Il faut { $count } { -singles }, et rien de plus difficile.
    }
proof-to-check = C’est une preuve à vérifier, plutôt qu’à trouver à la main.
path-summary =
    { $count ->
        [one] Il faut { $count } étape, dont { $harder } au-delà des { -singles }.
       *[other] Il faut { $count } étapes, dont { $harder } au-delà des { -singles }.
    }
from-the-clues = Depuis les indices
from-my-board = Depuis ma grille
stopped = Arrêté
path-unfinished = La suite du chemin n’a pas été calculée.
work-it-out = La calculer
it-is-removed = Il est retiré
the-path-ends-here = Le chemin s’arrête ici
working-out-the-rest = Calcul de la suite
single-count =
    { $count ->
        [one] { $count } singleton
       *[other] { $count } singletons
    }
