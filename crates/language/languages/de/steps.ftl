is-true = { $cells } ist { $digit }
is-false =
    { $count ->
        [one] { $cells } ist nicht { $digit }
       *[other] { $cells } sind nicht { $digit }
    }
is-one-of = { $cell } ist { $digits }
is-none-of = { $cell } ist nicht { $digits }
digit-in-cell = { $digit } in { $cell }
no-candidate-left = { $cell } hat keinen { -kandidaten } mehr
no-place-left = die { $digit } hat in { $house } keinen Platz mehr

last-empty-cell = { CAPITAL($cell) } ist das letzte leere Feld in { $house }, und nur die { $digit } fehlt noch.
only-place = { CAPITAL($house) } hat nur einen Platz für die { $digit }: { $cell }.
digit-blocks = Die { $digit } in { $by } { -blockiert } { $cells }.
digit-was-ruled-out = Die { $digit } war in { $cells } schon ausgeschlossen.
can-only-be = { CAPITAL($cell) } kann nur { $digit } sein.
house-already-has = { CAPITAL($house) } enthält schon { $digits }.
digits-were-ruled-out =
    { $count ->
        [one] Die { $digits } war in { $cell } schon ausgeschlossen.
       *[other] { $digits } waren in { $cell } schon ausgeschlossen.
    }

naked-subset = { CAPITAL($cells) } können nur { $digits } enthalten.
naked-subset-result = Diese { number-word } Felder brauchen { all-of } Ziffern auf, also bleibt keine davon für den Rest von { $houses }.
hidden-subset = { CAPITAL($house) } hat für { $digits } nur in { $cells } Platz.
hidden-subset-result = Diese { number-word } Ziffern füllen { all-of } Felder, also bleibt dort kein Platz für andere.
intersection = Die { $digit } von { $house } kann nur in { $cells } stehen.
intersection-result = In jedem Fall ist sie auch die { $digit } von { $other }, also kann dort kein anderes Feld { $digit } sein.
fish-base = { CAPITAL($base) } brauchen jeweils eine eigene { $digit }.
fish-cover = Ihre Plätze dafür liegen alle in { $cover }.
finned-fish-cover = Ihre Plätze dafür liegen alle in { $cover }, bis auf { $fins }.
fish-result = Für mehr als diese { number-word } { $digit }er ist in { $cover } also kein Platz.
fin-is-true =
    { $count ->
        [one] Ist die { -flosse } ({ $cells }) die { $digit }, scheidet dafür jedes Feld aus, das die Flosse { -sieht }.
       *[other] Ist eine { -flosse } ({ $cells }) die { $digit }, scheidet dafür jedes Feld aus, das alle Flossen { -sieht }.
    }
fin-is-false = Andernfalls ist in { $cover } nur für diese { number-word } { $digit }er Platz. Was beide Fälle ausschließen, kann weg.
sue-de-coq-crossing = { CAPITAL($cells) } enthalten { number-word } der Ziffern { $digits }.
sue-de-coq-wing =
    { $count ->
        [one] In { $house } enthält { $cells } { number-word } der Ziffern { $digits }.
       *[other] In { $house } enthalten { $cells } { number-word } der Ziffern { $digits }.
    }
sue-de-coq-result = Das sind gerade genug Ziffern für diese { $count } Felder, also werden alle gebraucht: Sie liefern { $line_digits } für { $line } und { $box_digits } für { $block }.

it-must-be = das Feld muss { $digit } sein
must-be-in = die { $digit } von { $house } muss in { $places } stehen
they-must-hold = sie müssen { $digits } enthalten, mit der { $digit } in { $places }
set-must-hold = { $cells } müssen { $digits } enthalten, mit der { $digit } in { $places }
one-or-other = { $a }, oder { $b }
each-case-rules-out = jeder Fall schließt { $all } aus
no-cell-that-sees =
    { $count ->
        [1] kein Feld, das es { -sieht }, kann { $digit } sein
        [2] kein Feld, das beide { -sieht }, kann { $digit } sein
       *[other] kein Feld, das sie alle { -sieht }, kann { $digit } sein
    }
