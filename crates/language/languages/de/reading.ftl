place-line = Zeile { $line }
place-row = Zeile { $row }
place-json = das JSON bei { $path }
place-sheet = Blatt „{ $name }“
place-file = Datei { $name }
problem-at = { $place } { $problem }
problem-in-part = { $part }: { CAPITAL($place) } { $problem }
document-damaged = das Dokument ist beschädigt: { $cause }
newer-format = es wurde von einem neueren Ninefold gespeichert (Format { $found }; dieses liest bis { $known }), aktualisiere also Ninefold, um es zu öffnen
no-puzzle-found = kein Rätsel gefunden: Erwartet wird eine Zeile mit 81 Feldern, neun Zeilen mit je neun oder die Datei eines Sudoku-Programms
not-text = das ist keine Textdatei, oder es ist UTF-16 ohne Byte-Order-Mark
too-long = { $what } ist größer als die erlaubten { $limit } MiB
the-unpacked-spreadsheet = die entpackte Tabelle
spreadsheet-damaged = die Tabelle ist beschädigt: { $cause }
element-on-line = das Element in Zeile { $line }

problem-unreadable = ist nicht lesbar: { $cause }
problem-other-size = ist kein 9×9-Sudoku, sondern ein { $side }×{ $side }-Rätsel
problem-starts = beginnt { $noun }
problem-invalid-json = ist in Spalte { $column } kein gültiges JSON: { $cause }
problem-unknown-option = ist ein SudokuPad-Link mit der unbekannten Option { $option }
problem-empty-link = ist ein Link ohne Rätsel, und Ninefold nutzt das Netz nicht; kopiere das Rätsel selbst
problem-penpa = ist ein Penpa-Link, der eine Zeichnung und kein Sudoku enthält; kopiere die Ziffern oder füge einen Screenshot ein
problem-long-link = ist ein Link mit mehr als den erlaubten 16 KiB, was nur eine Variante braucht
problem-link-unpacks = ist ein Link, der entpackt mehr als das erlaubte 1 MiB ergibt
problem-holds = enthält { $noun }
problem-damaged-link = ist ein unvollständiger oder beschädigter Link; kopiere ihn noch einmal
problem-solo-seed = ist ein Zufalls-Seed für Solo, ohne die Felder; kopiere stattdessen die Spiel-ID
problem-unknown-packing = ist in einem unbekannten SudokuWiki-Format gepackt: { $name }
problem-not-sudoku = ist eine andere Rätselart als Sudoku
problem-nested-tables = hat Tabellen, die tiefer als { $limit } Ebenen verschachtelt sind
problem-row-count =
    { $count ->
        [one] beginnt ein Gitter mit { $count } Zeile statt 9
       *[other] beginnt ein Gitter mit { $count } Zeilen statt 9
    }
problem-unclear-row = beginnt ein Gitter, dessen erste Zeile unklar ist: Es kann in Zeile { $first } bis { $last } oder { $other_first } bis { $other_last } liegen; schreibe 0 in seine leeren Felder
problem-unclear-column = beginnt ein Gitter, dessen erste Spalte unklar ist; schreibe 0 in seine leeren Felder
problem-stray-cell = hat „{ $text }“ direkt neben einem Gitter, sodass unklar ist, ob das ein Feld oder eine Beschriftung ist; entferne es oder lass ein leeres Feld dazwischen
problem-lost-line = beginnt ein Gitter, in dem wohl eine Zeile oder Spalte fehlt oder doppelt ist; falls nicht, schreibe 0 in seine leeren Felder
problem-lost-cell = beginnt ein Gitter, in dem wohl ein Feld fehlt oder doppelt ist
problem-shifted = beginnt ein Gitter, dessen Lage wegen des fehlerhaften Gitters daneben unklar ist
problem-large-sheet = beginnt eine Tabelle mit mehr als den erlaubten { $millions } Millionen Zellen
problem-row-length =
    { $count ->
        [one] hat { $count } Feld statt 9
       *[other] hat { $count } Felder statt 9
    }
problem-long-line = ist länger als das erlaubte 1 MiB für eine Textzeile
problem-rounded = hat ein Rätsel, das eine Tabellenkalkulation zur Exponentialform gerundet hat, sodass seine Ziffern verloren sind; importiere es noch einmal und formatiere die Spalte als Text
problem-cell-count =
    { $count ->
        [one] hat { $count } Feld statt 81
       *[other] hat { $count } Felder statt 81
    }
