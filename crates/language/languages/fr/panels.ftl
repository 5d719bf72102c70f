nothing-to-check-against = Les indices n’ont pas exactement une solution : il n’y a donc rien à quoi comparer votre travail.
nothing-clashes-so-far = Aucun conflit jusqu’ici
no-step-found = Aucune étape trouvée
which-technique = Quelle technique ?
technique-is = La technique : { $technique }.
about-this-technique = À propos de la technique
apply-it = Appliquer
which-digit = Quel chiffre ?
tell-me-more = En savoir plus
proved = Prouvé
proved-if-unique = Prouvé si unique
not-proved = Non prouvé
no-step-does-that = Aucune étape ne le fait ici.
all-step-count =
    { $count ->
        [one] { $count } étape ici en tout
       *[other] { $count } étapes ici en tout
    }
filtered-step-count =
    { $count ->
        [one] { $listed } sur { $count } étape ici
       *[other] { $listed } sur { $count } étapes ici
    }
any-digit = Tout chiffre
filter-by-digit = Filtrer par chiffre
cell = Case
digit = Chiffre
any-cell = Toute case
filter-by-cell = Filtrer par case
gives-a-digit = Donne un chiffre
solves-it = Résout tout
result = Résultat
any-result = Tout résultat
filter-by-result = Filtrer par résultat

not-removed-by-techniques = Les techniques activées ne retirent pas le { $digit } en { $cell }.
candidate-is-true = Rien ne peut le retirer : la case { $cell } vaut { $digit }.
easier-path-removes =
    { $steps ->
        [one] Un chemin de { $steps } étape plus facile le retire aussi.
       *[other] Un chemin de { $steps } étapes plus faciles le retire aussi.
    }
only-a-path-removes =
    { $steps ->
        [one] Pour l’instant, aucun raisonnement court ne retire le { $digit } en { $cell }. Il faut un chemin de { $steps } étape.
       *[other] Pour l’instant, aucun raisonnement court ne retire le { $digit } en { $cell }. Il faut un chemin de { $steps } étapes.
    }
why-not-digit = Pourquoi pas le { $digit } ?
step-through-the-path = Suivre le chemin pas à pas

no-right-digit-ruled-out = Vous n’avez éliminé aucun bon chiffre.
your-digits-are-right =
    { $count ->
        [1] Votre seul chiffre est juste.
        [2] Vos deux chiffres sont justes.
       *[other] Vos { $count } chiffres sont tous justes.
    }
no-mistakes-so-far = Aucune erreur jusqu’ici
the-puzzle-is-fine = La grille est correcte.
give-me-a-hint = Voir une astuce
candidates-rule-out-right =
    { $count ->
        [one] Vos { -candidates } excluent le bon chiffre dans { $count } case.
       *[other] Vos { -candidates } excluent le bon chiffre dans { $count } cases.
    }
restore-them = Les rétablir
your-digits-are-wrong =
    { $count ->
        [one] Un de vos chiffres est faux.
       *[other] { $count } de vos chiffres sont faux.
    }
erase-wrong-digits =
    { $count ->
        [one] L’effacer
       *[other] Les effacer
    }
it-is-the-puzzle-not-you = C’est la grille, pas vous
this-cannot-be-finished = Impossible de finir cette grille
there-are-mistakes =
    { $count ->
        [one] Il y a une erreur
       *[other] Il y a des erreurs
    }
show-me = Montrer
why-digit-is-wrong = Pourquoi le { $digit } est faux
sukaku-forbids = Les { -candidates } de ce { TERM("term-sukaku", "Sukaku") } ne l’autorisent pas en { $cell }.
argument-too-long = Il ne mène à une { -contradiction } que par un raisonnement trop long à suivre.
rewind-restores = Cela rétablit les { -candidates } que vous auriez dû garder.
only-restore-those = Rétablir juste ceux-là
rewind-takes-wrong =
    { $count ->
        [one] Cela retire votre chiffre faux.
       *[other] Cela retire vos { $count } chiffres faux.
    }
erase-only-wrong =
    { $count ->
        [one] N’effacer que le faux
       *[other] N’effacer que les faux
    }
rewind-costs-nothing = Vous ne perdez aucun chiffre juste.
rewind-takes-right =
    { $count ->
        [one] Cela retire aussi { $count } chiffre juste que vous avez écrit ensuite.
       *[other] Cela retire aussi { $count } chiffres justes que vous avez écrits ensuite.
    }
rewind-question = Revenir à votre première erreur ?

a-clue-is-wrong = Un indice est sans doute mal saisi
show-the-clues-that-contradict = Voir les indices contradictoires
hide-the-contradiction = Masquer la contradiction
any-one-suffices = Retirez n’importe lequel, et les autres s’accordent.
several-by-classic-rules = Selon celles-ci, elle en a plusieurs.
treat-as-classic = C’est une grille classique : chercher la faute
those-are-shaded = Ces cases sont teintées.
more-clues-needed =
    { $count ->
        [one] Avec { $count } { -clue } de plus, il ne resterait qu’une solution.
       *[other] Avec { $count } { -clues } de plus, il ne resterait qu’une solution.
    }
