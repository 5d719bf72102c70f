fold = Replier
unfold = Déplier
fold-the-notation = Replier la notation
show-all-lines = Afficher les { $count } lignes

dismiss = Fermer
symmetry-label = Symétrie
no-symmetry = Aucune

remedy-windows = Il lui faut un pilote graphique pour DirectX 12 ou OpenGL 2.1. Mettez le vôtre à jour.
remedy-macos = Il lui faut une session graphique.
remedy-linux = Il lui faut une session graphique et un pilote OpenGL. Sous Debian ou Ubuntu, installez libgl1, libegl1, libxkbcommon-x11-0, libxcursor1 et libxi6.
had-to-close = Ninefold a dû se fermer. Vous retrouverez votre grille au prochain démarrage.
file-to-open = Une grille à ouvrir, ou son image
could-not-open-window = Ninefold n’a pas pu ouvrir sa fenêtre. { $remedy }

name-not-saved = { $name } · non enregistré
cancel-output = Annuler { $name }
job-with-output = { $doing } : { $name }…
job-progress = { $doing } { $percent } %
the-pages = les pages
no-clues-yet = Aucun indice
status-so-far = { $clues } jusqu’ici
status-checking = Vérification · { $clues }
status-not-checked = Non vérifiée · { $clues } · aucun doublon
status-one-solution = Une solution · { $clues }
status-several-solutions = Plusieurs solutions · { $clues }
status-no-solution = Sans solution · { $clues } · aucun doublon
status-duplicates =
    { $count ->
        [one] { $count } doublon · { $clues }
       *[other] { $count } doublons · { $clues }
    }

digit-key = Chiffre { $digit }
digits-left = reste { $count }
write-digit = Écrire { $digit }
write-candidates = Écrire des candidats

cell-label = Ligne { $row }, colonne { $column }
cell-hidden = masquée
in-the-pattern = dans le motif
candidate-coloured = { $digit } de couleur { $colour }
cell-corner-candidates = candidats de coin { $digits }
cell-candidates = candidats { $digits }
cell-clue = indice
cell-lettered = lettre { $letter }
cell-provisional = provisoire
cell-yours = votre réponse
cell-guess = hypothèse
cell-solver = solveur
cell-wrong = faux
cell-repeats = répété dans { $houses }
cell-colours = couleur { $digits }
lacks-a-partner = sans symétrique
cell-corrected = corrigé
cell-doubtful = douteux
