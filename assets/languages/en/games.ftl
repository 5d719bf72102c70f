## Ratings

level-and-rating = { $level } { $rating }

## What to learn next

hinted-last-game = You needed a hint for { $topic } in your last game.
hinted-every-game = You needed a hint for { $topic } in each of your last { $games } games.
hinted-some-games = You needed a hint for { $topic } in { $hinted } of your last { $games } games.

## The names of puzzles

level-puzzle = { $level } puzzle
daily-puzzle = Daily puzzle, { $day } { month-name } { $year }
technique-puzzle = { $technique } puzzle
your-own-puzzle = Your own puzzle
untitled = Untitled
puzzle-of-file = { $name }, puzzle { $number }

## Samples

sample-gentle = Gentle
sample-gentle-detail = Every digit is forced
sample-tricky = Tricky
sample-tricky-detail = Needs more than singles
sample-fiendish = Fiendish
sample-fiendish-detail = Arto Inkala’s famously hard puzzle
sample-marathon = Marathon
sample-marathon-detail = 69 million backtracking placements
sample-misprint = Misprint
sample-misprint-detail = No duplicates, yet no solution

## A game in a list

won = Won
won-with-hints =
    { $count ->
        [one] Won with { $count } hint
       *[other] Won with { $count } hints
    }
solved-for-you = Solved for you
today = Today
yesterday = Yesterday
day-and-month = { $day } { short-month-name }
day-month-and-year = { $day } { short-month-name } { $year }
you-have-begun-this-puzzle = You have begun this puzzle
continue-that-game = Continue that game
what-to-learn-next = What to learn next
learn-it = Learn it

## The first screen

or-bring-your-own-puzzle = Or bring your own puzzle
bring-your-own-detail = Type its clues row by row, with Space for each blank. Or open or paste it, as text, a photo or a screenshot.
samples = Samples
level-game = { $level } game
weekday-and-date = { weekday-name } { $day } { month-name }
days-in-a-row = { $days } days in a row

## My games

back = Back
back-to-my-board = Back to my board
board-as-you-left-it = Your board is as you left it
in-progress = In progress
finished = Finished
looking-for-your-games = Looking for your games…
no-finished-games = You have not finished a game yet.
no-games-yet = Every game that you begin is kept here, with its time and its moves.
deleted-game = Deleted “{ $name }”
show = Show
show-game = Show { $name }
continue-game = Continue { $name }
replay = Replay
replay-game = Replay { $name }
delete = Delete
delete-game = Delete { $name }

## Statistics

time-and-day = { $time } ({ $day })
chart-of-times = { $level } times, from { $first } to { $last }
finished-count = Finished
best = Best
median = Median
times = Times
daily-puzzles = Daily puzzles
level-statistics = { $level }: { $wins } finished, best { $best }, median { $median }
daily-introduction = There is a new one every day, the same for everyone.
longest-run =
    { $longest ->
        [one] Your longest run is { $longest } day.
       *[other] Your longest run is { $longest } days.
    }
run-and-longest =
    { $run ->
        [one] You are on a run of { $run } day. Your record is { $longest }.
       *[other] You are on a run of { $run } days. Your record is { $longest }.
    }
days-won = Won on { $won } of the last { $count } days

## The timer

timer-hidden = Timer hidden
hide-the-timer = Hide the timer
pause = Pause
resume = Resume
start-the-timer = Start the timer

## The end of a game

you-solved-it = You solved it
every-house-is-full = Every row, column and box holds 1 to 9.
hints-and-mistakes =
    { $hints ->
        [0]
            { $mistakes ->
                [0] With no hints and no mistakes.
                [one] With no hints and { $mistakes } mistake.
               *[other] With no hints and { $mistakes } mistakes.
            }
        [one]
            { $mistakes ->
                [0] With { $hints } hint and no mistakes.
                [one] With { $hints } hint and { $mistakes } mistake.
               *[other] With { $hints } hint and { $mistakes } mistakes.
            }
       *[other]
            { $mistakes ->
                [0] With { $hints } hints and no mistakes.
                [one] With { $hints } hints and { $mistakes } mistake.
               *[other] With { $hints } hints and { $mistakes } mistakes.
            }
    }
not-counted-as-win = The solver wrote on this board, so it is not counted as a win.
sets-no-record = It was not timed from the start, so it sets no record.
daily-run = That is { $run } daily puzzles in a row.
first-time = Your first win at { $level } sets the time to beat.
new-best = Your new best at { $level }, by { $gap }.
equals-best = That equals your best at { $level }.
behind-best = Your best at { $level } is { $best }, which is { $gap } faster.
another = Another
playing = Playing

## Words that the messages above share

month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
short-month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