chain-summary =
    { $links ->
        [one] Angenommen, { $off }. Über { $links } { -verknuepfung } folgt dann: { CAPITAL($on) }.
       *[other] Angenommen, { $off }. Über { $links } { -verknuepfungen } folgt dann: { CAPITAL($on) }.
    }
loop-summary =
    { $links ->
        [one] Nimm an, { $off }, und folge { $links } { -verknuepfung }.
       *[other] Nimm an, { $off }, und folge { $links } { -verknuepfungen }.
    }
chain-contradicts = Das ist ein { -widerspruch }, also { FORM("inverted", $on) }.
chain-result = Also { FORM("inverted", $either) }, und { $so }.
chain-is-loop = Damit { FORM("inverted", $off) }, wie am Anfang. Die { -kette } ist also eine { -schleife }. Sie lässt sich zwischen je zwei { -verknuepfungen } auftrennen, und die Enden dort können nicht beide falsch sein.
set-is-locked = { CAPITAL($on) }, denn die { -menge } ist so oder so { -gesperrt }.
first-link = Angenommen, { $off }. Dann { FORM("inverted", $on) }.
next-link-sentence = Dann { FORM("inverted", $off) }, also { FORM("inverted", $on) }.
dual-chain = Derselbe { -block } wirkt auch andersherum.
remote-pair-cells = Jedes dieser Felder ist { $pair } und { -sieht } das nächste, also wechseln sie sich ab.
remote-pair-odd = { CAPITAL($cells) } enthalten die eine Ziffer.
remote-pair-even = { CAPITAL($cells) } enthalten die andere.
remote-pair-result = Also enthalten { $ends } beide Ziffern, und kein Feld, das beide { -sieht }, kann eine davon sein.
fork-of-cell =
    { $count ->
        [2] { CAPITAL($cell) } ist entweder { $digits }.
       *[other] { CAPITAL($cell) } ist { $digits }.
    }
fork-of-house =
    { $count ->
        [2] Die { $digit } von { $house } steht entweder in { $cells }.
       *[other] Die { $digit } von { $house } steht in { $cells }.
    }
fork-proves =
    { $count ->
        [2] So oder so { FORM("inverted", $on) }.
       *[other] In jedem Fall { FORM("inverted", $on) }.
    }
fork-proves-so =
    { $count ->
        [2] So oder so { FORM("inverted", $on) }, also { FORM("inverted", $so) }.
       *[other] In jedem Fall { FORM("inverted", $on) }, also { FORM("inverted", $so) }.
    }
fork-result = Einer dieser Fälle muss zutreffen, und { $so }.
must-be = { $cells } muss { $digit } sein
last-branch = Andernfalls { FORM("inverted", $on) }.
branch-of-cell = Ist es { $digit }, dann { FORM("inverted", $on) }.
branch-of-house = Steht sie in { $cell }, dann { FORM("inverted", $on) }.
cells-must-hold = { $cells } müssen { $digits } enthalten
digits-must-fill = die { $digits } von { $base } müssen { $cells } füllen
must-be-fish =
    { $count ->
        [2] { $base } müssen ihre { $digits }er in { $cover } haben, als { TERM("technique-x-wing", "X-Wing") }
       *[other] { $base } müssen ihre { $digits }er in { $cover } haben, als { TERM("technique-swordfish", "Swordfish") }
    }
almost-chain-result = Also { FORM("inverted", $fin) }, oder die letzte { -verknuepfung } greift. Jeder Fall schließt { $all } aus.

