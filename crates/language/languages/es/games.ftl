coach-evidence = En tus últimas { $games } partidas, te atascaste o te equivocaste { $times } veces donde te habría servido esto: { $topic }.

level-puzzle = Sudoku de nivel { $level }
daily-puzzle = Sudoku diario, { $day } de { month-name } de { $year }
technique-puzzle = Sudoku con { $technique }
another-try = { $name }, otro intento
your-own-puzzle = Tu propio sudoku
pasted-picture = Imagen pegada
pasted-list = Lista pegada
made-list = Sudokus a medida
entry-list = Lista
entry-book = Libro
entry-picture = Imagen por revisar
entry-pattern = Patrón
untitled = Sin título
puzzle-of-file = { $name }, sudoku { $number }

sample-gentle = Suave
sample-gentle-detail = Cada número sale solo
sample-tricky = Peliagudo
sample-tricky-detail = No bastan los únicos
sample-fiendish = Diabólico
sample-fiendish-detail = El famoso sudoku difícil de Arto Inkala
sample-marathon = Maratón
sample-marathon-detail = 69 millones de colocaciones con retroceso
sample-misprint = Errata
sample-misprint-detail = Sin repetidos, pero sin solución

won = Ganada
won-helped = Ganada con ayuda
won-with-hints =
    { $count ->
        [one] Ganada con { $count } consejo
       *[other] Ganada con { $count } consejos
    }
solved-for-you = Resuelta por Ninefold
today = Hoy
yesterday = Ayer
day-and-month = { $day } { short-month-name }
day-month-and-year = { $day } { short-month-name } { $year }
you-have-begun-this-puzzle = Ya empezaste este sudoku
continue-that-game = Continuar esa partida
you-have-worked-on-this-puzzle = Ya trabajaste en este sudoku
you-have-this-list = Esta lista está en Mis sudokus, con tus avances
go-to-my-work = Abrir desde Mis sudokus
what-to-learn-next = Qué aprender ahora
learn-it = Aprender

or-bring-your-own-puzzle = O trae tu propio sudoku
bring-your-own-detail = Escribe sus pistas fila por fila, con Espacio en cada hueco. O ábrelo o pégalo, como texto, foto o captura de pantalla.
samples = Ejemplos
level-game = Partida de nivel { $level }
weekday-and-date = { weekday-name }, { $day } de { month-name }
days-in-a-row = { $days } días seguidos
new-puzzles-today = Hoy hay sudokus nuevos

back = Atrás
back-to-my-board = Volver a mi tablero
board-as-you-left-it = Tu tablero está como lo dejaste
games-in-progress = Partidas en curso
finished-games = Partidas acabadas
own-puzzles = Sudokus
pictures = Imágenes
lists = Listas
books = Libros
recently-deleted = Eliminados hace poco
count-earlier-games = Contar también las anteriores
start-statistics-again = Reiniciar las estadísticas
deleted-are-kept = Lo que eliminas se queda aquí 30 días. Las partidas que ganaste siguen en tus estadísticas.
entries-listed =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
search = Buscar
looking-for-your-puzzles = Buscando tus sudokus…
no-such-entries = Aquí no hay nada así.
no-entries-yet = Todo lo que juegues, escribas, pegues o crees se guarda aquí hasta que lo elimines.
deleted-entry = Se eliminó «{ $name }»
open-entry = Abrir { $name }
continue-game = Continuar { $name }
replay = Repetir
replay-game = Repetir { $name }
delete = Eliminar
delete-entry = Eliminar { $name }
restore = Restaurar
restore-entry = Restaurar { $name }

value-and-day = { $value } ({ $day })
chart-from-to = { $name }, de { $first } a { $last }
level-times = Tiempos del nivel { $level }
begun-count = Iniciadas
hints-label = Consejos
mistakes-label = Errores
per-game = Por partida
over-time = Evolución
mean-per-game = { $name }: { $mean } por partida
finished-count = Acabadas
best = Mejor
median = Mediana
times = Tiempos
daily-puzzles = Sudokus diarios
also-today = También hoy:
or-any-level = O partida nueva:
today-at = Sudoku de hoy: { $level }
level-statistics = { $level }: iniciadas { $begun }, acabadas { $wins }, mejor { $best }, mediana { $median }
daily-introduction = Cada día hay uno fácil, uno medio y uno difícil, iguales para todos. Cualquiera de ellos marca el día.
longest-run =
    { $longest ->
        [one] Tu mejor racha es de { $longest } día.
       *[other] Tu mejor racha es de { $longest } días.
    }
