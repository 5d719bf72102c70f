//! The words for each step.

use super::{
    Contradiction, ForceReason, Method, Moment, Search, SearchStep, Status, Trial, Validation,
    ValidationStep, Validator,
};
use crate::board::{Cell, Digit, DigitSet, IndexBase};
use crate::words::{counted, list, sentence};

/// A heading and a sentence or two about the step just taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub heading: String,
    pub text: String,
}

impl Narration {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into() }
    }
}

impl Moment {
    /// Only backtracking has code, so smart search numbers from 1 whatever the `base`.
    pub fn narration(&self, base: IndexBase) -> Narration {
        let search = &self.search;
        let narration = match (self.trial(), search.last) {
            (Some((cell, trial)), _) => return describe_trial(cell, trial, base),
            (None, Some(step)) => search.describe(step, base),
            (None, None) => search.opening(),
        };
        // An ending has its own heading, and only the one that it replaces names backtracking's cell.
        let text = match (search.method, search.last) {
            (Method::Backtracking, Some(_)) => format!("{}. {}", narration.heading, narration.text),
            _ => narration.text.clone(),
        };
        match search.status {
            Status::Running => narration,
            Status::Solved => Narration::new(
                "Solved",
                format!("{text} Every cell is filled, and nothing repeats."),
            ),
            Status::NoSolution => {
                Narration::new("No solution", format!("{text} There is nothing left to try."))
            }
        }
    }
}

fn describe_trial(cell: Cell, trial: Trial, base: IndexBase) -> Narration {
    let name = base.cell(cell);
    match trial {
        Trial::Blocked(rejection) => {
            let (digit, house) = (rejection.digit, rejection.house);
            let passed = cell.houses().into_iter().take_while(|&other| other != house);
            let passed = list(passed.map(|house| base.house(house)), "or");
            let but =
                if passed.is_empty() { passed } else { format!("no {digit} is in {passed}, but ") };
            let (house, by) = (base.house(house), base.cell(rejection.by));
            Narration::new(
                format!("Test {digit} in {name}"),
                sentence(format!("{but}{house} already has {digit}, at {by}. So it is blocked")),
            )
        }
        Trial::Fits(digit) => {
            let houses = list(cell.houses().map(|house| base.house(house)), "or");
            Narration::new(
                format!("Test {digit} in {name}"),
                format!("No {digit} is in {houses}, so it fits."),
            )
        }
        Trial::NoneLeft => Narration::new(
            format!("Dead end in {name}"),
            "This cell has been through all nine digits, so its call returns false.",
        ),
    }
}

impl Search {
    fn opening(&self) -> Narration {
        let text = match (self.status(), self.method()) {
            (Status::NoSolution, _) => "A digit repeats among the clues.",
            (Status::Solved, _) => "There is nothing to search for.",
            (Status::Running, Method::Backtracking) => {
                "Try 1 to 9 in the first empty cell. Write the first that fits, and move on. When \
                 none fits, go back one cell."
            }
            (Status::Running, Method::Smart) => {
                "Fill in every digit that is forced. When none is, guess in the cell with the \
                 fewest candidates, and take the guess back if it leads to a dead end."
            }
        };
        Narration::new("How it works", text)
    }

    /// `Row 1 has 3 and 5. Box 1 has 6. `, for the digits that the last move rejected in `cell`.
    fn blockers(&self, cell: Cell, base: IndexBase) -> String {
        let rejections = self.rejections();
        let in_house = |house| {
            let blocked = rejections.iter().filter(|rejection| rejection.house == house);
            let digits = list(blocked.map(|rejection| rejection.digit), "and");
            (!digits.is_empty())
                .then(|| sentence(format!("{} has {digits}", base.house(house))) + " ")
        };
        cell.houses().into_iter().filter_map(in_house).collect()
    }

