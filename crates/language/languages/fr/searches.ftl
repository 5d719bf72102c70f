every-cell-is-filled = Toutes les cases sont remplies, et rien ne se répète.
nothing-left-to-try = Il ne reste rien à essayer.
trial-blocked = { CAPITAL($house) } a déjà un { $digit }, en { $by }. Il est donc bloqué.
trial-blocked-later = Il n’y a pas de { $digit } dans { $passed }, mais { $house } a déjà un { $digit }, en { $by }. Il est donc bloqué.
test-digit = Tester { $digit } en { $cell }
trial-fits = Il n’y a pas de { $digit } dans { $houses } : il convient donc.
dead-end-in = { TERM("term-dead-end", "Impasse") } en { $cell }
trial-none-left = Cette case a épuisé les neuf chiffres : son appel renvoie donc false.

clues-repeat = Un chiffre se répète parmi les { -clues }.
nothing-to-search = Il n’y a rien à chercher.
how-backtracking-works = Essayer les chiffres de 1 à 9 dans la première case vide. Écrire le premier qui convient, et avancer. Si aucun ne convient, reculer d’une case.
how-smart-search-works = Placer tous les chiffres forcés. S’il n’y en a pas, faire une hypothèse dans la case qui a le moins de { -candidates }, et la retirer si elle mène à une { -dead-end }.
how-it-works = Le principe
house-has = { CAPITAL($house) } contient { $digits }.
first-that-fits = Le premier chiffre qui convient est le { $digit }.
next-that-fits = Après le { $after }, le prochain chiffre qui convient est le { $digit }.
none-fits = Aucun chiffre ne convient
none-after-nine = Aucun chiffre ne vient après le 9
none-fits-after = Aucun chiffre après le { $after } ne convient
so-erase = { $reason } : on efface donc le { $digit } en { $cell }.
backtrack-from = { TERM("term-backtrack", "Retour arrière") } depuis { $cell }
only-candidate-left = Le { $digit } est le seul { -candidate } restant en { $cell }.
only-place-left = La case { $cell } est la seule place restante pour le { $digit } dans { $house }.
others-failed = Tous les autres { -candidates } de la case { $cell } ont mené à une { -dead-end }.
forced-digit = Forcé : { $digit } en { $cell }
guessed-digit = Hypothèse : { $digit } en { $cell }
dead-end-cell = La case { $cell } n’a plus de { -candidate }.
dead-end-house = Il ne reste aucune place pour le { $digit } dans { $house }.
dead-end-label = { TERM("term-dead-end", "Impasse") }
retract-guess = L’hypothèse du { $digit } en { $cell } n’a mené à rien. On l’efface.
retract-guess-and-more =
    { $count ->
        [one] L’hypothèse du { $digit } en { $cell } n’a mené à rien. On l’efface, ainsi que { $count } chiffre qui en découlait.
       *[other] L’hypothèse du { $digit } en { $cell } n’a mené à rien. On l’efface, ainsi que les { $count } chiffres qui en découlaient.
    }
backtrack-to = { TERM("term-backtrack", "Retour arrière") } vers { $cell }
why-guess = Rien n’est forcé. La case { $cell } a le moins de { -candidates }, { $options } : on essaie donc le { $digit }.

how-three-passes-work = Parcourir chaque ligne, puis chaque colonne, puis chaque région, avec un ensemble des chiffres qu’on y a déjà vus.
how-one-pass-works = Visiter chaque case une fois, et chercher son chiffre dans trois des 27 ensembles : ceux de sa ligne, de sa colonne et de sa région.
start-house = Commencer { $house }
clear-for-row = On vide l’ensemble, car seule compte une répétition dans cette ligne.
clear-for-column = On vide l’ensemble, car seule compte une répétition dans cette colonne.
clear-for-box = On vide l’ensemble, car seule compte une répétition dans cette région.
skip-cell = Sauter la case { $cell }
nothing-to-test = La case est vide : il n’y a rien à tester.
box-index = On divise par 3 en arrondissant vers le bas : { $i } donne { $band } et { $j } donne { $stack }. Avec trois régions en largeur, c’est la région { $b }.
find-box = Trouver la région de la case { $cell }
add-to-set = Ajouter { $digit } à { $house }
not-in-set = Le { $digit } en { $cell } n’est pas encore dans l’ensemble : il y entre donc.
already-in-set = Le { $digit } en { $cell } est déjà dans l’ensemble de { $house }, à cause de la case { $twin }. La grille est donc invalide.
invalid = Invalide
valid = Valide
no-set-repeats = Aucun ensemble n’a reçu deux fois le même chiffre : la grille est donc valide.

backtracking = Backtracking
smart-search = Recherche futée
three-passes = Trois passes
one-pass = Une passe

