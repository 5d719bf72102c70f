unknown-instruction-set = { $variable } es { $name }, pero en este procesador solo puede ser { $names }

proper-sukaku =
    { $count ->
        [one] Solución única, con { $count } candidato de un Sukaku.
       *[other] Solución única, con los { $count } candidatos de un Sukaku.
    }
redundant-cells = Redundantes: { $cells }.
players-wrong-digits = Números incorrectos del jugador: { $cells }.
check-several =
    { $cells ->
        [one] Varias soluciones: { $count } soluciones, que difieren en { $cells } casilla.
       *[other] Varias soluciones: { $count } soluciones, que difieren en { $cells } casillas.
    }
check-at-least =
    { $cells ->
        [one] Varias soluciones: al menos { $count } soluciones, que difieren en { $cells } casilla.
       *[other] Varias soluciones: al menos { $count } soluciones, que difieren en { $cells } casillas.
    }
check-repairs = { repairs-heading }
rest-are-in-json = El resto se muestra con --json.

sukaku-has-no-canonical-form = un Sukaku no tiene forma canónica
format-lacks-candidates = { $format } no admite los candidatos de un Sukaku; usa --to line
format-holds-one = { $format } admite un solo sudoku, pero la entrada tiene más; usa --to line
output-left-alone = no se pudo leer parte de la entrada, así que el archivo se dejó como estaba
cannot-write = no se puede escribir { $path }: { $cause }

board-is-full = El tablero está lleno.
no-such-step = Aquí no hay ningún paso así.
input-warning = { $input }: aviso: { $warning }
standard-input = entrada estándar
the-argument = el argumento
cannot-write-in = no se puede escribir en { $path }: { $cause }
wrong-extension = su nombre debe terminar en .pdf, .svg o .png
search-progress =
    { $count ->
        [one] { $count } sudoku, { $percent }% de la siguiente búsqueda
       *[other] { $count } sudokus, { $percent }% de la siguiente búsqueda
    }
cannot-write-results = no se pueden escribir los resultados: { $cause }
step-heading = { $title }. { $conclusion }
no-such-technique = no existe esa técnica o familia. Estos son los nombres:{ $names }
cannot-trace-sukaku = una búsqueda parte de números, y esto es un Sukaku; usa explain
trace-gave-up = abandonado tras { placement-count }; usa --at para ir más lejos
trace-found-one = se encontró una de varias soluciones tras { placement-count } y { backtrack-count }
trace-solved = resuelto tras { placement-count } y { backtrack-count }
trace-failed = sin solución tras { placement-count } y { backtrack-count }
trace-stopped = detenido tras { placement-count } y { backtrack-count }
placement-count =
    { $placements ->
        [one] { $placements } colocación
       *[other] { $placements } colocaciones
    }
backtrack-count =
    { $backtracks ->
        [one] { $backtracks } retroceso
       *[other] { $backtracks } retrocesos
    }
conflict-with-cells = { $conflict } ({ $cells })