colouring-lines = Jede durchgezogene Linie verbindet die einzigen zwei Plätze für die { $digit } in einer Zeile, einer Spalte oder einem { -block }. Also ist entweder jedes { $A } die { $digit } oder jedes { $B }.
second-colouring = Das Gleiche gilt für { $C } und { $D }.
colour-trap = Also kann kein Feld, das ein { $A } und ein { $B } { -sieht }, { $digit } sein.
colour-wrap = { CAPITAL($a) } { -sieht } { $b }, und beide sind { $A }, also kann { $A } nicht { $digit } sein.
colours-clash = { CAPITAL($a) } { -sieht } { $b }, also können { $A } und { $C } nicht beide { $digit } sein.
multi-colour-trap = Es bleibt { $B } oder { $D }, also kann kein Feld, das ein { $B } und ein { $D } { -sieht }, { $digit } sein.
colour-rules-out = { CAPITAL($a) } { -sieht } { $b }, also wird { $other } durch { $A } ausgeschlossen.
multi-colour-wrap = { $C } oder { $D } muss { $digit } sein, also kann { $A } es nicht sein.
cells-of-colour = { $colour } umfasst { $cells }.

deadly-pattern = Enthielten { $cells } nur { $pair }, ließen sich die zwei Ziffern vertauschen, und das Rätsel hätte zwei Lösungen.
none-is-a-clue = Keines davon ist eine { -vorgabe }.
deadly-escape-cell = Nur { $cell } kann das verhindern, also muss dort { $digits } stehen.
deadly-escape-digit = Der einzige Ausweg: { CAPITAL($on) }. Also kann kein Feld, das { all-of } { -sieht }, { $digit } sein.
deadly-escape-roof = Also muss in { $cells } eine { $digits } stehen.
deadly-escape-subset = Zusammen mit { $cells } sind damit { $digits } in { $houses } vergeben.
deadly-floor =
    { $count ->
        [one] { CAPITAL($cells) } hat keine anderen { -kandidaten }.
       *[other] { CAPITAL($cells) } haben keine anderen { -kandidaten }.
    }
deadly-confined = Die einzigen Plätze für die { $digit } in { $houses } liegen im Muster.
deadly-forced = Eine { $digit } in { $cells } würde also das ganze Muster erzwingen.
bug-except = Jedes leere Feld hat zwei { -kandidaten }, außer { $cell }.
bug-without = Ohne die { $digit } dort käme jeder { -kandidat } in jeder Zeile, jeder Spalte und jedem { -block } zweimal vor.
bug-result = Nähme man dann in jedem Feld den anderen { -kandidaten }, würde aus jeder Lösung eine zweite.

tridagon-recalled = Das { TERM("technique-tridagon", "Tridagon") } in { $boxes } braucht noch immer einen { -waechter }: { CAPITAL($on) }.
tridagon-cells = Zwölf Felder in { $boxes } bilden ein { TERM("technique-tridagon", "Tridagon") }: Sie können nicht alle { $any } sein.
only-guardian = Also ist ihr einziger anderer { -kandidat }, der { -waechter }, wahr: { CAPITAL($on) }.
some-guardian = Ihre anderen { -kandidaten } sind die { -waechter }, und einer davon ist also wahr: { CAPITAL($on) }.
tridagon-falling = { CAPITAL($cells) } laufen in ihrem { -block } nach rechts unten, mit Umbruch am Rand.
tridagon-rising = { CAPITAL($cells) } laufen nach links unten.
tridagon-orders = Gäbe es dort nur { $digits }, hätten nebeneinanderliegende { -bloecke } diese Ziffern von oben gelesen in derselben zyklischen Reihenfolge, übereinanderliegende von links gelesen.
tridagon-reversed = Diese zwei Reihenfolgen unterscheiden sich in jedem { -block }, der nach links läuft. Nach einer Runde durch die vier Blöcke käme die Reihenfolge also umgekehrt zurück.
exocet-recalled = Wie zuvor enthalten die Zielfelder { $targets } dieselben Ziffern wie die Basis { $base }.
exocet-base = { CAPITAL($base) } sind die Basis und enthalten zwei der Ziffern { $digits }.
exocet-targets = Jede dieser zwei muss auch in einem der Zielfelder stehen: { $targets }.
exocet-result = Also enthalten die Zielfelder dieselben zwei Ziffern wie die Basis.
exocet-cross-lines = { CAPITAL($lines) } brauchen jede Ziffer dreimal, haben aber außerhalb der { -bloecke } von Basis und Zielfeldern nur für zwei Platz.
exocet-no-digit = Sie haben dort keine { $digit }.
exocet-digit-cover = Ihre { $digit }er liegen dort in { $cover }.
exocet-third = Die dritte steht in diesen { -bloecken }, und eine Ziffer der Basis lässt ihr nur ein Zielfeld als Platz.
sk-loop-cells = { $count } Felder bilden eine { -schleife } um vier gefüllte Ecken: { $cells }.
msls-cells = Wo sich { $rows } mit { $columns } kreuzen, sind { $count } Felder leer.
locked-set-digits = Alle ihre { -kandidaten } gehören zu { $count } Ziffern, die ihnen eine Zeile, eine Spalte oder ein { -block } jeweils nur einmal geben kann.
locked-set-house =
    { $count ->
        [one] { CAPITAL($houses) } liefert { $digits }.
       *[other] { CAPITAL($houses) } liefern jeweils { $digits }.
    }
