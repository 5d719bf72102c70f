board-kept-while-drawing = Tu tablero sigue como lo dejaste hasta que se llene el patrón
keep-going = Continúa
already-no-solution = Estas pistas ya no tienen solución, sean cuales sean las demás.
a-clue-may-be-mistyped = Puede haber una pista mal escrita
find-the-typo = Buscar la errata
how-to-enter = Haz clic en una casilla y luego en un número. O escribe fila por fila, con Espacio en cada hueco.
examined-when-all-in = Ninefold te avisará cuando las pistas basten para una sola solución.
clues-so-far = { $clues } por ahora.
that-is-all-of-them = Ya están todas
place-the-first-clue = Coloca la primera pista
first-clue-detail = Elige cualquier casilla y escribe un número, o dibuja un patrón para que se llene solo.
or-have-them-made = O deja que se creen solos
watch-backtracking-detail = Paso a paso, junto a su código
set-puzzles = Crear sudokus
set-puzzles-detail = A mano, a medida o un libro entero
no-puzzle-to-step-through = Escribe, abre o pega un sudoku, y aquí verás su resolución paso a paso.
try-a-sample = Probar ejemplo
counting = Contando
setting-has-no-solution = Ninguna forma de llenar la cuadrícula encaja con estas pistas. Deshaz la última o cambia otra.
solutions-or-more = { $count } soluciones o más
solutions-left = { $count } soluciones
small-digits-are-possible = Cualquier número pequeño deja al menos una solución.
one-clue-finishes = Basta una pista más
one-clue-finishes-detail = Cada número sobre un círculo deja una sola solución, y su color indica el nivel. Haz clic en uno para colocarlo.
partners-finish = Pistas simétricas que dejan una solución
setting-by-hand = Creación a mano
show-the-possible-digits = Mostrar los números posibles
draw-a-pattern = Dibujar un patrón
pattern-of =
    { $count ->
        [one] Un patrón de { $count } pista
       *[other] Un patrón de { $count } pistas
    }
drawing-detail = Haz clic donde van las pistas, o pulsa Espacio. La mayoría de los patrones publicados tienen de 24 a 30.
fill-it = Llenarlo
choose-how-hard = Elegir dificultad…
clues-lack-partners =
    { $count ->
        [one] La pista enmarcada no tiene pareja.
       *[other] Las { $count } pistas enmarcadas no tienen pareja.
    }

now-broken = Ahora { $broken }.
now-a-digit-repeats = Ahora se repite un número.
what-if-detail = Prueba un número o tacha un { -candidate }. Tu tablero no cambia, salvo que conserves la rama.
so-it-is-not = Así que el { $digit } no va en { $cell }.
a-contradiction = Una contradicción
it-works-out = Todo encaja
remove-the-digit = Eliminar el { $digit }
drop = Desechar
click-a-candidate-to-strike-it = Haz clic en un candidato para tacharlo
click-a-candidate-to-colour-it = Haz clic en un candidato para colorearlo
click-to-ask = Haz clic en un candidato para consultarlo
drag-to-link = Arrastra de un candidato a otro, o elige ambos
your-chain = Tu cadena
chain-forks = Tres enlaces coinciden en { $candidate }, pero una { -chain } es una sola línea. Vuelve a trazar un enlace para borrarlo.
chain-is-broken = El enlace tachado no es fuerte ni débil: sus extremos podrían ser ambos verdaderos o ambos falsos. Vuelve a trazarlo para borrarlo.
chain-must-alternate = Para demostrar algo, deben ser fuertes el primer enlace, uno de cada dos a partir de él y también el último.
chain-ends-in = O { $first } o { $last } es verdadero, pero eso aún no descarta nada.
link-is-strong = Fuerte: { $from } = { $to }
link-is-weak = Débil: { $from } - { $to }
link-is-neither = Ni fuerte ni débil: { $from } y { $to }
pick-digits-to-highlight = Elige números en el teclado para resaltarlos
pick-a-colour = Selecciona casillas y elige un color en el teclado
choose-a-tool = Señala una herramienta para ver su tecla
candidate-colour = Color de candidato { $colour }

chapter-heading = { $number }. { $title }
from-the-rules-up-to-chains = De las reglas a las cadenas
course-introduction = Cada una de estas { $all } lecciones tiene un ejemplo resuelto y, después, ejercicios.
course-progress = Dominas { $mastered } de las { $all } lecciones.
next-topic = Siguiente: { $topic }
practise-any-technique = Practicar cualquier técnica
not-begun = Sin empezar
mastered = Dominada
right-without-help = { $passed } de { $needed } aciertos sin ayuda

practising-status = Practicando · tu tablero sigue como lo dejaste
that-is-right = Correcto
right-so-far = Por ahora, bien
true-but-for-another-reason = Cierto, pero por otra razón
not-quite = No del todo
practise-topic = Practicar: { $topic }
some-already-removed = Los pasos anteriores ya han eliminado algunos candidatos.
sought-full-house = una fila, columna o { -box } con una sola casilla vacía
sought-one-candidate = una casilla con un solo { -candidate }
sought-hidden-single = un número al que le quede un solo lugar en una fila, columna o { -box }
sought-naked-single = una casilla cuya fila, columna y { -box } ya reúnan ocho números distintos
sought-pattern = el patrón «{ $title }»
keep-crossing-out = Bien. El patrón descarta más, así que sigue tachando.
exercise-wrong-digit = El { $digit } no va en { $cell }. Busca { $sought }.
exercise-other-technique = El { $digit } va en { $cell }, pero para verlo hace falta otro tipo de paso. Busca { $sought }.
exercise-wrong-removal = Aquí ningún patrón «{ $title }» descarta el { $digit } de { $cell }. Vuelve a hacer clic en él para reponerlo.
exercise-place = Busca { $sought }. Luego haz clic en la casilla y escribe su número.
exercise-remove = Busca { $sought }. Luego haz clic en cada { -candidate } que descarta y pulsa Revisar.
exercise-number = { $number } de { $count }
exercise-digits =
    { $count ->
        [one] Fíjate en el número { $digits }.
       *[other] Fíjate en los números { $digits }.
    }
