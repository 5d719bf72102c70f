is-true = { $cells }に{ $digit }が入る
is-false = { $cells }に{ $digit }が入らない
is-one-of = { $cell }に{ $digits }が入る
is-none-of = { $cell }に{ $digits }が入ることはない
digit-in-cell = { $cell }の{ $digit }
no-candidate-left = { $cell }の{ -candidate }がなくなる
no-place-left = { $house }で{ $digit }の入る場所がなくなる

last-empty-cell = { $cell }は{ $house }の最後の空きマスで、足りない数字は{ $digit }だけです。
only-place = { $house }で{ $digit }が入る場所は、{ $cell }だけです。
digit-blocks = { $by }の{ $digit }が、{ $cells }を{ -blocks }います。
digit-was-ruled-out = { $cells }の{ $digit }は、すでに消してあります。
can-only-be = { $cell }には{ $digit }しか入りません。
house-already-has = { $house }には、すでに{ $digits }があります。
digits-were-ruled-out = { $cell }の{ $digits }は、すでに消してあります。

naked-subset = { $cells }には、{ $digits }しか入りません。
naked-subset-result = この{ $count }マスで{ number-word }の数字を使い切るので、{ $houses }のほかのマスには入りません。
hidden-subset = { $house }で{ $digits }が入る場所は、{ $cells }だけです。
hidden-subset-result = この{ number-word }の数字で{ $count }マスが埋まるので、ほかの数字は入りません。
intersection = { $house }の{ $digit }は、{ $cells }にしか入りません。
intersection-result = どこに入っても{ $other }の{ $digit }を兼ねるので、{ $other }のほかのマスに{ $digit }は入りません。
fish-base = { $base }には、それぞれ{ $digit }が必要です。
fish-cover = その数字が入る場所は、すべて{ $cover }にあります。
finned-fish-cover = その数字が入る場所は、{ $fins }を除いて、すべて{ $cover }にあります。
fish-result = したがって、{ $cover }に入る{ $digit }は、この{ number-word }だけです。
fin-is-true =
    { $count ->
        [1] { -fin }である{ $cells }が{ $digit }なら、そこから{ -sees }マスに同じ数字は入りません。
       *[other] { -fin }である{ $cells }が{ $digit }なら、すべてのフィンから{ -sees }マスに同じ数字は入りません。
    }
fin-is-false = そうでなければ、{ $cover }に入る{ $digit }は、この{ number-word }だけです。どちらの場合にも否定される候補を消せます。
sue-de-coq-crossing = { $cells }には、{ $digits }のうち{ number-word }が入ります。
sue-de-coq-wing = { $house }では、{ $cells }に{ $digits }のうち{ number-word }が入ります。
sue-de-coq-result = この{ $count }マスにちょうど足りるだけの数字なので、すべて使います。{ $line }の{ $line_digits }も、{ $block }の{ $box_digits }も、これらのマスに入ります。

it-must-be = そのマスに{ $digit }が入る
must-be-in = { $house }の{ $digit }は{ $places }に入る
they-must-hold = それらのマスは{ $digits }で埋まり、{ $digit }は{ $places }に入る
set-must-hold = { $cells }は{ $digits }で埋まり、{ $digit }は{ $places }に入る
one-or-other = { $a }か、{ $b }
each-case-rules-out = どの場合も{ $all }を消せます
no-cell-that-sees =
    { $count ->
        [1] そこから{ -sees }マスに{ $digit }は入りません
        [2] 両方から{ -sees }マスに{ $digit }は入りません
       *[other] それらすべてから{ -sees }マスに{ $digit }は入りません
    }
chain-summary = { $off }なら、{ $links }本の{ -link }をたどって、{ $on }とわかります。
loop-summary = { $off }と仮定して、{ $links }本の{ -link }をたどります。
chain-contradicts = これは{ -contradiction }なので、{ $on }とわかります。
chain-result = したがって{ $either }ので、{ $so }。
chain-is-loop = すると再び{ $off }ことになるので、この{ -chain }は{ -loop }です。どの{ -link }の間で切っても、その両端がともに偽になることはありません。
set-is-locked = どちらの場合もその{ -als }は{ -locked }されるので、{ $on }とわかります。
first-link = { $off }なら、{ $on }ことになります。
next-link-sentence = すると{ $off }ので、{ $on }ことになります。
dual-chain = 同じ{ -box }が、逆の向きにも働きます。
remote-pair-cells = これらのマスはどれも{ $pair }で、それぞれから次のマスが{ -sees }ので、数字は交互に入ります。
remote-pair-odd = { $cells }には、一方の数字が入ります。
remote-pair-even = { $cells }には、もう一方が入ります。
remote-pair-result = したがって{ $ends }で両方の数字を使うので、その両方から{ -sees }マスには、どちらの数字も入りません。
fork-of-cell = { $cell }は{ $digits }です。
fork-of-house = { $house }の{ $digit }は、{ $cells }に入ります。
fork-proves =
    { $count ->
        [2] どちらの場合も、{ $on }ことになります。
       *[other] どの場合も、{ $on }ことになります。
    }