locked-set-result = Die Felder brauchen sie also alle auf, und jede fällt im Rest ihrer Zeile, ihrer Spalte oder ihres { -blocks } weg.

suppose = Angenommen, { $on }.
deductions-follow =
    { $count ->
        [one] Daraus folgt { $count } Schluss.
       *[other] Daraus folgen { $count } Schlüsse, einer aus dem anderen.
    }
cannot-be = { CAPITAL($cell) } kann nicht { $digit } sein.
forced-in-cell = Dann { FORM("inverted", $off) }, also muss dort die { $digit } stehen.
forced-only-place = Die { $digit } von { $house } kann nur in { $cell } stehen.
forced-in-house = Dann { FORM("inverted", $off) }, also muss die { $digit } von { $house } in { $cell } stehen.
forced-guardian = Der { -waechter } in { $cell } muss { $digit } sein.
forced-last-guardian = Dann { FORM("inverted", $off) }, also muss der letzte { -waechter } in { $cell } die { $digit } sein.
target-forces-base = Das Zielfeld { $cause } ist { $digit }, also muss es auch das Basisfeld { $cell } sein.
target-forces-other-base = Das Zielfeld { $cause } ist { $digit }, aber { $off }, also muss es das Basisfeld { $cell } sein.
base-forces-target = Das Basisfeld { $cause } ist { $digit }, also muss es auch das Zielfeld { $cell } sein.
base-forces-other-target = Das Basisfeld { $cause } ist { $digit }, aber { $off }, also muss es das Zielfeld { $cell } sein.
but-now = Doch nun { FORM("inverted", $broken) }.
no-guardian-left = Nun ist aber kein { -waechter } mehr übrig: { CAPITAL($off) }.
target-without-base = Nun ist aber das Zielfeld { $cell } die { $digit }, und kein Basisfeld kann es sein.
base-without-target = Nun ist aber das Basisfeld { $cell } die { $digit }, und kein Zielfeld kann es sein.

place-digit = Setze { $digit } in { $cell }
digits-from-cells = { $digits } aus { $cells }
remove-candidates = Streiche { $all }

look-at-cell-options = Sieh dir an, was aus jedem { -kandidaten } in { $cell } folgt.
look-at-house-options = Sieh dir an, was aus jedem Platz für die { $digit } in { $house } folgt.
look-at-empty-cells = Sieh dir die leeren Felder in { $house } an.
look-at-house = Sieh dir { $house } an.
look-at-places = Sieh dir an, wo die { $digit } in { $houses } stehen kann.
look-at-candidates = Sieh dir die { -kandidaten } in { $house } an.
look-at-shaded-cells = Sieh dir die { -kandidaten } in den getönten Feldern an.
digit-plural = { $digit }er
follow-digits = Verfolge dort die { $digits }. In { $house } kannst du etwas ausschließen.
which-digit-is-missing = Welche Ziffer fehlt in { $house }?
find-only-place = Finde den einzigen Platz für die { $digit } in { $house }.
find-only-digit = Finde in { $house } das Feld, das nur { $digit } sein kann.

