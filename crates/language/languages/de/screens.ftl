board-kept-while-drawing = Dein Brett bleibt unverändert, bis das Muster gefüllt ist
keep-going = Weiter so
already-no-solution = Schon diese Vorgaben haben keine Lösung, egal welche noch kommen.
a-clue-may-be-mistyped = Vielleicht hast du dich vertippt
find-the-typo = Tippfehler finden
how-to-enter = Klicke auf ein Feld und dann auf eine Ziffer. Oder tippe Zeile für Zeile, mit der Leertaste für Lücken.
examined-when-all-in = Ninefold meldet sich, sobald die Vorgaben für eine eindeutige Lösung reichen.
clues-so-far = Bisher { $clues }.
that-is-all-of-them = Das sind alle
place-the-first-clue = Setze die erste Vorgabe
first-clue-detail = Wähle ein Feld und tippe eine Ziffer, oder zeichne ein Muster und lass es füllen.
or-have-them-made = Oder erzeugen lassen
watch-backtracking-detail = Schrittweise, neben dem Code
set-puzzles = Entwerfen
set-puzzles-detail = Von Hand, nach Wunsch oder als Buch
no-puzzle-to-step-through = Gib ein Rätsel ein, öffne eines oder füge eines ein, dann siehst du hier seine Lösung Schritt für Schritt.
try-a-sample = Beispiel testen
counting = Zählen
setting-has-no-solution = Das Gitter lässt sich nicht passend zu diesen Vorgaben füllen. Nimm die letzte zurück oder ändere eine andere.
solutions-or-more = { $count } oder mehr Lösungen
solutions-left = { $count } Lösungen
small-digits-are-possible = Jede kleine Ziffer lässt mindestens eine Lösung übrig.
one-clue-finishes = Eine weitere Vorgabe genügt
one-clue-finishes-detail = Jede Ziffer auf einem Kreis lässt genau eine Lösung übrig, und ihre Farbe zeigt die Stufe. Klicke auf eine, um sie zu setzen.
partners-finish = Symmetrische Vorgaben mit einer Lösung
setting-by-hand = Von Hand entwerfen
show-the-possible-digits = Mögliche Ziffern zeigen
draw-a-pattern = Muster zeichnen
pattern-of =
    { $count ->
        [one] Ein Muster aus { $count } Vorgabe
       *[other] Ein Muster aus { $count } Vorgaben
    }
drawing-detail = Klicke dorthin, wo Vorgaben stehen sollen, oder drücke die Leertaste. Die meisten veröffentlichten Muster haben 24 bis 30.
fill-it = Füllen
choose-how-hard = Stufe wählen…
clues-lack-partners =
    { $count ->
        [one] Der umrahmten Vorgabe fehlt ein Gegenstück.
       *[other] Den { $count } umrahmten Vorgaben fehlt je ein Gegenstück.
    }

now-broken = Nun { FORM("inverted", $broken) }.
now-a-digit-repeats = Nun ist eine Ziffer doppelt.
what-if-detail = Probiere eine Ziffer oder streiche einen { -kandidaten }. Dein Brett bleibt, wie es ist, außer du behältst den Zweig.
so-it-is-not = Also ist { $cell } nicht { $digit }.
a-contradiction = Ein Widerspruch
it-works-out = Es geht auf
remove-the-digit = Die { $digit } streichen
drop = Verwerfen
click-a-candidate-to-strike-it = Klicke einen Kandidaten zum Streichen an
click-a-candidate-to-colour-it = Klicke einen Kandidaten zum Färben an
click-to-ask = Klicke einen Kandidaten zum Nachfragen an
drag-to-link = Ziehe von Kandidat zu Kandidat oder wähle beide
your-chain = Deine Kette
chain-forks = Bei { $candidate } treffen sich drei Verknüpfungen, aber eine { -kette } ist eine einzige Linie. Zeichne eine Verknüpfung noch einmal, um sie zu löschen.
chain-is-broken = Die durchkreuzte Verknüpfung ist weder stark noch schwach: Ihre Enden könnten beide wahr oder beide falsch sein. Zeichne sie noch einmal, um sie zu löschen.
chain-must-alternate = Für einen Beweis müssen die erste Verknüpfung und danach jede zweite stark sein, ebenso die letzte.
chain-ends-in = Entweder { $first } oder { $last } ist wahr, aber das schließt noch nichts aus.
link-is-strong = Stark: { $from } = { $to }
link-is-weak = Schwach: { $from } - { $to }
link-is-neither = Weder stark noch schwach: { $from } und { $to }
pick-digits-to-highlight = Wähle Zifferntasten zum Hervorheben
pick-a-colour = Wähle Felder und dann eine Farbtaste
choose-a-tool = Zeige auf ein Werkzeug, um die Taste zu sehen
candidate-colour = Kandidatenfarbe { $colour }

