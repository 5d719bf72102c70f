no-such-puzzle = Il n’y a pas de grille { $number }.
cancelled = Annulé
no-clues-to-play = Il n’y a pas encore d’indices pour jouer.
no-room-to-scale = Agrandissez la fenêtre pour dépasser { $percent } %.
scale-percent = Échelle { $percent } %
copied-the-clues = Indices copiés
copied-the-board = Grille copiée
copied-the-chain = Chaîne copiée
copied-the-solution = Solution copiée
copied-the-result = Résultat copié, à coller où vous voulez
nothing-to-paste = Rien n’a pu être collé. Si vous avez copié un JPEG, enregistrez-le et ouvrez le fichier.
copied-the-clues-as = Indices copiés : { $format }
copied-the-board-as = Grille copiée : { $format }
exported-file = Fichier { $name } exporté
exported-puzzles =
    { $count ->
        [one] { $count } grille exportée vers { $name }
       *[other] { $count } grilles exportées vers { $name }
    }
copied-step-post = Étape copiée pour un forum
copied-path-post = Chemin copié pour un forum
copied-position-post = Position copiée pour un forum
singles-to-the-end = Des singletons jusqu’à la fin.
saved-file = Fichier { $name } enregistré
print-from-viewer = Imprimez depuis votre lecteur de PDF : { $path }
entry-is-gone = Cet élément n’est plus dans Mes grilles.
made-only-some = Grilles créées : { $count } sur { $total }
made-puzzles-are-kept =
    { $count ->
        [one] La grille créée est dans Mes grilles.
       *[other] Les { $count } grilles créées sont dans Mes grilles.
    }
picture-is-kept = L’image et vos corrections sont dans Mes grilles.
now-a-clue = La case { $cell } est maintenant un indice.
now-your-answer = La case { $cell } est maintenant votre réponse.
now-clues = { $count } chiffres sont maintenant des indices.
now-your-answers = { $count } chiffres sont maintenant vos réponses.
no-cell-after = Il n’y a pas de case après { $last }. Une case a-t-elle été tapée deux fois ?
pushed-off-the-end = Le dernier { $digit } a été poussé hors de la grille.
kept-the-branch = Branche gardée. « Annuler » la retire en entier.
dropped-the-branch = Branche rejetée.
removed-candidate = { $digit } retiré en { $cell }.
rewound = Vous voici avant votre première erreur. « Annuler » restaure la suite.
no-single-here = Il ne reste aucun singleton. Une astuce trouvera l’étape suivante.
filled-singles =
    { $count ->
        [one] { $count } singleton placé. Cela compte pour une astuce.
       *[other] { $count } singletons placés. Cela compte pour une astuce.
    }
erased-mistakes =
    { $count ->
        [one] Chiffre faux effacé.
       *[other] { $count } chiffres faux effacés.
    }
digit-is-right = Le { $digit } en { $cell } est juste.
revealed-digit = La case { $cell } vaut { $digit }.
no-such-candidate = La case { $cell } n’a pas de candidat { $digit }.
branch-was-dropped = La grille a changé, la branche a donc été fermée. « Annuler » la restaure.
cell-is-a-clue = La case { $cell } est un indice. Passez à Saisir pour la modifier.
cell-has-a-digit = La case { $cell } a un chiffre. Effacez-le pour faire place aux candidats.
copied-the-answer = Réponse copiée
copied-the-code = Code { $language } copié
not-solved-duplicates = Non résolue : corrigez d’abord les indices en double.
not-solved-no-solution = Non résolue : ces indices n’ont pas de solution.

work-left-out = Une partie de votre travail a été omise
format-drops-sukaku = Ce format ne contient que des chiffres. Les formats Une ligne et Grille de candidats conservent un Sukaku.
the-candidates-were-left-out = Les candidats ont été omis
format-keeps-candidates = Ce format ne contient que des chiffres et des candidats. « Enregistrer » conserve tout.
format-keeps-digits = Ce format ne contient que des chiffres. « Enregistrer » conserve tout.
list-drops-colours =
    { $count ->
        [one] Ce format ne peut pas contenir les candidats de coin ni les couleurs de { $count } grille.
       *[other] Ce format ne peut pas contenir les candidats de coin ni les couleurs de { $count } grilles.
    }
list-drops-work =
    { $count ->
        [one] Ce format ne contient que des indices : le travail sur { $count } grille n’est donc pas dans le fichier. Une grille de candidats conserve chiffres et candidats.
       *[other] Ce format ne contient que des indices : le travail sur { $count } grilles n’est donc pas dans le fichier. Une grille de candidats conserve chiffres et candidats.
    }
list-lacks-work =
    { $count ->
        [one] La liste n’incluait pas { $count } grille sur laquelle vous avez travaillé.
       *[other] La liste n’incluait pas { $count } grilles sur lesquelles vous avez travaillé.
    }
list-has-unreadable =
    { $count ->
        [one] { $count } grille n’a pas pu être lue.
       *[other] { $count } grilles n’ont pas pu être lues.
    }
list-left-out = Une partie de la liste a été omise
search-was-unfinished = La recherche n’était pas finie : certains peuvent donc être faux. « Annuler » les retire.
these-digits-rest-on-guesses = Ces chiffres reposent sur des hypothèses
replaced-digits-in =
    { $count ->
        [one] La grille a donc été résolue à partir des seuls indices, ce qui a remplacé votre chiffre en { $cells }. « Annuler » permet de revenir en arrière.
       *[other] La grille a donc été résolue à partir des seuls indices, ce qui a remplacé vos chiffres en { $cells }. « Annuler » permet de revenir en arrière.
    }
replaced-digits = La grille a donc été résolue à partir des seuls indices, ce qui a remplacé { $count } de vos chiffres. « Annuler » permet de revenir en arrière.
your-digits-blocked-the-solution = Vos chiffres bloquaient la solution
your-work-is-not-being-kept = Votre travail n’est pas conservé
library-advice = { CAPITAL($cause) }. Tant qu’il est impossible d’écrire dans { $folder }, conservez votre travail avec Enregistrer.
damage-in-collection = dans les indices d’une collection, { $problem }
course-unreadable = Impossible de lire le suivi de vos leçons
course-unwritable = Impossible de conserver le suivi de vos leçons
entries-unreadable = Impossible de lire { $count } éléments de Mes grilles
first-unreadable-entry = Aucun n’a été supprimé. Voici le premier. { $first }
entry-unreadable = Impossible de lire un élément de Mes grilles
place-unreadable = Impossible de revenir là où vous en étiez
autosave-unreadable = Impossible de lire la sauvegarde automatique
not-a-date = { $text } n’est pas une date
not-utf8 = ce n’est pas du texte UTF-8
file-set-aside = Le fichier a été mis de côté sous le nom { $path }.
file-left-alone = Le fichier { $path } est resté tel quel.
could-not-read-the-settings = Impossible de lire les réglages
could-not-keep-the-settings = Impossible de conserver les réglages
file-unwritable = { CAPITAL($cause) }. Le fichier est { $path }.

exporting-over-source = c’est la collection ouverte ; choisissez un autre nom
list-is-empty = la liste ne contient aucune grille
still-being-written = le fichier est encore en cours d’écriture ; choisissez un autre nom
no-pdf-viewer = aucun programme n’a pu ouvrir le PDF, qui se trouve ici : { $path }
failure = { CAPITAL($cause) }. Votre grille n’a pas changé.
file-holds-collection = le fichier contient une collection, qu’une seule grille ne doit pas remplacer
