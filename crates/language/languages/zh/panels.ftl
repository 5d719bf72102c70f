## Hints

nothing-to-check-against = 这道题没有唯一解，所以没有答案可以用来核对。
nothing-clashes-so-far = 目前没有冲突
no-step-found = 没有找到步骤
which-technique = 用什么技巧？
technique-is = 用到的技巧是：{ $technique }。
about-this-technique = 了解这个技巧
apply-it = 执行这一步
which-digit = 哪个数字？
tell-me-more = 进一步提示
proved = 已证明
proved-if-unique = 唯一解下已证明
not-proved = 未证明
no-step-does-that = 这里没有这样的步骤。
all-step-count = 当前共{ $count }个可用步骤
filtered-step-count = 当前{ $count }个步骤中的{ $listed }个
any-digit = 任意数字
filter-by-digit = 按数字筛选
cell = 格
digit = 数字
any-cell = 任意格
filter-by-cell = 按格筛选
gives-a-digit = 能出数
solves-it = 能解完
result = 效果
any-result = 任意效果
filter-by-result = 按效果筛选

## Why not this one?

not-removed-by-techniques = 已启用的技巧删不掉{ $cell }的{ $digit }。
candidate-is-true = 删不掉它：{ $cell }就是{ $digit }。
easier-path-removes = 用{ $steps }个更简单的步骤也能删去它。
only-a-path-removes = 暂时没有简短的推理能删去{ $cell }的{ $digit }，需要走{ $steps }步。
why-not-digit = 为什么不是{ $digit }？
step-through-the-path = 逐步看这条路径

## Mistakes

no-right-digit-ruled-out = 你没有删掉任何正确的数字。
your-digits-are-right =
    { $count ->
        [1] 你填的这个数字是对的。
       *[other] 你填的{ $count }个数字都是对的。
    }
no-mistakes-so-far = 目前没有错误
the-puzzle-is-fine = 题目没有问题。
give-me-a-hint = 给我提示
candidates-rule-out-right = 有{ $count }格的{ -candidate }里少了正确的数字。
restore-them = 补回来
your-digits-are-wrong = 你有{ $count }个数字填错了。
erase-wrong-digits =
    { $count ->
        [1] 擦掉它
       *[other] 擦掉它们
    }
it-is-the-puzzle-not-you = 是题目的问题，不怪你
this-cannot-be-finished = 这样无法填完
there-are-mistakes =
    { $count ->
        [1] 有一处错误
       *[other] 有几处错误
    }
show-me = 指给我看
why-digit-is-wrong = 为什么{ $digit }是错的
sukaku-forbids = 这道{ -sukaku }的{ -candidate }不允许它填在{ $cell }。
argument-too-long = 它会导致{ -contradiction }，但推理太长，不便展示。
rewind-restores = 这会恢复你本该保留的{ -candidate }。
only-restore-those = 只恢复这些
rewind-takes-wrong = 这会撤掉你填错的{ $count }个数字。
erase-only-wrong = 只擦掉错的
rewind-costs-nothing = 填对的数字一个也不会少。
rewind-takes-right = 你之后填对的{ $count }个数字也会撤掉。
rewind-question = 回到第一次出错之前？

## Repairs

a-clue-is-wrong = 多半有已知数输错了
show-the-clues-that-contradict = 显示互相矛盾的已知数
hide-the-contradiction = 隐藏矛盾
any-one-suffices = 去掉其中任何一个，其余的就不再矛盾。
several-by-classic-rules = 按标准规则，它有多个解。
treat-as-classic = 这是标准数独：查找输错的地方
those-are-shaded = 这些格已加上底色。
more-clues-needed = 再补{ $count }个{ -clue }就只剩一个解。
a-clue-is-missing = 多半漏了已知数
suggest-the-clues = 建议补哪些
hide-the-suggestion = 隐藏建议
look-through-the-solutions = 逐个查看解
hide-the-shading = 隐藏底色
show-the-shading = 显示底色
previous-solution = 上一个解
next-solution = 下一个解
solution-of-first = 前{ $count }个解中的第{ $number }个
solution-of = 第{ $number }个解，共{ $count }个
differs-from-next = 加框的格子与下一个解不同。
differs-from-previous = 加框的格子与上一个解不同。
back-to-the-clues = 回到已知数
for-setters = 出题参考
minimise-symmetrically = 对称地精简
show-which = 显示是哪些
hide-them = 隐藏
minimise-detail = 删去{ $count }个已知数，之后就不能再删了
compare-framed-cells = 只需对照原题核对加框的格子。
show-less-likely = 显示{ $count }种可能性较小的改法
show-fewer = 收起
apply-repair = 应用：{ $text }
apply = 应用