to-start-you-off = Para empezar
you-have-mastered-this = Ya lo dominas.
exercises-done = Llevas { $passed } de { $needed } para dominarlo.
try-one-unaided = Ahora prueba uno sin consejos ni errores. Hacen falta { $needed } así para dominarlo.
check = Revisar
read-the-lesson = Leer la lección
next-lesson = Próxima lección
back-to-learn = Volver a Aprender

make-it-a-clue = Marcar como pista
make-it-my-answer = Marcar como respuesta
the-picture-straightened = La imagen, enderezada
select-a-cell-from-the-picture = Selecciona una casilla en la imagen
compare-with-picture = Compara el tablero con la imagen.
fault-several-solutions = Tal como se leyó, tiene varias soluciones. Si las pistas coinciden con la imagen, se imprimió así.
fault-no-solution = Tal como se leyó, no tiene solución. Si las pistas coinciden con la imagen, se imprimió así.
fault-duplicate = Tal como se leyó, tiene un número repetido. Si las pistas coinciden con la imagen, se imprimió así.
looked-like-digit = { CAPITAL($cell) } parecía un { $digit }, y se corrigió según las reglas. Indica qué hay en realidad.
looked-empty = { CAPITAL($cell) } parecía vacía, y se corrigió según las reglas. Indica qué hay en realidad.
taken-for-clue = { CAPITAL($cell) } se tomó por una pista. Pulsa A si es tu respuesta, o escribe su número para confirmar.
taken-for-answer = { CAPITAL($cell) } se tomó por tu respuesta. Pulsa A si es una pista, o escribe su número para confirmar.
no-cell-in-doubt = No hay casillas dudosas, y el sudoku tiene una sola solución.
cells-to-check =
    { $cells ->
        [one] { CAPITAL($cells) } casilla marcada por revisar. Indica si tiene un número, candidatos pequeños o nada.
       *[other] { CAPITAL($cells) } casillas marcadas por revisar. Indica si cada una tiene un número, candidatos pequeños o nada.
    }
fault-answer-repeats = Tal como se leyó, una de tus respuestas repite un número. Compara los números rodeados con la imagen.
written-notes-not-read = Los candidatos escritos a mano no se leen, pero puedes copiarlos de la imagen en Jugar.
what-is-in-it = ¿Qué hay en esta casilla?
it-is-this-digit = Un { $digit } grande
type-it-if-a-digit = Si es un número, escríbelo
it-has-candidates = Candidatos
it-is-empty = Nada
type-its-candidates = Escribe cada uno de sus candidatos.
candidates-done = Listo
write-candidates-here = Anotar candidatos en esta casilla
puzzles-on-page = { $count } sudokus
puzzle-on-page = Sudoku { $number } de esta página
take-all = Usar todos como lista
pick-a-puzzle = Haz clic en el sudoku que quieras, o úsalos todos.
pick-a-doubtful-puzzle = Haz clic en el sudoku que quieras, o úsalos todos. Los de borde ámbar tienen casillas dudosas: haz clic en ellos para revisarlas.
waiting-for-a-choice = Esperando a que elijas un sudoku
show-the-picture = Mostrar la imagen
hide-the-picture = Ocultar la imagen
top-left-corner = Esquina superior izquierda
top-right-corner = Esquina superior derecha
bottom-right-corner = Esquina inferior derecha
bottom-left-corner = Esquina inferior izquierda
the-whole-picture = Toda la imagen
corners-cross = Los lados se cruzan o se doblan hacia dentro. Pon los marcadores en orden alrededor de la cuadrícula.
no-grid-found = No se encontró ninguna cuadrícula de 9×9. Si hay una, arrastra un marcador a cada esquina.
drag-the-corners = Arrastra un marcador a cada esquina de la cuadrícula. No hace falta precisión.
check-the-reading = Revisa la lectura
use-this-puzzle = Usar este sudoku
read-it = Leerla
waiting-for-the-corners = Esperando las esquinas

solution-path = Ruta de solución
solving-by-logic = Resolver por lógica
path-goes-until = Esta ruta llega hasta eliminar el { $digit } de { $cell }.
path-introduction = Cada paso trae su demostración, y en ninguno se adivina. Avanza para ver el primero.
path-of-singles =
    { $count ->
        [one] Requiere { $count } único, y nada más difícil.
       *[other] Requiere { $count } { -singles }, y nada más difícil.
    }
proof-to-check = Es una demostración pensada para comprobarse, más que para hallarse a mano.
path-summary =
    { $count ->
        [one] Requiere { $count } paso, { $harder } más allá de los { -singles }.
       *[other] Requiere { $count } pasos, { $harder } de ellos más allá de los { -singles }.
    }
from-the-clues = Desde las pistas
from-my-board = Desde mi tablero
stopped = Detenido
path-unfinished = El resto de la ruta no se ha calculado.
work-it-out = Calcularlo
it-is-removed = Queda eliminado
the-path-ends-here = La ruta termina aquí
working-out-the-rest = Calculando el resto
single-count =
    { $count ->
        [one] { $count } único
       *[other] { $count } únicos
    }
