//! A diagnosis in words, for the window and the command line alike.

use std::fmt;

use super::repairs::{ClueChange, Repair, Slip};
use super::{Ambiguity, AmbiguityReason, Diagnosis, ExtraRule, Finding, Proper, Removal};
use crate::board::{CellSet, Clues, Grid, Symmetry};
use crate::words::{counted, list, number, sentence};

impl Diagnosis {
    pub fn headline(&self) -> &'static str {
        match self.finding {
            Finding::Proper(_) => "One solution",
            Finding::Ambiguous(_) => "Several solutions",
            Finding::Contradictory { .. } => "No solution",
        }
    }

    /// Leads into the list of repairs, without a full stop.
    pub fn repairs_in_words(&self) -> String {
        format!("{} would leave exactly one solution", counted(self.repairs.len(), "single repair"))
    }

    /// Nothing if there is only one to compare, since the repairs name it.
    pub fn suspects_in_words(&self) -> Option<String> {
        let suspects = Some(self.suspects()).filter(|suspects| suspects.len() > 1)?;
        Some(format!(
            "Compare just these cells with the original: {}.",
            list(suspects.iter(), "and")
        ))
    }

    /// For clues without a duplicate.
    pub fn core_in_words(core: CellSet) -> String {
        let cells = list(core.iter(), "and");
        format!("No digit repeats, but these clues contradict each other: {cells}.")
    }
}

impl fmt::Display for Repair {
    /// What to do, without a full stop.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clues = || self.changes.iter().filter_map(|change| Some((change.cell, change.from?)));
        match (self.slip, &self.changes[..]) {
            (_, &[ClueChange { cell, from, to }]) => match (from, to) {
                (Some(from), Some(to)) => write!(f, "Change {cell} from {from} to {to}"),
                (Some(from), None) => write!(f, "Remove the {from} in {cell}"),
                (None, to) => write!(f, "Add {} in {cell}", list(to, "and")),
            },
            (Slip::Swapped, [a, b]) => write!(f, "Swap {} and {}", a.cell, b.cell),
            (Slip::Misplaced, [a, b]) => {
                let (from, to) = if a.from.is_some() { (a, b) } else { (b, a) };
                write!(f, "Move the {} from {} to {}", list(from.from, "and"), from.cell, to.cell)
            }
            (slip, changes) => {
                let way = if slip == Slip::SkippedBlank { "on" } else { "back" };
                let mut ends: Vec<_> = clues()
                    .next()
                    .into_iter()
                    .chain(clues().next_back())
                    .map(|clue| clue.0)
                    .collect();
                ends.dedup();
                write!(f, "Move {} {way} by one cell", list(ends, "to"))?;
                let restored =
                    changes.iter().filter_map(|change| change.to).count() > clues().count();
                match changes.last().filter(|_| restored) {
                    Some(last) => write!(f, ", and add {} in {}", list(last.to, "and"), last.cell),
                    None => Ok(()),
                }
            }
        }
    }
}

impl AmbiguityReason {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooFewClues => "too-few-clues",
            Self::MissingDigits(_) => "missing-digits",
            Self::EmptyLines(_) => "empty-lines",
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::TooFewClues => format!(
                "No puzzle with fewer than {} clues has just one solution.",
                Clues::MIN_GIVENS
            ),
            Self::MissingDigits(digits) => {
                format!(
                    "No clue is {}, so those digits could be swapped in any solution.",
                    list(digits.iter(), "or")
                )
            }
            Self::EmptyLines([a, b]) => sentence(format!(
                "{} and {} have no clue, so they could be swapped in any solution",
                a.in_words(),
                b.in_words()
            )),
        }
    }
}

impl ExtraRule {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
        }
    }

    /// Without a full stop.
    pub fn headline(self) -> &'static str {
        match self {
            Self::Diagonal => "This looks like a Sudoku X",
            Self::Windoku => "This looks like a Windoku",
        }
    }

    pub fn in_words(self) -> String {
        let regions = match self {
            Self::Diagonal => "both diagonals",
            Self::Windoku => "four more boxes",
        };
        format!(
            "It has exactly one solution if {regions} must also hold 1 to 9. Ninefold plays only \
             by the classic rules."
        )
    }
}

impl Ambiguity {
    pub fn in_words(&self) -> String {
        let at_least = if self.is_counted { "" } else { "at least " };
        let (count, cells) = (number(self.count), counted(self.undetermined.len(), "cell"));
        format!("{at_least}{count} solutions, which differ in {cells}.")
    }

    /// What to do, without a full stop.
    pub fn additions_in_words(&self) -> String {
        let clues = self.additions.iter().map(|clue| format!("{} in {}", clue.digit, clue.cell));
        format!("Add {} to leave just one", list(clues, "and"))
    }
}

impl fmt::Display for Removal {
    /// What to do, without a full stop.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Remove {}", list(self.cells.iter(), "and"))
    }
}

impl Removal {
    pub fn in_words(&self) -> String {
        let count = counted(self.cells.len(), "clue");
        let how_many = match self.is_fewest {
            true => format!("It takes removing {count} to leave a solution"),
            false => format!("Removing {count} leaves a solution, though fewer might do"),
        };
        let then = if self.leaves_one_solution { "just one" } else { "several" };
        format!("No single slip explains it. {how_many}; there would then be {then}.")
    }
}

impl Proper {
    pub fn in_words(&self, givens: &Grid) -> String {
        let clues = counted(givens.clue_count(), "clue");
        format!("One solution, from {clues} with {}.", self.symmetry_in_words())
    }

    /// `rotational symmetry`, or `no symmetry`.
    fn symmetry_in_words(&self) -> String {
        match self.symmetries.len() {
            0 => "no symmetry".into(),
            5 => "full symmetry".into(),
            _ => format!(
                "{} symmetry",
                list(self.symmetries.iter().copied().map(Symmetry::name), "and")
            ),
        }
    }

    pub fn redundancy_in_words(&self) -> String {
        match self.redundant.len() {
            0 => "It is minimal: every clue is needed.".into(),
            1 => "1 clue is redundant: it could be removed.".into(),
            count => format!("{count} clues are redundant: any one of them could be removed."),
        }
    }
}
