place-line = la línea { $line }
place-row = la fila { $row }
place-json = el JSON en { $path }
place-sheet = la hoja «{ $name }»
place-file = el archivo { $name }
problem-at = { $place } { $problem }
problem-in-part = en { $part }, { $place } { $problem }
document-damaged = el documento está dañado: { $cause }
newer-format = se guardó con un Ninefold más reciente (formato { $found }; este lee hasta el { $known }), así que actualiza Ninefold para abrirlo
no-puzzle-found = no se encontró ningún sudoku: se esperaba una línea de 81 casillas, nueve filas de nueve o un archivo de un programa de sudoku
not-text = no es un archivo de texto, o es UTF-16 sin marca de orden de bytes
too-long = { $what } supera el límite de { $limit } MiB
the-unpacked-spreadsheet = la hoja de cálculo descomprimida
spreadsheet-damaged = la hoja de cálculo está dañada: { $cause }
element-on-line = el elemento de la línea { $line }

problem-unreadable = no se puede leer: { $cause }
problem-other-size = no es un sudoku de 9×9, sino de { $side }×{ $side }
problem-starts = inicia { $noun }
problem-invalid-json = no es JSON válido en la columna { $column }: { $cause }
problem-unknown-option = es un enlace de SudokuPad con la opción desconocida { $option }
problem-empty-link = es un enlace que no contiene ningún sudoku, y Ninefold no usa la red; copia el sudoku en sí
problem-penpa = es un enlace de Penpa, que contiene un dibujo y no un sudoku; copia los números o pega una captura de pantalla
problem-long-link = es un enlace que supera el límite de 16 KiB, algo que solo necesita una variante
problem-link-unpacks = es un enlace que, descomprimido, supera el límite de 1 MiB
problem-holds = contiene { $noun }
problem-damaged-link = es un enlace incompleto o dañado; vuelve a copiarlo
problem-solo-seed = es una semilla aleatoria de Solo, sin las casillas; copia en su lugar el ID de la partida
problem-unknown-packing = usa una codificación desconocida de SudokuWiki, { $name }
problem-not-sudoku = es un pasatiempo distinto del sudoku
problem-nested-tables = tiene tablas anidadas en más de { $limit } niveles
problem-row-count =
    { $count ->
        [one] inicia una cuadrícula de { $count } fila; se esperaban 9
       *[other] inicia una cuadrícula de { $count } filas; se esperaban 9
    }
problem-unclear-row = inicia una cuadrícula cuya primera fila no está clara: puede ocupar las filas { $first } a { $last }, o { $other_first } a { $other_last }; escribe 0 en sus casillas vacías
problem-unclear-column = inicia una cuadrícula cuya primera columna no está clara; escribe 0 en sus casillas vacías
problem-stray-cell = tiene '{ $text }' justo al lado de una cuadrícula, y no está claro si es una casilla o una etiqueta; quítalo o deja una celda vacía en medio
problem-lost-line = inicia una cuadrícula en la que parece faltar o repetirse una fila o una columna; si no es así, escribe 0 en sus casillas vacías
problem-lost-cell = inicia una cuadrícula en la que parece faltar o repetirse una casilla
problem-shifted = inicia una cuadrícula cuya posición no está clara, por la cuadrícula defectuosa que tiene al lado
problem-large-sheet = inicia una tabla que supera el límite de { $millions } millones de celdas
problem-row-length =
    { $count ->
        [one] tiene { $count } casilla; se esperaban 9
       *[other] tiene { $count } casillas; se esperaban 9
    }
problem-long-line = supera el límite de 1 MiB por línea de texto
problem-rounded = tiene un sudoku que una hoja de cálculo redondeó a notación científica, así que sus números se han perdido; vuelve a importarlo con la columna en formato de texto
problem-cell-count =
    { $count ->
        [one] tiene { $count } casilla; se esperaban 81
       *[other] tiene { $count } casillas; se esperaban 81
    }
problem-sukaku-slot = tiene { $character } en el lugar del { $digit } de { $cell }
problem-removal = elimina { $text }; se esperaban un número, una fila y una columna
problem-not-a-cell = tiene '{ $text }' como casilla { $number }; se esperaba un número o un hueco
problem-variant = es una variante ({ $name }), no un sudoku clásico
found-variant = una variante ({ $name }), no un sudoku clásico
problem-invalid-xml = no es XML válido: { $cause }
xml-too-deep = hay elementos anidados en más de { $limit } niveles
xml-cut-short = el archivo termina antes de tiempo
problem-wrong-entry = tiene una entrada incorrecta en { $name }
problem-ksudoku-values = tiene valores incorrectos; se esperaban 81, que fueran _ o letras de b a j
problem-wrong-index = tiene una jugada con un índice incorrecto
problem-game-version = tiene una partida de la versión { $version }; se esperaba de la 1 a la 5
problem-field-count = tiene una partida con { $count } campos; se esperaban { $expected }
problem-wrong-notes = tiene una partida con un valor o unas notas incorrectos en { $cell }

