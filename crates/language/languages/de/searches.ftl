every-cell-is-filled = Jedes Feld ist gefüllt, und nichts ist doppelt.
nothing-left-to-try = Es gibt nichts mehr zu probieren.
trial-blocked = { CAPITAL($house) } hat schon eine { $digit }, in { $by }. Sie ist also blockiert.
trial-blocked-later = In { $passed } steht keine { $digit }, aber { $house } hat schon eine { $digit }, in { $by }. Sie ist also blockiert.
test-digit = Teste { $digit } in { $cell }
trial-fits = In { $houses } steht keine { $digit }, also passt sie.
dead-end-in = { -sackgasse } in { $cell }
trial-none-left = Dieses Feld hat alle neun Ziffern durchlaufen, also gibt sein Aufruf false zurück.

clues-repeat = In den { -vorgaben } ist eine Ziffer doppelt.
nothing-to-search = Es gibt nichts zu suchen.
how-backtracking-works = Probiere 1 bis 9 im ersten leeren Feld. Setze die erste Ziffer, die passt, und gehe weiter. Passt keine, gehe ein Feld zurück.
how-smart-search-works = Trage jede erzwungene Ziffer ein. Gibt es keine, rate im Feld mit den wenigsten { -kandidaten } und nimm das zurück, wenn es in eine { -sackgasse } führt.
how-it-works = So geht es
house-has = { CAPITAL($house) } hat { $digits }.
first-that-fits = Die erste passende Ziffer ist { $digit }.
next-that-fits = Die nächste passende Ziffer nach { $after } ist { $digit }.
none-fits = Keine Ziffer passt
none-after-nine = Nach 9 kommt keine Ziffer
none-fits-after = Nach { $after } passt keine Ziffer
so-erase = { $reason }, also lösche die { $digit } in { $cell }.
backtrack-from = { TERM("term-backtrack", "Rückschritt") } von { $cell }
only-candidate-left = Die { $digit } ist der letzte { -kandidat } in { $cell }.
only-place-left = { CAPITAL($cell) } ist der letzte Platz für die { $digit } in { $house }.
others-failed = Jeder andere { -kandidat } von { $cell } hat in eine { -sackgasse } geführt.
forced-digit = Erzwungen: { $digit } in { $cell }
guessed-digit = Geraten: { $digit } in { $cell }
dead-end-cell = { CAPITAL($cell) } hat keinen { -kandidaten } mehr.
dead-end-house = Für die { $digit } ist in { $house } kein Platz mehr.
dead-end-label = { -sackgasse }
retract-guess = Die geratene { $digit } in { $cell } führte zu nichts. Lösche sie.
retract-guess-and-more =
    { $count ->
        [one] Die geratene { $digit } in { $cell } führte zu nichts. Lösche sie und { $count } Ziffer, die daraus folgte.
       *[other] Die geratene { $digit } in { $cell } führte zu nichts. Lösche sie und die { $count } Ziffern, die daraus folgten.
    }
backtrack-to = { TERM("term-backtrack", "Rückschritt") } zu { $cell }
why-guess = Nichts ist erzwungen. { CAPITAL($cell) } hat die wenigsten { -kandidaten } ({ $options }), also probiere die { $digit }.

how-three-passes-work = Gehe jede Zeile durch, dann jede Spalte, dann jeden Block, mit einer Menge der darin bisher gesehenen Ziffern.
how-one-pass-works = Besuche jedes Feld einmal und teste seine Ziffer gegen drei von 27 Mengen: die seiner Zeile, seiner Spalte und seines Blocks.
start-house = Beginne mit { $house }
clear-for-row = Leere die Menge, denn nur eine Dopplung in dieser Zeile zählt.
clear-for-column = Leere die Menge, denn nur eine Dopplung in dieser Spalte zählt.
clear-for-box = Leere die Menge, denn nur eine Dopplung in diesem Block zählt.
skip-cell = Überspringe { $cell }
nothing-to-test = Das Feld ist leer, also gibt es nichts zu testen.
box-index = Teile durch 3 und runde ab: { $i } ergibt { $band } und { $j } ergibt { $stack }. Bei drei Blöcken nebeneinander ist das Block { $b }.
find-box = Finde den Block von { $cell }
add-to-set = Füge { $digit } zu { $house } hinzu
not-in-set = Die { $digit } in { $cell } ist noch nicht in der Menge, also kommt sie hinein.
already-in-set = Die { $digit } in { $cell } ist schon in der Menge von { $house }, aus { $twin }. Das Brett ist also ungültig.
invalid = Ungültig
valid = Gültig
no-set-repeats = Keine Menge bekam eine Ziffer zweimal, also ist das Brett gültig.

backtracking = Backtracking
smart-search = Schlaue Suche
three-passes = Drei Durchläufe
one-pass = Ein Durchlauf

