is-true = la case { $cells } vaut { $digit }
is-false =
    { $count ->
        [one] la case { $cells } ne vaut pas { $digit }
       *[other] les cases { $cells } ne valent pas { $digit }
    }
is-one-of = la case { $cell } vaut { $digits }
is-none-of = la case { $cell } ne vaut pas { $digits }
digit-in-cell = { $digit } en { $cell }
no-candidate-left = la case { $cell } n’a plus de { -candidate }
no-place-left = le { $digit } n’a plus de place dans { $house }

last-empty-cell = La case { $cell } est la dernière case vide de { $house }, et le { $digit } est le seul chiffre manquant.
only-place = { CAPITAL($house) } n’a qu’une place pour le { $digit } : { $cell }.
digit-blocks = Le { $digit } en { $by } { -blocks } { $cells }.
digit-was-ruled-out = Le { $digit } a déjà été éliminé en { $cells }.
can-only-be = La case { $cell } ne peut valoir que { $digit }.
house-already-has = { CAPITAL($house) } contient déjà { $digits }.
digits-were-ruled-out =
    { $count ->
        [one] Le { $digits } a déjà été éliminé en { $cell }.
       *[other] Les chiffres { $digits } ont déjà été éliminés en { $cell }.
    }

naked-subset = Les cases { $cells } ne peuvent contenir que { $digits }.
naked-subset-result = Ces { number-word } cases prennent { all-of } chiffres, qui ne peuvent donc aller nulle part ailleurs dans { $houses }.
hidden-subset = { CAPITAL($house) } n’a de place pour { $digits } qu’en { $cells }.
hidden-subset-result = Ces { number-word } chiffres remplissent { all-of } cases, ce qui ne laisse de place à aucun autre.
intersection = Le { $digit } de { $house } ne peut aller qu’en { $cells }.
intersection-result = Où qu’il aille, c’est aussi le { $digit } de { $other }, où aucune autre case ne peut donc valoir { $digit }.
fish-base = { CAPITAL($base) } ont chacune besoin de leur { $digit }.
fish-cover = Leurs places pour ce chiffre sont toutes dans { $cover }.
finned-fish-cover = Leurs places pour ce chiffre sont toutes dans { $cover }, sauf { $fins }.
fish-result = Ces { number-word } { $digit } sont donc les seuls possibles dans { $cover }.
fin-is-true =
    { $count ->
        [one] Si la { -fin }, { $cells }, vaut { $digit }, aucune case qui la { -sees } ne peut avoir ce chiffre.
       *[other] Si une { -fin }, { $cells }, vaut { $digit }, aucune case qui les { -sees } toutes ne peut avoir ce chiffre.
    }
fin-is-false = Sinon, ces { number-word } { $digit } sont les seuls possibles dans { $cover }. Ce que les deux cas éliminent peut être retiré.
sue-de-coq-crossing = Les cases { $cells } contiennent { number-word } des chiffres { $digits }.
sue-de-coq-wing =
    { $count ->
        [one] Dans { $house }, la case { $cells } contient { number-word } des chiffres { $digits }.
       *[other] Dans { $house }, les cases { $cells } contiennent { number-word } des chiffres { $digits }.
    }
sue-de-coq-result = Cela fait tout juste assez de chiffres pour ces { $count } cases, donc tous servent : elles fournissent { $line_digits } à { $line }, et { $box_digits } à { $block }.

it-must-be = cette case doit valoir { $digit }
must-be-in = le { $digit } de { $house } doit aller en { $places }
they-must-hold = ces cases doivent contenir { $digits }, avec le { $digit } en { $places }
set-must-hold = l’ensemble { $cells } doit contenir { $digits }, avec le { $digit } en { $places }
one-or-other = { $a } ou { $b }
each-case-rules-out = chaque cas élimine { $all }
no-cell-that-sees =
    { $count ->
        [1] aucune case qui la { -sees } ne peut valoir { $digit }
        [2] aucune case qui { -sees } les deux ne peut valoir { $digit }
       *[other] aucune case qui les { -sees } toutes ne peut valoir { $digit }
    }
