coach-evidence = In deinen letzten { $games } Spielen kamst du { $times }-mal nicht weiter oder lagst falsch. Geholfen hätte dir dieses Thema: { $topic }.

level-puzzle = { FORM("attributive", $level) }Rätsel
daily-puzzle = Tagesrätsel, { $day }. { month-name } { $year }
technique-puzzle = Rätsel ({ $technique })
another-try = { $name }, neuer Versuch
your-own-puzzle = Dein eigenes Rätsel
pasted-picture = Eingefügtes Bild
pasted-list = Eingefügte Liste
made-list = Rätsel nach Wunsch
entry-list = Liste
entry-book = Buch
entry-picture = Bild zum Prüfen
entry-pattern = Muster
untitled = Ohne Titel
puzzle-of-file = { $name }, Rätsel { $number }

sample-gentle = Sanft
sample-gentle-detail = Jede Ziffer ist erzwungen
sample-tricky = Knifflig
sample-tricky-detail = Braucht mehr als Einer
sample-fiendish = Teuflisch
sample-fiendish-detail = Arto Inkalas berüchtigtes Rätsel
sample-marathon = Marathon
sample-marathon-detail = 69 Mio. Setzungen beim Backtracking
sample-misprint = Fehldruck
sample-misprint-detail = Nichts doppelt, doch unlösbar

won = Gewonnen
won-helped = Mit Hilfe gewonnen
won-with-hints =
    { $count ->
        [one] Mit { $count } Tipp gewonnen
       *[other] Mit { $count } Tipps gewonnen
    }
solved-for-you = Für dich gelöst
today = Heute
yesterday = Gestern
day-and-month = { $day }. { short-month-name }
day-month-and-year = { $day }. { short-month-name } { $year }
you-have-begun-this-puzzle = Du hast dieses Rätsel schon begonnen
continue-that-game = Spiel fortsetzen
you-have-worked-on-this-puzzle = Du hast schon an diesem Rätsel gearbeitet
you-have-this-list = Diese Liste liegt samt deiner Arbeit in „Meine Rätsel“
go-to-my-work = Aus „Meine Rätsel“ öffnen
what-to-learn-next = Als Nächstes lernen
learn-it = Lernen

or-bring-your-own-puzzle = Oder nimm dein eigenes Rätsel
bring-your-own-detail = Tippe die Vorgaben Zeile für Zeile, mit der Leertaste für Lücken. Oder öffne es oder füge es ein, als Text, Foto oder Screenshot.
samples = Beispiele
level-game = { FORM("attributive", $level) }Spiel
weekday-and-date = { weekday-name }, { $day }. { month-name }
days-in-a-row = { $days } Tage in Folge
new-puzzles-today = Heute gibt es neue Rätsel

back = Zurück
back-to-my-board = Zu meinem Brett
board-as-you-left-it = Dein Brett ist unverändert
games-in-progress = Laufende Spiele
finished-games = Beendete Spiele
own-puzzles = Rätsel
pictures = Bilder
lists = Listen
books = Bücher
recently-deleted = Zuletzt gelöscht
count-earlier-games = Frühere Spiele mitzählen
start-statistics-again = Statistik neu beginnen
deleted-are-kept = Was du löschst, bleibt 30 Tage hier. Gewonnene Spiele bleiben in deiner Statistik.
entries-listed =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
search = Suchen
looking-for-your-puzzles = Deine Rätsel werden gesucht…
no-such-entries = So etwas gibt es hier nicht.
no-entries-yet = Was du spielst, eingibst, einfügst oder erzeugst, bleibt hier, bis du es löschst.
deleted-entry = „{ $name }“ gelöscht
open-entry = { $name } öffnen
continue-game = { $name } fortsetzen
replay = Nochmal
replay-game = Nochmal: { $name }
delete = Löschen
delete-entry = { $name } löschen
restore = Zurückholen
restore-entry = { $name } zurückholen

value-and-day = { $value } ({ $day })
chart-from-to = { $name }, von { $first } bis { $last }
level-times = Zeiten ({ $level })
begun-count = Starts
hints-label = Tipps
mistakes-label = Fehler
per-game = Pro Spiel
over-time = Verlauf
mean-per-game = { $name }: { $mean } pro Spiel
finished-count = Beendet
best = Rekord
median = Median
times = Zeiten
daily-puzzles = Tagesrätsel
also-today = Heute auch:
or-any-level = Oder neues Spiel:
today-at = Tagesrätsel: { $level }
level-statistics = { $level }: { $begun } begonnen, { $wins } beendet, Bestzeit { $best }, Median { $median }
daily-introduction = Jeden Tag gibt es ein leichtes, ein mittleres und ein schweres, für alle dieselben. Eines davon genügt, um den Tag abzuhaken.
longest-run =
    { $longest ->
        [one] Deine längste Serie: { $longest } Tag.
       *[other] Deine längste Serie: { $longest } Tage.
    }
run-and-longest =
    { $run ->
        [one] Deine Serie läuft seit { $run } Tag. Dein Rekord ist { $longest }.
       *[other] Deine Serie läuft seit { $run } Tagen. Dein Rekord ist { $longest }.
    }