caveat-several-solutions = Dieses Rätsel hat mehrere Lösungen. Die Schritte gelten für alle, so weit sie reichen.
caveat-no-solution = Dieses Rätsel hat keine Lösung. Die Schritte folgen aus seinen { -vorgaben }, so weit sie reichen.
ending-solved = Gelöst, ohne zu raten.
ending-duplicate = In den { -vorgaben } ist eine Ziffer doppelt, also gibt es keine Lösung.
ending-broken = Nun { FORM("inverted", $broken) }, also gibt es keine Lösung.
ending-removed = Darum { FORM("inverted", $off) }.
ending-unsolvable = Es gibt keine Lösung, und diese Techniken führen nicht weiter.
ending-stuck = Die eingeschalteten Techniken führen nicht weiter.
ending-several = Es gibt mehrere Lösungen, und diese Techniken führen nicht weiter.
digit-clashes = Die { $digit } in { $other } steht schon in { $house }.
wrong-digits-in =
    { $count ->
        [one] Die Ziffer in { $cells } ist falsch.
       *[other] Die Ziffern in { $cells } sind falsch.
    }
right-digit-missing = Unter den { -kandidaten } in { $cells } fehlt die richtige Ziffer.
digit-is-repeated = Eine Ziffer steht doppelt in einer Zeile, einer Spalte oder einem { -block }.
no-way-on = Es geht nicht weiter: { CAPITAL($broken) }.

number-word =
    { $count ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
all-of =
    { $count ->
        [2] beide
       *[other] alle { number-word }
    }

## The clauses with their verb first, for after “dann”, “also” and the like

is-true-inverted = ist { $cells } die { $digit }
is-false-inverted =
    { $count ->
        [one] ist { $cells } nicht { $digit }
       *[other] sind { $cells } nicht { $digit }
    }
is-one-of-inverted = ist { $cell } die { $digits }
is-none-of-inverted = ist { $cell } nicht { $digits }
no-candidate-left-inverted = hat { $cell } keinen { -kandidaten } mehr
no-place-left-inverted = hat die { $digit } in { $house } keinen Platz mehr
it-must-be-inverted = muss das Feld { $digit } sein
must-be-inverted = muss { $cells } die { $digit } sein
must-be-in-inverted = muss die { $digit } von { $house } in { $places } stehen
they-must-hold-inverted = müssen sie { $digits } enthalten, mit der { $digit } in { $places }
set-must-hold-inverted = müssen { $cells } die Ziffern { $digits } enthalten, mit der { $digit } in { $places }
cells-must-hold-inverted = müssen { $cells } die Ziffern { $digits } enthalten
digits-must-fill-inverted = müssen die { $digits } von { $base } in { $cells } stehen
one-or-other-inverted = { FORM("inverted", $a) }, oder { $b }
each-case-rules-out-inverted = schließt jeder Fall { $all } aus
no-cell-that-sees-inverted =
    { $count ->
        [1] kann kein Feld, das es { -sieht }, { $digit } sein
        [2] kann kein Feld, das beide { -sieht }, { $digit } sein
       *[other] kann kein Feld, das sie alle { -sieht }, { $digit } sein
    }
must-be-fish-inverted =
    { $count ->
        [2] müssen { $base } ihre { $digits }er in { $cover } haben, als { TERM("technique-x-wing", "X-Wing") }
       *[other] müssen { $base } ihre { $digits }er in { $cover } haben, als { TERM("technique-swordfish", "Swordfish") }
    }
