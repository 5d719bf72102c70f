language-name = 日本語
thousands-separator = ,
decimal-number = { $whole }.{ $tenths }
sentence = { $clause }。
name-and-value = { $name }：{ $value }

between-items = 、
before-last-and = と
before-last-or = または
before-last-number = 、
between-details = 、
between-groups = ／
between-cell-groups = 、
before-last-group-and = 、および
before-last-group-or = 、または
between-clauses-and = 、かつ
between-clauses-or = か、
between-sentences = { "" }
dot-between = { " · " }

row-number = { $number }行目
column-number = { $number }列目
box-number = { -box }{ $number }
row-numbers = { $numbers }行目
column-numbers = { $numbers }列目
box-numbers = { -box }{ $numbers }
cells-in-row =
    { $count ->
        [1] { $row }行{ $columns }列
       *[other] { $row }行の{ $columns }列
    }
cells-in-column =
    { $count ->
        [1] { $rows }行{ $column }列
       *[other] { $column }列の{ $rows }行
    }
any-cell-in-row = { $row }行の{ $columns }列
any-cell-in-column = { $column }列の{ $rows }行
conflict = { $house }に{ $digit }が{ $count }個あります
cells-alone = { $cells }

clue-count = 初期数字{ $count }個
candidate-count = 候補{ $count }個
puzzle-count = { $count }問

level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-extreme = 最難関
level-easy-in-sentence = 初級
level-medium-in-sentence = 中級
level-hard-in-sentence = 上級
level-expert-in-sentence = 達人
level-extreme-in-sentence = 最難関

one-solution = 唯一解
several-solutions = 複数解
no-solution = 解なし
already-solved = 完成済み
solved = 完成

cancel = キャンセル
ok = OK
close = 閉じる

symmetry-rotational = 点対称
symmetry-mirror = 左右対称
symmetry-flip = 上下対称
symmetry-diagonal = 対角対称
symmetry-anti-diagonal = 逆対角対称
symmetry-quarter-turn = 90°回転対称
symmetry-rotational-in-sentence = 点対称
symmetry-mirror-in-sentence = 左右対称
symmetry-flip-in-sentence = 上下対称
symmetry-diagonal-in-sentence = 対角対称
symmetry-anti-diagonal-in-sentence = 逆対角対称
symmetry-quarter-turn-in-sentence = 90°回転対称