chain-summary =
    { $links ->
        [one] Si { $off }, alors { $on }, en { $links } { -link }.
       *[other] Si { $off }, alors { $on }, en { $links } { -links }.
    }
loop-summary =
    { $links ->
        [one] Supposez que { $off }, et suivez { $links } { -link }.
       *[other] Supposez que { $off }, et suivez { $links } { -links }.
    }
chain-contradicts = C’est une { -contradiction }, donc { $on }.
chain-result = Donc { $either }, et { $so }.
chain-is-loop = Alors, de nouveau, { $off } : la { -chain } est donc une { -loop }. On peut la couper entre deux { -links } quelconques, et les deux bouts ne peuvent pas être faux à la fois.
set-is-locked = { CAPITAL($on) }, car { -its-set } est { -locked } dans les deux cas.
first-link = Si { $off }, alors { $on }.
next-link-sentence = Alors { $off }, donc { $on }.
dual-chain = La même { -box } sert aussi dans l’autre sens.
remote-pair-cells = Chacune de ces cases vaut { $pair } et { -sees } la suivante : elles alternent donc.
remote-pair-odd = Les cases { $cells } contiennent l’un des chiffres.
remote-pair-even = Les cases { $cells } contiennent l’autre.
remote-pair-result = Les cases { $ends } contiennent donc les deux chiffres, et aucune case qui les { -sees } toutes deux ne peut valoir l’un ou l’autre.
fork-of-cell = La case { $cell } vaut { $digits }.
fork-of-house = Le { $digit } de { $house } est en { $cells }.
fork-proves =
    { $count ->
        [2] Dans les deux cas, { $on }.
       *[other] Dans tous les cas, { $on }.
    }
fork-proves-so =
    { $count ->
        [2] Dans les deux cas, { $on }, donc { $so }.
       *[other] Dans tous les cas, { $on }, donc { $so }.
    }
fork-result = L’un de ces cas est forcément vrai, et { $so }.
must-be = la case { $cells } doit valoir { $digit }
last-branch = Ou bien { $on }.
branch-of-cell = Si elle vaut { $digit }, alors { $on }.
branch-of-house = S’il est en { $cell }, alors { $on }.
cells-must-hold = les cases { $cells } doivent contenir { $digits }
digits-must-fill = dans { $base }, les chiffres { $digits } doivent occuper les cases { $cells }
must-be-fish =
    { $count ->
        [2] { $base } doivent avoir leurs { $digits } dans { $cover }, en formant un { TERM("technique-x-wing", "X-Wing") }
       *[other] { $base } doivent avoir leurs { $digits } dans { $cover }, en formant un { TERM("technique-swordfish", "Swordfish") }
    }
almost-chain-result = Donc soit { $fin }, soit le dernier { -link } s’applique. Chaque cas élimine { $all }.

colouring-lines = Chaque trait plein relie les deux seules places du { $digit } dans une ligne, une colonne ou une { -box } : soit toutes les cases { $A } valent { $digit }, soit toutes les cases { $B }.
second-colouring = Il en va de même pour { $C } et { $D }.
colour-trap = Aucune case qui { -sees } à la fois un { $A } et un { $B } ne peut donc valoir { $digit }.
colour-wrap = La case { $a } { -sees } la case { $b }, et toutes deux sont des { $A } : { $A } ne peut donc pas valoir { $digit }.
colours-clash = La case { $a } { -sees } la case { $b }, donc { $A } et { $C } ne peuvent pas valoir { $digit } tous les deux.
multi-colour-trap = Il reste { $B } ou { $D } : aucune case qui { -sees } à la fois un { $B } et un { $D } ne peut donc valoir { $digit }.
colour-rules-out = La case { $a } { -sees } la case { $b }, donc { $A } élimine { $other }.
multi-colour-wrap = { $C } ou { $D } vaut forcément { $digit }, donc { $A } ne le peut pas.
cells-of-colour = Couleur { $colour } : { $cells }.

