every-cell-is-filled = Todas las casillas están llenas y nada se repite.
nothing-left-to-try = No queda nada por probar.
trial-blocked = { CAPITAL($house) } ya tiene un { $digit }, en { $by }. Así que está bloqueado.
trial-blocked-later = No hay ningún { $digit } en { $passed }, pero { $house } ya tiene un { $digit }, en { $by }. Así que está bloqueado.
test-digit = Probar el { $digit } en { $cell }
trial-fits = No hay ningún { $digit } en { $houses }, así que cabe.
dead-end-in = { TERM("term-dead-end", "Callejón sin salida") } en { $cell }
trial-none-left = Esta casilla ya pasó por los nueve números, así que su llamada devuelve false.

clues-repeat = Se repite un número entre las { -clues }.
nothing-to-search = No hay nada que buscar.
how-backtracking-works = Prueba del 1 al 9 en la primera casilla vacía. Escribe el primero que quepa y sigue. Si no cabe ninguno, retrocede una casilla.
how-smart-search-works = Escribe todos los números forzados. Si no hay ninguno, supón uno en la casilla con menos { -candidates }, y retíralo si lleva a un { -dead-end }.
how-it-works = Cómo funciona
house-has = { CAPITAL($house) } tiene { $digits }.
first-that-fits = El primer número que cabe es el { $digit }.
next-that-fits = El siguiente número que cabe después del { $after } es el { $digit }.
none-fits = No cabe ningún número
none-after-nine = No hay ningún número después del 9
none-fits-after = No cabe ningún número después del { $after }
so-erase = { $reason }, así que borra el { $digit } de { $cell }.
backtrack-from = { TERM("term-backtrack", "Retroceder") } desde { $cell }
only-candidate-left = El { $digit } es el único { -candidate } que queda en { $cell }.
only-place-left = { CAPITAL($cell) } es el único lugar que le queda al { $digit } en { $house }.
others-failed = Los demás { -candidates } de { $cell } han llevado a un { -dead-end }.
forced-digit = Forzado: { $digit } en { $cell }
guessed-digit = Supuesto: { $digit } en { $cell }
dead-end-cell = No queda ningún { -candidate } en { $cell }.
dead-end-house = No queda lugar para el { $digit } en { $house }.
dead-end-label = { TERM("term-dead-end", "Callejón sin salida") }
retract-guess = Suponer un { $digit } en { $cell } no llevó a nada. Bórralo.
retract-guess-and-more =
    { $count ->
        [one] Suponer un { $digit } en { $cell } no llevó a nada. Bórralo, junto con { $count } número que se dedujo de él.
       *[other] Suponer un { $digit } en { $cell } no llevó a nada. Bórralo, junto con los { $count } números que se dedujeron de él.
    }
backtrack-to = { TERM("term-backtrack", "Retroceder") } a { $cell }
why-guess = No hay nada forzado. En { $cell } es donde quedan menos { -candidates } ({ $options }), así que prueba el { $digit }.

how-three-passes-work = Recorre cada fila, luego cada columna y luego cada caja, con un conjunto de los números vistos en ella hasta el momento.
how-one-pass-works = Visita cada casilla una vez y busca su número en tres de los 27 conjuntos: los de su fila, su columna y su caja.
start-house = Empezar { $house }
clear-for-row = Vacía el conjunto, pues solo importa lo que se repita en esta fila.
clear-for-column = Vacía el conjunto, pues solo importa lo que se repita en esta columna.
clear-for-box = Vacía el conjunto, pues solo importa lo que se repita en esta caja.
skip-cell = Saltar { $cell }
nothing-to-test = La casilla está vacía, así que no hay nada que probar.
box-index = Divide entre 3 y redondea hacia abajo: { $i } da { $band } y { $j } da { $stack }. Con tres cajas a lo ancho, es la caja { $b }.
find-box = Buscar la caja de { $cell }
add-to-set = Añadir el { $digit } a { $house }
not-in-set = El { $digit } de { $cell } aún no está en el conjunto, así que se añade.
already-in-set = El { $digit } de { $cell } ya está en el conjunto de { $house }, por { $twin }. Así que el tablero no es válido.
invalid = No válido
valid = Válido
no-set-repeats = Ningún conjunto recibió dos veces un número, así que el tablero es válido.

backtracking = Retroceso
smart-search = Búsqueda guiada
three-passes = Tres pasadas
one-pass = Una pasada

