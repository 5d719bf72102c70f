is-true = el { $digit } va en { $cells }
is-false =
    { $count ->
        [one] el { $digit } no va en { $cells }
       *[other] el { $digit } no puede ir en { $cells }
    }
is-one-of = { $cell } es { $digits }
is-none-of = { $cell } no puede ser { $digits }
digit-in-cell = el { $digit } en { $cell }
no-candidate-left = no queda ningún { -candidate } en { $cell }
no-place-left = el { $digit } se queda sin lugar en { $house }

last-empty-cell = { CAPITAL($cell) } es la última casilla vacía de { $house }, y el { $digit } es el único número que falta.
only-place = { CAPITAL($house) } tiene un solo lugar para el { $digit }: { $cell }.
digit-blocks = El { $digit } de { $by } { -blocks } { $cells }.
digit-was-ruled-out = El { $digit } ya se había descartado en { $cells }.
can-only-be = En { $cell } solo cabe el { $digit }.
house-already-has = { CAPITAL($house) } ya tiene { $digits }.
digits-were-ruled-out =
    { $count ->
        [one] El { $digits } ya se había descartado en { $cell }.
       *[other] Los números { $digits } ya se habían descartado en { $cell }.
    }

naked-subset = En { $cells } solo caben { $digits }.
naked-subset-result = Estas { number-word } casillas agotan los { number-word } números, así que no queda ninguno para el resto de { $houses }.
hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }.
hidden-subset-result = Estos { number-word } números llenan { all-of } casillas, así que no dejan lugar para ningún otro.
intersection = El { $digit } de { $house } solo puede ir en { $cells }.
intersection-result = Vaya donde vaya, es también el { $digit } de { $other }, así que allí ninguna otra casilla puede ser { $digit }.
fish-base = { CAPITAL($base) } necesitan cada una su propio { $digit }.
fish-cover = Todos sus lugares para ese número están en { $cover }.
finned-fish-cover = Todos sus lugares para ese número están en { $cover }, salvo { $fins }.
fish-result = Así que en { $cover } no cabe ningún { $digit } aparte de esos { number-word }.
fin-is-true =
    { $count ->
        [one] Si el { $digit } va en la { -fin } ({ $cells }), no puede ir en ninguna casilla que la { -vea }.
       *[other] Si el { $digit } va en una { -fin } ({ $cells }), no puede ir en ninguna casilla que las { -vea } todas.
    }
fin-is-false = Si no, en { $cover } no cabe ningún { $digit } aparte de esos { number-word }. Se puede eliminar lo que descartan ambos casos.
sue-de-coq-crossing = En { $cells } van { number-word } de los números { $digits }.
sue-de-coq-wing =
    { $count ->
        [one] Dentro de { $house }, en { $cells } va { number-word } de los números { $digits }.
       *[other] Dentro de { $house }, en { $cells } van { number-word } de los números { $digits }.
    }
sue-de-coq-result = Son los números justos para estas { $count } casillas, así que hacen falta todos: aportan { $line_digits } a { $line }, y { $box_digits } a { $block }.

it-must-be = ahí debe ir el { $digit }
must-be-in = el { $digit } de { $house } debe ir en { $places }
they-must-hold = ahí deben ir { $digits }, con el { $digit } en { $places }
set-must-hold = en { $cells } deben ir { $digits }, con el { $digit } en { $places }
one-or-other = { $a } o { $b }
each-case-rules-out = cada caso descarta { $all }
no-cell-that-sees =
    { $count ->
        [1] ninguna casilla que { -vea } esa casilla puede ser { $digit }
        [2] ninguna casilla que { -vea } ambas puede ser { $digit }
       *[other] ninguna casilla que las { -vea } todas puede ser { $digit }
    }
chain-summary =
    { $links ->
        [one] Si { $off }, entonces { $on }, a través de { $links } { -link }.
       *[other] Si { $off }, entonces { $on }, a través de { $links } { -links }.
    }