fork-proves-so =
    { $count ->
        [2] どちらの場合も{ $on }ので、{ $so }。
       *[other] どの場合も{ $on }ので、{ $so }。
    }
fork-result = このうちのどれかは必ず成り立ち、{ $so }。
must-be = { $cells }に必ず{ $digit }が入る
last-branch = そうでなければ、{ $on }ことになります。
branch-of-cell = { $digit }なら、{ $on }ことになります。
branch-of-house = { $cell }に入るなら、{ $on }ことになります。
cells-must-hold = { $cells }に必ず{ $digits }が入る
digits-must-fill = { $base }の{ $digits }で{ $cells }が埋まる
must-be-fish =
    { $count ->
        [2] { $base }の{ $digits }は{ TERM("technique-x-wing", "X-Wing") }となって{ $cover }に入る
       *[other] { $base }の{ $digits }は{ TERM("technique-swordfish", "Swordfish") }となって{ $cover }に入る
    }
almost-chain-result = したがって、{ $fin }か、最後の{ -link }が成り立つかです。どの場合も{ $all }を消せます。

colouring-lines = 実線は、行・列・{ -box }の中で{ $digit }が入るただ2つの場所を結んでいます。ですから、{ $A }がすべて{ $digit }になるか、{ $B }がすべてそうなるかのどちらかです。
second-colouring = { $C }と{ $D }についても同じです。
colour-trap = したがって、{ $A }と{ $B }の両方から{ -sees }マスに{ $digit }は入りません。
colour-wrap = { $a }から{ $b }が{ -sees }のに、どちらも{ $A }なので、{ $A }に{ $digit }は入りません。
colours-clash = { $a }から{ $b }が{ -sees }ので、{ $A }と{ $C }が両方とも{ $digit }になることはありません。
multi-colour-trap = すると{ $B }か{ $D }が成り立つので、{ $B }と{ $D }の両方から{ -sees }マスに{ $digit }は入りません。
colour-rules-out = { $a }から{ $b }が{ -sees }ので、{ $A }が成り立てば{ $other }は成り立ちません。
multi-colour-wrap = { $C }と{ $D }のどちらかは必ず{ $digit }なので、{ $A }には入りません。
cells-of-colour = { $colour }は{ $cells }です。

deadly-pattern = { $cells }に{ $pair }しか入らないとすると、2つの数字を入れ替えられるので、解が2通りになってしまいます。
none-is-a-clue = どれも{ -clue }ではありません。
deadly-escape-cell = それを防げるのは{ $cell }だけなので、このマスは{ $digits }です。
deadly-escape-digit = これを避けるには{ $on }しかないので、この{ $count }マスのどれからも{ -sees }マスに{ $digit }は入りません。
deadly-escape-roof = したがって、{ $cells }には必ず{ $digits }が入ります。
deadly-escape-subset = { $cells }と合わせると、{ $houses }の{ $digits }を使い切ります。
deadly-floor = { $cells }には、ほかの{ -candidate }がありません。
deadly-confined = { $houses }で{ $digit }が入る場所は、このパターンの中だけです。
deadly-forced = したがって、{ $cells }に{ $digit }が入ると、このパターンが完成してしまいます。
bug-except = { $cell }を除いて、どの空きマスも{ -candidate }は2つです。
bug-without = このマスの{ $digit }がなければ、どの{ -candidate }も、各行・列・{ -box }に2回ずつ現れます。
bug-result = すると、どんな解でも、すべてのマスでもう一方の{ -candidate }を選べば、別の解ができてしまいます。

tridagon-recalled = { $boxes }の{ TERM("technique-tridagon", "Tridagon") }には今も{ -guardian }が必要なので、{ $on }ことになります。
tridagon-cells = { $boxes }の12マスは{ TERM("technique-tridagon", "Tridagon") }を作っています。すべてを{ $any }で埋めることはできません。
only-guardian = したがって、それ以外のただ1つの{ -candidate }である{ -guardian }が真で、{ $on }とわかります。
some-guardian = したがって、それ以外の{ -candidate }である{ -guardian }のどれかが真で、{ $on }ことになります。
tridagon-falling = { $cells }は、{ -box }の中で右下がりに並んでいます（端では反対側へ回り込みます）。
tridagon-rising = { $cells }は、左下がりに並んでいます。
tridagon-orders = { $digits }だけで埋めると、左右に並ぶ{ -box }では上から見た循環の順序が同じになり、上下に並ぶブロックでは左から見た順序が同じになります。
tridagon-reversed = 左下がりの{ -box }では、この2つの順序が逆になります。そのため、4つのブロックを一周すると、順序が逆転して戻ってきてしまいます。
exocet-recalled = 前と同じく、ターゲットの{ $targets }には、ベースの{ $base }と同じ数字が入ります。
exocet-base = { $base }がベースで、{ $digits }のうち2つが入ります。
exocet-targets = その2つの数字はそれぞれ、ターゲットである{ $targets }のどちらかにも入ります。
exocet-result = したがって、ターゲットにはベースと同じ2つの数字が入ります。
exocet-cross-lines = { $lines }には各数字が3つ必要ですが、ベースとターゲットの{ -box }の外には2つしか入りません。
exocet-no-digit = そこに{ $digit }はありません。
exocet-digit-cover = そこにある{ $digit }は、{ $cover }に収まっています。
exocet-third = 3つ目はそれらの{ -box }の中にあり、ベースの数字であれば、ターゲットにしか入りません。
sk-loop-cells = { $cells }の{ $count }マスが、埋まった四隅を巡る{ -loop }を作っています。
msls-cells = { $rows }と{ $columns }が交わるところに、空きマスが{ $count }個あります。
locked-set-digits = その{ -candidate }はすべて、延べ{ $count }個の数字に含まれます。どの数字も、対応する行・列・{ -box }から一度しか使えません。
locked-set-house =
    { $count ->
        [1] { $houses }からは{ $digits }です。
       *[other] { $houses }からは、それぞれ{ $digits }です。
    }
