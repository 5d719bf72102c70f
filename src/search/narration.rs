//! The words for each step.

use super::{
    Contradiction, ForceReason, Method, Moment, Search, SearchStep, Status, Trial, Validation,
    ValidationStep, Validator,
};
use crate::board::{Cell, Digit, DigitSet, IndexBase};
use crate::phrase::{Phrase, any_digit, phrase};
use crate::words::{counted, list, sentence};

/// A heading and a sentence or two about the step just taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub heading: Phrase,
    pub text: Phrase,
}

impl Narration {
    pub fn new(heading: impl Into<Phrase>, text: impl Into<Phrase>) -> Self {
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
            (Method::Backtracking, Some(_)) => {
                phrase!("{heading}. {text}", heading = &narration.heading, text = &narration.text)
            }
            _ => narration.text.clone(),
        };
        match search.status {
            Status::Running => narration,
            Status::Solved => Narration::new(
                "Solved",
                phrase!("{text} Every cell is filled, and nothing repeats.", text),
            ),
            Status::NoSolution => {
                Narration::new("No solution", phrase!("{text} There is nothing left to try.", text))
            }
        }
    }
}

fn describe_trial(cell: Cell, trial: Trial, base: IndexBase) -> Narration {
    let name = Phrase::cell_from(base, cell);
    match trial {
        Trial::Blocked(rejection) => {
            let (digit, house) = (rejection.digit, rejection.house);
            let passed = cell.houses().into_iter().take_while(|&other| other != house);
            let passed = list(passed.map(|house| base.house(house)), "or");
            let but = match passed.is_empty() {
                true => Phrase::default(),
                false => phrase!("no {digit} is in {passed}, but ", digit, passed),
            };
            let (house, by) = (base.house(house), Phrase::cell_from(base, rejection.by));
            Narration::new(
                phrase!("Test {digit} in {name}", digit, name),
                phrase!(
                    "{but}{house} already has {digit}, at {by}. So it is blocked.",
                    but,
                    house,
                    digit,
                    by
                )
                .capitalised(),
            )
        }
        Trial::Fits(digit) => {
            let houses = list(cell.houses().map(|house| base.house(house)), "or");
            Narration::new(
                phrase!("Test {digit} in {name}", digit, name),
                format!("No {digit} is in {houses}, so it fits."),
            )
        }
        Trial::NoneLeft => Narration::new(
            phrase!("Dead end in {name}", name),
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
        let name = |cell| Phrase::cell_from(base, cell);
        let (heading, text) = match step {
            SearchStep::Place { cell, digit, after } => {
                let which = after
                    .map_or("first digit".to_owned(), |after| format!("next digit after {after}"));
                let blockers = self.blockers(cell, base);
                (
                    phrase!("Place {digit} in {cell}", digit, cell = name(cell)),
                    phrase!("{blockers}The {which} that fits is {digit}.", blockers, which, digit),
                )
            }
            SearchStep::Backtrack { cell, after, erased } => {
                let none_fits = match after {
                    None => "No digit fits".to_owned(),
                    Some(after) if after.get() == 9 => "No digit comes after 9".to_owned(),
                    Some(after) => format!("No digit after {after} fits"),
                };
                let so = erased.map_or_else(Phrase::default, |(earlier, digit)| {
                    phrase!(", so erase the {digit} in {cell}", digit, cell = name(earlier))
                });
                let blockers = self.blockers(cell, base);
                (
                    phrase!("Backtrack from {cell}", cell = name(cell)),
                    phrase!("{blockers}{none_fits}{so}.", blockers, none_fits, so),
                )
            }
            SearchStep::Force { cell, digit, reason } => {
                let text = match reason {
                    ForceReason::OnlyCandidate => {
                        phrase!("{digit} is the only candidate left in {cell}.", digit, cell)
                    }
                    ForceReason::OnlyPlace(house) => {
                        phrase!(
                            "{cell} is the only place left for {digit} in {house}.",
                            cell,
                            digit,
                            house
                        )
                    }
                    ForceReason::OthersFailed => {
                        phrase!("Every other candidate of {cell} has led to a dead end.", cell)
                    }
                };
                (phrase!("Forced: {digit} in {cell}", digit, cell), text)
            }
            SearchStep::Guess { cell, digit, options } => {
                (phrase!("Guess: {digit} in {cell}", digit, cell), guess(cell, digit, options))
            }
            SearchStep::DeadEnd(contradiction) => {
                let text = match contradiction {
                    Contradiction::NoCandidate(cell) => {
                        phrase!("{cell} has no candidate left.", cell)
                    }
                    Contradiction::NoPlace(digit, house) => {
                        phrase!("There is no place left for {digit} in {house}.", digit, house)
                    }
                };
                ("Dead end".into(), text)
            }
            SearchStep::Retract { cell, digit, followers } => {
                let also = match followers {
                    0 => String::new(),
                    _ => format!(" and the {} that followed from it", counted(followers, "digit")),
                };
                (
                    phrase!("Backtrack to {cell}", cell),
                    phrase!(
                        "The guess of {digit} in {cell} led nowhere. Erase it{also}.",
                        digit,
                        cell,
                        also
                    ),
                )
            }
        };
        Narration { heading, text }
    }
}

fn guess(cell: Cell, digit: Digit, options: DigitSet) -> Phrase {
    phrase!(
        "Nothing is forced. {cell} has the fewest candidates left, {options}, so try {digit}.",
        cell,
        options = any_digit(options),
        digit
    )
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
        Narration::new(heading, text)
    }
}