loop-summary =
    { $links ->
        [one] Supón que { $off } y sigue { $links } { -link }.
       *[other] Supón que { $off } y sigue { $links } { -links }.
    }
chain-contradicts = Eso es una { -contradiction }, así que { $on }.
chain-result = Por tanto, { $either }, y { $so }.
chain-is-loop = Entonces, de nuevo, { $off }, así que la { -chain } es un { -loop }. Se puede cortar entre dos { -links } cualesquiera, y los extremos del corte no pueden ser ambos falsos.
set-is-locked = { CAPITAL($on) }, pues { -its-set } queda { -locked } en ambos casos.
first-link = Si { $off }, entonces { $on }.
next-link-sentence = Entonces { $off }, así que { $on }.
dual-chain = La misma { -box } sirve también en el otro sentido.
remote-pair-cells = Cada una de estas casillas es { $pair } y { -ve } a la siguiente, así que se alternan.
remote-pair-odd = En { $cells } va un número.
remote-pair-even = En { $cells } va el otro.
remote-pair-result = Así que en { $ends } van los dos números, y ninguna casilla que { -vea } ambas puede contener ninguno de ellos.
fork-of-cell =
    { $count ->
        [2] { CAPITAL($cell) } solo puede ser { $digits }.
       *[other] { CAPITAL($cell) } es { $digits }.
    }
fork-of-house =
    { $count ->
        [2] El { $digit } de { $house } solo puede ir en { $cells }.
       *[other] El { $digit } de { $house } va en { $cells }.
    }
fork-proves =
    { $count ->
        [2] En ambos casos, { $on }.
       *[other] En todos los casos, { $on }.
    }
fork-proves-so =
    { $count ->
        [2] En ambos casos, { $on }, así que { $so }.
       *[other] En todos los casos, { $on }, así que { $so }.
    }
fork-result = Uno de esos casos debe cumplirse, y { $so }.
must-be = el { $digit } debe ir en { $cells }
last-branch = Si no, { $on }.
branch-of-cell = Si es { $digit }, entonces { $on }.
branch-of-house = Si va en { $cell }, entonces { $on }.
cells-must-hold = en { $cells } deben ir { $digits }
digits-must-fill = los números { $digits } de { $base } deben ocupar { $cells }
must-be-fish =
    { $count ->
        [2] { $base } deben tener sus { $digits } en { $cover }, como un { TERM("technique-x-wing", "X-Wing") }
       *[other] { $base } deben tener sus { $digits } en { $cover }, como un { TERM("technique-swordfish", "Swordfish") }
    }
almost-chain-result = Por tanto, o { $fin }, o se cumple el último { -link }. Cada caso descarta { $all }.

colouring-lines = Cada línea continua une los dos únicos lugares del { $digit } en una fila, columna o { -box }, así que el { $digit } va o en todas las { $A } o en todas las { $B }.
second-colouring = Lo mismo vale para { $C } y { $D }.
colour-trap = Así que ninguna casilla que { -vea } a la vez una { $A } y una { $B } puede ser { $digit }.
colour-wrap = { CAPITAL($a) } { -ve } a { $b }, y ambas son { $A }, así que { $A } no puede ser { $digit }.
colours-clash = { CAPITAL($a) } { -ve } a { $b }, así que { $A } y { $C } no pueden ser { $digit } a la vez.
multi-colour-trap = Queda { $B } o { $D }, así que ninguna casilla que { -vea } a la vez una { $B } y una { $D } puede ser { $digit }.
colour-rules-out = { CAPITAL($a) } { -ve } a { $b }, así que { $A } descarta { $other }.
multi-colour-wrap = { $C } o { $D } debe ser { $digit }, así que { $A } no puede serlo.
cells-of-colour = { $colour } está en { $cells }.

