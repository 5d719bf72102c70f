## The language

language-name = 简体中文
thousands-separator = ,
decimal-number = { $whole }.{ $tenths }
sentence = { $clause }。
name-and-value = { $name }：{ $value }

## What stands between the items of a list, and before its last item

between-items = 、
before-last-and = 和
before-last-or = 或
before-last-number = 、
between-details = ，
between-groups = ；
between-cell-groups = ，
before-last-group-and = ，以及
before-last-group-or = ，或
between-clauses-and = ，
between-clauses-or = ，或
between-sentences = { "" }
dot-between = { " · " }

## Places on the board

row-number = 第{ $number }行
column-number = 第{ $number }列
box-number = 第{ $number }{ -box }
row-numbers = 第{ $numbers }行
column-numbers = 第{ $numbers }列
box-numbers = 第{ $numbers }{ -box }
cells-in-row = 第{ $row }行第{ $columns }列
cells-in-column = 第{ $column }列第{ $rows }行
any-cell-in-row = 第{ $row }行第{ $columns }列
any-cell-in-column = 第{ $column }列第{ $rows }行
conflict = { $digit }在{ $house }出现了{ $count }次
cells-alone = { $cells }

## Counts

clue-count = { $count }个已知数
candidate-count = { $count }个候选数
puzzle-count = { $count }道题

## Levels

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-extreme = 极难
level-easy-in-sentence = 简单
level-medium-in-sentence = 中等
level-hard-in-sentence = 困难
level-expert-in-sentence = 专家
level-extreme-in-sentence = 极难

## Verdicts

one-solution = 唯一解
several-solutions = 多解
no-solution = 无解
already-solved = 已经填完
solved = 已解出

## Buttons that many places have

cancel = 取消
ok = 确定
close = 关闭

## Symmetries

symmetry-rotational = 中心对称
symmetry-mirror = 左右对称
symmetry-flip = 上下对称
symmetry-diagonal = 主对角对称
symmetry-anti-diagonal = 副对角对称
symmetry-quarter-turn = 90°旋转对称
symmetry-rotational-in-sentence = 中心
symmetry-mirror-in-sentence = 左右
symmetry-flip-in-sentence = 上下
symmetry-diagonal-in-sentence = 主对角
symmetry-anti-diagonal-in-sentence = 副对角
symmetry-quarter-turn-in-sentence = 90°旋转
