nothing-to-check-against = Las pistas no tienen una solución única, así que no hay con qué comparar tus números.
nothing-clashes-so-far = Por ahora no hay conflictos
no-step-found = No se encontró ningún paso
which-technique = ¿Qué técnica?
technique-is = La técnica es: { $technique }.
about-this-technique = Sobre esta técnica
apply-it = Aplicar
which-digit = ¿Qué número?
tell-me-more = Dime más
proved = Demostrado
proved-if-unique = Demostrado con unicidad
not-proved = Sin demostrar
no-step-does-that = Aquí ningún paso hace eso.
all-step-count =
    { $count ->
        [one] { $count } paso posible
       *[other] Los { $count } pasos posibles
    }
filtered-step-count =
    { $count ->
        [one] { $listed } de { $count } paso posible
       *[other] { $listed } de { $count } pasos posibles
    }
any-digit = Número: todos
filter-by-digit = Filtrar por número
cell = Casilla
digit = Número
any-cell = Casilla: todas
filter-by-cell = Filtrar por casilla
gives-a-digit = Da un número
solves-it = Lo resuelve
result = Efecto
any-result = Efecto: todos
filter-by-result = Filtrar por efecto

not-removed-by-techniques = Las técnicas activadas no eliminan el { $digit } de { $cell }.
candidate-is-true = Nada puede eliminarlo: el { $digit } va en { $cell }.
easier-path-removes =
    { $steps ->
        [one] Una ruta de { $steps } paso más fácil también lo elimina.
       *[other] Una ruta de { $steps } pasos más fáciles también lo elimina.
    }
only-a-path-removes =
    { $steps ->
        [one] Aún no hay un razonamiento corto que elimine el { $digit } de { $cell }. Hace falta una ruta de { $steps } paso.
       *[other] Aún no hay un razonamiento corto que elimine el { $digit } de { $cell }. Hace falta una ruta de { $steps } pasos.
    }
why-not-digit = ¿Por qué no el { $digit }?
step-through-the-path = Ver la ruta paso a paso

no-right-digit-ruled-out = No has descartado ningún número correcto.
your-digits-are-right =
    { $count ->
        [1] El número que pusiste es correcto.
        [2] Tus dos números son correctos.
       *[other] Tus { $count } números son correctos.
    }
no-mistakes-so-far = Por ahora, sin errores
the-puzzle-is-fine = El sudoku está bien.
give-me-a-hint = Dame un consejo
candidates-rule-out-right =
    { $count ->
        [one] Tus { -candidates } descartan el número correcto en { $count } casilla.
       *[other] Tus { -candidates } descartan el número correcto en { $count } casillas.
    }
restore-them = Restaurarlos
your-digits-are-wrong =
    { $count ->
        [one] Uno de tus números es incorrecto.
       *[other] { $count } de tus números son incorrectos.
    }
erase-wrong-digits =
    { $count ->
        [one] Borrarlo
       *[other] Borrarlos
    }
it-is-the-puzzle-not-you = Falla el sudoku, no tú
this-cannot-be-finished = Así no se puede terminar
there-are-mistakes =
    { $count ->
        [one] Hay un error
       *[other] Hay errores
    }
show-me = Mostrar
why-digit-is-wrong = Por qué el { $digit } está mal
sukaku-forbids = Los { -candidates } de este { TERM("term-sukaku", "Sukaku") } no lo permiten en { $cell }.
argument-too-long = Lleva a una { -contradiction }, pero por un razonamiento demasiado largo para seguirlo.
rewind-restores = Eso restaura los { -candidates } que deberías haber conservado.
only-restore-those = Solo restaurarlos
rewind-takes-wrong =
    { $count ->
        [one] Eso quita tu número incorrecto.
       *[other] Eso quita tus { $count } números incorrectos.
    }
erase-only-wrong =
    { $count ->
        [one] Borrar solo el incorrecto
       *[other] Borrar solo los incorrectos
    }
rewind-costs-nothing = No pierdes ningún número correcto.
rewind-takes-right =
    { $count ->
        [one] También quita { $count } número correcto que escribiste después.
       *[other] También quita { $count } números correctos que escribiste después.
    }
rewind-question = ¿Volver a tu primer error?

a-clue-is-wrong = Parece que hay una pista mal escrita
show-the-clues-that-contradict = Ver las pistas que se contradicen
hide-the-contradiction = Ocultar la contradicción
any-one-suffices = Si quitas una cualquiera, las demás encajan.
several-by-classic-rules = Con esas reglas tiene varias.
treat-as-classic = Es un sudoku clásico: buscar la errata
those-are-shaded = Están sombreadas.
more-clues-needed =
    { $count ->
        [one] Con { $count } { -clue } más quedaría una sola solución.
       *[other] Con { $count } { -clues } más quedaría una sola solución.
    }
a-clue-is-missing = Parece que falta una pista
suggest-the-clues = Sugerir las pistas
hide-the-suggestion = Ocultar la sugerencia
look-through-the-solutions = Recorrer las soluciones
hide-the-shading = Ocultar sombreado
show-the-shading = Mostrar sombreado
previous-solution = Solución anterior
next-solution = Solución siguiente
solution-of-first = Solución { $number } de las primeras { $count }
solution-of = Solución { $number } de { $count }
differs-from-next = Las casillas enmarcadas cambian en la solución siguiente.
differs-from-previous = Las casillas enmarcadas cambian en la solución anterior.
back-to-the-clues = Volver a las pistas
for-setters = Para autores
minimise-symmetrically = Minimizar con simetría
show-which = Ver cuáles
hide-them = Ocultarlas
minimise-detail =
    { $count ->
        [one] Quita { $count } pista, y ya no sobra ninguna
       *[other] Quita { $count } pistas, y ya no sobra ninguna
    }
