coach-evidence = 直近{ $games }ゲームでは、{ $topic }が役立つ場面で手が止まったり間違えたりしたことが{ $times }回ありました。

level-puzzle = { $level }の問題
daily-puzzle = { $year }年{ month-name }{ $day }日の問題
technique-puzzle = { $technique }の問題
another-try = { $name }（再挑戦）
your-own-puzzle = 自分の問題
pasted-picture = 貼り付けた画像
pasted-list = 貼り付けたリスト
made-list = 条件を指定して作った問題
entry-list = リスト
entry-book = 本
entry-picture = 確認待ちの画像
entry-pattern = 配置
untitled = 無題
puzzle-of-file = { $name } 第{ $number }問

sample-gentle = やさしい
sample-gentle-detail = どの数字も順に決まります
sample-tricky = 手ごわい
sample-tricky-detail = シングルだけでは解けません
sample-fiendish = 超難問
sample-fiendish-detail = Arto Inkala作の有名な難問
sample-marathon = マラソン
sample-marathon-detail = バックトラックで6,900万回の記入
sample-misprint = 誤植
sample-misprint-detail = 重複はないのに解なし

won = クリア
won-helped = 補助ありでクリア
won-with-hints = ヒント{ $count }回でクリア
solved-for-you = 自動で解答
today = 今日
yesterday = 昨日
day-and-month = { month-name }{ $day }日
day-month-and-year = { $year }年{ month-name }{ $day }日
you-have-begun-this-puzzle = この問題はプレイ途中です
continue-that-game = 続きからプレイ
you-have-worked-on-this-puzzle = この問題には以前取り組んでいます
you-have-this-list = このリストは、進み具合とともにマイ問題にあります
go-to-my-work = マイ問題から開く
what-to-learn-next = 次に学ぶこと
learn-it = 学ぶ

or-bring-your-own-puzzle = 手持ちの問題を使う
bring-your-own-detail = 初期数字を1行ずつ入力します。空きマスはSpaceです。テキスト、写真、スクリーンショットを開いたり、貼り付けたりもできます。
samples = サンプル
level-game = { $level }のゲーム
weekday-and-date = { month-name }{ $day }日（{ weekday-name }）
days-in-a-row = { $days }日連続
new-puzzles-today = 今日の新しい問題があります

back = 戻る
back-to-my-board = 盤面に戻る
board-as-you-left-it = 盤面はそのまま残っています
games-in-progress = プレイ中のゲーム
finished-games = 終了したゲーム
own-puzzles = 問題
pictures = 画像
lists = リスト
books = 本
recently-deleted = 最近削除した項目
count-earlier-games = 以前のゲームも集計
start-statistics-again = 統計をリセット
deleted-are-kept = 削除した項目は、ここに30日間残ります。クリアしたゲームは統計に残ります。
entries-listed = { $count }件
search = 検索
looking-for-your-puzzles = 問題を探しています…
no-such-entries = 該当する項目はありません。
no-entries-yet = プレイ、入力、貼り付け、作成したものは、削除するまでここに保管されます。
deleted-entry = 「{ $name }」を削除しました
open-entry = { $name }を開く
continue-game = { $name }を続ける
replay = 再生
replay-game = { $name }を再生
delete = 削除
delete-entry = { $name }を削除
restore = 復元
restore-entry = { $name }を復元

value-and-day = { $value }（{ $day }）
chart-from-to = { $name }、{ $first }から{ $last }まで
level-times = { $level }のタイム
begun-count = 開始
hints-label = ヒント
mistakes-label = ミス
per-game = 平均
over-time = 推移
mean-per-game = { $name }：1ゲームあたり{ $mean }
finished-count = クリア
best = 最速
median = 中央値
times = タイム
daily-puzzles = 日替わり問題
also-today = 今日はほかに：
or-any-level = 新しいゲーム：
today-at = 今日の問題：{ $level }
level-statistics = { $level }：開始{ $begun }、クリア{ $wins }、最速{ $best }、中央値{ $median }
daily-introduction = 毎日、初級・中級・上級が1問ずつ、全員に同じ問題が出ます。どれかを解けば、その日は達成です。
longest-run = 最長記録は{ $longest }日連続です。
run-and-longest = 現在{ $run }日連続です。最長記録は{ $longest }日です。
day-won-at = { $date }、{ $levels }をクリア
previous-month = 前の月
next-month = 次の月
month-and-year = { $year }年{ month-name }
calendar-key = 各日の点は初級・中級・上級の問題で、塗られた点はクリア済みです。

