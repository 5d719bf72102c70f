no-such-puzzle = Rätsel { $number } gibt es nicht.
cancelled = Abgebrochen
no-clues-to-play = Es gibt noch keine Vorgaben zum Spielen.
no-room-to-scale = Vergrößere das Fenster für mehr als { $percent } %.
scale-percent = Größe { $percent } %
copied-the-clues = Vorgaben kopiert
copied-the-board = Brett kopiert
copied-the-chain = Kette kopiert
copied-the-solution = Lösung kopiert
copied-the-result = Ergebnis kopiert, du kannst es überall einfügen
nothing-to-paste = Es ließ sich nichts einfügen. Falls du ein JPEG kopiert hast, speichere es und öffne die Datei.
copied-the-clues-as = Vorgaben kopiert: { $format }
copied-the-board-as = Brett kopiert: { $format }
exported-file = { $name } exportiert
exported-puzzles = { $count } Rätsel nach { $name } exportiert
copied-step-post = Schritt als Forenbeitrag kopiert
copied-path-post = Weg als Forenbeitrag kopiert
copied-position-post = Stellung als Forenbeitrag kopiert
singles-to-the-end = Einer bis zum Schluss.
saved-file = { $name } gespeichert
print-from-viewer = Drucke es aus deinem PDF-Programm: { $path }
entry-is-gone = Das ist nicht mehr in „Meine Rätsel“.
made-only-some = { $count } von { $total } Rätseln erzeugt
made-puzzles-are-kept =
    { $count ->
        [one] Das erzeugte Rätsel liegt in „Meine Rätsel“.
       *[other] Die { $count } erzeugten Rätsel liegen in „Meine Rätsel“.
    }
picture-is-kept = Das Bild und deine Korrekturen liegen in „Meine Rätsel“.
now-a-clue = { CAPITAL($cell) } ist jetzt eine Vorgabe.
now-your-answer = { CAPITAL($cell) } ist jetzt dein Eintrag.
now-clues = { $count } Ziffern sind jetzt Vorgaben.
now-your-answers = { $count } Ziffern sind jetzt deine Einträge.
no-cell-after = Nach { $last } kommt kein Feld mehr. Hast du eines doppelt getippt?
pushed-off-the-end = Die letzte { $digit } wurde über das Ende hinausgeschoben.
kept-the-branch = Zweig behalten. „Rückgängig“ nimmt alles zurück.
dropped-the-branch = Zweig verworfen.
removed-candidate = { $digit } aus { $cell } gestrichen.
rewound = Zurück vor deinem ersten Fehler. „Rückgängig“ holt den Rest wieder.
no-single-here = Es gibt keinen Einer mehr. Ein Tipp findet den nächsten Schritt.
filled-singles =
    { $count ->
        [one] { $count } Einer eingetragen. Das zählt als Tipp.
       *[other] { $count } Einer eingetragen. Das zählt als ein Tipp.
    }
erased-mistakes =
    { $count ->
        [one] Die falsche Ziffer gelöscht.
       *[other] { $count } falsche Ziffern gelöscht.
    }
digit-is-right = Die { $digit } in { $cell } ist richtig.
revealed-digit = { CAPITAL($cell) } ist { $digit }.
no-such-candidate = { CAPITAL($cell) } hat keinen Kandidaten { $digit }.
branch-was-dropped = Das Brett hat sich geändert, daher wurde der Zweig geschlossen. „Rückgängig“ holt ihn wieder.
cell-is-a-clue = { CAPITAL($cell) } ist eine Vorgabe. Wechsle zu „Eingabe“, um sie zu ändern.
cell-has-a-digit = { CAPITAL($cell) } hat eine Ziffer. Lösche sie, um Platz für Kandidaten zu schaffen.
copied-the-answer = Lösung kopiert
copied-the-code = { $language }-Code kopiert
not-solved-duplicates = Nicht gelöst: Korrigiere zuerst die doppelten Vorgaben.
not-solved-no-solution = Nicht gelöst: Diese Vorgaben haben keine Lösung.