deadly-pattern = Si en { $cells } solo hubiera { $pair }, los dos números se podrían intercambiar y el sudoku tendría dos soluciones.
none-is-a-clue = Ninguna de ellas es una { -clue }.
deadly-escape-cell = Solo { $cell } puede evitarlo, así que debe ser { $digits }.
deadly-escape-digit = Solo hay una salida: { $on }, así que ninguna casilla que { -vea } { all-of } puede ser { $digit }.
deadly-escape-roof = Así que en { $cells } debe ir un { $digits }.
deadly-escape-subset = Junto con { $cells }, eso agota { $digits } en { $houses }.
deadly-floor =
    { $count ->
        [one] { CAPITAL($cells) } no tiene más { -candidates }.
       *[other] En { $cells } no hay más { -candidates }.
    }
deadly-confined = El patrón tiene los únicos lugares del { $digit } en { $houses }.
deadly-forced = Así que un { $digit } en { $cells } forzaría todo el patrón.
bug-except = Todas las casillas vacías tienen dos { -candidates }, salvo { $cell }.
bug-without = Sin su { $digit }, cada { -candidate } aparecería dos veces en cada fila, columna y { -box }.
bug-result = Entonces, tomar el otro { -candidate } en cada casilla convertiría cualquier solución en una segunda.

tridagon-recalled = El { TERM("technique-tridagon", "Tridagon") } de { $boxes } aún necesita un { -guardian }: { $on }.
tridagon-cells = Doce casillas de { $boxes } forman un { TERM("technique-tridagon", "Tridagon") }: no pueden ser todas { $any }.
only-guardian = Así que el único { -candidate } adicional que tienen, el { -guardian }, es verdadero: { $on }.
some-guardian = Así que uno de sus otros { -candidates }, los { -guardians }, es verdadero: { $on }.
tridagon-falling = En { $cells }, la diagonal baja hacia la derecha en su { -box } y, al llegar al borde, sigue por el lado opuesto.
tridagon-rising = En { $cells }, la diagonal baja hacia la izquierda.
tridagon-orders = Con solo { $digits }, las { -boxes } que están lado a lado los tendrían en el mismo orden cíclico desde arriba, y las que están una sobre otra, en el mismo orden desde la izquierda.
tridagon-reversed = Esos dos órdenes difieren en cada { -box } cuya diagonal baja hacia la izquierda. Así que, al recorrer las cuatro cajas, el orden volvería invertido.
exocet-recalled = Como antes, los objetivos ({ $targets }) contienen los mismos números que la base ({ $base }).
exocet-base = La base está en { $base } y contiene dos de los números { $digits }.
exocet-targets = Cada uno de esos dos debe ir también en uno de los objetivos: { $targets }.
exocet-result = Así que los objetivos contienen los mismos dos números que la base.
exocet-cross-lines = { CAPITAL($lines) } necesitan tres veces cada número, pero fuera de las { -boxes } de la base y de los objetivos solo hay lugar para dos.
exocet-no-digit = Allí no tienen ningún { $digit }.
exocet-digit-cover = Allí sus { $digit } están en { $cover }.
exocet-third = La tercera aparición está dentro de esas { -boxes }, y un número de la base no le deja más lugar que un objetivo.
sk-loop-cells = { $count } casillas forman un { -loop } en torno a cuatro esquinas llenas: { $cells }.
msls-cells = Hay { $count } casillas vacías donde { $rows } cruzan { $columns }.
locked-set-digits = Todos sus { -candidates } están entre { $count } números, y una fila, columna o { -box } solo puede aportarles cada uno una vez.
locked-set-house =
    { $count ->
        [one] { CAPITAL($houses) } aporta { $digits }.
       *[other] { CAPITAL($houses) } aportan cada una { $digits }.
    }
locked-set-result = Así que las casillas los agotan todos, y cada uno se elimina del resto de su fila, columna o { -box }.

