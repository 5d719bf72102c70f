## Hints

nothing-to-check-against = The clues do not have exactly one solution, so there is none to check your work against.
nothing-clashes-so-far = Nothing clashes so far
no-step-found = No step found
which-technique = Which technique?
technique-is = The technique is: { $technique }.
about-this-technique = About this technique
apply-it = Apply it
which-digit = Which digit?
tell-me-more = Tell me more
proved = Proved
proved-if-unique = Proved if unique
not-proved = Not proved
no-step-does-that = No step here does that.
all-step-count =
    { $count ->
        [one] All { $count } step here
       *[other] All { $count } steps here
    }
filtered-step-count =
    { $count ->
        [one] { $listed } of { $count } step here
       *[other] { $listed } of { $count } steps here
    }
any-digit = Any digit
filter-by-digit = Filter by digit
cell = Cell
digit = Digit
any-cell = Any cell
filter-by-cell = Filter by cell
gives-a-digit = Gives a digit
solves-it = Solves it
result = Result
any-result = Any result
filter-by-result = Filter by result

## Why not this one?

not-removed-by-techniques = The techniques that are switched on do not remove { $digit } from { $cell }.
candidate-is-true = Nothing can remove it: { $cell } is { $digit }.
easier-path-removes =
    { $steps ->
        [one] A path of { $steps } easier step also removes it.
       *[other] A path of { $steps } easier steps also removes it.
    }
only-a-path-removes =
    { $steps ->
        [one] No short argument removes { $digit } from { $cell } yet. It takes a path of { $steps } step.
       *[other] No short argument removes { $digit } from { $cell } yet. It takes a path of { $steps } steps.
    }
why-not-digit = Why not the { $digit }?
step-through-the-path = Step through the path

## Mistakes

no-right-digit-ruled-out = You have ruled out no right digit.
your-digits-are-right =
    { $count ->
        [1] Your one digit is right.
        [2] Both of your digits are right.
       *[other] All { $count } of your digits are right.
    }
no-mistakes-so-far = No mistakes so far
the-puzzle-is-fine = The puzzle is fine.
give-me-a-hint = Give me a hint
candidates-rule-out-right =
    { $count ->
        [one] Your { -candidates } rule out the right digit in { $count } cell.
       *[other] Your { -candidates } rule out the right digit in { $count } cells.
    }
restore-them = Restore them
your-digits-are-wrong =
    { $count ->
        [one] One of your digits is wrong.
       *[other] { $count } of your digits are wrong.
    }
erase-wrong-digits =
    { $count ->
        [one] Erase it
       *[other] Erase them
    }
it-is-the-puzzle-not-you = It is the puzzle, not you
this-cannot-be-finished = This cannot be finished
there-are-mistakes =
    { $count ->
        [one] There is a mistake
       *[other] There are mistakes
    }
show-me = Show me
why-digit-is-wrong = Why the { $digit } is wrong
sukaku-forbids = The { -candidates } of this { TERM("term-sukaku", "Sukaku") } do not allow it in { $cell }.
argument-too-long = It leads to a { -contradiction } only by an argument too long to follow.
rewind-restores = That restores the { -candidates } that you should have kept.
only-restore-those = Only restore those
rewind-takes-wrong =
    { $count ->
        [one] That takes away your wrong digit.
       *[other] That takes away your { $count } wrong digits.
    }
erase-only-wrong =
    { $count ->
        [one] Erase only the wrong one
       *[other] Erase only the wrong ones
    }
rewind-costs-nothing = You lose no right digit.
rewind-takes-right =
    { $count ->
        [one] It also takes away { $count } right digit that you wrote later.
       *[other] It also takes away { $count } right digits that you wrote later.
    }
rewind-question = Go back to your first mistake?

## Repairs

a-clue-is-wrong = A clue is probably mistyped
show-the-clues-that-contradict = Show the clues that contradict
hide-the-contradiction = Hide the contradiction
any-one-suffices = Take any one of them away, and the others fit together.
several-by-classic-rules = By those it has several.
treat-as-classic = It is a classic puzzle: look for a typo
those-are-shaded = Those are shaded.
more-clues-needed =
    { $count ->
        [one] { $count } { -clue } more would leave one solution.
       *[other] { $count } { -clues } more would leave one solution.
    }
a-clue-is-missing = A clue is probably missing
suggest-the-clues = Suggest the clues
hide-the-suggestion = Hide the suggestion
look-through-the-solutions = Look through the solutions
hide-the-shading = Hide the shading
show-the-shading = Show the shading
previous-solution = Previous solution
next-solution = Next solution
solution-of-first = Solution { $number } of the first { $count }
solution-of = Solution { $number } of { $count }
differs-from-next = Framed cells differ from the next one.
differs-from-previous = Framed cells differ from the previous one.
back-to-the-clues = Back to the clues
for-setters = For setters
minimise-symmetrically = Minimise symmetrically
show-which = Show which
hide-them = Hide them
minimise-detail =
    { $count ->
        [one] Removes { $count } clue, after which no more can go
       *[other] Removes { $count } clues, after which no more can go
    }
