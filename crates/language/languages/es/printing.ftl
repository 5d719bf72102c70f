recipe-forms-of-easy = fácil fáciles facil faciles
recipe-forms-of-medium = medio medios media medias
recipe-forms-of-hard = difícil difíciles dificil dificiles
recipe-forms-of-expert = experto expertos experta expertas
recipe-forms-of-extreme = extremo extremos extrema extremas
recipe-forms-of-rising = creciente crecientes ascendente
recipe-words-to-skip = y de
recipe-example = 50 fáciles, 100 medios, 50 difíciles, creciente
recipe-expected-number = se esperaba un número o «creciente», no «{ $word }»
recipe-expected-level = después de { $count } va un nivel ({ $levels }) o una técnica, como x-wing
recipe-is-empty = indica cuántos de cada nivel, como en «{ $example }»
recipe-too-long = una receta crea como máximo { $count } sudokus

book-of-one-level =
    { $count ->
        [one] { $count } sudoku de nivel { $level }
       *[other] { $count } sudokus de nivel { $level }
    }
book-of-levels =
    { $count ->
        [one] { $count } sudoku, de { $first } a { $last }
       *[other] { $count } sudokus, de { $first } a { $last }
    }
contents = Índice
how-to-play = Cómo se juega
book-rules = Escribe un número del 1 al 9 en cada casilla vacía, de modo que cada fila, cada columna y cada caja de 3×3 contenga cada número una vez. Cada sudoku tiene una sola solución.
book-worked-example = Esta es una forma de encontrar un número. Las filas se numeran desde arriba, y las columnas, desde la izquierda.
puzzle-number = Sudoku { $number }
puzzle-numbers = Sudokus { $first } a { $last }
titled-puzzle = { $number }. { $title }
solution-on-page = Solución en la pág. { $number }
solution = Solución
book-solutions = Soluciones
worksheet-name = Nombre
worksheet-date = Fecha

paper-a4 = A4
paper-letter = Carta
paper-a5 = A5
paper-6x9 = 6×9 in
paper-other = Otro
pdf-document = Documento PDF
svg-picture = Imagen SVG
png-picture = Imagen PNG

nothing-to-print = no hay ningún sudoku que imprimir
too-many-to-print = hay más de { $count } sudokus, que es lo máximo que se puede imprimir de una vez
several-pages = esto ocupa más de una página, y solo un PDF puede tener varias
drawing-failed = el dibujo falló ({ $cause })
drawing-too-large = es demasiado grande
expected-paper = se esperaba a4, letter, a5 o un tamaño como 5.5x8.5 en pulgadas o 140x216mm, con lados de 3 a 48 pulgadas
expected-first-number = el primer número debe estar entre 1 y { $most }
imprint-too-long = la página legal admite como máximo { $limit } caracteres
imprint-not-text = no es texto en UTF-8 ni UTF-16; guárdalo como texto sin formato en UTF-8
book-too-thin = el libro tiene { $count } páginas, y KDP de Amazon pide al menos { $least }; añade sudokus o pon menos por página
book-too-thick = el libro tiene { $count } páginas, y KDP de Amazon admite como máximo { $most }; pon más sudokus por página o haz dos volúmenes
book-candidates-too-small = la letra más pequeña es de { $size } puntos, y KDP de Amazon no admite menos de { $least }; omite los candidatos o pon menos sudokus en una página más grande
book-type-too-small = la letra más pequeña es de { $size } puntos, y KDP de Amazon no admite menos de { $least }; usa una página más grande o pon menos sudokus en ella
book-size-not-taken = KDP de Amazon admite páginas de 4×6 a 8.5×11.69 pulgadas; elige un tamaño entre esos
book-page-count = El libro tiene { $count } páginas. Su cubierta se hace para esa cantidad.
left-out-more = { $count } más
left-out-number = el número { $number }
left-out-copy = el número { $copy } es el número { $first }
left-out-faulty =
    { $count ->
        [one] el libro omite { $count } sudoku sin una solución única que encontrar: { $puzzles }
       *[other] el libro omite { $count } sudokus sin una solución única que encontrar: { $puzzles }
    }
left-out-duplicates =
    { $count ->
        [one] el libro omite { $count } sudoku que ya había salido, quizá disfrazado: { $puzzles }
       *[other] el libro omite { $count } sudokus que ya habían salido, quizá disfrazados: { $puzzles }
    }