locked-set-result = これらのマスですべて使い切るので、各数字を、対応する行・列・{ -box }のほかのマスから消せます。

suppose = { $on }と仮定します。
deductions-follow = そこから、{ $count }個の推論が順に続きます。
cannot-be = { $cell }に{ $digit }は入りません。
forced-in-cell = すると{ $off }ので、そのマスは{ $digit }です。
forced-only-place = { $house }の{ $digit }は、{ $cell }にしか入りません。
forced-in-house = すると{ $off }ので、{ $house }の{ $digit }は{ $cell }に入ります。
forced-guardian = { -guardian }である{ $cell }は{ $digit }です。
forced-last-guardian = すると{ $off }ので、最後の{ -guardian }である{ $cell }は{ $digit }です。
target-forces-base = ターゲットの{ $cause }が{ $digit }なので、ベースの{ $cell }も同じ数字です。
target-forces-other-base = ターゲットの{ $cause }が{ $digit }で、{ $off }ので、ベースの{ $cell }がその数字です。
base-forces-target = ベースの{ $cause }が{ $digit }なので、ターゲットの{ $cell }も同じ数字です。
base-forces-other-target = ベースの{ $cause }が{ $digit }で、{ $off }ので、ターゲットの{ $cell }がその数字です。
but-now = ところが、これでは{ $broken }ことになります。
no-guardian-left = ところが、{ $off }ので、{ -guardian }が1つも残りません。
target-without-base = ところが、ターゲットの{ $cell }が{ $digit }なのに、ベースのどのマスにもその数字が入りません。
base-without-target = ところが、ベースの{ $cell }が{ $digit }なのに、どのターゲットにもその数字が入りません。

place-digit = { $cell }に{ $digit }を記入
digits-from-cells = { $cells }の{ $digits }
remove-candidates = { $all }を消去

look-at-cell-options = { $cell }の{ -candidate }それぞれから、何がわかるか考えてみましょう。
look-at-house-options = { $house }で{ $digit }が入る場所それぞれから、何がわかるか考えてみましょう。
look-at-empty-cells = { $house }の空きマスを見てみましょう。
look-at-house = { $house }を見てみましょう。
look-at-places = { $houses }で{ $digit }が入る場所を見てみましょう。
look-at-candidates = { $house }の{ -candidate }を見てみましょう。
look-at-shaded-cells = 色の付いたマスの{ -candidate }を見てみましょう。
digit-plural = { $digit }
follow-digits = そこの{ $digits }をたどってみましょう。{ $house }に消せる候補があります。
which-digit-is-missing = { $house }に足りない数字は何でしょうか？
find-only-place = { $house }で、{ $digit }が入るただ1つの場所を探しましょう。
find-only-digit = { $house }で、{ $digit }しか入らないマスを探しましょう。

caveat-several-solutions = この問題には複数の解があります。進められるところまでのステップは、どの解にも当てはまります。
caveat-no-solution = この問題には解がありません。{ -clue }から導けるところまで、ステップを示します。
ending-solved = 推測なしで解けました。
ending-duplicate = { -clue }に重複があるので、解はありません。
ending-broken = ここで{ $broken }ので、解はありません。
ending-removed = これで、{ $off }とわかります。
ending-unsolvable = 解はなく、これらのテクニックではこれ以上進めません。
ending-stuck = 有効にしているテクニックでは、これ以上進めません。
ending-several = 解が複数あり、これらのテクニックではこれ以上進めません。
digit-clashes = { $house }には、すでに{ $other }の{ $digit }があります。
wrong-digits-in = { $cells }の数字が間違っています。
right-digit-missing = { $cells }の{ -candidate }から、正しい数字が抜けています。
digit-is-repeated = 行・列・{ -box }のどこかで数字が重複しています。
no-way-on = { $broken }ので、先へ進めません。

number-word = { $count }つ