found-other-value = un valor JSON que no es un sudoku
found-faulty-puzzle = un sudoku que { $problem }
found-faulty-array = una matriz que { $problem }
found-row-count =
    { $count ->
        [one] una matriz de { $count } fila; se esperaban 9
       *[other] una matriz de { $count } filas; se esperaban 9
    }
found-row-length =
    { $count ->
        [one] una matriz cuya fila { $number } tiene { $count } casilla; se esperaban 9
       *[other] una matriz cuya fila { $number } tiene { $count } casillas; se esperaban 9
    }
found-wrong-cell-in-row = una matriz cuya fila { $number } contiene { $text }; se esperaba un número o un hueco
found-wrong-cell = una cuadrícula cuya casilla { $row },{ $column } contiene { $text }; se esperaba un número o un hueco
found-wrong-numbering = una cuadrícula cuyas filas y columnas no van de 0 a 8 ni de 1 a 9
found-unclear-numbering = una cuadrícula cuyas filas y columnas pueden contarse desde 0 o desde 1
found-faulty-game = un sudoku cuya partida guardada es { $noun }
found-wrong-note = un sudoku cuya partida guardada tiene una nota incorrecta
found-other-object = un objeto JSON sin ningún sudoku
found-no-puzzle = un valor JSON sin ningún sudoku
found-deep-json = un JSON anidado en más de { $limit } niveles
found-long-list = una lista de más de { $millions } millones de valores
found-other-ipuz = un archivo ipuz que no es de sudoku
found-wrong-saved-cell = una partida guardada cuya casilla { $number } tiene una posición o un valor incorrectos
found-missing-cells = un sudoku sin sus 81 casillas
found-damaged-regions = un sudoku con las regiones dañadas

variant-diagonal = diagonal, o Sudoku X
variant-windoku = windoku, o hipersudoku
variant-jigsaw = irregular
variant-killer = killer
variant-colour = de colores, o de grupos disjuntos
variant-thermo = de termómetros
variant-arrow = de flechas
variant-anti-knight = anticaballo
variant-anti-king = antirrey
variant-kropki = kropki
variant-sandwich = sándwich
variant-non-consecutive = sin consecutivos
variant-greater-than = de desigualdades
variant-samurai = samurái
variant-drawn-on = con líneas o figuras dibujadas
variant-extra-regions = con regiones adicionales
variant-extra-rules = con reglas adicionales

no-version-zero = no existe la versión 0 del formato
syntax-error = línea { $line }, columna { $column }: { $cause }
damage-in-field = en { $field }, { $problem }
not-a-link = «{ $text }» no son dos candidatos, como 5r1c2 5r1c7
damaged-row-count = el número de filas es { $count }; se esperaban 9
damaged-row = la fila { $number } es { $text }; se esperaban nueve números o puntos
damaged-twice-filled = { $cell } ya tiene un número
damaged-cell-name = { $text } no es una casilla de r1c1 a r9c9
damaged-digit = { $cell } tiene { $value }; se esperaba del 1 al 9
damaged-two-digits = { $cell } tiene dos números
damaged-marks = { $cell } tiene las notas { $text }; se esperaban números del 1 al 9
damaged-colour = { $cell } tiene el color de candidato { $text }; se esperaban un número y una letra de la A a la F

format-line = Una línea
format-grid = Cuadrícula
format-pencilmarks = Cuadrícula de candidatos
format-sdk = SadMan .sdk
format-ss = Simple Sudoku .ss
format-sdm = SadMan .sdm
format-csv = Hoja de cálculo .csv
format-json = Matriz JSON o LeetCode
format-ipuz = ipuz
format-opensudoku = OpenSudoku
format-hodoku = Línea de HoDoKu
format-sudokuwiki = Enlace de SudokuWiki
format-sudokuexchange = Enlace de Sudoku Exchange
format-sudokupad = Enlace de SudokuPad
format-table = Tabla de resultados (CSV)
format-ron = Documento de Ninefold
