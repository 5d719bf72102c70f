## The language

# Its own name for itself, in the menu of languages.
language-name = English
# Between the groups of three digits in a number.
thousands-separator = ,
# A rating is not written with this, since its scale has a point in every language.
decimal-number = { $whole }.{ $tenths }
# Makes a clause, such as the cause of an error, into a sentence.
sentence = { CAPITAL($clause) }.
name-and-value = { $name }: { $value }

## What stands between the items of a list, and before its last item

between-items = { ", " }
before-last-and = { " and " }
before-last-or = { " or " }
# In “rows 2, 5 and 7”.
before-last-number = { " and " }
between-details = { ", " }
# For items that have commas or lists of their own.
between-groups = { "; " }
between-cell-groups = { "; " }
before-last-group-and = { "; and " }
before-last-group-or = { "; or " }
between-clauses-and = { ", and " }
between-clauses-or = { ", or " }
between-sentences = { " " }
dot-between = { " · " }

## Places on the board

row-number = row { $number }
column-number = column { $number }
box-number = { -box } { $number }
row-numbers = rows { $numbers }
column-numbers = columns { $numbers }
box-numbers = { -boxes } { $numbers }
# One cell, or several of one row. $columns is a list of $count numbers.
cells-in-row =
    { $count ->
        [one] row { $row }, column { $columns }
       *[other] row { $row }, columns { $columns }
    }
cells-in-column =
    { $count ->
        [one] column { $column }, row { $rows }
       *[other] column { $column }, rows { $rows }
    }
# The list ends in “or”.
any-cell-in-row = row { $row }, column { $columns }
any-cell-in-column = column { $column }, row { $rows }
conflict =
    { $count ->
        [2] { $digit } appears twice in { $house }
       *[other] { $digit } appears { $count } times in { $house }
    }
cells-alone = { CAPITAL($cells) }

## Counts

clue-count =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
candidate-count =
    { $count ->
        [one] { $count } candidate
       *[other] { $count } candidates
    }
puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }

## Levels

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme
level-easy-in-sentence = easy
level-medium-in-sentence = medium
level-hard-in-sentence = hard
level-expert-in-sentence = expert
level-extreme-in-sentence = extreme

## Verdicts

one-solution = One solution
several-solutions = Several solutions
no-solution = No solution
already-solved = Already solved
solved = Solved

## Buttons that many places have

cancel = Cancel
ok = OK
close = Close

## Symmetries

symmetry-rotational = Rotational
symmetry-mirror = Mirror
symmetry-flip = Flip
symmetry-diagonal = Diagonal
symmetry-anti-diagonal = Anti-diagonal
symmetry-quarter-turn = Quarter turn
# These six come before the word “symmetry”.
symmetry-rotational-in-sentence = rotational
symmetry-mirror-in-sentence = mirror
symmetry-flip-in-sentence = flip
symmetry-diagonal-in-sentence = diagonal
symmetry-anti-diagonal-in-sentence = anti-diagonal
symmetry-quarter-turn-in-sentence = quarter-turn
