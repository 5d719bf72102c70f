repairs-heading =
    { $count ->
        [one] Mit dieser Änderung bliebe genau eine Lösung:
       *[other] Es lässt sich auf { $count } Arten mit einer Änderung beheben. Die wahrscheinlichste steht zuerst:
    }
compare-these-cells = Vergleiche nur diese Felder mit dem Original: { $cells }.
clues-contradict = Keine Ziffer ist doppelt, aber diese { -vorgaben } widersprechen einander: { $cells }.
repair-change = Ändere { $cell } von { $from } zu { $to }
repair-remove = Entferne die { $from } in { $cell }
repair-add = Ergänze { $to } in { $cell }
repair-swap = Vertausche { $cells }
repair-move = Verschiebe die { $digit } von { $from } nach { $to }
cell-range = { $first } bis { $last }
repair-shift-on = Rücke { $cells } ein Feld weiter
repair-shift-back = Rücke { $cells } ein Feld zurück
repair-shift-and-add = { $moved } und ergänze { $digit } in { $cell }

too-few-clues = Kein Rätsel mit weniger als { $count } { -vorgaben } hat nur eine Lösung.
missing-digits = Keine { -vorgabe } ist { $digits }, also ließen sich diese Ziffern in jeder Lösung vertauschen.
empty-lines = { CAPITAL($a) } und { $b } haben keine { -vorgabe }, also ließen sie sich in jeder Lösung vertauschen.
looks-like-sudoku-x = Das sieht nach X-Sudoku aus
looks-like-windoku = Das sieht nach Windoku aus
diagonal-rule = Es hat genau eine Lösung, wenn auch beide Diagonalen 1 bis 9 enthalten müssen. Ninefold spielt nur nach den klassischen Regeln.
windoku-rule = Es hat genau eine Lösung, wenn auch vier weitere { -bloecke } 1 bis 9 enthalten müssen. Ninefold spielt nur nach den klassischen Regeln.
solution-count =
    { $cells ->
        [one] Es gibt { $count } Lösungen, die sich in { $cells } Feld unterscheiden.
       *[other] Es gibt { $count } Lösungen, die sich in { $cells } Feldern unterscheiden.
    }
least-solution-count =
    { $cells ->
        [one] Es gibt mindestens { $count } Lösungen, die sich in { $cells } Feld unterscheiden.
       *[other] Es gibt mindestens { $count } Lösungen, die sich in { $cells } Feldern unterscheiden.
    }
add-clues = Ergänze { $clues }, damit nur eine bleibt

remove-clues = Entferne { $cells }
fewest-removals-one =
    { $count ->
        [one] Für eine Lösung muss { $count } { -vorgabe } weg; dann gäbe es genau eine.
       *[other] Für eine Lösung müssen { $count } { -vorgaben } weg; dann gäbe es genau eine.
    }
fewest-removals-several =
    { $count ->
        [one] Für eine Lösung muss { $count } { -vorgabe } weg; dann gäbe es mehrere.
       *[other] Für eine Lösung müssen { $count } { -vorgaben } weg; dann gäbe es mehrere.
    }
some-removals-one =
    { $count ->
        [one] Entfernt man { $count } { -vorgabe }, ist es lösbar, auch wenn vielleicht weniger genügen; dann gäbe es genau eine Lösung.
       *[other] Entfernt man { $count } { -vorgaben }, ist es lösbar, auch wenn vielleicht weniger genügen; dann gäbe es genau eine Lösung.
    }
some-removals-several =
    { $count ->
        [one] Entfernt man { $count } { -vorgabe }, ist es lösbar, auch wenn vielleicht weniger genügen; dann gäbe es mehrere Lösungen.
       *[other] Entfernt man { $count } { -vorgaben }, ist es lösbar, auch wenn vielleicht weniger genügen; dann gäbe es mehrere Lösungen.
    }
no-single-slip = Ein einzelnes Versehen erklärt es nicht.

proper-asymmetric =
    { $count ->
        [one] Eine Lösung, aus { $count } { -vorgabe } ohne { -symmetrie }.
       *[other] Eine Lösung, aus { $count } { -vorgaben } ohne { -symmetrie }.
    }
proper-fully-symmetric =
    { $count ->
        [one] Eine Lösung, aus { $count } { -vorgabe } mit voller { -symmetrie }.
       *[other] Eine Lösung, aus { $count } { -vorgaben } mit voller { -symmetrie }.
    }
proper-symmetric =
    { $count ->
        [one] Eine Lösung, aus { $count } { -vorgabe } mit { -symmetrie } ({ $kinds }).
       *[other] Eine Lösung, aus { $count } { -vorgaben } mit { -symmetrie } ({ $kinds }).
    }
is-minimal = Es ist { -minimal }: Jede { -vorgabe } wird gebraucht.
redundant-clues =
    { $count ->
        [one] { $count } { -vorgabe } ist { -ueberfluessig }: Sie könnte wegfallen.
       *[other] { $count } { -vorgaben } sind { -ueberfluessig }: Eine beliebige davon könnte wegfallen.
    }