    fn describe(&self, step: SearchStep, base: IndexBase) -> Narration {
        let (heading, text) = match step {
            SearchStep::Place { cell, digit, after } => {
                let which = after
                    .map_or("first digit".to_owned(), |after| format!("next digit after {after}"));
                (
                    format!("Place {digit} in {}", base.cell(cell)),
                    format!("{}The {which} that fits is {digit}.", self.blockers(cell, base)),
                )
            }
            SearchStep::Backtrack { cell, after, erased } => {
                let none_fits = match after {
                    None => "No digit fits".to_owned(),
                    Some(after) if after.get() == 9 => "No digit comes after 9".to_owned(),
                    Some(after) => format!("No digit after {after} fits"),
                };
                let so = erased.map_or(String::new(), |(earlier, digit)| {
                    format!(", so erase the {digit} in {}", base.cell(earlier))
                });
                (
                    format!("Backtrack from {}", base.cell(cell)),
                    format!("{}{none_fits}{so}.", self.blockers(cell, base)),
                )
            }
            SearchStep::Force { cell, digit, reason } => {
                let text = match reason {
                    ForceReason::OnlyCandidate => {
                        format!("{digit} is the only candidate left in {cell}.")
                    }
                    ForceReason::OnlyPlace(house) => {
                        format!(
                            "{cell} is the only place left for {digit} in {}.",
                            house.in_words()
                        )
                    }
                    ForceReason::OthersFailed => {
                        format!("Every other candidate of {cell} has led to a dead end.")
                    }
                };
                (format!("Forced: {digit} in {cell}"), text)
            }
            SearchStep::Guess { cell, digit, options } => {
                (format!("Guess: {digit} in {cell}"), guess(cell, digit, options))
            }
            SearchStep::DeadEnd(contradiction) => {
                let text = match contradiction {
                    Contradiction::NoCandidate(cell) => format!("{cell} has no candidate left."),
                    Contradiction::NoPlace(digit, house) => {
                        format!("There is no place left for {digit} in {}.", house.in_words())
                    }
                };
                ("Dead end".to_owned(), text)
            }
            SearchStep::Retract { cell, digit, followers } => {
                let also = match followers {
                    0 => String::new(),
                    _ => format!(" and the {} that followed from it", counted(followers, "digit")),
                };
                (
                    format!("Backtrack to {cell}"),
                    format!("The guess of {digit} in {cell} led nowhere. Erase it{also}."),
                )
            }
        };
        Narration { heading, text }
    }
}

fn guess(cell: Cell, digit: Digit, options: DigitSet) -> String {
    let options = list(options.iter(), "or");
    format!("Nothing is forced. {cell} has the fewest candidates left, {options}, so try {digit}.")
}

impl Validation {
    /// It is always watched beside its code, so it numbers from 0.
    pub fn narration(&self) -> Narration {
        let base = IndexBase::Zero;
        let Some(step) = self.last_step() else {
            let text = match self.validator() {
                Validator::ThreePasses => {
                    "Go through each row, then each column, then each box, with one set of the \
                     digits seen in it so far."
                }
                Validator::OnePass => {
                    "Visit each cell once, and test its digit against three of 27 sets: those of \
                     its row, its column and its box."
                }
            };
            return Narration::new("How it works", text);
        };
        let (heading, text) = match step {
            ValidationStep::Clear(house) => (
                format!("Start {}", base.house(house)),
                format!("Clear the set, since only a repeat within this {} matters.", house.noun()),
            ),
            ValidationStep::Skip(cell, _) => (
                format!("Skip {}", base.cell(cell)),
                "The cell is empty, so there is nothing to test.".to_owned(),
            ),
            ValidationStep::BoxIndex(cell) => {
                let (i, j, b) = (cell.row(), cell.column(), cell.houses()[2].offset());
                let text = format!(
                    "Divide by 3 and round down: {i} gives {} and {j} gives {}. With three boxes \
                     across, that is box {b}.",
                    i / 3,
                    j / 3
                );
                (format!("Find the box of {}", base.cell(cell)), text)
            }
            ValidationStep::Add { cell, digit, house } => (
                format!("Add {digit} to {}", base.house(house)),
                format!("The {digit} in {} is not in the set yet, so it goes in.", base.cell(cell)),
            ),
            ValidationStep::Duplicate { cell, digit, house, twin } => {
                let (cell, house, twin) = (base.cell(cell), base.house(house), base.cell(twin));
                let text = format!(
                    "The {digit} in {cell} is already in the set of {house}, from {twin}. So the \
                     board is invalid."
                );
                ("Invalid".to_owned(), text)
            }
            ValidationStep::Valid => (
                "Valid".to_owned(),
                "No set was given a digit twice, so the board is valid.".to_owned(),
            ),
        };
        Narration { heading, text }
    }
}