chapter-heading = { $number }. { $title }
from-the-rules-up-to-chains = Von den Regeln bis zu Ketten
course-introduction = Jede dieser { $all } Lektionen hat ein erklärtes Beispiel und danach Übungen.
course-progress = Du hast { $mastered } der { $all } Lektionen gemeistert.
next-topic = Weiter: { $topic }
practise-any-technique = Beliebige Technik üben
not-begun = Noch offen
mastered = Gemeistert
right-without-help = { $passed } von { $needed } ohne Hilfe richtig

practising-status = Übung · dein Brett ist unverändert
that-is-right = Das stimmt
right-so-far = Bisher richtig
true-but-for-another-reason = Stimmt, aber aus anderem Grund
not-quite = Nicht ganz
practise-topic = Üben: { $topic }
some-already-removed = Frühere Schritte haben schon einige Kandidaten gestrichen.
sought-full-house = eine Zeile, eine Spalte oder einen { -block } mit nur einem leeren Feld
sought-one-candidate = ein Feld mit nur einem { -kandidaten }
sought-hidden-single = eine Ziffer, die in einer Zeile, einer Spalte oder einem { -block } nur noch einen Platz hat
sought-naked-single = ein Feld, dessen Zeile, Spalte und { -block } schon acht verschiedene Ziffern enthalten
sought-pattern = das Muster „{ $title }“
keep-crossing-out = Gut. Es schließt noch mehr aus, also streiche weiter.
exercise-wrong-digit = { CAPITAL($cell) } ist nicht { $digit }. Suche { $sought }.
exercise-other-technique = { CAPITAL($cell) } ist { $digit }, aber um das zu sehen, braucht es eine andere Art von Schritt. Suche { $sought }.
exercise-wrong-removal = Kein Muster „{ $title }“ schließt hier die { $digit } in { $cell } aus. Klicke noch einmal darauf, um sie zurückzuholen.
exercise-place = Finde { $sought }. Klicke dann auf das Feld und tippe seine Ziffer.
exercise-remove = Finde { $sought }. Klicke dann auf jeden { -kandidaten }, der dadurch wegfällt, und drücke „Prüfen“.
exercise-number = { $number } von { $count }
exercise-digits =
    { $count ->
        [one] Achte auf die Ziffer { $digits }.
       *[other] Achte auf die Ziffern { $digits }.
    }
to-start-you-off = Für den Anfang
you-have-mastered-this = Das hast du gemeistert.
exercises-done = { $passed } von { $needed } auf dem Weg zum Meistern geschafft.
try-one-unaided = Versuche jetzt eine Übung ohne Tipp und ohne Fehler. Mit { $needed } davon hast du es gemeistert.
check = Prüfen
read-the-lesson = Lektion lesen
next-lesson = Nächste Lektion
back-to-learn = Zur Übersicht