valid-is-not-solvable = Pero válido no significa resoluble: estas pistas no tienen solución.
valid-and-true = El tablero es válido, y la salida es true.
valid-but-false = El tablero es válido, pero la salida es false.
invalid-but-true = El tablero no es válido, pero la salida es true.
invalid-and-false = El tablero no es válido, y la salida es false.
output-is-a-solution = Conserva todas las pistas, llena todas las casillas y no repite ningún número.
input-has-other-solutions = La entrada también tiene otras soluciones.
input-has-no-solution = La entrada no tiene solución, así que lo más que puede hacer un programa es dejarla como estaba.
output-is-unchanged = La salida es la entrada, sin cambios. Eso pasa si el programa trabaja sobre una copia, o si sigue borrando números después de encontrar la solución.
output-cell = { $cell } es '{ $has }' y debería ser '{ $should }'
output-changes-clues =
    { $count ->
        [one] Cambia { $count } pista: { $first }.
       *[other] Cambia { $count } pistas. La primera: { $first }.
    }
output-wrong-digits =
    { $count ->
        [one] Tiene { $count } número incorrecto: { $first }.
       *[other] Tiene { $count } números incorrectos. El primero: { $first }.
    }
output-empty-cells =
    { $count ->
        [one] Deja { $count } casilla vacía: { $first }.
       *[other] Deja { $count } casillas vacías. La primera: { $first }.
    }
output-repeats = { CAPITAL($house) } repite el { $digit }, en { $cells }.
output-duplicate-count =
    { $count ->
        [one] En total, tiene { $count } repetido.
       *[other] En total, tiene { $count } repetidos.
    }
output-unreadable = no es un tablero, ni true ni false
output-several-boards = tiene más de un tablero

logic = Lógica
validator = Validador

output-status = Salida de un programa · filas y columnas desde 0
the-output-is-right = La salida es correcta
the-output-is-wrong = La salida es incorrecta
could-not-read-the-output = No se pudo leer la salida
watch-the-validator = Ver el validador
watch-backtracking = Ver el retroceso
go-to-the-puzzle = Ir al sudoku
legend-input = entrada
legend-output = salida
legend-wrong = error
legend-should-be = debería ser

code-at-line = Código en { $language }, línea { $number }: { $code }
code-in = Código en { $language }
comment-no-duplicate = Las pistas no deben repetirse.
comment-fills-from = Llena las casillas desde la n, de 0 a 80.
comment-rows = Filas
comment-columns = Columnas
comment-boxes = Cajas
smart-short = Guiada
backtrack-short = Retroceso
code = Código
stack = Pila
sets = Conjuntos
figures = Cifras
copy-as-an-array = Copiar como matriz
code-language = Lenguaje

set-in-house = en { $house }
set-is-empty = { $name } no contiene nada
set-holds = { $name } contiene { $digits }
digit-blocked = bloqueado
digit-failed = fallido
digit-trying = probando
digit-to-come = pendiente
no-cell-is-being-tried = No se está probando ninguna casilla.
call-stack = Pila de llamadas
digits-in-state = { $state }: { $digits }

search-depth = Profundidad: { $depth } de { $count } casillas
search-depth-over-time = Evolución de la profundidad
most-rewritten = La más reescrita
cell-was-written =
    { $count ->
        [one] { CAPITAL($cell) } se escribió { $count } vez
       *[other] { CAPITAL($cell) } se escribió { $count } veces
    }
heat-map = Mapa de calor: { $hottest }
on-the-board = En el tablero
count-further = Seguir contando
so-far = por ahora
total = total
placed = Puestos
digits-written = Números escritos
guessed = Supuestos
guessed-detail = Números escritos cuando también cabía otro
rejected = Rechazados
rejected-detail = Números que se probaron y chocaron con otro. La búsqueda guiada solo prueba los que caben.
backtracks = Retrocesos
backtracks-detail = Pasos atrás. El retroceso borra un número cada vez; la búsqueda guiada, todos desde su última suposición.
search-figure = { $method }, { $extent }: { $figure }
count-placed = puestos: { $count }
count-guessed = supuestos: { $count }
count-rejected = rechazados: { $count }
count-backtracks = retrocesos: { $count }
trillions = { $count } bill.
billions = { $count } mil M
millions = { $count } M

search-stops-at-first = Las { -clues } admiten otras soluciones; una búsqueda se detiene en la primera.
too-fast-to-read = Los pasos van demasiado rápido para leerlos. Pausa o baja la velocidad para ver cada uno.
searching = Buscando

timeline = Línea de tiempo
step-at = Paso { $number }
step-of = Paso { $number } de { $count }
step-of-more = Paso { $number } de { $count }+
play-the-steps = Reproducir pasos
millions-a-second = { $rate }M/s
thousands-a-second = { $rate }k/s
steps-a-second = { $rate }/s
speed-detail =
    { $count ->
        [one] Velocidad: { $count } paso por segundo
       *[other] Velocidad: { $count } pasos por segundo
    }
speed = Velocidad
