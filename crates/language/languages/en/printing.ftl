## Recipes for books. A recipe is typed, in any of the languages.

# These are not shown. Each lists the words that may be typed, in lower case and with spaces between them.
recipe-forms-of-easy = easy
recipe-forms-of-medium = medium
recipe-forms-of-hard = hard
recipe-forms-of-expert = expert
recipe-forms-of-extreme = extreme
recipe-forms-of-rising = rising
recipe-words-to-skip = and puzzle puzzles sudoku sudokus
recipe-example = 50 easy, 100 medium, 50 hard, rising
recipe-expected-number = expected a number or “rising”, not “{ $word }”
recipe-expected-level = after { $count } comes a level ({ $levels }) or a technique, such as x-wing
recipe-is-empty = say how many of each level, as in “{ $example }”
recipe-too-long = a recipe makes at most { $count } puzzles

## On the page

book-of-one-level =
    { $count ->
        [one] { $count } { $level } puzzle
       *[other] { $count } { $level } puzzles
    }
book-of-levels =
    { $count ->
        [one] { $count } puzzle, { $first } to { $last }
       *[other] { $count } puzzles, { $first } to { $last }
    }
contents = Contents
how-to-play = How to play
book-rules = Write a digit from 1 to 9 in each empty cell, so that every row, every column and every 3×3 box holds each digit once. Each puzzle has exactly one solution.
book-worked-example = Here is one way to find a digit. Rows are numbered from the top, and columns from the left.
puzzle-number = Puzzle { $number }
puzzle-numbers = Puzzles { $first } to { $last }
titled-puzzle = { $number }. { $title }
solution-on-page = Solution on page { $number }
solution = Solution
book-solutions = Solutions
worksheet-name = Name
worksheet-date = Date

## Paper and files

paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-6x9 = 6×9 in
paper-other = Other
pdf-document = PDF document
svg-picture = SVG picture
png-picture = PNG picture

## Trouble

nothing-to-print = there is no puzzle to print
too-many-to-print = there are more than { $count } puzzles, which is the most that can be printed at once
several-pages = this takes more than one page, and only a PDF can have several
drawing-failed = the drawing failed ({ $cause })
drawing-too-large = it is too large
expected-paper = expected a4, letter, a5, or a size such as 5.5x8.5 in inches or 140x216mm, with sides from 3 to 48 inches
expected-first-number = the first number must be from 1 to { $most }
imprint-too-long = the copyright page may have at most { $limit } characters
imprint-not-text = it is not text in UTF-8 or UTF-16; save it as plain text in UTF-8
book-too-thin = the book has { $count } pages, and Amazon’s KDP takes at least { $least }; add puzzles, or put fewer on a page
book-too-thick = the book has { $count } pages, and Amazon’s KDP takes at most { $most }; put more puzzles on a page, or make two volumes
book-candidates-too-small = the smallest type has { $size } points, and Amazon’s KDP takes none under { $least }; leave out the candidates, or put fewer puzzles on a larger page
book-type-too-small = the smallest type has { $size } points, and Amazon’s KDP takes none under { $least }; use a larger page, or put fewer puzzles on it
book-size-not-taken = Amazon’s KDP takes pages from 4×6 to 8.5×11.69 inches; choose a size between those
book-page-count = The book has { $count } pages. Its cover is made for that number.
left-out-more = { $count } more
left-out-number = number { $number }
left-out-copy = number { $copy } is number { $first }
left-out-faulty =
    { $count ->
        [one] the book leaves out { $count } puzzle without exactly one solution to find: { $puzzles }
       *[other] the book leaves out { $count } puzzles without exactly one solution to find: { $puzzles }
    }
left-out-duplicates =
    { $count ->
        [one] the book leaves out { $count } puzzle that came before, perhaps in disguise: { $puzzles }
       *[other] the book leaves out { $count } puzzles that came before, perhaps in disguise: { $puzzles }
    }
