language-name = Español
thousands-separator = { " " }
decimal-number = { $whole },{ $tenths }
sentence = { CAPITAL($clause) }.
name-and-value = { $name }: { $value }

between-items = { ", " }
before-last-and = { " y " }
before-last-or = { " o " }
before-last-number = { " y " }
between-details = { ", " }
between-groups = { "; " }
between-cell-groups = { "; " }
before-last-group-and = { "; y " }
before-last-group-or = { "; o " }
between-clauses-and = { ", y " }
between-clauses-or = { ", o " }
between-sentences = { " " }
dot-between = { " · " }

row-number = la fila { $number }
column-number = la columna { $number }
box-number = la { -box } { $number }
row-numbers = las filas { $numbers }
column-numbers = las columnas { $numbers }
box-numbers = las { -boxes } { $numbers }
cells-in-row =
    { $count ->
        [one] la fila { $row }, columna { $columns }
       *[other] la fila { $row }, columnas { $columns }
    }
cells-in-column =
    { $count ->
        [one] la columna { $column }, fila { $rows }
       *[other] la columna { $column }, filas { $rows }
    }
any-cell-in-row = la fila { $row }, columna { $columns }
any-cell-in-column = la columna { $column }, fila { $rows }
conflict =
    { $count ->
        [2] el { $digit } aparece dos veces en { $house }
       *[other] el { $digit } aparece { $count } veces en { $house }
    }
cells-alone = { CAPITAL($cells) }

clue-count =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
candidate-count =
    { $count ->
        [one] { $count } candidato
       *[other] { $count } candidatos
    }
puzzle-count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-extreme = Extremo
level-easy-in-sentence = fácil
level-medium-in-sentence = medio
level-hard-in-sentence = difícil
level-expert-in-sentence = experto
level-extreme-in-sentence = extremo

one-solution = Solución única
several-solutions = Varias soluciones
no-solution = Sin solución
already-solved = Ya resuelto
solved = Resuelto

cancel = Cancelar
ok = Aceptar
close = Cerrar

symmetry-rotational = Rotacional
symmetry-mirror = Espejo
symmetry-flip = Volteo
symmetry-diagonal = Diagonal
symmetry-anti-diagonal = Antidiagonal
symmetry-quarter-turn = Cuarto de giro
symmetry-rotational-in-sentence = rotacional
symmetry-mirror-in-sentence = de espejo
symmetry-flip-in-sentence = de volteo
symmetry-diagonal-in-sentence = diagonal
symmetry-anti-diagonal-in-sentence = antidiagonal
symmetry-quarter-turn-in-sentence = de cuarto de giro