deadly-pattern = Si les cases { $cells } ne contenaient que { $pair }, on pourrait échanger ces deux chiffres, et la grille aurait deux solutions.
none-is-a-clue = Aucune d’elles n’est un { -clue }.
deadly-escape-cell = Seule la case { $cell } peut l’empêcher : elle doit donc valoir { $digits }.
deadly-escape-digit = La seule issue : { $on }. Aucune case qui { -sees } { all-of } ne peut donc valoir { $digit }.
deadly-escape-roof = La case { $cells } doit donc valoir { $digits }.
deadly-escape-subset = Avec { $cells }, cela épuise les chiffres { $digits } dans { $houses }.
deadly-floor =
    { $count ->
        [one] La case { $cells } n’a pas d’autres { -candidates }.
       *[other] Les cases { $cells } n’ont pas d’autres { -candidates }.
    }
deadly-confined = Le motif contient les seules places du { $digit } dans { $houses }.
deadly-forced = Un { $digit } en { $cells } imposerait donc tout le motif.
bug-except = Chaque case vide a deux { -candidates }, sauf la case { $cell }.
bug-without = Sans son { $digit }, chaque { -candidate } apparaîtrait deux fois dans chaque ligne, colonne et { -box }.
bug-result = Prendre l’autre { -candidate } dans chaque case transformerait alors toute solution en une autre solution.

tridagon-recalled = Le { TERM("technique-tridagon", "tridagon") } situé dans { $boxes } a toujours besoin d’un { -guardian } : { $on }.
tridagon-cells = Dans { $boxes }, douze cases forment un { TERM("technique-tridagon", "tridagon") } : elles ne peuvent pas toutes valoir { $any }.
only-guardian = Leur seul autre { -candidate }, le { -guardian }, est donc vrai : { $on }.
some-guardian = L’un de leurs autres { -candidates }, les { -guardians }, est donc vrai : { $on }.
tridagon-falling = Les cases { $cells } descendent vers la droite dans leur { -box }, en repartant du bord opposé au besoin.
tridagon-rising = Les cases { $cells } descendent vers la gauche.
tridagon-orders = Avec seulement { $digits }, des { -boxes } côte à côte auraient ces chiffres dans le même ordre cyclique depuis le haut, et des régions superposées dans le même ordre depuis la gauche.
tridagon-reversed = Ces deux ordres diffèrent dans chaque { -box } qui descend vers la gauche. Après un tour des quatre régions, l’ordre reviendrait donc inversé.
exocet-recalled = Comme précédemment, les cibles { $targets } contiennent les mêmes chiffres que la base { $base }.
exocet-base = Les cases { $base } forment la base, et contiennent deux des chiffres { $digits }.
exocet-targets = Chacun des deux doit aussi se trouver dans l’une des cibles, { $targets }.
exocet-result = Les cibles contiennent donc les deux mêmes chiffres que la base.
exocet-cross-lines = { CAPITAL($lines) } ont besoin de chaque chiffre trois fois, mais hors des { -boxes } de la base et des cibles, elles n’ont de place que pour deux.
exocet-no-digit = Elles n’y ont aucun { $digit }.
exocet-digit-cover = Hors de ces régions, leurs { $digit } sont dans { $cover }.
exocet-third = Le troisième est dans ces { -boxes }, et un chiffre de la base ne lui laisse d’autre place qu’une cible.
sk-loop-cells = { $count } cases forment une { -loop } autour de quatre coins remplis : { $cells }.
msls-cells = { $count } cases sont vides là où { $rows } croisent { $columns }.
locked-set-digits = Tous leurs { -candidates } figurent parmi { $count } chiffres, dont chacun ne peut leur être fourni qu’une fois par une ligne, une colonne ou une { -box }.
locked-set-house =
    { $count ->
        [one] { CAPITAL($houses) } fournit { $digits }.
       *[other] { CAPITAL($houses) } fournissent chacune { $digits }.
    }
