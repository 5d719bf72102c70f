//! The words for each step.

use super::{Contradiction, ForceReason, Method, Search, SearchStep, Status};
use crate::board::{Cell, Digit, DigitSet};
use crate::words::{counted, list};

/// A heading and a sentence or two about the step just taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub heading: String,
    pub text: String,
}

impl Search {
    pub fn narration(&self) -> Narration {
        let (heading, text) = match self.last_step() {
            None => self.opening(),
            Some(step) => self.describe(step),
        };
        let (heading, ending) = match self.status() {
            Status::Running => return Narration { heading, text },
            Status::Solved => ("Solved", "Every cell is filled, and nothing repeats."),
            Status::NoSolution => ("No solution", "There is nothing left to try."),
        };
        Narration { heading: heading.to_owned(), text: format!("{text} {ending}") }
    }

    fn opening(&self) -> (String, String) {
        let text = match (self.status(), self.method()) {
            (Status::NoSolution, _) => "A digit repeats among the clues.",
            (Status::Solved, _) => "There is nothing to search for.",
            (Status::Running, Method::Backtracking) => {
                "Take the first empty cell and try 1 to 9. Write the first digit that is not yet in \
                 its row, column or box, and move on. When none fits, go back one cell."
            }
            (Status::Running, Method::Smart) => {
                "Fill in every digit that is forced. When none is, guess in the cell with the \
                 fewest candidates, and take the guess back if it leads to a dead end."
            }
        };
        ("How it works".to_owned(), text.to_owned())
    }

    fn describe(&self, step: SearchStep) -> (String, String) {
        match step {
            SearchStep::Place { cell, digit, after } => {
                let which = match after {
                    None => "the first digit".to_owned(),
                    Some(after) => format!("the next digit after {after}"),
                };
                (
                    format!("Place {digit} in {cell}"),
                    format!("{digit} is {which} that is not in this row, column or box."),
                )
            }
            SearchStep::Backtrack { cell, after, erased } => {
                let mut text = no_digit_fits(cell, after);
                if let Some((earlier, digit)) = erased {
                    text += &format!(" Erase the {digit} in {earlier} and carry on from there.");
                }
                (format!("Backtrack from {cell}"), text)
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
        }
    }
}

fn no_digit_fits(cell: Cell, after: Option<Digit>) -> String {
    match after {
        None => format!("No digit fits in {cell}."),
        Some(after) if after.get() == 9 => format!("{cell} has been through all nine digits."),
        Some(after) => format!("No digit after {after} fits in {cell}."),
    }
}

fn guess(cell: Cell, digit: Digit, options: DigitSet) -> String {
    let options = list(options.iter(), "or");
    format!("Nothing is forced. {cell} has the fewest candidates left, {options}, so try {digit}.")
}
