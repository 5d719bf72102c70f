//! Solving and counting.

mod bitmask;

use std::ops::ControlFlow;

use crate::board::Grid;
use crate::cancel::{Cancel, Cancelled};

/// What solving a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is exactly one solution: this one.
    Unique(Grid),
    /// There are several solutions, and this is one of them.
    Multiple(Grid),
    /// No digit repeats, but there is no solution.
    Unsolvable,
    /// A digit repeats in a house, so there is no solution. [`Grid::conflicts`] says where.
    Conflict,
}

impl Outcome {
    /// The solution, or one of the several.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
            Self::Unsolvable | Self::Conflict => None,
        }
    }
}

/// Solves a puzzle and finds out whether its solution is the only one.
pub fn solve(puzzle: &Grid) -> Outcome {
    uncancelled(Solver::new(puzzle).solve())
}

/// Counts a puzzle's solutions, stopping at `limit`.
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    uncancelled(Solver::new(puzzle).count(limit))
}

fn uncancelled<T>(result: Result<T, Cancelled>) -> T {
    result.expect("a solver without a flag cannot be cancelled")
}

/// A puzzle to solve, for when [`solve`] and [`count`] give too little control.
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Grid,
    cancel: Option<Cancel>,
}

impl Solver {
    /// A solver for this puzzle.
    pub fn new(puzzle: &Grid) -> Self {
        Self { puzzle: *puzzle, cancel: None }
    }

    /// Makes the solver give up once `cancel` is raised.
    #[must_use]
    pub fn cancel_on(mut self, cancel: &Cancel) -> Self {
        self.cancel = Some(cancel.clone());
        self
    }

    /// As [`solve`], unless cancelled.
    pub fn solve(&self) -> Result<Outcome, Cancelled> {
        if self.puzzle.has_conflict() {
            return Ok(Outcome::Conflict);
        }
        let mut outcome = Outcome::Unsolvable;
        bitmask::search(&self.puzzle, self.cancel.as_ref(), &mut |solution| match outcome {
            Outcome::Unique(first) => {
                outcome = Outcome::Multiple(first);
                ControlFlow::Break(())
            }
            _ => {
                outcome = Outcome::Unique(*solution);
                ControlFlow::Continue(())
            }
        })?;
        Ok(outcome)
    }

    /// As [`count`], unless cancelled.
    pub fn count(&self, limit: u64) -> Result<u64, Cancelled> {
        let mut found = 0;
        if limit > 0 && !self.puzzle.has_conflict() {
            bitmask::search(&self.puzzle, self.cancel.as_ref(), &mut |_| {
                found += 1;
                if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        Ok(found)
    }
}