locked-set-result = Les cases les prennent donc tous, et chacun disparaît du reste de sa ligne, colonne ou { -box }.

suppose = Supposez que { $on }.
deductions-follow =
    { $count ->
        [one] Il en découle { $count } déduction.
       *[other] Il en découle { $count } déductions, l’une après l’autre.
    }
cannot-be = La case { $cell } ne peut pas valoir { $digit }.
forced-in-cell = Alors { $off }, donc elle doit valoir { $digit }.
forced-only-place = Le { $digit } de { $house } ne peut aller qu’en { $cell }.
forced-in-house = Alors { $off }, donc le { $digit } de { $house } doit aller en { $cell }.
forced-guardian = Le { -guardian } en { $cell } doit valoir { $digit }.
forced-last-guardian = Alors { $off }, donc le dernier { -guardian }, en { $cell }, doit valoir { $digit }.
target-forces-base = La cible { $cause } vaut { $digit }, donc la case de base { $cell } aussi.
target-forces-other-base = La cible { $cause } vaut { $digit }, mais { $off } : ce chiffre va donc dans la case de base { $cell }.
base-forces-target = La case de base { $cause } vaut { $digit }, donc la cible { $cell } aussi.
base-forces-other-target = La case de base { $cause } vaut { $digit }, mais { $off } : ce chiffre va donc dans la cible { $cell }.
but-now = Mais alors { $broken }.
no-guardian-left = Mais alors il ne reste aucun { -guardian } : { $off }.
target-without-base = Mais alors la cible { $cell } vaut { $digit }, et aucune case de base ne le peut.
base-without-target = Mais alors la case de base { $cell } vaut { $digit }, et aucune cible ne le peut.

place-digit = Placer { $digit } en { $cell }
digits-from-cells = { $digits } en { $cells }
remove-candidates = Retirer { $all }

look-at-cell-options = Regardez ce qui découle de chaque { -candidate } de la case { $cell }.
look-at-house-options = Regardez ce qui découle de chaque place du { $digit } dans { $house }.
look-at-empty-cells = Regardez les cases vides de { $house }.
look-at-house = Regardez { $house }.
look-at-places = Regardez où le { $digit } peut aller dans { $houses }.
look-at-candidates = Regardez les { -candidates } dans { $house }.
look-at-shaded-cells = Regardez les { -candidates } des cases teintées.
digit-plural = les { $digit }
follow-digits = Suivez-y { $digits }. Vous pouvez éliminer quelque chose dans { $house }.
which-digit-is-missing = Quel chiffre manque dans { $house } ?
find-only-place = Trouvez la seule place du { $digit } dans { $house }.
find-only-digit = Trouvez la case de { $house } qui ne peut valoir que { $digit }.

caveat-several-solutions = Cette grille a plusieurs solutions. Les étapes trouvées valent pour toutes.
caveat-no-solution = Cette grille n’a pas de solution. Les étapes trouvées découlent de ses { -clues }.
ending-solved = Résolue, sans aucune hypothèse.
ending-duplicate = Les { -clues } répètent un chiffre : il n’y a donc pas de solution.
ending-broken = À présent, { $broken } : il n’y a donc pas de solution.
ending-removed = Voilà pourquoi { $off }.
ending-unsolvable = Il n’y a pas de solution, et ces techniques ne vont pas plus loin.
ending-stuck = Les techniques activées ne vont pas plus loin.
ending-several = Il y a plusieurs solutions, et ces techniques ne vont pas plus loin.
digit-clashes = Le { $digit } en { $other } est déjà dans { $house }.
wrong-digits-in =
    { $count ->
        [one] Le chiffre en { $cells } est faux.
       *[other] Les chiffres en { $cells } sont faux.
    }
right-digit-missing = Le bon chiffre manque parmi les { -candidates } en { $cells }.
digit-is-repeated = Un chiffre est répété dans une ligne, une colonne ou une { -box }.
no-way-on = Impossible de continuer : { $broken }.

number-word =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
all-of = les { number-word }