run-and-longest =
    { $run ->
        [one] Llevas una racha de { $run } día. Tu récord es { $longest }.
       *[other] Llevas una racha de { $run } días. Tu récord es { $longest }.
    }
day-won-at = { $date }, ganado en nivel { $levels }
previous-month = Mes anterior
next-month = Mes siguiente
month-and-year = { month-name } de { $year }
calendar-key = Los puntos de un día son sus sudokus fácil, medio y difícil. Un punto relleno indica que lo ganaste.

pause = Pausa
resume = Reanudar
start-the-timer = Iniciar el reloj

you-solved-it = Lo resolviste
only-lone-candidates = Queda un solo candidato en cada casilla vacía
every-house-is-full = Cada fila, columna y caja contiene los números del 1 al 9.
hints-and-mistakes =
    { $hints ->
        [0]
            { $mistakes ->
                [0] Sin consejos ni errores.
                [one] Sin consejos y con { $mistakes } error.
               *[other] Sin consejos y con { $mistakes } errores.
            }
        [one]
            { $mistakes ->
                [0] Con { $hints } consejo y sin errores.
                [one] Con { $hints } consejo y { $mistakes } error.
               *[other] Con { $hints } consejo y { $mistakes } errores.
            }
       *[other]
            { $mistakes ->
                [0] Con { $hints } consejos y sin errores.
                [one] Con { $hints } consejos y { $mistakes } error.
               *[other] Con { $hints } consejos y { $mistakes } errores.
            }
    }
won-with-help = Habías visto la solución, o buena parte, así que la partida consta como hecha con ayuda y no cuenta como mejor tiempo.
sets-no-record = No se cronometró desde el principio, así que no cuenta como récord.
daily-run =
    { $run ->
        [one] Así empieza una racha. Vuelve mañana para mantenerla.
       *[other] Ya van { $run } días seguidos.
    }
first-time = Tu primera victoria en el nivel { $level } marca el tiempo que debes superar.
new-best = Tu nuevo récord en el nivel { $level }, por { $gap }.
equals-best = Igualas tu récord en el nivel { $level }.
behind-best = Tu récord en el nivel { $level } es { $best }, es decir, { $gap } menos.
another = Otro
my-game = Mi partida
review = Repasar
review-game = Repasar { $name }
review-my-game = Repasar mi partida
try-it-from-here = Probar desde aquí
where-you-were-stuck = Dónde te atascaste
leaps = Saltos
what-went-well = Lo que salió bien
no-times-recorded = Esta partida no tiene los tiempos de sus jugadas
more-leaps = Y { $count } más
made-no-mistake = Sin errores
time-against-expected = Resuelto en { $time }; previsto: { $expected }
at-time = a los { $time }
paused-for = Una pausa de { $time }
wrong-digit-in = Un { $digit } incorrecto en { $cell }
ruled-out-in = { $digit } descartado en { $cell }
leap-to = { $digit } en { $cell }
found-unaided = Lo viste sin ayuda: { $technique }
lesson-on = Lección: { $topic }
proved-by = Esto lo habría demostrado: { $technique }.
proved-after =
    { $count ->
        [one] Se podía demostrar tras { $count } número más. El paso más difícil del camino: { $technique }.
       *[other] Se podía demostrar tras { $count } números más. El paso más difícil del camino: { $technique }.
    }
easiest-step-was = El paso más fácil que había: { $technique }.
took-a-hint = Pediste un consejo.
it-was-the-answer = Nada descartaba el { $digit }: es el número de esa casilla.
leap-detail = Era correcto, aunque aún no salía de ningún paso sencillo. Quizá viste más allá, o probaste suerte.
found-detail = Es el paso más difícil que necesitaron tus propias jugadas.
mistake-left-out = En ese momento había un error en el tablero, que aquí se omite.
mistake-is-still-there = Nunca se corrigió.
mistake-stayed = Duró { $time }.
mistake-stayed-moves =
    { $count ->
        [one] Duró { $count } jugada.
       *[other] Duró { $count } jugadas.
    }
start-of-the-game = El inicio de la partida
turn-hint = Pediste ayuda
turn-digit = Escribiste un { $digit } en { $cell }
turn-hint-applied = Aplicaste un consejo
turn-notes = Cambiaste tus notas
turn-other = Tu jugada: { $change }
after-thinking = tras pensar { $time }
result-hints =
    { $count ->
        [0] Sin consejos
        [one] { $count } consejo
       *[other] { $count } consejos
    }
result-mistakes =
    { $count ->
        [0] Sin errores
        [one] { $count } error
       *[other] { $count } errores
    }
result-helped = Con ayuda

month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
short-month-name =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday-name =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
short-weekday =
    { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    }
