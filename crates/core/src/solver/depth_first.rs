//! The depth-first search of one puzzle: where to guess, and where to go after a dead end.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::clause_learning::{ClauseLearner, LearningResult};
use super::packed_board::{BoardState, PackedBoard};
use super::subsets;
use crate::{Cancel, Cancelled};

/// The search has stalled when the depths of its consecutive dead ends add up to more than this. Adding
/// depths, rather than counting dead ends, lets the wide and shallow search of a hard puzzle continue,
/// while the deep search of a sparse grid stalls early.
const STALL_BUDGET: usize = 1_500;
/// How many dead ends clause learning may meet in its turn after each stall. That is enough for nearly
/// every grid that is known to stall. The two take turns because either may be many times quicker than
/// the other.
const LEARNING_BUDGET: u32 = 60;

/// A candidate to try.
pub struct Guess {
    pub slot: usize,
    /// The digit, as a mask with one bit set.
    pub digit: u16,
}

pub struct DepthFirst<'a> {
    /// A stack whose first `depth` boards are waiting to be searched. No two of them share a solution, so
    /// none is found twice. The boards beyond those are spare space, so that a board can be worked on in
    /// place and is never moved.
    boards: Vec<PackedBoard>,
    depth: usize,
    /// The board that the search starts again from after a stall. None of its solutions has been found
    /// yet. It covers the current board, and all the waiting boards from `restart_depth` on.
    restart_board: PackedBoard,
    restart_depth: usize,
    /// The sum of the depths of the dead ends since the last solution or stall.
    stall_cost: usize,
    stall_budget: usize,
    learning_budget: u32,
    /// The clause learner, kept between its turns, and the `restart_depth` at which it was made.
    learner: Option<(usize, Box<ClauseLearner>)>,
    /// A solution that clause learning found, which the next guesses follow.
    goal: Option<Box<PackedBoard>>,
    cancel: Option<&'a Cancel>,
}

impl<'a> DepthFirst<'a> {
    pub fn new(cancel: Option<&'a Cancel>) -> Self {
        Self {
            boards: Vec::new(),
            depth: 0,
            restart_board: PackedBoard::BLANK,
            restart_depth: 0,
            stall_cost: 0,
            stall_budget: STALL_BUDGET,
            learning_budget: LEARNING_BUDGET,
            learner: None,
            goal: None,
            cancel,
        }
    }

    /// Prepares to search another puzzle, keeping the memory that is already allocated.
    #[inline(always)]
    pub fn reset(&mut self) {
        (self.depth, self.restart_depth, self.stall_cost) = (0, 0, 0);
        (self.learner, self.goal) = (None, None);
    }

    /// Whether no other board is waiting to be searched.
    #[inline(always)]
    pub fn is_on_last_board(&self) -> bool {
        self.depth == 0
    }

