every-cell-is-filled = すべてのマスが埋まり、重複もありません。
nothing-left-to-try = もう試せるものはありません。
trial-blocked = { $house }では、すでに{ $by }に{ $digit }があるので、入れられません。
trial-blocked-later = { $passed }に{ $digit }はありませんが、{ $house }ではすでに{ $by }に{ $digit }があるので、入れられません。
test-digit = { $cell }で{ $digit }を検査
trial-fits = { $houses }に{ $digit }はないので、入れられます。
dead-end-in = { $cell }で{ -dead-end }
trial-none-left = このマスは9つの数字をすべて試したので、この呼び出しはfalseを返します。

clues-repeat = { -clue }に重複があります。
nothing-to-search = 探索するものはありません。
how-backtracking-works = 最初の空きマスで1から9を試します。最初に入れられた数字を書いて、次へ進みます。どれも入らなければ、1マス戻ります。
how-smart-search-works = 確定する数字をすべて埋めます。なくなったら、{ -candidate }が最も少ないマスで推測し、{ -dead-end }になれば、その推測を取り消します。
how-it-works = しくみ
house-has = { $house }には{ $digits }があります。
first-that-fits = 最初に入れられる数字は{ $digit }です。
next-that-fits = { $after }の次に入れられる数字は{ $digit }です。
none-fits = 入れられる数字がありません
none-after-nine = 9の次の数字はありません
none-fits-after = { $after }よりあとに、入れられる数字がありません
so-erase = { $reason }。そこで、{ $cell }の{ $digit }を消します。
backtrack-from = { $cell }から{ TERM("term-backtrack", "バックトラック") }
only-candidate-left = { $cell }に残る{ -candidate }は{ $digit }だけです。
only-place-left = { $house }で{ $digit }が入る場所は、もう{ $cell }だけです。
others-failed = { $cell }のほかの{ -candidate }は、すべて{ -dead-end }になりました。
forced-digit = 確定：{ $cell }に{ $digit }
guessed-digit = 推測：{ $cell }に{ $digit }
dead-end-cell = { $cell }には{ -candidate }が残っていません。
dead-end-house = { $house }には、{ $digit }の入る場所が残っていません。
dead-end-label = { -dead-end }
retract-guess = { $cell }を{ $digit }とした推測は行き詰まりました。これを消します。
retract-guess-and-more = { $cell }を{ $digit }とした推測は行き詰まりました。これと、そこから決まった{ $count }個の数字を消します。
backtrack-to = { $cell }まで{ TERM("term-backtrack", "バックトラック") }
why-guess = 確定する数字がありません。{ -candidate }が最も少ないのは{ $cell }（{ $options }）なので、{ $digit }を試します。

how-three-passes-work = 各行、各列、各ブロックの順に調べます。その中ですでに見た数字は、1つの集合に記録します。
how-one-pass-works = 各マスを一度だけ訪れ、27個の集合のうち、その行・列・ブロックの3つと数字を照らし合わせます。
start-house = { $house }を開始
clear-for-row = この行の中の重複だけを調べるので、集合を空にします。
clear-for-column = この列の中の重複だけを調べるので、集合を空にします。
clear-for-box = このブロックの中の重複だけを調べるので、集合を空にします。
skip-cell = { $cell }をスキップ
nothing-to-test = 空きマスなので、調べるものはありません。
box-index = 3で割って切り捨てると、{ $i }は{ $band }、{ $j }は{ $stack }になります。ブロックは横に3つ並ぶので、ブロック{ $b }です。
find-box = { $cell }のブロックを計算
add-to-set = { $house }に{ $digit }を追加
not-in-set = { $cell }の{ $digit }はまだ集合にないので、追加します。
already-in-set = { $cell }の{ $digit }は、{ $twin }の分として、すでに{ $house }の集合にあります。したがって、盤面は無効です。
invalid = 無効
valid = 有効
no-set-repeats = どの集合にも同じ数字が二度入らなかったので、盤面は有効です。

backtracking = バックトラック
smart-search = スマート探索
three-passes = 3回走査
one-pass = 1回走査

