nothing-to-check-against = Die Vorgaben haben nicht genau eine Lösung, daher gibt es keine, mit der sich deine Einträge vergleichen ließen.
nothing-clashes-so-far = Bisher kein Konflikt
no-step-found = Kein Schritt gefunden
which-technique = Welche Technik?
technique-is = Die Technik: { $technique }.
about-this-technique = Über diese Technik
apply-it = Anwenden
which-digit = Welche Ziffer?
tell-me-more = Mehr dazu
proved = Bewiesen
proved-if-unique = Gilt, falls eindeutig
not-proved = Unbewiesen
no-step-does-that = Kein Schritt hier leistet das.
all-step-count =
    { $count ->
        [one] { $count } Schritt hier
       *[other] Alle { $count } Schritte hier
    }
filtered-step-count =
    { $count ->
        [one] { $listed } von { $count } Schritt hier
       *[other] { $listed } von { $count } Schritten hier
    }
any-digit = Jede Ziffer
filter-by-digit = Nach Ziffer filtern
cell = Feld
digit = Ziffer
any-cell = Jedes Feld
filter-by-cell = Nach Feld filtern
gives-a-digit = Ergibt Ziffer
solves-it = Löst es
result = Ergebnis
any-result = Jedes Ergebnis
filter-by-result = Nach Ergebnis filtern

not-removed-by-techniques = Die eingeschalteten Techniken streichen die { $digit } nicht aus { $cell }.
candidate-is-true = Dieser Kandidat lässt sich nicht streichen: { CAPITAL($cell) } ist { $digit }.
easier-path-removes =
    { $steps ->
        [one] Auch ein Weg aus { $steps } leichteren Schritt streicht diesen Kandidaten.
       *[other] Auch ein Weg aus { $steps } leichteren Schritten streicht diesen Kandidaten.
    }
only-a-path-removes =
    { $steps ->
        [one] Noch streicht keine kurze Begründung die { $digit } aus { $cell }. Dazu braucht es einen Weg aus { $steps } Schritt.
       *[other] Noch streicht keine kurze Begründung die { $digit } aus { $cell }. Dazu braucht es einen Weg aus { $steps } Schritten.
    }
why-not-digit = Warum nicht die { $digit }?
step-through-the-path = Den Weg durchgehen

no-right-digit-ruled-out = Du hast keine richtige Ziffer ausgeschlossen.
your-digits-are-right =
    { $count ->
        [1] Deine eine Ziffer ist richtig.
        [2] Deine beiden Ziffern sind richtig.
       *[other] Deine { $count } Ziffern sind alle richtig.
    }
no-mistakes-so-far = Bisher keine Fehler
the-puzzle-is-fine = Das Rätsel ist in Ordnung.
give-me-a-hint = Gib mir einen Tipp
candidates-rule-out-right =
    { $count ->
        [one] Deine { -kandidaten } schließen in { $count } Feld die richtige Ziffer aus.
       *[other] Deine { -kandidaten } schließen in { $count } Feldern die richtige Ziffer aus.
    }
restore-them = Zurückholen
your-digits-are-wrong =
    { $count ->
        [one] Eine deiner Ziffern ist falsch.
       *[other] { $count } deiner Ziffern sind falsch.
    }
erase-wrong-digits =
    { $count ->
        [one] Löschen
       *[other] Alle löschen
    }
it-is-the-puzzle-not-you = Es liegt am Rätsel, nicht an dir
this-cannot-be-finished = So geht es nicht auf
there-are-mistakes =
    { $count ->
        [one] Es gibt einen Fehler
       *[other] Es gibt Fehler
    }
show-me = Zeigen
why-digit-is-wrong = Warum die { $digit } falsch ist
sukaku-forbids = Die { -kandidaten } dieses { TERM("term-sukaku", "Sukakus") } erlauben sie in { $cell } nicht.
argument-too-long = Sie führt zu einem { -widerspruch }, aber die Begründung ist zu lang, um ihr zu folgen.
rewind-restores = Das holt die { -kandidaten } zurück, die du hättest behalten sollen.
only-restore-those = Nur diese zurückholen
rewind-takes-wrong =
    { $count ->
        [one] Das entfernt deine falsche Ziffer.
       *[other] Das entfernt deine { $count } falschen Ziffern.
    }