compare-framed-cells = Compare just the framed cells with the original.
show-less-likely =
    { $count ->
        [one] Show { $count } less likely repair
       *[other] Show { $count } less likely repairs
    }
show-fewer = Show fewer
apply-repair = Apply: { $text }
apply = Apply

## The verdict

late-clue-question = Was this your own answer?
late-clue = The puzzle had exactly one solution before you added { $cell }. Now it has none.
late-clues-question = Were these your own answers?
late-clues = The puzzle had exactly one solution before you added { $count } more digits. Now it has none.
yes-check-it = Yes, check it
no-it-is-a-clue = No, it is a clue
yes-check-them = Yes, check them
no-they-are-clues = No, they are clues
rated = rated { $rating }
explainer-rating-so-far = Sudoku Explainer { TERM("term-rating", "rating") }: { $rating }. Working out the exact value…
explainer-rating = Sudoku Explainer { TERM("term-rating", "rating") }: { $rating } (pearl { $pearl }, diamond { $diamond }).
hardest-technique-needed = The hardest technique that it needs: { $technique }.
expected-minutes = about { $minutes } min
expected-hours = about { $hours } hours
rating-job = Rating…
a-digit-repeats = A digit repeats
some-digits-repeat = Some digits repeat
repeats-in = { $digit } repeats in { $houses }
check-was-cancelled = The check was cancelled, so there may be no solution, one or several.
not-checked = Not checked
no-solution-detail = No way of filling the grid fits all the { -clues }. Compare them with the original.
one-of-several-detail = These digits fit the { -clues }, but so do others. A clue may be missing.
several-solutions-detail = These { -clues } can be completed in more than one way. Compare them with the original.
already-solved-detail = Every cell is a { -clue }, and no digit repeats.
is-a-sukaku = This is a { TERM("term-sukaku", "Sukaku") }: its { -candidates } are its { -clues }.
one-of-several-solutions = One of several solutions
play-it = Play it
digits-here-are-clues = Digits that you write here are clues. Your own answers go in Play.
puzzle-is-ready = This puzzle is { $level }: it needs { $technique }, and should take { $time }.
see-how-it-is-solved = See how it is solved
yours = Yours

## Highlights

highlight = Highlight
highlight-digit = Highlight { $digit }
pairs = Pairs
highlight-pairs = Highlight pairs

## A collection

unreadable = Unreadable
easiest = Easiest
unsorted = Unsorted
hardest = Hardest
quickest = Quickest
longest = Longest
lowest-rating = Lowest rating
highest-rating = Highest rating
fewest-clues = Fewest clues
most-clues = Most clues
all = All
any-fault = Any fault
duplicates-in-disguise = Duplicates in disguise
list-over-limit = The window lists at most { $limit } puzzles, and this file has more. The command line reads them all.
list-filter = Show
sort = Sort
filter-the-list = Filter…
export-list = Export list
print-list = Print list
by-technique = By technique
by-symmetry = By symmetry
faulty-first = Faulty first
show-them-all = Show them all
rate-exactly = Rate them exactly
which-puzzles-to-list = Which puzzles to list
hardest-technique = Hardest technique
verdict-label = Verdict
keep-duplicates = Keep them
leave-duplicates-out = Leave them out
only-duplicates = List only them, side by side
puzzles-listed =
    { $count ->
        [one] { $count } puzzle listed
       *[other] { $count } puzzles listed
    }
puzzles-listed-so-far =
    { $count ->
        [one] { $count } puzzle listed so far
       *[other] { $count } puzzles listed so far
    }
show-faulty =
    { $count ->
        [one] Show { $count } faulty puzzle
       *[other] Show { $count } faulty puzzles
    }
finish-the-list = Finish the list
the-collection-cannot-be-read = The collection cannot be read
collection-was-in = It was in { $path }.
your-work-is-kept = Your work is kept.
try-again = Try again
your-work-on = Your work on puzzle { $number }
no-longer-in-the-collection = No longer in the collection
place-in-list = { $number } of { $count }
place-in-growing-list = { $number } of { $count }+
no-longer-listed = No longer listed
reading = Reading…
go-to = Go to
fold-the-list = Fold the list
unfold-the-list = Unfold the list
go-to-puzzle-number = Go to puzzle number
edited = edited
started = started
has-cells-in-doubt = check against the page
same-as-puzzle = The same as puzzle { $number }
