repairs-heading =
    { $count ->
        [one] Este cambio dejaría una sola solución:
       *[other] Hay { $count } formas de arreglarlo con un solo cambio. La más probable va primero:
    }
compare-these-cells = Compara solo estas casillas con el original: { $cells }.
clues-contradict = No se repite ningún número, pero estas { -clues } se contradicen: { $cells }.
repair-change = Cambia el { $from } por un { $to } en { $cell }
repair-remove = Quita el { $from } de { $cell }
repair-add = Añade un { $to } en { $cell }
repair-swap = Intercambia lo que hay en { $cells }
repair-move = Mueve el { $digit } de { $from } a { $to }
cell-range = desde { $first } hasta { $last }
repair-shift-on = Desplaza un lugar hacia delante lo escrito ({ $cells })
repair-shift-back = Desplaza un lugar hacia atrás lo escrito ({ $cells })
repair-shift-and-add = { $moved }, y añade un { $digit } en { $cell }

too-few-clues = Ningún sudoku con menos de { $count } { -clues } tiene una sola solución.
missing-digits = Ninguna { -clue } es { $digits }, así que esos números se podrían intercambiar en cualquier solución.
empty-lines = { CAPITAL($a) } y { $b } no tienen ninguna { -clue }, así que se podrían intercambiar en cualquier solución.
looks-like-sudoku-x = Parece un Sudoku X
looks-like-windoku = Parece un Windoku
diagonal-rule = Tiene una sola solución si las dos diagonales también deben contener los números del 1 al 9. Ninefold solo usa las reglas clásicas.
windoku-rule = Tiene una sola solución si otras cuatro { -boxes } también deben contener los números del 1 al 9. Ninefold solo usa las reglas clásicas.
solution-count =
    { $cells ->
        [one] Hay { $count } soluciones, que difieren en { $cells } casilla.
       *[other] Hay { $count } soluciones, que difieren en { $cells } casillas.
    }
least-solution-count =
    { $cells ->
        [one] Hay al menos { $count } soluciones, que difieren en { $cells } casilla.
       *[other] Hay al menos { $count } soluciones, que difieren en { $cells } casillas.
    }
add-clues = Añade { $clues } para dejar solo una

remove-clues = Quita lo que hay en { $cells }
fewest-removals-one =
    { $count ->
        [one] Hay que quitar { $count } { -clue } para que tenga solución; entonces habría solo una.
       *[other] Hay que quitar { $count } { -clues } para que tenga solución; entonces habría solo una.
    }
fewest-removals-several =
    { $count ->
        [one] Hay que quitar { $count } { -clue } para que tenga solución; entonces habría varias.
       *[other] Hay que quitar { $count } { -clues } para que tenga solución; entonces habría varias.
    }
some-removals-one =
    { $count ->
        [one] Al quitar { $count } { -clue } tiene solución, aunque quizá baste con menos; entonces habría solo una.
       *[other] Al quitar { $count } { -clues } tiene solución, aunque quizá baste con menos; entonces habría solo una.
    }
some-removals-several =
    { $count ->
        [one] Al quitar { $count } { -clue } tiene solución, aunque quizá baste con menos; entonces habría varias.
       *[other] Al quitar { $count } { -clues } tiene solución, aunque quizá baste con menos; entonces habría varias.
    }
no-single-slip = No se explica con un solo descuido.

proper-asymmetric =
    { $count ->
        [one] Solución única, con { $count } { -clue } y sin { -symmetry }.
       *[other] Solución única, con { $count } { -clues } y sin { -symmetry }.
    }
proper-fully-symmetric =
    { $count ->
        [one] Solución única, con { $count } { -clue } y { -symmetry } total.
       *[other] Solución única, con { $count } { -clues } y { -symmetry } total.
    }
proper-symmetric =
    { $count ->
        [one] Solución única, con { $count } { -clue } y { -symmetry } { $kinds }.
       *[other] Solución única, con { $count } { -clues } y { -symmetry } { $kinds }.
    }
is-minimal = Es { -minimal }: todas las { -clues } son necesarias.
redundant-clues =
    { $count ->
        [one] { $count } { -clue } es { -redundant }: se podría quitar.
       *[other] { $count } { -clues } son { -redundant-plural }: se podría quitar una cualquiera de ellas.
    }