pause = 一時停止
resume = 再開
start-the-timer = タイマー開始

you-solved-it = クリアしました
only-lone-candidates = どの空きマスも候補は1つだけです
every-house-is-full = すべての行・列・ブロックに1から9がそろいました。
hints-and-mistakes =
    { $hints ->
        [0]
            { $mistakes ->
                [0] ヒントもミスもありませんでした。
               *[other] ヒントなし、ミスは{ $mistakes }回でした。
            }
       *[other]
            { $mistakes ->
                [0] ヒントは{ $hints }回、ミスはありませんでした。
               *[other] ヒントは{ $hints }回、ミスは{ $mistakes }回でした。
            }
    }
won-with-help = 答えの全部または大部分を見たため、このゲームは「補助あり」となり、最速記録にはなりません。
sets-no-record = 最初から計時していないため、記録にはなりません。
daily-run =
    { $run ->
        [1] 連続記録の始まりです。明日も解いて続けましょう。
       *[other] これで{ $run }日連続です。
    }
first-time = { $level }を初クリアしました。このタイムが次の目標です。
new-best = { $level }の最速記録を{ $gap }縮めました。
equals-best = { $level }の最速記録に並びました。
behind-best = { $level }の最速記録は{ $best }で、その差は{ $gap }です。
another = もう1問
my-game = 自分の手順
review = 振り返り
review-game = { $name }を振り返る
review-my-game = ゲームの振り返り
try-it-from-here = ここから再挑戦
where-you-were-stuck = 手が止まったところ
leaps = 飛躍
what-went-well = よかったところ
no-times-recorded = このゲームには、1手ごとの時間の記録がありません
more-leaps = ほか{ $count }件
made-no-mistake = ミスなし
time-against-expected = タイム{ $time }、目安は{ $expected }
at-time = { $time }の時点
paused-for = { $time }の長考
wrong-digit-in = { $cell }に誤った{ $digit }
ruled-out-in = { $cell }の{ $digit }を消去
leap-to = { $cell }に{ $digit }
found-unaided = 自力で発見：{ $technique }
lesson-on = レッスン：{ $topic }
proved-by = { $technique }を使えば証明できました。
proved-after = ほかの数字を{ $count }個入れたあとなら証明できました。途中で最も難しいステップは{ $technique }です。
easiest-step-was = その場面で最も簡単なステップは{ $technique }でした。
took-a-hint = ヒントを使いました。
it-was-the-answer = { $digit }を消す根拠はありませんでした。これがそのマスの正解です。
leap-detail = 正解でしたが、まだ簡単なステップでは決まらない数字でした。先まで読んだか、運を試したのかもしれません。
found-detail = 自分で進めた手の中で、最も難しいステップです。
mistake-left-out = このとき盤面にはミスがありましたが、ここでは省いています。
mistake-is-still-there = 最後まで直されませんでした。
mistake-stayed = { $time }の間、残っていました。
mistake-stayed-moves = { $count }手の間、残っていました。
start-of-the-game = ゲーム開始
turn-hint = 助けを求めました
turn-digit = { $cell }に{ $digit }を書きました
turn-hint-applied = ヒントを適用しました
turn-notes = メモを変更しました
turn-other = 操作：{ $change }
after-thinking = 考えた時間{ $time }
result-hints =
    { $count ->
        [0] ヒントなし
       *[other] ヒント{ $count }回
    }
result-mistakes =
    { $count ->
        [0] ミスなし
       *[other] ミス{ $count }回
    }
result-helped = 補助あり

month-name = { $month }月
weekday-name =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
short-weekday = { weekday-name }