    /// Searches on from `board`, one board at a time, until `visit` has seen enough solutions.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        mut board: PackedBoard,
        visit: &mut dyn FnMut(&PackedBoard) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let cancel = self.cancel;
        loop {
            let next = match board.deduce(simd) {
                BoardState::DeadEnd => self.after_dead_end(),
                BoardState::Solved if visit(&board).is_break() => return Ok(()),
                BoardState::Solved => self.after_solution(),
                BoardState::Open => {
                    *self.board_to_guess_in() = board;
                    if let Some(guess) = self.guess(simd) {
                        board.0[guess.slot] = guess.digit;
                    }
                    continue;
                }
            };
            if cancel.is_some_and(Cancel::is_cancelled) {
                return Err(Cancelled);
            }
            let Some(next) = next else { return Ok(()) };
            board = *next;
        }
    }

    /// Where the caller puts the board before it asks for a guess.
    #[inline(always)]
    pub fn board_to_guess_in(&mut self) -> &mut PackedBoard {
        if self.boards.len() == self.depth {
            self.boards.push(PackedBoard::BLANK);
        }
        &mut self.boards[self.depth]
    }

    /// Chooses a candidate for the caller to place. The board without that candidate is pushed on to the
    /// stack, to be searched later. Returns `None` if the board is full.
    #[inline(always)]
    pub fn guess<S: Simd>(&mut self, simd: S) -> Option<Guess> {
        let board = &mut self.boards[self.depth];
        let slot = board.slot_to_guess(simd)?;
        let digits = self.goal.as_deref().unwrap_or(board).0[slot];
        let digit = digits & digits.wrapping_neg();
        if self.depth == self.restart_depth {
            self.restart_board = *board;
        }
        board.0[slot] &= !digit;
        self.depth += 1;
        Some(Guess { slot, digit })
    }

    #[inline(always)]
    pub fn after_solution(&mut self) -> Option<&PackedBoard> {
        (self.restart_depth, self.stall_cost) = (self.depth, 0);
        (self.learner, self.goal) = (None, None);
        self.pop()
    }

    #[inline(always)]
    pub fn after_dead_end(&mut self) -> Option<&PackedBoard> {
        self.stall_cost += self.depth;
        if self.stall_cost > self.stall_budget && self.depth > self.restart_depth {
            return self.after_stall();
        }
        self.pop()
    }

    /// Gives clause learning a turn at `restart_board`, and returns the next board to search. If the turn
    /// settles whether that board has a solution, the guesses made since that board are dropped. The
    /// search then goes back to the board if a solution was found, and otherwise skips it.
    #[cold]
    fn after_stall(&mut self) -> Option<&PackedBoard> {
        self.stall_cost = 0;
        // Keep the learner only if `restart_depth` is unchanged. In that case `restart_board` has lost
        // nothing but dead ends since the learner was made, so it has the same solutions.
        self.learner.take_if(|(depth, _)| *depth != self.restart_depth);
        self.learner = self.learner.take().or_else(|| {
            let board = subsets::narrowed(self.restart_board)?;
            Some((self.restart_depth, Box::new(ClauseLearner::new(&board))))
        });
        let turn =
            self.learner.as_mut().map(|(_, learner)| learner.take_turn(self.learning_budget));
        match turn.unwrap_or(LearningResult::NoSolution) {
            LearningResult::Undecided => {}
            LearningResult::NoSolution => self.depth = self.restart_depth,
            LearningResult::Solution(goal) => {
                (self.depth, self.goal) = (self.restart_depth, Some(goal));
                return Some(&self.restart_board);
            }
        }
        self.pop()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<&PackedBoard> {
        self.depth = self.depth.checked_sub(1)?;
        self.restart_depth = self.restart_depth.min(self.depth);
        self.boards.get(self.depth)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Fallback;

    use super::*;

    fn solutions(puzzle: &str, (stall_budget, learning_budget): (usize, u32)) -> Vec<String> {
        let mut found = Vec::new();
        let mut depth_first = DepthFirst { stall_budget, learning_budget, ..DepthFirst::new(None) };
        let mut keep = |board: &PackedBoard| {
            found.push(board.solution().to_string());
            ControlFlow::Continue(())
        };
        depth_first
            .run(Fallback::new(), PackedBoard::of(&puzzle.parse().unwrap()), &mut keep)
            .unwrap();
        found.sort();
        found
    }

    #[test]
    fn stalling_at_every_turn_loses_no_solution_and_repeats_none() {
        let hard =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        let variants = [
            hard.to_owned(),
            hard.replacen('8', ".", 1),
            hard.replacen('8', "2", 1),
            hard.replacen('3', ".", 1),
        ];
        for puzzle in variants {
            let expected = solutions(&puzzle, (usize::MAX, 0));
            for budgets in [(0, 1), (0, 9_999), (7, 3), (100, 25)] {
                assert_eq!(solutions(&puzzle, budgets), expected, "{puzzle} at {budgets:?}");
            }
        }
    }
}
