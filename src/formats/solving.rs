//! Solving puzzles as they were read, many at a time.

use super::Puzzle;
use crate::board::Grid;
use crate::cancel::{Cancelled, uncancelled};
use crate::solver::{InstructionSet, Outcome, Solver};

impl Puzzle {
    pub fn solve_all<'a>(puzzles: impl Iterator<Item = &'a Self> + Clone) -> Vec<Outcome> {
        answers(puzzles, |givens| InstructionSet::in_use().solve_all(givens), Solver::solve)
    }

    pub fn count_all<'a>(puzzles: impl Iterator<Item = &'a Self> + Clone, limit: u64) -> Vec<u64> {
        let count_all = |givens: &[Grid]| InstructionSet::in_use().count_all(givens, limit);
        answers(puzzles, count_all, |solver| solver.count(limit))
    }
}

/// The solver's lanes take only digits, so each Sukaku is answered by itself.
fn answers<'a, T>(
    puzzles: impl Iterator<Item = &'a Puzzle> + Clone,
    for_classics: impl Fn(&[Grid]) -> Vec<T>,
    for_sukaku: impl Fn(&Solver) -> Result<T, Cancelled>,
) -> Vec<T> {
    let classics = puzzles.clone().filter(|puzzle| !puzzle.is_sukaku());
    let mut givens = Vec::with_capacity(puzzles.size_hint().0);
    givens.extend(classics.map(Puzzle::givens));
    let mut answers = for_classics(&givens);
    for (index, sukaku) in puzzles.enumerate().filter(|(_, puzzle)| puzzle.is_sukaku()) {
        answers.insert(index, uncancelled(|_| for_sukaku(&Solver::of(&sukaku.clues()))));
    }
    answers
}