valid-is-not-solvable = Mais valide ne veut pas dire soluble : ces indices n’ont pas de solution.
valid-and-true = La grille est valide, et la sortie est true.
valid-but-false = La grille est valide, mais la sortie est false.
invalid-but-true = La grille est invalide, mais la sortie est true.
invalid-and-false = La grille est invalide, et la sortie est false.
output-is-a-solution = Elle garde tous les indices, remplit toutes les cases et ne répète aucun chiffre.
input-has-other-solutions = L’entrée a aussi d’autres solutions.
input-has-no-solution = L’entrée n’a pas de solution : un solveur ne peut donc, au mieux, que la laisser telle quelle.
output-is-unchanged = La sortie est l’entrée, inchangée. Cela arrive si un solveur travaille sur une copie, ou s’il continue d’effacer des chiffres après avoir trouvé la solution.
output-cell = { $cell } vaut '{ $has }' au lieu de '{ $should }'
output-changes-clues =
    { $count ->
        [one] Elle modifie { $count } indice : { $first }.
       *[other] Elle modifie { $count } indices. Le premier : { $first }.
    }
output-wrong-digits =
    { $count ->
        [one] Elle a { $count } chiffre faux : { $first }.
       *[other] Elle a { $count } chiffres faux. Le premier : { $first }.
    }
output-empty-cells =
    { $count ->
        [one] Elle laisse { $count } case vide : { $first }.
       *[other] Elle laisse { $count } cases vides. La première : { $first }.
    }
output-repeats = { CAPITAL($house) } répète le { $digit }, en { $cells }.
output-duplicate-count =
    { $count ->
        [one] En tout, elle a { $count } doublon.
       *[other] En tout, elle a { $count } doublons.
    }
output-unreadable = ce n’est ni une grille, ni true, ni false
output-several-boards = elle contient plus d’une grille

logic = Logique
validator = Validateur

output-status = Sortie d’un programme · lignes et colonnes comptées depuis 0
the-output-is-right = La sortie est juste
the-output-is-wrong = La sortie est fausse
could-not-read-the-output = Impossible de lire la sortie
watch-the-validator = Voir le validateur
watch-backtracking = Voir le backtracking
go-to-the-puzzle = Aller à la grille
legend-input = entrée
legend-output = sortie
legend-wrong = faux
legend-should-be = attendu

code-at-line = Code { $language }, ligne { $number } : { $code }
code-in = Code en { $language }
comment-no-duplicate = Les indices doivent être sans doublon.
comment-fills-from = Remplit les cases dès le numéro n, de 0 à 80.
comment-rows = Lignes
comment-columns = Colonnes
comment-boxes = Régions
smart-short = Futée
backtrack-short = Backtrack
code = Code
stack = Pile
sets = Ens.
figures = Mesures
copy-as-an-array = Copier en tableau
code-language = Langage

set-in-house = dans { $house }
set-is-empty = { $name } ne contient rien
set-holds = { $name } contient { $digits }
digit-blocked = en conflit
digit-failed = en échec
digit-trying = à l’essai
digit-to-come = à venir
no-cell-is-being-tried = Aucune case n’est à l’essai.
call-stack = Pile d’appels
digits-in-state = { $digits } { $state }

search-depth = Profondeur : { $depth } sur { $count } cases
search-depth-over-time = Profondeur au fil du temps
most-rewritten = Les plus réécrites
cell-was-written = La case { $cell } a été écrite { $count } fois
heat-map = Carte de chaleur : { $hottest }
on-the-board = Sur la grille
count-further = Compter plus loin
so-far = jusqu’ici
total = total
placed = Placés
digits-written = Chiffres écrits
guessed = Supposés
guessed-detail = Chiffres écrits alors qu’un autre aurait convenu
rejected = Rejetés
rejected-detail = Chiffres essayés qui étaient en conflit. La recherche futée n’essaie que ceux qui conviennent.
backtracks = Retours
backtracks-detail = Retours arrière. Le backtracking efface un chiffre à chaque fois ; la recherche futée, tous depuis sa dernière hypothèse.
search-figure = { $method }, { $extent } : { $figure }
count-placed = placés : { $count }
count-guessed = supposés : { $count }
count-rejected = rejetés : { $count }
count-backtracks = retours : { $count }
trillions = { $count } T
billions = { $count } G
millions = { $count } M

search-stops-at-first = Les { -clues } permettent aussi d’autres solutions ; une recherche s’arrête à la première.
too-fast-to-read = Les étapes défilent trop vite pour être lues. Mettez en pause, ou ralentissez, pour voir chacune.
searching = Recherche

timeline = Chronologie
step-at = Étape { $number }
step-of = Étape { $number } sur { $count }
step-of-more = Étape { $number } sur { $count }+
play-the-steps = Lire les étapes
millions-a-second = { $rate }M/s
thousands-a-second = { $rate }k/s
steps-a-second = { $rate }/s
speed-detail =
    { $count ->
        [one] Vitesse : { $count } étape par seconde
       *[other] Vitesse : { $count } étapes par seconde
    }
speed = Vitesse
