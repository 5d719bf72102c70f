language-name = Deutsch
thousands-separator = { " " }
decimal-number = { $whole },{ $tenths }
sentence = { CAPITAL($clause) }.
name-and-value = { $name }: { $value }

between-items = { ", " }
before-last-and = { " und " }
before-last-or = { " oder " }
before-last-number = { " und " }
between-details = { ", " }
between-groups = { "; " }
between-cell-groups = { "; " }
before-last-group-and = { "; und " }
before-last-group-or = { "; oder " }
between-clauses-and = { ", und " }
between-clauses-or = { ", oder " }
between-sentences = { " " }
dot-between = { " · " }

row-number = Zeile { $number }
column-number = Spalte { $number }
box-number = { -block } { $number }
row-numbers = Zeile { $numbers }
column-numbers = Spalte { $numbers }
box-numbers = { -block } { $numbers }
cells-in-row =
    { $count ->
        [one] Zeile { $row }, Spalte { $columns }
       *[other] Zeile { $row }, Spalten { $columns }
    }
cells-in-column =
    { $count ->
        [one] Spalte { $column }, Zeile { $rows }
       *[other] Spalte { $column }, Zeilen { $rows }
    }
any-cell-in-row = Zeile { $row }, Spalte { $columns }
any-cell-in-column = Spalte { $column }, Zeile { $rows }
conflict =
    { $count ->
        [2] die { $digit } steht zweimal in { $house }
       *[other] die { $digit } steht { $count }-mal in { $house }
    }
cells-alone = { CAPITAL($cells) }

clue-count =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
candidate-count =
    { $count ->
        [one] { $count } Kandidat
       *[other] { $count } Kandidaten
    }
puzzle-count = { $count } Rätsel

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem
level-easy-attributive = { "Leichtes " }
level-medium-attributive = { "Mittleres " }
level-hard-attributive = { "Schweres " }
level-expert-attributive = { "Experten-" }
level-extreme-attributive = { "Extremes " }
level-easy-in-sentence = leicht
level-medium-in-sentence = mittel
level-hard-in-sentence = schwer
level-expert-in-sentence = Experte
level-extreme-in-sentence = extrem

one-solution = Eine Lösung
several-solutions = Mehrere Lösungen
no-solution = Keine Lösung
already-solved = Schon gelöst
solved = Gelöst

cancel = Abbrechen
ok = OK
close = Schließen

symmetry-rotational = Halbdrehung
symmetry-mirror = Links/rechts
symmetry-flip = Oben/unten
symmetry-diagonal = Diagonale
symmetry-anti-diagonal = Gegendiagonale
symmetry-quarter-turn = Vierteldrehung
symmetry-rotational-in-sentence = Halbdrehung
symmetry-mirror-in-sentence = links/rechts
symmetry-flip-in-sentence = oben/unten
symmetry-diagonal-in-sentence = Diagonale
symmetry-anti-diagonal-in-sentence = Gegendiagonale
symmetry-quarter-turn-in-sentence = Vierteldrehung
