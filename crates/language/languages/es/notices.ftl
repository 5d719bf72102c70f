no-such-puzzle = No existe el sudoku { $number }.
cancelled = Cancelado
no-clues-to-play = Aún no hay pistas con las que jugar.
no-room-to-scale = Agranda la ventana para pasar del { $percent }%.
scale-percent = Escala: { $percent }%
copied-the-clues = Pistas copiadas
copied-the-board = Tablero copiado
copied-the-chain = Cadena copiada
copied-the-solution = Solución copiada
copied-the-result = Resultado copiado, para pegarlo donde quieras
nothing-to-paste = No se pudo pegar nada. Si copiaste un JPEG, guárdalo y abre el archivo.
copied-the-clues-as = Pistas copiadas: { $format }
copied-the-board-as = Tablero copiado: { $format }
exported-file = Se exportó { $name }
exported-puzzles =
    { $count ->
        [one] Se exportó { $count } sudoku a { $name }
       *[other] Se exportaron { $count } sudokus a { $name }
    }
copied-step-post = Paso copiado como mensaje de foro
copied-path-post = Ruta copiada como mensaje de foro
copied-position-post = Posición copiada como mensaje de foro
singles-to-the-end = Únicos hasta el final.
saved-file = Se guardó { $name }
print-from-viewer = Imprímelo desde tu lector de PDF: { $path }
entry-is-gone = Eso ya no está en Mis sudokus.
made-only-some = Sudokus creados: { $count } de { $total }
made-puzzles-are-kept =
    { $count ->
        [one] El sudoku creado está en Mis sudokus.
       *[other] Los { $count } sudokus creados están en Mis sudokus.
    }
picture-is-kept = La imagen y tus correcciones están en Mis sudokus.
now-a-clue = { CAPITAL($cell) } es ahora una pista.
now-your-answer = { CAPITAL($cell) } es ahora una respuesta tuya.
now-clues = { $count } números son ahora pistas.
now-your-answers = { $count } números son ahora respuestas tuyas.
no-cell-after = No hay ninguna casilla después de { $last }. ¿Escribiste alguna dos veces?
pushed-off-the-end = El último { $digit } se salió por el final.
kept-the-branch = Rama conservada. Deshacer la retira entera.
dropped-the-branch = Rama desechada.
removed-candidate = Se eliminó el { $digit } de { $cell }.
rewound = Has vuelto a antes de tu primer error. Deshacer recupera el resto.
no-single-here = No quedan únicos. Un consejo encuentra el siguiente paso.
filled-singles =
    { $count ->
        [one] Se puso { $count } único. Cuenta como un consejo.
       *[other] Se pusieron { $count } únicos. Cuenta como un solo consejo.
    }
erased-mistakes =
    { $count ->
        [one] Se borró el número incorrecto.
       *[other] Se borraron { $count } números incorrectos.
    }
digit-is-right = El { $digit } de { $cell } es correcto.
revealed-digit = En { $cell } va el { $digit }.
no-such-candidate = { CAPITAL($cell) } no tiene el candidato { $digit }.
branch-was-dropped = El tablero cambió, así que la rama se cerró. Deshacer la recupera.
cell-is-a-clue = { CAPITAL($cell) } es una pista. Pasa a Escribir para cambiarla.
cell-has-a-digit = { CAPITAL($cell) } tiene un número. Bórralo para anotar candidatos.
copied-the-answer = Respuesta copiada
copied-the-code = Código en { $language } copiado
not-solved-duplicates = Sin resolver: corrige antes las pistas repetidas.
not-solved-no-solution = Sin resolver: estas pistas no tienen solución.

work-left-out = Se omitió parte de tus avances
format-drops-sukaku = Ese formato solo admite números. Una línea o una cuadrícula de candidatos conservan un Sukaku.
the-candidates-were-left-out = Se omitieron los candidatos
format-keeps-candidates = Ese formato solo admite números y candidatos. Guardar lo conserva todo.
format-keeps-digits = Ese formato solo admite números. Guardar lo conserva todo.
list-drops-colours =
    { $count ->
        [one] Ese formato no admite los candidatos de esquina ni los colores de { $count } sudoku.
       *[other] Ese formato no admite los candidatos de esquina ni los colores de { $count } sudokus.
    }
list-drops-work =
    { $count ->
        [one] Ese formato solo admite pistas, así que los avances de { $count } sudoku no están en el archivo. Una cuadrícula de candidatos conserva números y candidatos.
       *[other] Ese formato solo admite pistas, así que los avances de { $count } sudokus no están en el archivo. Una cuadrícula de candidatos conserva números y candidatos.
    }
list-lacks-work =
    { $count ->
        [one] La lista no incluía { $count } sudoku en el que has trabajado.
       *[other] La lista no incluía { $count } sudokus en los que has trabajado.
    }
list-has-unreadable =
    { $count ->
        [one] No se pudo leer { $count } sudoku.
       *[other] No se pudieron leer { $count } sudokus.
    }
list-left-out = Se omitió parte de la lista
search-was-unfinished = La búsqueda no había terminado, así que algunos pueden ser incorrectos. Deshacer los retira.
these-digits-rest-on-guesses = Estos números se basan en suposiciones
replaced-digits-in =
    { $count ->
        [one] Por eso se resolvió solo con las pistas, y se reemplazó tu número de { $cells }. Deshacer lo revierte.
       *[other] Por eso se resolvió solo con las pistas, y se reemplazaron tus números de { $cells }. Deshacer lo revierte.
    }
replaced-digits =
    { $count ->
        [one] Por eso se resolvió solo con las pistas, y se reemplazó { $count } número tuyo. Deshacer lo revierte.
       *[other] Por eso se resolvió solo con las pistas, y se reemplazaron { $count } números tuyos. Deshacer lo revierte.
    }
your-digits-blocked-the-solution = Tus números impedían la solución
your-work-is-not-being-kept = Tus avances no se están guardando
library-advice = { CAPITAL($cause) }. Hasta que se pueda escribir en { $folder }, conserva tus avances con Guardar.
damage-in-collection = en las pistas de una colección, { $problem }
course-unreadable = No se pudo leer el registro de tus lecciones
course-unwritable = No se pudo guardar el registro de tus lecciones
entries-unreadable = No se pudieron leer { $count } elementos de Mis sudokus
first-unreadable-entry = No se ha eliminado ninguno. Este es el primero. { $first }
entry-unreadable = No se pudo leer un elemento de Mis sudokus
place-unreadable = No se pudo volver a donde estabas
autosave-unreadable = No se pudo leer el autoguardado
not-a-date = { $text } no es una fecha
not-utf8 = no es texto UTF-8
file-set-aside = Se ha apartado como { $path }.
file-left-alone = { $path } se ha dejado como estaba.
could-not-read-the-settings = No se pudieron leer los ajustes
could-not-keep-the-settings = No se pudieron guardar los ajustes
file-unwritable = { CAPITAL($cause) }. El archivo es { $path }.

exporting-over-source = es la colección que está abierta, así que elige otro nombre
list-is-empty = la lista no tiene ningún sudoku
still-being-written = aún se está escribiendo, así que elige otro nombre
no-pdf-viewer = ningún programa pudo abrir el PDF, que está en { $path }
failure = { CAPITAL($cause) }. Tu tablero sigue como estaba.
file-holds-collection = contiene una colección, que no se debe reemplazar por un solo sudoku