day-won-at = { $date }, gewonnen: { $levels }
previous-month = Voriger Monat
next-month = Nächster Monat
month-and-year = { month-name } { $year }
calendar-key = Die Punkte eines Tages sind sein leichtes, mittleres und schweres Rätsel. Ausgefüllt heißt gewonnen.

pause = Pause
resume = Weiter
start-the-timer = Uhr starten

you-solved-it = Geschafft
only-lone-candidates = Jedes leere Feld hat nur noch einen Kandidaten
every-house-is-full = Jede Zeile, jede Spalte und jeder Block enthält 1 bis 9.
hints-and-mistakes =
    { $hints ->
        [0]
            { $mistakes ->
                [0] Ohne Tipps und ohne Fehler.
                [one] Ohne Tipps und mit { $mistakes } Fehler.
               *[other] Ohne Tipps und mit { $mistakes } Fehlern.
            }
        [one]
            { $mistakes ->
                [0] Mit { $hints } Tipp und ohne Fehler.
                [one] Mit { $hints } Tipp und { $mistakes } Fehler.
               *[other] Mit { $hints } Tipp und { $mistakes } Fehlern.
            }
       *[other]
            { $mistakes ->
                [0] Mit { $hints } Tipps und ohne Fehler.
                [one] Mit { $hints } Tipps und { $mistakes } Fehler.
               *[other] Mit { $hints } Tipps und { $mistakes } Fehlern.
            }
    }
won-with-help = Du hattest die Lösung oder viel davon gesehen, daher gilt das Spiel als mit Hilfe gelöst und ergibt keine Bestzeit.
sets-no-record = Die Zeit lief nicht von Anfang an, daher zählt es nicht als Rekord.
daily-run =
    { $run ->
        [one] Damit beginnt eine Serie. Komm morgen wieder, um sie fortzusetzen.
       *[other] Das sind { $run } Tage in Folge.
    }
first-time = Dein erster Sieg auf Stufe „{ $level }“: Diese Zeit gilt es zu schlagen.
new-best = Deine neue Bestzeit auf Stufe „{ $level }“, um { $gap } schneller.
equals-best = Das entspricht deiner Bestzeit auf Stufe „{ $level }“.
behind-best = Deine Bestzeit auf Stufe „{ $level }“ ist { $best }, also { $gap } schneller.
another = Noch eins
my-game = Mein Spiel
review = Analyse
review-game = { $name } analysieren
review-my-game = Spiel analysieren
try-it-from-here = Ab hier versuchen
where-you-were-stuck = Wo du festhingst
leaps = Sprünge
what-went-well = Was gut lief
no-times-recorded = Dieses Spiel hat keine Zeiten für seine Züge
more-leaps =
    { $count ->
        [one] Und { $count } weiterer
       *[other] Und { $count } weitere
    }
made-no-mistake = Keine Fehler
time-against-expected = Gelöst in { $time }; erwartet: { $expected }
at-time = bei { $time }
paused-for = Eine Pause von { $time }
wrong-digit-in = Eine falsche { $digit } in { $cell }
ruled-out-in = { $digit } in { $cell } ausgeschlossen
leap-to = { $digit } in { $cell }
found-unaided = Ohne Hilfe gefunden: { $technique }
lesson-on = Lektion: { $topic }
proved-by = Das hätte es bewiesen: { $technique }.
proved-after =
    { $count ->
        [one] Nach { $count } anderen Ziffer hätte es sich beweisen lassen. Der schwerste Schritt dahin: { $technique }.
       *[other] Nach { $count } anderen Ziffern hätte es sich beweisen lassen. Der schwerste Schritt dahin: { $technique }.
    }
easiest-step-was = Der leichteste mögliche Schritt: { $technique }.
took-a-hint = Du hast einen Tipp genommen.
it-was-the-answer = Nichts schloss die { $digit } aus: Sie gehört in dieses Feld.
leap-detail = Es war richtig, obwohl noch kein einfacher Schritt dahin führte. Vielleicht hast du weiter vorausgesehen oder dein Glück versucht.
found-detail = Das ist der schwerste Schritt, den deine eigenen Züge brauchten.
mistake-left-out = Damals stand ein Fehler auf dem Brett, der hier weggelassen ist.
mistake-is-still-there = Er wurde nie berichtigt.
mistake-stayed = Er blieb { $time } lang stehen.
mistake-stayed-moves =
    { $count ->
        [one] Er blieb { $count } Zug lang stehen.
       *[other] Er blieb { $count } Züge lang stehen.
    }
start-of-the-game = Der Anfang des Spiels
turn-hint = Du hast um Hilfe gebeten
turn-digit = Du hast { $digit } in { $cell } gesetzt
turn-hint-applied = Du hast einen Tipp angewendet
turn-notes = Du hast deine Notizen geändert
turn-other = Dein Zug: { $change }
after-thinking = nach { $time } Bedenkzeit
result-hints =
    { $count ->
        [0] Keine Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
result-mistakes =
    { $count ->
        [0] Keine Fehler
       *[other] { $count } Fehler
    }
result-helped = Mit Hilfe

month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
short-month-name =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
short-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
