unknown-instruction-set = { $variable }が{ $name }になっていますが、このプロセッサーで指定できるのは{ $names }だけです

proper-sukaku = 唯一解です。候補{ $count }個のSukakuです。
redundant-cells = 冗長：{ $cells }。
players-wrong-digits = プレイヤーの誤った数字：{ $cells }。
check-several = 複数解：解は{ $count }通りあり、{ $cells }マスに違いがあります。
check-at-least = 複数解：解は少なくとも{ $count }通りあり、{ $cells }マスに違いがあります。
check-repairs = { repairs-heading }
rest-are-in-json = 残りは--jsonで表示できます。

sukaku-has-no-canonical-form = Sukakuには標準形がありません
format-lacks-candidates = { $format }にはSukakuの候補を書けません。--to lineを使ってください
format-holds-one = { $format }には1問しか入りませんが、入力には複数あります。--to lineを使ってください
output-left-alone = 読み取れない入力があったため、変更していません
cannot-write = { $path }に書き込めません：{ $cause }

board-is-full = 盤面はすべて埋まっています。
no-such-step = この局面に、該当するステップはありません。
input-warning = { $input }：警告：{ $warning }
standard-input = 標準入力
the-argument = 引数
cannot-write-in = { $path }の中に書き込めません：{ $cause }
wrong-extension = 名前の末尾は.pdf、.svg、.pngのいずれかにしてください
search-progress = { $count }問作成、次の探索は{ $percent }%
cannot-write-results = 結果を書き込めません：{ $cause }
step-heading = { $title }：{ $conclusion }
no-such-technique = そのようなテクニックや系統はありません。使える名前は次のとおりです：{ $names }
cannot-trace-sukaku = 探索は数字から始めますが、これはSukakuです。explainを使ってください
trace-gave-up = 記入{ $placements }回で打ち切りました。続けるには--atを使ってください
trace-found-one = 記入{ $placements }回、バックトラック{ $backtracks }回で、複数ある解の1つを見つけました
trace-solved = 記入{ $placements }回、バックトラック{ $backtracks }回で解けました
trace-failed = 記入{ $placements }回、バックトラック{ $backtracks }回で、解なしとわかりました
trace-stopped = 記入{ $placements }回、バックトラック{ $backtracks }回で停止しました
conflict-with-cells = { $conflict }（{ $cells }）