problem-sukaku-slot = hat { $character } an der Stelle für die { $digit } von { $cell }
problem-removal = streicht { $text }, erwartet werden eine Ziffer, eine Zeile und eine Spalte
problem-not-a-cell = hat „{ $text }“ als Feld { $number }, erwartet wird eine Ziffer oder eine Lücke
problem-variant = ist eine Variante ({ $name }), kein klassisches Sudoku
found-variant = eine Variante ({ $name }), kein klassisches Sudoku
problem-invalid-xml = ist kein gültiges XML: { $cause }
xml-too-deep = Elemente sind tiefer als { $limit } Ebenen verschachtelt
xml-cut-short = die Datei endet zu früh
problem-wrong-entry = hat einen falschen Eintrag in { $name }
problem-ksudoku-values = hat falsche Werte, erwartet werden 81 Zeichen aus _ und b bis j
problem-wrong-index = hat einen Zug mit falschem Index
problem-game-version = hat ein Spiel der Version { $version }, erwartet wird 1 bis 5
problem-field-count = hat ein Spiel mit { $count } Datenfeldern statt { $expected }
problem-wrong-notes = hat ein Spiel mit falschem Wert oder falschen Notizen in { $cell }

found-other-value = einen JSON-Wert, der kein Rätsel ist
found-faulty-puzzle = ein fehlerhaftes Rätsel: Es { $problem }
found-faulty-array = ein fehlerhaftes Array: Es { $problem }
found-row-count =
    { $count ->
        [one] ein Array mit { $count } Zeile statt 9
       *[other] ein Array mit { $count } Zeilen statt 9
    }
found-row-length =
    { $count ->
        [one] ein Array, dessen Zeile { $number } nicht 9, sondern { $count } Feld hat
       *[other] ein Array, dessen Zeile { $number } nicht 9, sondern { $count } Felder hat
    }
found-wrong-cell-in-row = ein Array, dessen Zeile { $number } statt einer Ziffer oder Lücke { $text } enthält
found-wrong-cell = ein Gitter, dessen Feld { $row },{ $column } statt einer Ziffer oder Lücke { $text } enthält
found-wrong-numbering = ein Gitter, dessen Zeilen und Spalten weder von 0 bis 8 noch von 1 bis 9 zählen
found-unclear-numbering = ein Gitter, dessen Zeilen und Spalten ab 0 oder ab 1 zählen könnten
found-faulty-game = ein Rätsel und als dessen Spielstand { $noun }
found-wrong-note = ein Rätsel, dessen Spielstand eine falsche Notiz hat
found-other-object = ein JSON-Objekt ohne Rätsel
found-no-puzzle = einen JSON-Wert ohne Rätsel
found-deep-json = JSON, das tiefer als { $limit } Ebenen verschachtelt ist
found-long-list = eine Liste mit über { $millions } Millionen Werten
found-other-ipuz = eine ipuz-Datei einer anderen Art als Sudoku
found-wrong-saved-cell = einen Spielstand, dessen Feld { $number } eine falsche Position oder einen falschen Wert hat
found-missing-cells = ein Rätsel ohne seine 81 Felder
found-damaged-regions = ein Rätsel mit beschädigten Regionen

variant-diagonal = Diagonal- oder X-Sudoku
variant-windoku = Windoku oder Hyper
variant-jigsaw = Jigsaw
variant-killer = Killer
variant-colour = Farben oder disjunkte Gruppen
variant-thermo = Thermo
variant-arrow = Pfeile
variant-anti-knight = Anti-Springer
variant-anti-king = Anti-König
variant-kropki = Kropki
variant-sandwich = Sandwich
variant-non-consecutive = ohne Nachbarzahlen
variant-greater-than = Vergleichssudoku
variant-samurai = Samurai
variant-drawn-on = mit eingezeichneten Linien oder Formen
variant-extra-regions = Zusatzregionen
variant-extra-rules = mit Zusatzregeln

no-version-zero = es gibt keine Formatversion 0
syntax-error = Zeile { $line }, Spalte { $column }: { $cause }
damage-in-field = in { $field }: { $problem }
not-a-link = „{ $text }“ sind nicht zwei Kandidaten wie 5r1c2 5r1c7
damaged-row-count = die Zahl der Zeilen ist { $count } statt 9
damaged-row = Zeile { $number } ist { $text }, erwartet werden neun Ziffern oder Punkte
damaged-twice-filled = { $cell } hat schon eine Ziffer
damaged-cell-name = { $text } ist kein Feld von r1c1 bis r9c9
damaged-digit = { $cell } hat { $value }, erwartet wird 1 bis 9
damaged-two-digits = { $cell } hat zwei Ziffern
damaged-marks = { $cell } hat die Notizen { $text }, erwartet werden Ziffern von 1 bis 9
damaged-colour = { $cell } hat die Kandidatenfarbe { $text }, erwartet werden eine Ziffer und ein Buchstabe von A bis F

format-line = Eine Zeile
format-grid = Gitter
format-pencilmarks = Kandidatengitter
format-sdk = SadMan .sdk
format-ss = Simple Sudoku .ss
format-sdm = SadMan .sdm
format-csv = Tabelle .csv
format-json = JSON- oder LeetCode-Array
format-ipuz = ipuz
format-opensudoku = OpenSudoku
format-hodoku = HoDoKu-Zeile
format-sudokuwiki = SudokuWiki-Link
format-sudokuexchange = Sudoku-Exchange-Link
format-sudokupad = SudokuPad-Link
format-table = Ergebnistabelle (CSV)
format-ron = Ninefold-Dokument