erase-only-wrong =
    { $count ->
        [one] Nur die falsche löschen
       *[other] Nur die falschen löschen
    }
rewind-costs-nothing = Du verlierst keine richtige Ziffer.
rewind-takes-right =
    { $count ->
        [one] Es entfernt auch { $count } richtige Ziffer, die du später gesetzt hast.
       *[other] Es entfernt auch { $count } richtige Ziffern, die du später gesetzt hast.
    }
rewind-question = Zurück zu deinem ersten Fehler?

a-clue-is-wrong = Wohl ein Tippfehler in den Vorgaben
show-the-clues-that-contradict = Widersprüchliche Vorgaben zeigen
hide-the-contradiction = Widerspruch ausblenden
any-one-suffices = Nimm eine beliebige davon weg, und die anderen passen zusammen.
several-by-classic-rules = Nach diesen hat es mehrere.
treat-as-classic = Es ist klassisch: Tippfehler suchen
those-are-shaded = Diese sind getönt.
more-clues-needed =
    { $count ->
        [one] Mit { $count } { -vorgabe } mehr bliebe genau eine Lösung.
       *[other] Mit { $count } { -vorgaben } mehr bliebe genau eine Lösung.
    }
a-clue-is-missing = Es fehlt wohl eine Vorgabe
suggest-the-clues = Vorgaben vorschlagen
hide-the-suggestion = Vorschlag ausblenden
look-through-the-solutions = Lösungen durchsehen
hide-the-shading = Tönung ausblenden
show-the-shading = Tönung zeigen
previous-solution = Vorige Lösung
next-solution = Nächste Lösung
solution-of-first = Lösung { $number } der ersten { $count }
solution-of = Lösung { $number } von { $count }
differs-from-next = Umrahmte Felder sind in der nächsten anders.
differs-from-previous = Umrahmte Felder sind in der vorigen anders.
back-to-the-clues = Zu den Vorgaben
for-setters = Für Autoren
minimise-symmetrically = Symmetrisch minimieren
show-which = Zeigen
hide-them = Ausblenden
minimise-detail =
    { $count ->
        [one] Entfernt { $count } Vorgabe, danach kann keine mehr weg
       *[other] Entfernt { $count } Vorgaben, danach kann keine mehr weg
    }
compare-framed-cells = Vergleiche nur die umrahmten Felder mit dem Original.
show-less-likely =
    { $count ->
        [one] { $count } weitere Korrektur zeigen
       *[other] { $count } weitere Korrekturen zeigen
    }
show-fewer = Weniger
apply-repair = Anwenden: { $text }
apply = Anwenden

