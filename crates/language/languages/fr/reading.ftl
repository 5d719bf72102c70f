place-line = la ligne { $line }
place-row = la ligne { $row }
place-json = le JSON situé à { $path }
place-sheet = la feuille « { $name } »
place-file = le fichier { $name }
problem-at = { $place } { $problem }
problem-in-part = dans { $part }, { $place } { $problem }
document-damaged = le document est endommagé : { $cause }
newer-format = le fichier vient d’un Ninefold plus récent (format { $found } ; celui-ci lit jusqu’au format { $known }) : mettez Ninefold à jour pour l’ouvrir
no-puzzle-found = aucune grille trouvée : il faut une ligne de 81 cases, neuf lignes de neuf, ou le fichier d’un programme de sudoku
not-text = ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans marque d’ordre des octets
too-long = { $what } dépasse la limite de { $limit } Mio
the-unpacked-spreadsheet = le classeur décompressé
spreadsheet-damaged = le classeur est endommagé : { $cause }
element-on-line = l’élément de la ligne { $line }

problem-unreadable = est illisible : { $cause }
problem-other-size = n’est pas un sudoku 9×9 : c’est une grille { $side }×{ $side }
problem-starts = introduit { $noun }
problem-invalid-json = n’est pas du JSON valide à la colonne { $column } : { $cause }
problem-unknown-option = est un lien SudokuPad avec l’option inconnue { $option }
problem-empty-link = est un lien qui ne contient pas de grille, et Ninefold n’utilise pas le réseau ; copiez la grille elle-même
problem-penpa = est un lien Penpa, qui contient un dessin et non un sudoku ; copiez les chiffres, ou collez une capture d’écran
problem-long-link = est un lien qui dépasse la limite de 16 Kio, ce que seule une variante exige
problem-link-unpacks = est un lien qui, décompressé, dépasse la limite de 1 Mio
problem-holds = contient { $noun }
problem-damaged-link = est un lien tronqué ou endommagé ; copiez-le de nouveau
problem-solo-seed = est une graine aléatoire de Solo, sans les cases ; copiez plutôt l’identifiant de la partie
problem-unknown-packing = utilise un codage SudokuWiki inconnu, { $name }
problem-not-sudoku = est un autre jeu que le sudoku
problem-nested-tables = a des tableaux imbriqués sur plus de { $limit } niveaux
problem-row-count =
    { $count ->
        [one] commence une grille de { $count } ligne au lieu de 9
       *[other] commence une grille de { $count } lignes au lieu de 9
    }
problem-unclear-row = commence une grille dont la première ligne est incertaine : elle peut occuper les lignes { $first } à { $last }, ou { $other_first } à { $other_last } ; écrivez 0 dans ses cases vides
problem-unclear-column = commence une grille dont la première colonne est incertaine ; écrivez 0 dans ses cases vides
problem-stray-cell = contient « { $text } » juste à côté d’une grille, sans que l’on sache si c’est une case ou une étiquette ; retirez ce texte, ou laissez une case vide entre les deux
problem-lost-line = commence une grille qui semble avoir une ligne ou une colonne en moins ou en double ; si ce n’est pas le cas, écrivez 0 dans ses cases vides
problem-lost-cell = commence une grille qui semble avoir une case en moins ou en double
problem-shifted = commence une grille dont la position est incertaine, à cause de la grille incorrecte d’à côté
problem-large-sheet = commence un tableau qui dépasse la limite de { $millions } millions de cases
problem-row-length =
    { $count ->
        [one] a { $count } case au lieu de 9
       *[other] a { $count } cases au lieu de 9
    }
problem-long-line = dépasse la limite de 1 Mio pour une ligne de texte
problem-rounded = contient une grille qu’un tableur a arrondie en notation scientifique, et dont les chiffres sont perdus ; importez-la de nouveau avec la colonne au format texte
problem-cell-count =
    { $count ->
        [one] a { $count } case au lieu de 81
       *[other] a { $count } cases au lieu de 81
    }
problem-sukaku-slot = contient { $character } à l’emplacement du { $digit } de la case { $cell }
problem-removal = retire { $text }, alors qu’il faut un chiffre, une ligne et une colonne
problem-not-a-cell = contient « { $text } » en case { $number }, au lieu d’un chiffre ou d’un vide
problem-variant = est une variante ({ $name }), et non un sudoku classique
found-variant = une variante ({ $name }), et non un sudoku classique
problem-invalid-xml = n’est pas du XML valide : { $cause }
xml-too-deep = des éléments sont imbriqués sur plus de { $limit } niveaux
xml-cut-short = le fichier se termine trop tôt
problem-wrong-entry = a une entrée incorrecte dans { $name }
problem-ksudoku-values = a des valeurs incorrectes : il en faut 81, parmi _ et les lettres b à j
problem-wrong-index = contient un coup dont l’index est incorrect
problem-game-version = contient une partie de version { $version }, au lieu de 1 à 5
problem-field-count = contient une partie à { $count } champs au lieu de { $expected }
problem-wrong-notes = contient une partie avec une valeur ou des notes incorrectes en { $cell }

