## Recipes for books

recipe-forms-of-easy = 简单
recipe-forms-of-medium = 中等
recipe-forms-of-hard = 困难
recipe-forms-of-expert = 专家
recipe-forms-of-extreme = 极难
recipe-forms-of-rising = 递增
recipe-words-to-skip = 道 题 和
recipe-example = 50简单，100中等，50困难，递增
recipe-expected-number = 应为数目或“递增”，而不是“{ $word }”
recipe-expected-level = { $count }后面应为难度（{ $levels }）或技巧（如x-wing）
recipe-is-empty = 请写明每种难度各要几道，如“{ $example }”
recipe-too-long = 一个方案最多出{ $count }道题

## On the page

book-of-one-level = { $level }题{ $count }道
book-of-levels = 共{ $count }道题，从{ $first }到{ $last }
contents = 目录
how-to-play = 玩法
book-rules = 在每个空格里填入1到9中的一个数字，使每一行、每一列和每个3×3的宫里，九个数字都恰好出现一次。每道题都有唯一解。
book-worked-example = 下面是找出一个数字的一种办法。行从上往下数，列从左往右数。
puzzle-number = 第{ $number }题
puzzle-numbers = 第{ $first }至{ $last }题
titled-puzzle = { $number }. { $title }
solution-on-page = 答案见第{ $number }页
solution = 答案
book-solutions = 答案
worksheet-name = 姓名
worksheet-date = 日期

## Paper and files

paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-6x9 = 6×9英寸
paper-other = 其他
pdf-document = PDF文档
svg-picture = SVG图片
png-picture = PNG图片

## Trouble

nothing-to-print = 没有可以打印的题目
too-many-to-print = 题目超过了{ $count }道，一次最多只能打印这么多
several-pages = 内容不止一页，而只有PDF可以有多页
drawing-failed = 绘制失败（{ $cause }）
drawing-too-large = 尺寸太大
expected-paper = 应为a4、letter、a5，或5.5x8.5（英寸）、140x216mm这样的尺寸，边长3到48英寸
expected-first-number = 起始编号应在1到{ $most }之间
imprint-too-long = 版权页最多只能有{ $limit }个字符
imprint-not-text = 它不是UTF-8或UTF-16文本；请另存为UTF-8纯文本
book-too-thin = 这本书有{ $count }页，而亚马逊KDP至少要{ $least }页；请增加题目，或减少每页的题数
book-too-thick = 这本书有{ $count }页，而亚马逊KDP最多接受{ $most }页；请增加每页的题数，或分成两册
book-candidates-too-small = 最小的字只有{ $size }磅，而亚马逊KDP要求不小于{ $least }磅；请去掉候选数，或用更大的纸、每页少排几题
book-type-too-small = 最小的字只有{ $size }磅，而亚马逊KDP要求不小于{ $least }磅；请用更大的纸，或每页少排几题
book-size-not-taken = 亚马逊KDP接受4×6到8.5×11.69英寸的页面；请在这个范围内选择
book-page-count = 这本书有{ $count }页，封面要按这个页数制作。
left-out-more = 另外{ $count }道
left-out-number = 第{ $number }题
left-out-copy = 第{ $copy }题（同第{ $first }题）
left-out-faulty = 书中略去了{ $count }道没有唯一解可求的题：{ $puzzles }
left-out-duplicates = 书中略去了{ $count }道与前面相同或等价的题：{ $puzzles }
