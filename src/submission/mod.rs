//! Checking a student's program: its output for the input of "Valid Sudoku" or "Sudoku Solver".

mod read;

use crate::board::{Cell, CellSet, Conflict, Digit, Grid, IndexBase, Sheet, Source};
use crate::solver::{self, Outcome};
use crate::words::{counted, list, sentence};

const BASE: IndexBase = IndexBase::Zero;
pub const VALID_IS_NOT_SOLVABLE: &str =
    "But valid does not mean solvable: these clues have no solution.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub input: Grid,
    pub output: ProgramOutput,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramOutput {
    /// A solver's.
    Board(Grid),
    /// A validator's.
    Valid(bool),
    /// With the cause.
    Unreadable(String),
}

/// What a check of a submission has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub output: ProgramOutput,
    /// `None` if the output could not be read.
    pub is_right: Option<bool>,
    /// The output's digits over the input's.
    pub sheet: Sheet,
    pub wrong: CellSet,
    /// What the wrong cells should hold, where that is known.
    pub corrections: Grid,
    pub findings: Vec<OutputFinding>,
}

/// A sentence, and the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutputFinding {
    pub text: String,
    pub cells: CellSet,
}

impl Submission {
    pub fn assess(&self) -> Assessment {
        let mut assessment = Assessment {
            output: self.output.clone(),
            is_right: None,
            sheet: Sheet::from_givens(&self.input),
            wrong: CellSet::EMPTY,
            corrections: Grid::EMPTY,
            findings: Vec::new(),
        };
        let outcome = solver::solve(&self.input);
        match &self.output {
            ProgramOutput::Board(output) => assessment.check_board(&self.input, output, &outcome),
            ProgramOutput::Valid(said) => assessment.check_verdict(&self.input, *said, &outcome),
            ProgramOutput::Unreadable(cause) => assessment.say(sentence(cause)),
        }
        assessment
    }
}

impl Assessment {
    fn check_verdict(&mut self, input: &Grid, said: bool, outcome: &Outcome) {
        let conflicts = input.conflicts();
        let is_valid = conflicts.is_empty();
        self.is_right = Some(said == is_valid);
        let (word, and) = (
            if is_valid { "valid" } else { "invalid" },
            if said == is_valid { "and" } else { "but" },
        );
        self.say(format!("The board is {word}, {and} the output is {said}."));
        self.name_duplicates(&conflicts);
        if *outcome == Outcome::Unsolvable {
            self.say(VALID_IS_NOT_SOLVABLE);
        }
    }

    fn check_board(&mut self, input: &Grid, output: &Grid, outcome: &Outcome) {
        let changed = input.differences(output) & input.filled();
        for cell in (changed | (output.filled() - input.filled())).iter() {
            self.sheet[cell].entry = output.get(cell).map(|digit| (digit, Source::Player));
        }
        let is_solved = changed.is_empty() && output.is_solved();
        let has_solution = outcome.solution().is_some();
        self.is_right = Some(is_solved || !has_solution && output == input);
        if is_solved {
            self.say("It keeps every clue, fills every cell and repeats no digit.");
            if matches!(outcome, Outcome::Multiple(_)) {
                self.say("The input has other solutions too.");
            }
            return;
        }
        if !has_solution {
            self.say("The input has no solution, so the most that a solver can do is leave it as it was.");
        }
        if output == input {
            if has_solution {
                self.say(
                    "The output is the input, unchanged. A solver does that if it works on a copy, \
                     or if it goes on erasing digits after it has found the solution.",
                );
            }
            return;
        }
        let right = outcome.only_solution().unwrap_or(input);
        let different = output.differences(right) & right.filled() & output.filled();
        self.wrong = changed | different;
        self.corrections = right.without(CellSet::ALL - self.wrong);
        let compared = |cell: Cell| {
            let [has, should] =
                [output, right].map(|grid| grid.get(cell).map_or('.', Digit::to_char));
            format!("{} is '{has}' and should be '{should}'", BASE.cell(cell))
        };
        self.name_first(changed, "changes", "clue", compared);
        self.name_first(different - changed, "has", "wrong digit", compared);
        let empty = CellSet::ALL - output.filled() - changed;
        self.name_first(empty, "leaves", "empty cell", |cell| BASE.cell(cell));
        self.name_duplicates(&output.conflicts());
    }

    fn name_first(
        &mut self,
        cells: CellSet,
        verb: &str,
        noun: &str,
        name: impl Fn(Cell) -> String,
    ) {
        let Some(first) = cells.first() else { return };
        let lead = if cells.len() == 1 { ":" } else { ". The first:" };
        let text = format!("It {verb} {}{lead} {}.", counted(cells.len(), noun), name(first));
        self.findings.push(OutputFinding { text, cells });
    }

    fn name_duplicates(&mut self, conflicts: &[Conflict]) {
        const MAX_NAMED: usize = 3;
        for conflict in conflicts.iter().take(MAX_NAMED) {
            let (digit, house) = (conflict.digit(), BASE.house(conflict.house()));
            let places = list(conflict.cells().map(|cell| BASE.cell(cell)), "and");
            let text = sentence(format!("{house} repeats {digit}, at {places}"));
            self.findings.push(OutputFinding { text, cells: conflict.cells().collect() });
        }
        if conflicts.len() > MAX_NAMED {
            self.say(format!("In all, it has {}.", counted(conflicts.len(), "duplicate")));
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.findings.push(OutputFinding { text: text.into(), cells: CellSet::EMPTY });
    }
}