found-other-value = une valeur JSON qui n’est pas une grille
found-faulty-puzzle = une grille qui { $problem }
found-faulty-array = un tableau qui { $problem }
found-row-count =
    { $count ->
        [one] un tableau de { $count } ligne au lieu de 9
       *[other] un tableau de { $count } lignes au lieu de 9
    }
found-row-length =
    { $count ->
        [one] un tableau dont la ligne { $number } a { $count } case au lieu de 9
       *[other] un tableau dont la ligne { $number } a { $count } cases au lieu de 9
    }
found-wrong-cell-in-row = un tableau dont la ligne { $number } contient { $text }, au lieu d’un chiffre ou d’un vide
found-wrong-cell = une grille dont la case { $row },{ $column } contient { $text }, au lieu d’un chiffre ou d’un vide
found-wrong-numbering = une grille dont les lignes et les colonnes ne vont ni de 0 à 8 ni de 1 à 9
found-unclear-numbering = une grille dont les lignes et les colonnes peuvent partir de 0 ou de 1
found-faulty-game = une grille dont la partie enregistrée est { $noun }
found-wrong-note = une grille dont la partie enregistrée a une note incorrecte
found-other-object = un objet JSON sans grille
found-no-puzzle = une valeur JSON sans grille
found-deep-json = du JSON imbriqué sur plus de { $limit } niveaux
found-long-list = une liste de plus de { $millions } millions de valeurs
found-other-ipuz = un fichier ipuz d’un autre jeu que le sudoku
found-wrong-saved-cell = une partie enregistrée dont la case { $number } a une position ou une valeur incorrecte
found-missing-cells = une grille sans ses 81 cases
found-damaged-regions = une grille dont les régions sont endommagées

variant-diagonal = diagonal, ou Sudoku X
variant-windoku = windoku, ou hyper
variant-jigsaw = irrégulier
variant-killer = killer
variant-colour = couleur, ou groupes disjoints
variant-thermo = thermo
variant-arrow = flèches
variant-anti-knight = anti-cavalier
variant-anti-king = anti-roi
variant-kropki = kropki
variant-sandwich = sandwich
variant-non-consecutive = non consécutif
variant-greater-than = inégalités
variant-samurai = samouraï
variant-drawn-on = avec des traits ou des formes
variant-extra-regions = régions supplémentaires
variant-extra-rules = avec des règles supplémentaires

no-version-zero = il n’existe pas de version 0 du format
syntax-error = ligne { $line }, colonne { $column } : { $cause }
damage-in-field = dans { $field }, { $problem }
not-a-link = « { $text } » ne désigne pas deux candidats, comme 5r1c2 5r1c7
damaged-row-count = le nombre de lignes est { $count } au lieu de 9
damaged-row = la ligne { $number } contient { $text }, au lieu de neuf chiffres ou points
damaged-twice-filled = la case { $cell } a déjà un chiffre
damaged-cell-name = { $text } n’est pas une case de r1c1 à r9c9
damaged-digit = la case { $cell } contient { $value }, au lieu d’un chiffre de 1 à 9
damaged-two-digits = la case { $cell } a deux chiffres
damaged-marks = la case { $cell } a les notes { $text }, au lieu de chiffres de 1 à 9
damaged-colour = la case { $cell } a la couleur de candidat { $text }, au lieu d’un chiffre et d’une lettre de A à F

format-line = Une ligne
format-grid = Grille
format-pencilmarks = Grille de candidats
format-sdk = SadMan .sdk
format-ss = Simple Sudoku .ss
format-sdm = SadMan .sdm
format-csv = Tableur .csv
format-json = Tableau JSON ou LeetCode
format-ipuz = ipuz
format-opensudoku = OpenSudoku
format-hodoku = Ligne HoDoKu
format-sudokuwiki = Lien SudokuWiki
format-sudokuexchange = Lien Sudoku Exchange
format-sudokupad = Lien SudokuPad
format-table = Tableau de résultats (CSV)
format-ron = Document Ninefold
