unknown-instruction-set = { $variable } ist { $name }, kann auf diesem Prozessor aber nur { $names } sein

proper-sukaku =
    { $count ->
        [one] Eine Lösung, aus { $count } Kandidaten eines Sukakus.
       *[other] Eine Lösung, aus { $count } Kandidaten eines Sukakus.
    }
redundant-cells = Überflüssig: { $cells }.
players-wrong-digits = Falsch eingetragene Ziffern: { $cells }.
check-several =
    { $cells ->
        [one] Mehrere Lösungen: { $count } Lösungen, die sich in { $cells } Feld unterscheiden.
       *[other] Mehrere Lösungen: { $count } Lösungen, die sich in { $cells } Feldern unterscheiden.
    }
check-at-least =
    { $cells ->
        [one] Mehrere Lösungen: mindestens { $count } Lösungen, die sich in { $cells } Feld unterscheiden.
       *[other] Mehrere Lösungen: mindestens { $count } Lösungen, die sich in { $cells } Feldern unterscheiden.
    }
check-repairs = { repairs-heading }
rest-are-in-json = Die übrigen zeigt --json.

sukaku-has-no-canonical-form = ein Sukaku hat keine kanonische Form
format-lacks-candidates = { $format } hat keinen Platz für die Kandidaten eines Sukakus; verwende --to line
format-holds-one = { $format } fasst ein Rätsel, die Eingabe hat aber mehr; verwende --to line
output-left-alone = ein Teil der Eingabe war nicht lesbar, daher blieb die Datei unverändert
cannot-write = { $path } lässt sich nicht schreiben: { $cause }

board-is-full = Das Brett ist voll.
no-such-step = Einen solchen Schritt gibt es hier nicht.
input-warning = { $input }: Warnung: { $warning }
standard-input = Standardeingabe
the-argument = Argument
cannot-write-in = in { $path } lässt sich nicht schreiben: { $cause }
wrong-extension = der Name muss auf .pdf, .svg oder .png enden
search-progress = { $count } Rätsel, { $percent } % der nächsten Suche
cannot-write-results = die Ergebnisse lassen sich nicht schreiben: { $cause }
step-heading = { $title }. { $conclusion }
no-such-technique = eine solche Technik oder Familie gibt es nicht. Das sind die Namen:{ $names }
cannot-trace-sukaku = eine Suche geht von Ziffern aus, dies ist aber ein Sukaku; verwende explain
trace-gave-up =
    { $placements ->
        [one] nach { $placements } Setzung aufgegeben; mit --at geht es weiter
       *[other] nach { $placements } Setzungen aufgegeben; mit --at geht es weiter
    }
trace-found-one =
    { $placements ->
        [one]
            { $backtracks ->
                [one] eine von mehreren Lösungen gefunden, nach { $placements } Setzung und { $backtracks } Rückschritt
               *[other] eine von mehreren Lösungen gefunden, nach { $placements } Setzung und { $backtracks } Rückschritten
            }
       *[other]
            { $backtracks ->
                [one] eine von mehreren Lösungen gefunden, nach { $placements } Setzungen und { $backtracks } Rückschritt
               *[other] eine von mehreren Lösungen gefunden, nach { $placements } Setzungen und { $backtracks } Rückschritten
            }
    }
trace-solved =
    { $placements ->
        [one]
            { $backtracks ->
                [one] gelöst nach { $placements } Setzung und { $backtracks } Rückschritt
               *[other] gelöst nach { $placements } Setzung und { $backtracks } Rückschritten
            }
       *[other]
            { $backtracks ->
                [one] gelöst nach { $placements } Setzungen und { $backtracks } Rückschritt
               *[other] gelöst nach { $placements } Setzungen und { $backtracks } Rückschritten
            }
    }
trace-failed =
    { $placements ->
        [one]
            { $backtracks ->
                [one] keine Lösung nach { $placements } Setzung und { $backtracks } Rückschritt
               *[other] keine Lösung nach { $placements } Setzung und { $backtracks } Rückschritten
            }
       *[other]
            { $backtracks ->
                [one] keine Lösung nach { $placements } Setzungen und { $backtracks } Rückschritt
               *[other] keine Lösung nach { $placements } Setzungen und { $backtracks } Rückschritten
            }
    }
trace-stopped =
    { $placements ->
        [one]
            { $backtracks ->
                [one] angehalten nach { $placements } Setzung und { $backtracks } Rückschritt
               *[other] angehalten nach { $placements } Setzung und { $backtracks } Rückschritten
            }
       *[other]
            { $backtracks ->
                [one] angehalten nach { $placements } Setzungen und { $backtracks } Rückschritt
               *[other] angehalten nach { $placements } Setzungen und { $backtracks } Rückschritten
            }
    }
conflict-with-cells = { $conflict } ({ $cells })