a-clue-is-missing = Il manque sans doute un indice
suggest-the-clues = Suggérer les indices
hide-the-suggestion = Masquer la suggestion
look-through-the-solutions = Parcourir les solutions
hide-the-shading = Masquer la teinte
show-the-shading = Afficher la teinte
previous-solution = Solution précédente
next-solution = Solution suivante
solution-of-first = Solution { $number } des { $count } premières
solution-of = Solution { $number } sur { $count }
differs-from-next = Les cases encadrées diffèrent dans la suivante.
differs-from-previous = Les cases encadrées diffèrent dans la précédente.
back-to-the-clues = Retour aux indices
for-setters = Pour les auteurs
minimise-symmetrically = Minimiser en symétrie
show-which = Voir lesquels
hide-them = Les masquer
minimise-detail =
    { $count ->
        [one] Retire { $count } indice, après quoi aucun autre ne peut l’être
       *[other] Retire { $count } indices, après quoi aucun autre ne peut l’être
    }
compare-framed-cells = Comparez seulement les cases encadrées avec l’original.
show-less-likely =
    { $count ->
        [one] Voir { $count } correction moins probable
       *[other] Voir { $count } corrections moins probables
    }
show-fewer = En voir moins
apply-repair = Appliquer : { $text }
apply = Appliquer

late-clue-question = Était-ce votre réponse ?
late-clue = La grille avait exactement une solution avant que vous ne remplissiez la case { $cell }. Elle n’en a plus.
late-clues-question = S’agissait-il de vos réponses ?
late-clues = La grille avait exactement une solution avant que vous n’ajoutiez { $count } chiffres. Elle n’en a plus.
yes-check-it = Oui, la vérifier
no-it-is-a-clue = Non, c’est un indice
yes-check-them = Oui, les vérifier
no-they-are-clues = Non, ce sont des indices
rated = cote { $rating }
explainer-rating-so-far = { TERM("term-rating", "Cote") } Sudoku Explainer : { $rating }. Calcul de la valeur exacte…
explainer-rating = { TERM("term-rating", "Cote") } Sudoku Explainer : { $rating } (perle { $pearl }, diamant { $diamond }).
hardest-technique-needed = La technique la plus difficile qu’elle exige : { $technique }.
expected-minutes = environ { $minutes } min
expected-hours = environ { $hours } h
rating-job = Cotation…
a-digit-repeats = Un chiffre se répète
some-digits-repeat = Des chiffres se répètent
repeats-in = Le { $digit } se répète dans { $houses }
check-was-cancelled = La vérification a été annulée : il peut y avoir une solution, plusieurs ou aucune.
not-checked = Non vérifiée
no-solution-detail = Aucune façon de remplir la grille ne respecte tous les { -clues }. Comparez-les avec l’original.
one-of-several-detail = Ces chiffres respectent les { -clues }, mais d’autres aussi. Il manque peut-être un indice.
several-solutions-detail = Ces { -clues } peuvent se compléter de plusieurs façons. Comparez-les avec l’original.
already-solved-detail = Chaque case est un { -clue }, et aucun chiffre ne se répète.
is-a-sukaku = C’est un { TERM("term-sukaku", "Sukaku") } : ses { -candidates } sont ses { -clues }.
one-of-several-solutions = Une solution parmi plusieurs
play-it = La jouer
digits-here-are-clues = Les chiffres écrits ici sont des indices. Vos réponses vont dans Jouer.
puzzle-is-ready = Cette grille est de niveau { $level } : elle exige la technique « { $technique } », et devrait prendre { $time }.
see-how-it-is-solved = Voir sa résolution
yours = À vous

highlight = Surligner
highlight-digit = Surligner le { $digit }
pairs = Paires
highlight-pairs = Surligner les paires

unreadable = Illisible
easiest = Plus faciles
unsorted = Sans tri
hardest = Plus dures
quickest = Plus rapides
longest = Plus longues
lowest-rating = Cote croissante
highest-rating = Cote décroissante
fewest-clues = Moins d’indices
most-clues = Plus d’indices
all = Tout
any-fault = Tout défaut
duplicates-in-disguise = Doublons déguisés
list-over-limit = La fenêtre liste au plus { $limit } grilles, et ce fichier en a davantage. La ligne de commande les lit toutes.
list-filter = Voir
sort = Trier
filter-the-list = Filtrer…
export-list = Exporter la liste
print-list = Imprimer la liste
by-technique = Par technique
by-symmetry = Par symétrie
faulty-first = Défauts d’abord
show-them-all = Tout afficher
rate-exactly = Les coter exactement
which-puzzles-to-list = Grilles à lister
hardest-technique = Technique la plus dure
verdict-label = Verdict
keep-duplicates = Les garder
leave-duplicates-out = Les omettre
only-duplicates = Ne lister qu’eux, côte à côte
puzzles-listed =
    { $count ->
        [one] { $count } grille listée
       *[other] { $count } grilles listées
    }
puzzles-listed-so-far =
    { $count ->
        [one] { $count } grille listée jusqu’ici
       *[other] { $count } grilles listées jusqu’ici
    }
show-faulty =
    { $count ->
        [one] Voir { $count } grille incorrecte
       *[other] Voir { $count } grilles incorrectes
    }
finish-the-list = Finir la liste
the-collection-cannot-be-read = La collection est illisible
collection-was-in = Elle se trouvait dans { $path }.
your-work-is-kept = Votre travail est conservé.
try-again = Réessayer
your-work-on = Votre travail sur la grille { $number }
no-longer-in-the-collection = N’est plus dans la collection
place-in-list = { $number } sur { $count }
place-in-growing-list = { $number } sur { $count }+
no-longer-listed = N’est plus listée
reading = Lecture…
go-to = Aller à
fold-the-list = Replier la liste
unfold-the-list = Déplier la liste
go-to-puzzle-number = Aller à la grille numéro
edited = modifiée
started = entamée
has-cells-in-doubt = à comparer avec la page
same-as-puzzle = Identique à la grille { $number }