## The verdict

late-clue-question = 这是你自己填的吗？
late-clue = 在{ $cell }填数之前，这道题有唯一解；现在无解了。
late-clues-question = 这些是你自己填的吗？
late-clues = 加上这{ $count }个数字之前，这道题有唯一解；现在无解了。
yes-check-it = 是，帮我检查
no-it-is-a-clue = 不，这是已知数
yes-check-them = 是，帮我检查
no-they-are-clues = 不，这些是已知数
rated = 难度分{ $rating }
explainer-rating-so-far = Sudoku Explainer{ TERM("term-rating", "难度分") }：{ $rating }。正在计算准确的分数…
explainer-rating = Sudoku Explainer{ TERM("term-rating", "难度分") }：{ $rating }（pearl { $pearl }，diamond { $diamond }）。
hardest-technique-needed = 需要的最难技巧：{ $technique }。
expected-minutes = 约{ $minutes }分钟
expected-hours = 约{ $hours }小时
rating-job = 正在评分…
a-digit-repeats = 有数字重复
some-digits-repeat = 有几个数字重复
repeats-in = { $digit }在{ $houses }重复了
check-was-cancelled = 检查已取消，所以可能无解、唯一解或多解。
not-checked = 未检查
no-solution-detail = 怎么填都无法同时满足这些{ -clue }，请对照原题核对。
one-of-several-detail = 这些数字符合{ -clue }，但别的填法也符合。可能漏了已知数。
several-solutions-detail = 按这些{ -clue }，盘面有不止一种填法，请对照原题核对。
already-solved-detail = 每一格都是{ -clue }，也没有重复。
is-a-sukaku = 这是一道{ -sukaku }：它的{ -candidate }就是已知条件。
one-of-several-solutions = 多个解中的一个
play-it = 开始做题
digits-here-are-clues = 在这里写的都是已知数。自己的答案请到“做题”里填。
puzzle-is-ready = 这是一道{ $level }题：需要{ $technique }，用时{ $time }。
see-how-it-is-solved = 看看怎么解
yours = 你填的

## Highlights

highlight = 高亮
highlight-digit = 高亮{ $digit }
pairs = 双值格
highlight-pairs = 高亮双值格

## A collection

unreadable = 无法读取
easiest = 从易到难
unsorted = 未排序
hardest = 从难到易
quickest = 用时从短到长
longest = 用时从长到短
lowest-rating = 难度分从低到高
highest-rating = 难度分从高到低
fewest-clues = 已知数从少到多
most-clues = 已知数从多到少
all = 全部
any-fault = 有问题的
duplicates-in-disguise = 等价的重复题
list-over-limit = 窗口最多列出{ $limit }道题，而这个文件里不止这么多。命令行可以全部读取。
list-filter = 显示
sort = 排序
filter-the-list = 筛选…
export-list = 导出列表
print-list = 打印列表
by-technique = 按技巧
by-symmetry = 按对称
faulty-first = 有问题的在前
show-them-all = 显示全部
rate-exactly = 精确评分
which-puzzles-to-list = 列出哪些题
hardest-technique = 最难的技巧
verdict-label = 检查结果
keep-duplicates = 保留
leave-duplicates-out = 去掉
only-duplicates = 只列出重复的题，排在一起
puzzles-listed = 列出了{ $count }道题
puzzles-listed-so-far = 目前列出了{ $count }道题
show-faulty = 显示{ $count }道有问题的题
finish-the-list = 列完剩下的
the-collection-cannot-be-read = 无法读取题集
collection-was-in = 它原来在{ $path }。
your-work-is-kept = 你的进度还在。
try-again = 重试
your-work-on = 你在第{ $number }题上的进度
no-longer-in-the-collection = 已不在题集里
place-in-list = { $number } / { $count }
place-in-growing-list = { $number } / { $count }+
no-longer-listed = 已不在列表里
reading = 正在读取…
go-to = 跳到
fold-the-list = 收起列表
unfold-the-list = 展开列表
go-to-puzzle-number = 跳到第几题
edited = 已修改
started = 已开始
has-cells-in-doubt = 请对照原页核对
same-as-puzzle = 与第{ $number }题等价
