fold = Zuklappen
unfold = Aufklappen
fold-the-notation = Notation zuklappen
show-all-lines = Alle { $count } Zeilen zeigen

dismiss = Schließen
symmetry-label = Symmetrie
no-symmetry = Keine

remedy-windows = Es braucht einen Grafiktreiber für DirectX 12 oder OpenGL 2.1. Aktualisiere deinen.
remedy-macos = Es braucht eine Desktop-Sitzung.
remedy-linux = Es braucht eine Desktop-Sitzung und einen OpenGL-Treiber. Installiere unter Debian oder Ubuntu libgl1, libegl1, libxkbcommon-x11-0, libxcursor1 und libxi6.
had-to-close = Ninefold musste beendet werden. Beim nächsten Start ist dein Brett wieder da.
file-to-open = Ein Rätsel zum Öffnen oder ein Bild davon
could-not-open-window = Ninefold konnte sein Fenster nicht öffnen. { $remedy }

name-not-saved = { $name } · ungespeichert
cancel-output = Abbrechen: { $name }
job-with-output = { $doing }: { $name }…
job-progress = { $doing } { $percent } %
the-pages = Seiten
no-clues-yet = Noch keine Vorgaben
status-so-far = Bisher { $clues }
status-checking = Prüfung läuft · { $clues }
status-not-checked = Ungeprüft · { $clues } · nichts doppelt
status-one-solution = Eine Lösung · { $clues }
status-several-solutions = Mehrere Lösungen · { $clues }
status-no-solution = Keine Lösung · { $clues } · nichts doppelt
status-duplicates =
    { $count ->
        [one] { $count } Dopplung · { $clues }
       *[other] { $count } Dopplungen · { $clues }
    }

digit-key = Ziffer { $digit }
digits-left = noch { $count }
write-digit = { $digit } setzen
write-candidates = Kandidaten notieren

cell-label = Zeile { $row }, Spalte { $column }
cell-hidden = verdeckt
in-the-pattern = im Muster
candidate-coloured = { $digit } in Farbe { $colour }
cell-corner-candidates = Eckkandidaten { $digits }
cell-candidates = Kandidaten { $digits }
cell-clue = Vorgabe
cell-lettered = Buchstabe { $letter }
cell-provisional = vorläufig
cell-yours = von dir
cell-guess = geraten
cell-solver = vom Löser
cell-wrong = falsch
cell-repeats = doppelt in { $houses }
cell-colours = Farbe { $digits }
lacks-a-partner = ohne Gegenstück
cell-corrected = korrigiert
cell-doubtful = unsicher