compare-framed-cells = Compara solo las casillas enmarcadas con el original.
show-less-likely =
    { $count ->
        [one] Ver { $count } arreglo menos probable
       *[other] Ver { $count } arreglos menos probables
    }
show-fewer = Ver menos
apply-repair = Aplicar: { $text }
apply = Aplicar

late-clue-question = ¿Era una respuesta tuya?
late-clue = El sudoku tenía una sola solución antes de que llenaras { $cell }. Ahora no tiene ninguna.
late-clues-question = ¿Eran respuestas tuyas?
late-clues = El sudoku tenía una sola solución antes de que añadieras { $count } números más. Ahora no tiene ninguna.
yes-check-it = Sí, comprobarla
no-it-is-a-clue = No, es una pista
yes-check-them = Sí, comprobarlas
no-they-are-clues = No, son pistas
rated = puntuación { $rating }
explainer-rating-so-far = { TERM("term-rating", "Puntuación") } de Sudoku Explainer: { $rating }. Calculando el valor exacto…
explainer-rating = { TERM("term-rating", "Puntuación") } de Sudoku Explainer: { $rating } (perla { $pearl }, diamante { $diamond }).
hardest-technique-needed = La técnica más difícil que necesita: { $technique }.
expected-minutes = unos { $minutes } min
expected-hours = unas { $hours } horas
rating-job = Puntuando…
a-digit-repeats = Se repite un número
some-digits-repeat = Se repiten números
repeats-in = El { $digit } se repite en { $houses }
check-was-cancelled = La comprobación se canceló, así que puede haber una solución, varias o ninguna.
not-checked = Sin comprobar
no-solution-detail = Ninguna forma de llenar la cuadrícula encaja con todas las { -clues }. Compáralas con el original.
one-of-several-detail = Estos números encajan con las { -clues }, pero otros también. Puede que falte una pista.
several-solutions-detail = Estas { -clues } se pueden completar de más de una forma. Compáralas con el original.
already-solved-detail = Cada casilla es una { -clue }, y no se repite ningún número.
is-a-sukaku = Esto es un { TERM("term-sukaku", "Sukaku") }: sus { -candidates } son sus { -clues }.
one-of-several-solutions = Una de varias soluciones
play-it = Jugarlo
digits-here-are-clues = Los números que escribes aquí son pistas. Tus respuestas van en Jugar.
puzzle-is-ready = Este sudoku es de nivel { $level }: necesita la técnica «{ $technique }» y debería llevar { $time }.
see-how-it-is-solved = Ver cómo se resuelve
yours = Tuyos

highlight = Resaltar
highlight-digit = Resaltar el { $digit }
pairs = Pares
highlight-pairs = Resaltar pares

unreadable = Ilegible
easiest = Más fácil
unsorted = Sin ordenar
hardest = Más difícil
quickest = Más rápido
longest = Más largo
lowest-rating = Menor puntuación
highest-rating = Mayor puntuación
fewest-clues = Menos pistas
most-clues = Más pistas
all = Todo
any-fault = Con defectos
duplicates-in-disguise = Duplicados disfrazados
list-over-limit = La ventana muestra como máximo { $limit } sudokus, y este archivo tiene más. La línea de comandos los lee todos.
list-filter = Ver
sort = Orden
filter-the-list = Filtrar…
export-list = Exportar lista
print-list = Imprimir lista
by-technique = Por técnica
by-symmetry = Por simetría
faulty-first = Defectos primero
show-them-all = Mostrar todos
rate-exactly = Puntuación exacta
which-puzzles-to-list = Qué sudokus mostrar
hardest-technique = Técnica más difícil
verdict-label = Veredicto
keep-duplicates = Conservarlos
leave-duplicates-out = Omitirlos
only-duplicates = Mostrar solo esos, juntos
puzzles-listed =
    { $count ->
        [one] { $count } sudoku en la lista
       *[other] { $count } sudokus en la lista
    }
puzzles-listed-so-far =
    { $count ->
        [one] { $count } sudoku por ahora
       *[other] { $count } sudokus por ahora
    }
show-faulty =
    { $count ->
        [one] Ver { $count } sudoku defectuoso
       *[other] Ver { $count } sudokus defectuosos
    }
finish-the-list = Completar la lista
the-collection-cannot-be-read = No se puede leer la colección
collection-was-in = Estaba en { $path }.
your-work-is-kept = Tus avances se conservan.
try-again = Reintentar
your-work-on = Tus avances en el sudoku { $number }
no-longer-in-the-collection = Ya no está en la colección
place-in-list = { $number } de { $count }
place-in-growing-list = { $number } de { $count }+
no-longer-listed = Ya no está en la lista
reading = Leyendo…
go-to = Ir a
fold-the-list = Plegar la lista
unfold-the-list = Desplegar la lista
go-to-puzzle-number = Ir al sudoku número
edited = editado
started = iniciado
has-cells-in-doubt = comparar con la página
same-as-puzzle = Igual que el sudoku { $number }