valid-is-not-solvable = Aber gültig heißt nicht lösbar: Diese Vorgaben haben keine Lösung.
valid-and-true = Das Brett ist gültig, und die Ausgabe ist true.
valid-but-false = Das Brett ist gültig, aber die Ausgabe ist false.
invalid-but-true = Das Brett ist ungültig, aber die Ausgabe ist true.
invalid-and-false = Das Brett ist ungültig, und die Ausgabe ist false.
output-is-a-solution = Sie behält jede Vorgabe, füllt jedes Feld und wiederholt keine Ziffer.
input-has-other-solutions = Die Eingabe hat noch andere Lösungen.
input-has-no-solution = Die Eingabe hat keine Lösung, ein Löser kann sie also bestenfalls unverändert lassen.
output-is-unchanged = Die Ausgabe ist die unveränderte Eingabe. Das passiert, wenn ein Löser auf einer Kopie arbeitet oder weiter Ziffern löscht, nachdem er die Lösung gefunden hat.
output-cell = { $cell } ist '{ $has }' und sollte '{ $should }' sein
output-changes-clues =
    { $count ->
        [one] Sie ändert { $count } Vorgabe: { $first }.
       *[other] Sie ändert { $count } Vorgaben. Die erste: { $first }.
    }
output-wrong-digits =
    { $count ->
        [one] Sie hat { $count } falsche Ziffer: { $first }.
       *[other] Sie hat { $count } falsche Ziffern. Die erste: { $first }.
    }
output-empty-cells =
    { $count ->
        [one] Sie lässt { $count } Feld leer: { $first }.
       *[other] Sie lässt { $count } Felder leer. Das erste: { $first }.
    }
output-repeats = { CAPITAL($house) } hat die { $digit } mehrfach, in { $cells }.
output-duplicate-count =
    { $count ->
        [one] Insgesamt hat sie { $count } Dopplung.
       *[other] Insgesamt hat sie { $count } Dopplungen.
    }
output-unreadable = das ist weder ein Brett noch true oder false
output-several-boards = sie enthält mehr als ein Brett

logic = Logik
validator = Validator

output-status = Ausgabe eines Programms · Zeilen und Spalten zählen ab 0
the-output-is-right = Die Ausgabe stimmt
the-output-is-wrong = Die Ausgabe ist falsch
could-not-read-the-output = Die Ausgabe ließ sich nicht lesen
watch-the-validator = Validator ansehen
watch-backtracking = Backtracking ansehen
go-to-the-puzzle = Zum Rätsel
legend-input = Eingabe
legend-output = Ausgabe
legend-wrong = falsch
legend-should-be = Sollwert

code-at-line = { $language }-Code, Zeile { $number }: { $code }
code-in = Code in { $language }
comment-no-duplicate = Keine Vorgabe darf doppelt sein.
comment-fills-from = Füllt die Felder ab Nummer n (0 bis 80).
comment-rows = Zeilen
comment-columns = Spalten
comment-boxes = Blöcke
smart-short = Schlau
backtrack-short = Backtrack
code = Code
stack = Stack
sets = Mengen
figures = Zahlen
copy-as-an-array = Als Array kopieren
code-language = Sprache

set-in-house = in { $house }
set-is-empty = { $name } enthält nichts
set-holds = { $name } enthält { $digits }
digit-blocked = blockiert
digit-failed = erfolglos
digit-trying = im Test
digit-to-come = offen
no-cell-is-being-tried = Kein Feld wird gerade probiert.
call-stack = Aufrufstack
digits-in-state = { $digits } { $state }

search-depth = Tiefe: { $depth } von { $count } Feldern
search-depth-over-time = Suchtiefe im Verlauf
most-rewritten = Meistgeändert
cell-was-written = { CAPITAL($cell) } wurde { $count }-mal gesetzt
heat-map = Heatmap: { $hottest }
on-the-board = Auf dem Brett
count-further = Weiterzählen
so-far = bisher
total = gesamt
placed = Gesetzt
digits-written = Gesetzte Ziffern
guessed = Geraten
guessed-detail = Ziffern, die gesetzt wurden, obwohl auch eine andere gepasst hätte
rejected = Abgelehnt
rejected-detail = Ziffern, die probiert wurden und nicht passten. Die schlaue Suche probiert nur passende.
backtracks = Rückschritte
backtracks-detail = Schritte zurück. Backtracking löscht jedes Mal eine Ziffer, die schlaue Suche alle seit dem letzten Raten.
search-figure = { $method }, { $extent }: { $figure }
count-placed = { $count } gesetzt
count-guessed = { $count } geraten
count-rejected = { $count } abgelehnt
count-backtracks = { $count } Rückschritte
trillions = { $count } Bio.
billions = { $count } Mrd.
millions = { $count } Mio.

search-stops-at-first = Die { -vorgaben } erlauben noch andere Lösungen; eine Suche hält bei der ersten an.
too-fast-to-read = Die Schritte laufen zu schnell zum Lesen. Halte an oder verringere das Tempo, um jeden zu sehen.
searching = Suche läuft

timeline = Zeitleiste
step-at = Schritt { $number }
step-of = Schritt { $number } von { $count }
step-of-more = Schritt { $number } von { $count }+
play-the-steps = Schritte abspielen
millions-a-second = { $rate }M/s
thousands-a-second = { $rate }k/s
steps-a-second = { $rate }/s
speed-detail =
    { $count ->
        [one] Tempo: { $count } Schritt pro Sekunde
       *[other] Tempo: { $count } Schritte pro Sekunde
    }
speed = Tempo