valid-is-not-solvable = ただし、有効でも解けるとは限りません。この初期数字には解がありません。
valid-and-true = 盤面は有効で、出力もtrueです。
valid-but-false = 盤面は有効ですが、出力はfalseです。
invalid-but-true = 盤面は無効ですが、出力はtrueです。
invalid-and-false = 盤面は無効で、出力もfalseです。
output-is-a-solution = 初期数字をすべて保ち、すべてのマスが埋まり、重複もありません。
input-has-other-solutions = この入力には、ほかの解もあります。
input-has-no-solution = この入力には解がないので、ソルバーにできるのは、元のままにしておくことだけです。
output-is-unchanged = 出力が入力のまま変わっていません。ソルバーが盤面のコピーを操作している場合や、解を見つけたあとも数字を消し続けている場合に、こうなります。
output-cell = { $cell }は'{ $has }'ですが、正しくは'{ $should }'です
output-changes-clues =
    { $count ->
        [1] 初期数字が{ $count }個変わっています：{ $first }。
       *[other] 初期数字が{ $count }個変わっています。最初の箇所：{ $first }。
    }
output-wrong-digits =
    { $count ->
        [1] 間違った数字が{ $count }個あります：{ $first }。
       *[other] 間違った数字が{ $count }個あります。最初の箇所：{ $first }。
    }
output-empty-cells =
    { $count ->
        [1] 空きマスが{ $count }個残っています：{ $first }。
       *[other] 空きマスが{ $count }個残っています。最初の箇所：{ $first }。
    }
output-repeats = { $house }の{ $cells }で、{ $digit }が重複しています。
output-duplicate-count = 重複は全部で{ $count }件です。
output-unreadable = 盤面でも、trueでも、falseでもありません
output-several-boards = 盤面が2つ以上あります

logic = 論理
validator = 検証

output-status = プログラムの出力 · 行と列は0から数えます
the-output-is-right = 出力は正解です
the-output-is-wrong = 出力は間違っています
could-not-read-the-output = 出力を読み取れませんでした
watch-the-validator = 検証を再生
watch-backtracking = バックトラックを再生
go-to-the-puzzle = 問題へ移動
legend-input = 入力
legend-output = 出力
legend-wrong = 誤り
legend-should-be = 正しい値

code-at-line = { $language }のコード、{ $number }行目：{ $code }
code-in = { $language }のコード
comment-no-duplicate = 初期数字に重複がないことが前提です。
comment-fills-from = n番（0〜80）以降のマスを埋めます。
comment-rows = 行
comment-columns = 列
comment-boxes = ブロック
smart-short = スマート
backtrack-short = 後戻り
code = コード
stack = スタック
sets = 集合
figures = 数値
copy-as-an-array = 配列でコピー
code-language = 言語

set-in-house = { $house }
set-is-empty = { $name }は空です
set-holds = { $name }の中身は{ $digits }です
digit-blocked = 重複
digit-failed = 失敗
digit-trying = 試行中
digit-to-come = 未試行
no-cell-is-being-tried = 試行中のマスはありません。
call-stack = コールスタック
digits-in-state = { $digits }は{ $state }

search-depth = 深さ：{ $depth }/{ $count }マス
search-depth-over-time = 探索の深さの推移
most-rewritten = 書き換え最多
cell-was-written = { $cell }に{ $count }回記入
heat-map = ヒートマップ：{ $hottest }
on-the-board = 盤面に表示
count-further = さらに集計
so-far = 現時点
total = 合計
placed = 記入
digits-written = 書いた数字の数
guessed = 推測
guessed-detail = ほかの数字も入れられる状況で書いた数字の数
rejected = 却下
rejected-detail = 試して重複した数字の数です。スマート探索は、入れられる数字だけを試します。
backtracks = 後戻り
backtracks-detail = 戻った回数です。バックトラックは毎回1つの数字を消し、スマート探索は直前の推測以降をすべて消します。
search-figure = { $method }、{ $extent }：{ $figure }
count-placed = 記入{ $count }回
count-guessed = 推測{ $count }回
count-rejected = 却下{ $count }回
count-backtracks = 後戻り{ $count }回
trillions = { $count }T
billions = { $count }G
millions = { $count }M

search-stops-at-first = この{ -clue }にはほかの解もありますが、探索は最初の解で止まります。
too-fast-to-read = 速すぎてステップを読めません。1つずつ見るには、一時停止するか速度を落としてください。
searching = 探索中

timeline = タイムライン
step-at = ステップ{ $number }
step-of = ステップ{ $number }/{ $count }
step-of-more = ステップ{ $number }/{ $count }+
play-the-steps = 手順を再生
millions-a-second = { $rate }M/秒
thousands-a-second = { $rate }k/秒
steps-a-second = { $rate }/秒
speed-detail = 速度：毎秒{ $count }ステップ
speed = 速度
