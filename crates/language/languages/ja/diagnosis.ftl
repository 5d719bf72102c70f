repairs-heading =
    { $count ->
        [1] 次のように直すと、唯一解になります：
       *[other] 1か所の変更で直す方法が{ $count }通りあります。可能性の高い順に示します：
    }
compare-these-cells = 次のマスだけ、元の問題と見比べてください：{ $cells }。
clues-contradict = 数字の重複はありませんが、次の{ -clue }が互いに矛盾しています：{ $cells }。
repair-change = { $cell }を{ $from }から{ $to }に変更
repair-remove = { $cell }の{ $from }を削除
repair-add = { $cell }に{ $to }を追加
repair-swap = { $cells }を入れ替え
repair-move = { $digit }を{ $from }から{ $to }へ移動
cell-range = { $first }〜{ $last }
repair-shift-on = { $cells }を1マス先へ移動
repair-shift-back = { $cells }を1マス手前へ移動
repair-shift-and-add = { $moved }し、{ $cell }に{ $digit }を追加

too-few-clues = { -clue }が{ $count }個未満の問題は、唯一解になりません。
missing-digits = { -clue }に{ $digits }が使われていないので、どの解でもこれらの数字を入れ替えられます。
empty-lines = { $a }と{ $b }には{ -clue }がないので、どの解でもこの2つを入れ替えられます。
looks-like-sudoku-x = 対角線ナンプレのようです
looks-like-windoku = Windokuのようです
diagonal-rule = 2本の対角線にも1から9を入れるルールなら、唯一解になります。Ninefoldが扱うのは標準ルールだけです。
windoku-rule = 追加の4つの{ -box }にも1から9を入れるルールなら、唯一解になります。Ninefoldが扱うのは標準ルールだけです。
solution-count = 解は{ $count }通りあり、{ $cells }マスに違いがあります。
least-solution-count = 解は少なくとも{ $count }通りあり、{ $cells }マスに違いがあります。
add-clues = { $clues }を追加して唯一解にする

remove-clues = { $cells }を削除
fewest-removals-one = 解ができるようにするには、{ -clue }を{ $count }個取り除く必要があります。そうすると唯一解になります。
fewest-removals-several = 解ができるようにするには、{ -clue }を{ $count }個取り除く必要があります。そうすると複数解になります。
some-removals-one = { -clue }を{ $count }個取り除くと解ができ、唯一解になります。もっと少なくて済むかもしれません。
some-removals-several = { -clue }を{ $count }個取り除くと解ができ、複数解になります。もっと少なくて済むかもしれません。
no-single-slip = 1か所の写し間違いでは説明がつきません。

proper-asymmetric = 唯一解です。{ -clue }は{ $count }個で、配置は{ -symmetry }ではありません。
proper-fully-symmetric = 唯一解です。{ -clue }は{ $count }個で、配置は完全に{ -symmetry }です。
proper-symmetric = 唯一解です。{ -clue }は{ $count }個で、配置は{ -symmetry }（{ $kinds }）です。
is-minimal = この問題は{ -minimal }で、どの{ -clue }も欠かせません。
redundant-clues =
    { $count ->
        [1] { $count }個の{ -clue }が{ -redundant }で、取り除けます。
       *[other] { $count }個の{ -clue }が{ -redundant }で、そのうちどれか1つを取り除けます。
    }
