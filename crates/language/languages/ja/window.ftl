fold = たたむ
unfold = 展開
fold-the-notation = 記法をたたむ
show-all-lines = 全{ $count }行を表示

dismiss = 閉じる
symmetry-label = 対称性
no-symmetry = なし

remedy-windows = DirectX 12またはOpenGL 2.1に対応したグラフィックスドライバーが必要です。ドライバーを更新してください。
remedy-macos = デスクトップセッションが必要です。
remedy-linux = デスクトップセッションとOpenGLドライバーが必要です。DebianやUbuntuでは、libgl1、libegl1、libxkbcommon-x11-0、libxcursor1、libxi6をインストールしてください。
had-to-close = Ninefoldは動作を続けられず、終了しました。盤面は次回の起動時に復元されます。
file-to-open = 開く問題、または問題の画像
could-not-open-window = Ninefoldのウィンドウを開けませんでした。{ $remedy }

name-not-saved = { $name } · 未保存
cancel-output = { $name }の出力を中止
job-with-output = { $name }を{ $doing }…
job-progress = { $doing } { $percent }%
the-pages = ページ
no-clues-yet = 初期数字はまだありません
status-so-far = 現在、{ $clues }
status-checking = 確認中 · { $clues }
status-not-checked = 未確認 · { $clues } · 重複なし
status-one-solution = 唯一解 · { $clues }
status-several-solutions = 複数解 · { $clues }
status-no-solution = 解なし · { $clues } · 重複なし
status-duplicates = 重複{ $count }件 · { $clues }

digit-key = 数字{ $digit }
digits-left = 残り{ $count }
write-digit = { $digit }を記入
write-candidates = 候補を書く

cell-label = { $row }行{ $column }列
cell-hidden = 非表示
in-the-pattern = パターン内
candidate-coloured = { $digit }の色は{ $colour }
cell-corner-candidates = 隅の候補{ $digits }
cell-candidates = 候補{ $digits }
cell-clue = 初期数字
cell-lettered = 記号{ $letter }
cell-provisional = 仮置き
cell-yours = 自分の解答
cell-guess = 推測
cell-solver = ソルバー
cell-wrong = 誤り
cell-repeats = { $houses }で重複
cell-colours = 色{ $digits }
lacks-a-partner = 対称の相手なし
cell-corrected = 補正済み
cell-doubtful = 要確認