late-clue-question = War das dein eigener Eintrag?
late-clue = Das Rätsel hatte genau eine Lösung, bevor du { $cell } ergänzt hast. Jetzt hat es keine.
late-clues-question = Waren das deine eigenen Einträge?
late-clues = Das Rätsel hatte genau eine Lösung, bevor du { $count } weitere Ziffern ergänzt hast. Jetzt hat es keine.
yes-check-it = Ja, prüfen
no-it-is-a-clue = Nein, eine Vorgabe
yes-check-them = Ja, prüfen
no-they-are-clues = Nein, Vorgaben
rated = Wertung { $rating }
explainer-rating-so-far = { TERM("term-rating", "Wertung") } nach Sudoku Explainer: { $rating }. Der genaue Wert wird berechnet…
explainer-rating = { TERM("term-rating", "Wertung") } nach Sudoku Explainer: { $rating } (Perle { $pearl }, Diamant { $diamond }).
hardest-technique-needed = Die schwerste nötige Technik: { $technique }.
expected-minutes = etwa { $minutes } min
expected-hours = etwa { $hours } Stunden
rating-job = Bewerten…
a-digit-repeats = Eine Ziffer ist doppelt
some-digits-repeat = Ziffern sind doppelt
repeats-in = { $digit } doppelt in { $houses }
check-was-cancelled = Die Prüfung wurde abgebrochen, es kann also keine, eine oder mehrere Lösungen geben.
not-checked = Ungeprüft
no-solution-detail = Das Gitter lässt sich nicht so füllen, dass es zu allen { -vorgaben } passt. Vergleiche sie mit dem Original.
one-of-several-detail = Diese Ziffern passen zu den { -vorgaben }, andere aber auch. Vielleicht fehlt eine Vorgabe.
several-solutions-detail = Diese { -vorgaben } lassen sich auf mehr als eine Art ergänzen. Vergleiche sie mit dem Original.
already-solved-detail = Jedes Feld ist eine { -vorgabe }, und keine Ziffer ist doppelt.
is-a-sukaku = Das ist ein { TERM("term-sukaku", "Sukaku") }: Seine { -kandidaten } sind seine { -vorgaben }.
one-of-several-solutions = Eine von mehreren Lösungen
play-it = Spielen
digits-here-are-clues = Ziffern, die du hier setzt, sind Vorgaben. Deine eigenen Einträge machst du unter „Spielen“.
puzzle-is-ready = Dieses Rätsel hat die Stufe „{ $level }“: Es braucht die Technik „{ $technique }“ und dürfte { $time } dauern.
see-how-it-is-solved = Lösungsweg ansehen
yours = Deine

highlight = Hervorheben
highlight-digit = { $digit } hervorheben
pairs = Paare
highlight-pairs = Paare hervorheben

unreadable = Unlesbar
easiest = Leichteste
unsorted = Unsortiert
hardest = Schwerste
quickest = Kürzeste
longest = Längste
lowest-rating = Kleinste Wertung
highest-rating = Höchste Wertung
fewest-clues = Wenigste Vorgaben
most-clues = Meiste Vorgaben
all = Alle
any-fault = Fehlerhaft
duplicates-in-disguise = Verkleidete Duplikate
list-over-limit = Das Fenster listet höchstens { $limit } Rätsel auf, diese Datei hat aber mehr. Die Kommandozeile liest alle.
list-filter = Zeige
sort = Ordnen
filter-the-list = Filtern…
export-list = Liste exportieren
print-list = Liste drucken
by-technique = Nach Technik
by-symmetry = Nach Symmetrie
faulty-first = Fehler zuerst
show-them-all = Alle zeigen
rate-exactly = Genau bewerten
which-puzzles-to-list = Welche Rätsel auflisten
hardest-technique = Schwerste Technik
verdict-label = Befund
keep-duplicates = Behalten
leave-duplicates-out = Weglassen
only-duplicates = Nur diese, nebeneinander
puzzles-listed = { $count } Rätsel gelistet
puzzles-listed-so-far = Bisher { $count } Rätsel gelistet
show-faulty =
    { $count ->
        [one] { $count } fehlerhaftes zeigen
       *[other] { $count } fehlerhafte zeigen
    }
finish-the-list = Liste abschließen
the-collection-cannot-be-read = Die Sammlung ist nicht lesbar
collection-was-in = Sie lag in { $path }.
your-work-is-kept = Deine Arbeit bleibt erhalten.
try-again = Nochmal
your-work-on = Deine Arbeit an Rätsel { $number }
no-longer-in-the-collection = Nicht mehr in der Sammlung
place-in-list = { $number } von { $count }
place-in-growing-list = { $number } von { $count }+
no-longer-listed = Nicht mehr gelistet
reading = Lesen…
go-to = Gehe zu
fold-the-list = Liste zuklappen
unfold-the-list = Liste aufklappen
go-to-puzzle-number = Gehe zu Rätsel Nummer
edited = geändert
started = begonnen
has-cells-in-doubt = mit der Seite vergleichen
same-as-puzzle = Dasselbe wie Rätsel { $number }
