//! A diagnosis in words, for the window and the command line alike.

use super::repairs::{ClueChange, Repair, Slip};
use super::{Ambiguity, AmbiguityReason, Diagnosis, ExtraRule, Finding, Proper, Removal};
use crate::board::{CellSet, Clues, Digit, Grid, Symmetry};
use crate::phrase::{Conjunction, Phrase, all_cells, all_digits, phrase};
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
    pub fn core_in_words(core: CellSet) -> Phrase {
        phrase!(
            "No digit repeats, but these clues contradict each other: {cells}.",
            cells = all_cells(core)
        )
    }
}

impl Repair {
    /// What to do, without a full stop.
    pub fn in_words(&self) -> Phrase {
        let digit = |digit: Option<Digit>| all_digits(digit.into_iter().collect());
        match (self.slip, &self.changes[..]) {
            (_, &[ClueChange { cell, from, to }]) => match (from, to) {
                (Some(from), Some(to)) => {
                    phrase!("Change {cell} from {from} to {to}", cell, from, to)
                }
                (Some(from), None) => phrase!("Remove the {from} in {cell}", from, cell),
                (None, to) => phrase!("Add {to} in {cell}", to = digit(to), cell),
            },
            (Slip::Swapped, [_, _]) => phrase!("Swap {cells}", cells = all_cells(self.cells())),
            (Slip::Misplaced, [a, b]) => {
                let (from, to) = if a.from.is_some() { (a, b) } else { (b, a) };
                phrase!(
                    "Move the {digit} from {from} to {to}",
                    digit = digit(from.from),
                    from = from.cell,
                    to = to.cell
                )
            }
            (slip, changes) => {
                let way = if slip == Slip::SkippedBlank { "on" } else { "back" };
                let clues = || changes.iter().filter(|it| it.from.is_some()).map(|it| it.cell);
                let mut ends: Vec<Phrase> =
                    clues().take(1).chain(clues().next_back()).map(Phrase::from).collect();
                ends.dedup();
                let moved = phrase!(
                    "Move {ends} {way} by one cell",
                    ends = Phrase::join(ends, " to "),
                    way
                );
                let restored =
                    changes.iter().filter_map(|change| change.to).count() > clues().count();
                match changes.last().filter(|_| restored) {
                    Some(last) => phrase!(
                        "{moved}, and add {digit} in {cell}",
                        moved,
                        digit = digit(last.to),
                        cell = last.cell
                    ),
                    None => moved,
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
    pub fn additions_in_words(&self) -> Phrase {
        let clues = self
            .additions
            .iter()
            .map(|it| phrase!("{digit} in {cell}", digit = it.digit, cell = it.cell));
        phrase!("Add {clues} to leave just one", clues = Phrase::list(clues, Conjunction::And))
    }
}

impl Removal {
    /// What to do, without a full stop.
    pub fn instruction(&self) -> Phrase {
        phrase!("Remove {cells}", cells = all_cells(self.cells))
    }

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