work-left-out = Ein Teil deiner Arbeit fehlt
format-drops-sukaku = Dieses Format fasst nur Ziffern. Eine Zeile oder ein Kandidatengitter bewahrt ein Sukaku.
the-candidates-were-left-out = Die Kandidaten wurden weggelassen
format-keeps-candidates = Dieses Format fasst nur Ziffern und Kandidaten. „Speichern“ bewahrt alles.
format-keeps-digits = Dieses Format fasst nur Ziffern. „Speichern“ bewahrt alles.
list-drops-colours =
    { $count ->
        [one] Dieses Format hat keinen Platz für die Eckkandidaten oder Farben von { $count } Rätsel.
       *[other] Dieses Format hat keinen Platz für die Eckkandidaten oder Farben von { $count } Rätseln.
    }
list-drops-work =
    { $count ->
        [one] Dieses Format fasst nur Vorgaben, daher fehlt in der Datei die Arbeit an { $count } Rätsel. Ein Kandidatengitter bewahrt Ziffern und Kandidaten.
       *[other] Dieses Format fasst nur Vorgaben, daher fehlt in der Datei die Arbeit an { $count } Rätseln. Ein Kandidatengitter bewahrt Ziffern und Kandidaten.
    }
list-lacks-work =
    { $count ->
        [one] In der Liste fehlte { $count } Rätsel, an dem du gearbeitet hast.
       *[other] In der Liste fehlten { $count } Rätsel, an denen du gearbeitet hast.
    }
list-has-unreadable =
    { $count ->
        [one] { $count } Rätsel ließ sich nicht lesen.
       *[other] { $count } Rätsel ließen sich nicht lesen.
    }
list-left-out = Ein Teil der Liste fehlt
search-was-unfinished = Die Suche war noch nicht fertig, daher können einige falsch sein. „Rückgängig“ nimmt sie zurück.
these-digits-rest-on-guesses = Diese Ziffern beruhen auf Vermutungen
replaced-digits-in =
    { $count ->
        [one] Daher wurde allein aus den Vorgaben gelöst, was deine Ziffer in { $cells } ersetzt hat. „Rückgängig“ nimmt das zurück.
       *[other] Daher wurde allein aus den Vorgaben gelöst, was deine Ziffern in { $cells } ersetzt hat. „Rückgängig“ nimmt das zurück.
    }
replaced-digits = Daher wurde allein aus den Vorgaben gelöst, was { $count } deiner Ziffern ersetzt hat. „Rückgängig“ nimmt das zurück.
your-digits-blocked-the-solution = Deine Ziffern standen der Lösung im Weg
your-work-is-not-being-kept = Deine Arbeit wird nicht gesichert
library-advice = { CAPITAL($cause) }. Solange sich in { $folder } nicht schreiben lässt, sichere deine Arbeit mit „Speichern“.
damage-in-collection = in den Vorgaben einer Sammlung: { $problem }
course-unreadable = Dein Lernstand ließ sich nicht lesen
course-unwritable = Dein Lernstand ließ sich nicht sichern
entries-unreadable = { $count } Einträge in „Meine Rätsel“ ließen sich nicht lesen
first-unreadable-entry = Keiner wurde gelöscht. Dies ist der erste. { $first }
entry-unreadable = Ein Eintrag in „Meine Rätsel“ ließ sich nicht lesen
place-unreadable = Dein letzter Stand ließ sich nicht öffnen
autosave-unreadable = Die automatische Sicherung ließ sich nicht lesen
not-a-date = { $text } ist kein Datum
not-utf8 = das ist kein UTF-8-Text
file-set-aside = Die Datei wurde als { $path } beiseitegelegt.
file-left-alone = { $path } bleibt unverändert.
could-not-read-the-settings = Die Einstellungen ließen sich nicht lesen
could-not-keep-the-settings = Die Einstellungen ließen sich nicht sichern
file-unwritable = { CAPITAL($cause) }. Die Datei ist { $path }.

exporting-over-source = das ist die geöffnete Sammlung, wähle also einen anderen Namen
list-is-empty = die Liste enthält kein Rätsel
still-being-written = die Datei wird noch geschrieben, wähle also einen anderen Namen
no-pdf-viewer = kein Programm hat das PDF geöffnet; es liegt unter { $path }
failure = { CAPITAL($cause) }. Dein Brett ist unverändert.
file-holds-collection = die Datei enthält eine Sammlung, die ein einzelnes Rätsel nicht ersetzen darf
