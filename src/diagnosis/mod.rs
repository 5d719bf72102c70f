//! What is wrong with a puzzle's clues, and how it could be put right.

mod ambiguity;
mod contradiction;
mod ranking;
mod repairs;
mod words;

pub use ambiguity::{Ambiguity, AmbiguityReason};
pub use contradiction::Removal;
pub use repairs::Repair;

use crate::board::{Cell, CellSet, Grid, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::solver::{Outcome, Solver};

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub outcome: Outcome,
    /// The single slips whose undoing leaves exactly one solution, the likeliest first.
    pub repairs: Vec<Repair>,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Proper(Proper),
    Ambiguous(Ambiguity),
    Contradictory {
        /// Clues that contradict each other, all of them needed for that.
        core: CellSet,
        /// Only where there is no repair.
        removal: Option<Removal>,
    },
}

/// What a setter wants to know about a puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proper {
    pub symmetries: Vec<Symmetry>,
    /// The clues that could each be removed, though not all at once.
    pub redundant: CellSet,
    /// Clues that can go all at once, and leave none that is redundant.
    pub surplus: CellSet,
}

impl Diagnosis {
    pub fn of(givens: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let outcome = Solver::new(givens).cancel_on(cancel).solve()?;
        if outcome.only_solution().is_some() {
            let finding = Finding::Proper(Proper::of(givens, cancel)?);
            return Ok(Self { outcome, repairs: Vec::new(), finding });
        }
        let repairs = repairs::find(givens, cancel)?;
        let finding = match outcome.solution() {
            Some(solution) => {
                Finding::Ambiguous(Ambiguity::of(givens, solution, repairs.first(), cancel)?)
            }
            None => Finding::Contradictory {
                core: contradiction::core(givens, cancel)?,
                removal: repairs.is_empty().then(|| Removal::of(givens, cancel)).transpose()?,
            },
        };
        Ok(Self { outcome, repairs, finding })
    }

    /// The first three repairs, without any that is far less likely than the first.
    pub fn likeliest_repairs(&self) -> &[Repair] {
        let is_close = |repair: &&Repair| repair.odds * 500.0 >= self.repairs[0].odds;
        &self.repairs[..self.repairs.iter().take(3).take_while(is_close).count()]
    }
}

impl Proper {
    fn of(givens: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut redundant = CellSet::EMPTY;
        for cell in givens.filled().iter() {
            if is_redundant(givens, cell, cancel)? {
                redundant.insert(cell);
            }
        }
        Ok(Self {
            symmetries: Symmetry::of(givens.filled()),
            redundant,
            surplus: surplus(givens, redundant, cancel)?,
        })
    }
}

/// Whether a puzzle with one solution still has only one without the clue.
fn is_redundant(puzzle: &Grid, cell: Cell, cancel: &Cancel) -> Result<bool, Cancelled> {
    let Some(digit) = puzzle.get(cell) else { return Ok(false) };
    let rest = puzzle.without(CellSet::only(cell));
    Ok(Solver::new(&rest).without(cell, digit).cancel_on(cancel).count(1)? == 0)
}

/// Removes each of `cells` in turn if the solution stays unique, and returns those removed.
fn surplus(puzzle: &Grid, cells: CellSet, cancel: &Cancel) -> Result<CellSet, Cancelled> {
    let mut surplus = CellSet::EMPTY;
    for cell in cells.iter() {
        if is_redundant(&puzzle.without(surplus), cell, cancel)? {
            surplus.insert(cell);
        }
    }
    Ok(surplus)
}
