recipe-forms-of-easy = facile faciles
recipe-forms-of-medium = moyen moyens moyenne moyennes
recipe-forms-of-hard = difficile difficiles
recipe-forms-of-expert = expert experts experte expertes
recipe-forms-of-extreme = extrême extrêmes extremes
recipe-forms-of-rising = croissant croissante croissants croissantes
recipe-words-to-skip = et grille grilles
recipe-example = 50 faciles, 100 moyens, 50 difficiles, croissant
recipe-expected-number = il faut un nombre ou « croissant », et non « { $word } »
recipe-expected-level = après { $count } vient un niveau ({ $levels }) ou une technique, comme x-wing
recipe-is-empty = indiquez combien de sudokus par niveau, comme dans « { $example } »
recipe-too-long = une recette crée au plus { $count } grilles

book-of-one-level =
    { $count ->
        [one] { $count } grille de niveau { $level }
       *[other] { $count } grilles de niveau { $level }
    }
book-of-levels =
    { $count ->
        [one] { $count } grille, du niveau { $first } au niveau { $last }
       *[other] { $count } grilles, du niveau { $first } au niveau { $last }
    }
contents = Sommaire
how-to-play = Comment jouer
book-rules = Écrivez un chiffre de 1 à 9 dans chaque case vide, de sorte que chaque ligne, chaque colonne et chaque région de 3×3 contienne une fois chaque chiffre. Chaque grille a exactement une solution.
book-worked-example = Voici une façon de trouver un chiffre. Les lignes sont numérotées depuis le haut, et les colonnes depuis la gauche.
puzzle-number = Grille { $number }
puzzle-numbers = Grilles { $first } à { $last }
titled-puzzle = { $number }. { $title }
solution-on-page = Solution page { $number }
solution = Solution
book-solutions = Solutions
worksheet-name = Nom
worksheet-date = Date

paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-6x9 = 6×9 po
paper-other = Autre
pdf-document = Document PDF
svg-picture = Image SVG
png-picture = Image PNG

nothing-to-print = il n’y a aucune grille à imprimer
too-many-to-print = il y a plus de { $count } grilles, le maximum imprimable en une fois
several-pages = il faut plus d’une page, et seul un PDF peut en avoir plusieurs
drawing-failed = le rendu a échoué ({ $cause })
drawing-too-large = il est trop grand
expected-paper = il faut a4, letter, a5, ou une taille comme 5.5x8.5 en pouces ou 140x216mm, avec des côtés de 3 à 48 pouces
expected-first-number = le premier numéro doit être compris entre 1 et { $most }
imprint-too-long = la page de copyright peut avoir au plus { $limit } caractères
imprint-not-text = ce n’est pas du texte en UTF-8 ou UTF-16 ; enregistrez-le en texte brut UTF-8
book-too-thin = le livre a { $count } pages, et KDP d’Amazon en exige au moins { $least } ; ajoutez des grilles, ou mettez-en moins par page
book-too-thick = le livre a { $count } pages, et KDP d’Amazon en accepte au plus { $most } ; mettez plus de grilles par page, ou faites deux volumes
book-candidates-too-small = les plus petits caractères font { $size } points, et KDP d’Amazon en exige au moins { $least } ; omettez les candidats, ou mettez moins de grilles sur une page plus grande
book-type-too-small = les plus petits caractères font { $size } points, et KDP d’Amazon en exige au moins { $least } ; prenez une page plus grande, ou mettez-y moins de grilles
book-size-not-taken = KDP d’Amazon accepte les pages de 4×6 à 8.5×11.69 pouces ; choisissez une taille entre les deux
book-page-count = Le livre a { $count } pages. Sa couverture se fait d’après ce nombre.
left-out-more = { $count } de plus
left-out-number = n° { $number }
left-out-copy = la n° { $copy } est la n° { $first }
left-out-faulty =
    { $count ->
        [one] le livre omet { $count } grille sans solution unique à trouver : { $puzzles }
       *[other] le livre omet { $count } grilles sans solution unique à trouver : { $puzzles }
    }
left-out-duplicates =
    { $count ->
        [one] le livre omet { $count } grille déjà présente, peut-être déguisée : { $puzzles }
       *[other] le livre omet { $count } grilles déjà présentes, peut-être déguisées : { $puzzles }
    }