make-it-a-clue = Als Vorgabe
make-it-my-answer = Als mein Eintrag
the-picture-straightened = Das Bild, begradigt
select-a-cell-from-the-picture = Wähle ein Feld im Bild
compare-with-picture = Vergleiche das Brett mit dem Bild.
fault-several-solutions = So gelesen hat es mehrere Lösungen. Stimmen die Vorgaben mit dem Bild überein, wurde es so gedruckt.
fault-no-solution = So gelesen hat es keine Lösung. Stimmen die Vorgaben mit dem Bild überein, wurde es so gedruckt.
fault-duplicate = So gelesen hat es eine Dopplung. Stimmen die Vorgaben mit dem Bild überein, wurde es so gedruckt.
looked-like-digit = { CAPITAL($cell) } sah aus wie { $digit } und wurde nach den Regeln korrigiert. Gib an, was wirklich dort steht.
looked-empty = { CAPITAL($cell) } sah leer aus und wurde nach den Regeln korrigiert. Gib an, was wirklich dort steht.
taken-for-clue = { CAPITAL($cell) } wurde als Vorgabe gelesen. Drücke A, wenn es dein Eintrag ist, oder bestätige mit der Ziffer.
taken-for-answer = { CAPITAL($cell) } wurde als dein Eintrag gelesen. Drücke A, wenn es eine Vorgabe ist, oder bestätige mit der Ziffer.
no-cell-in-doubt = Kein Feld ist unsicher, und das Rätsel hat genau eine Lösung.
cells-to-check =
    { $cells ->
        [one] { CAPITAL($cells) } markiertes Feld zu prüfen. Gib an, ob das Feld eine Ziffer, kleine Kandidaten oder nichts enthält.
       *[other] { CAPITAL($cells) } markierte Felder zu prüfen. Gib jeweils an, ob das Feld eine Ziffer, kleine Kandidaten oder nichts enthält.
    }
fault-answer-repeats = So gelesen wiederholt einer deiner Einträge eine Ziffer. Vergleiche die umkreisten Ziffern mit dem Bild.
written-notes-not-read = Handgeschriebene Kandidaten werden nicht gelesen, aber du kannst sie unter „Spielen“ vom Bild abschreiben.
what-is-in-it = Was steht in diesem Feld?
it-is-this-digit = Große { $digit }
type-it-if-a-digit = Große Ziffer? Tippe sie
it-has-candidates = Kleine Kandidaten
it-is-empty = Nichts
type-its-candidates = Tippe jeden seiner kleinen Kandidaten.
candidates-done = Fertig
write-candidates-here = Kandidaten des Feldes notieren
puzzles-on-page = { $count } Rätsel
puzzle-on-page = Rätsel { $number } dieser Seite
take-all = Alle als Liste nehmen
pick-a-puzzle = Klicke auf das gewünschte Rätsel oder nimm alle.
pick-a-doubtful-puzzle = Klicke auf das gewünschte Rätsel oder nimm alle. Die gelb umrandeten haben unsichere Felder; klicke sie zum Prüfen an.
waiting-for-a-choice = Bitte wähle ein Rätsel
show-the-picture = Bild zeigen
hide-the-picture = Bild ausblenden
top-left-corner = Ecke oben links
top-right-corner = Ecke oben rechts
bottom-right-corner = Ecke unten rechts
bottom-left-corner = Ecke unten links
the-whole-picture = Das ganze Bild
corners-cross = Die Seiten kreuzen sich oder knicken ein. Setze die Griffe der Reihe nach um das Gitter.
no-grid-found = Es wurde kein 9×9-Gitter gefunden. Falls es eines gibt, ziehe auf jede seiner Ecken einen Griff.
drag-the-corners = Ziehe auf jede Ecke des Gitters einen Griff. Ungefähr genügt.
check-the-reading = Erkennung prüfen
use-this-puzzle = Rätsel übernehmen
read-it = Einlesen
waiting-for-the-corners = Bitte markiere die Ecken

solution-path = Lösungsweg
solving-by-logic = Logisch lösen
path-goes-until = Dieser Weg führt bis zum Streichen der { $digit } aus { $cell }.
path-introduction = Jeder Schritt hat seinen Beweis, und keiner ist geraten. Gehe einen Schritt vor, um den ersten zu sehen.
path-of-singles = Es braucht { $count } { -einer } und nichts Schwereres.
proof-to-check = Das ist eher ein Beweis zum Nachprüfen als einer, den man von Hand findet.
path-summary =
    { $count ->
        [one] Es braucht { $count } Schritt, davon { $harder } schwerer als { -einer }.
       *[other] Es braucht { $count } Schritte, davon { $harder } schwerer als { -einer }.
    }
from-the-clues = Ab den Vorgaben
from-my-board = Ab meinem Brett
stopped = Gestoppt
path-unfinished = Der Rest des Weges ist noch nicht berechnet.
work-it-out = Berechnen
it-is-removed = Er ist gestrichen
the-path-ends-here = Der Weg endet hier
working-out-the-rest = Der Rest wird berechnet
single-count = { $count } Einer