suppose = Supón que { $on }.
deductions-follow =
    { $count ->
        [one] De ahí sale { $count } deducción.
       *[other] De ahí salen { $count } deducciones, una tras otra.
    }
cannot-be = El { $digit } no puede ir en { $cell }.
forced-in-cell = Entonces { $off }, así que ahí debe ir el { $digit }.
forced-only-place = El { $digit } de { $house } solo puede ir en { $cell }.
forced-in-house = Entonces { $off }, así que el { $digit } de { $house } debe ir en { $cell }.
forced-guardian = El { -guardian } ({ $cell }) debe ser { $digit }.
forced-last-guardian = Entonces { $off }, así que el último { -guardian } ({ $cell }) debe ser { $digit }.
target-forces-base = Un objetivo ({ $cause }) es { $digit }, así que una casilla base ({ $cell }) debe serlo.
target-forces-other-base = Un objetivo ({ $cause }) es { $digit }, pero { $off }, así que la otra casilla base ({ $cell }) debe serlo.
base-forces-target = Una casilla base ({ $cause }) es { $digit }, así que un objetivo ({ $cell }) debe serlo.
base-forces-other-target = Una casilla base ({ $cause }) es { $digit }, pero { $off }, así que el otro objetivo ({ $cell }) debe serlo.
but-now = Pero ahora { $broken }.
no-guardian-left = Pero ahora no queda ningún { -guardian }: { $off }.
target-without-base = Pero ahora un objetivo ({ $cell }) es { $digit }, y ninguna casilla base puede serlo.
base-without-target = Pero ahora una casilla base ({ $cell }) es { $digit }, y ningún objetivo puede serlo.

place-digit = Coloca el { $digit } en { $cell }
digits-from-cells = { $digits } de { $cells }
remove-candidates = Elimina { $all }

look-at-cell-options = Mira qué se deduce de cada { -candidate } de { $cell }.
look-at-house-options = Mira qué se deduce de cada lugar del { $digit } en { $house }.
look-at-empty-cells = Mira las casillas vacías de { $house }.
look-at-house = Mira { $house }.
look-at-places = Mira dónde puede ir el { $digit } en { $houses }.
look-at-candidates = Mira los { -candidates } de { $house }.
look-at-shaded-cells = Mira los { -candidates } de las casillas sombreadas.
digit-plural = los { $digit }
follow-digits = Sigue allí { $digits }. Puedes descartar algo en { $house }.
which-digit-is-missing = ¿Qué número falta en { $house }?
find-only-place = Busca el único lugar para el { $digit } en { $house }.
find-only-digit = Busca la casilla de { $house } en la que solo cabe el { $digit }.

caveat-several-solutions = Este sudoku tiene varias soluciones. Los pasos valen para todas, hasta donde llegan.
caveat-no-solution = Este sudoku no tiene solución. Los pasos se deducen de sus { -clues }, hasta donde llegan.
ending-solved = Resuelto, sin adivinar.
ending-duplicate = Las { -clues } repiten un número, así que no hay solución.
ending-broken = Ahora { $broken }, así que no hay solución.
ending-removed = Por eso { $off }.
ending-unsolvable = No hay solución, y estas técnicas no llegan más lejos.
ending-stuck = Las técnicas activadas no llegan más lejos.
ending-several = Hay varias soluciones, y estas técnicas no llegan más lejos.
digit-clashes = El { $digit } de { $other } ya está en { $house }.
wrong-digits-in =
    { $count ->
        [one] El número de { $cells } es incorrecto.
       *[other] Los números de { $cells } son incorrectos.
    }
right-digit-missing = Falta el número correcto entre los { -candidates } de { $cells }.
digit-is-repeated = Hay un número repetido en una fila, columna o { -box }.
no-way-on = No se puede seguir: { $broken }.

number-word =
    { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
all-of =
    { $count ->
        [2] ambas
       *[other] las { number-word }
    }
