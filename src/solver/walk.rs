//! The depth-first search of one puzzle: where to guess, and where to go after a dead end.

use std::ops::ControlFlow;

use fearless_simd::Simd;

use super::board::{Board, Standing};
use super::rescue;
use crate::cancel::{Cancel, Cancelled};

/// A search has stalled when the depths of its dead ends in a row add up to this. Going by depth
/// lets a hard puzzle, whose search is wide and shallow, run on where a sparse grid is cut short.
const PATIENCE: usize = 6_000;

/// A candidate to try.
pub struct Guess {
    pub slot: usize,
    /// As a mask.
    pub digit: u16,
}

pub struct Walk<'a> {
    /// The boards still to search. They never overlap, so no solution is found twice.
    pending: Vec<Board>,
    /// A board in which nothing has been found yet, and which covers the current one and all of
    /// `pending` from `anchor_depth` on. After a stall, the search starts again from here.
    anchor: Board,
    anchor_depth: usize,
    wasted: usize,
    patience: usize,
    /// A solution that the rescue found, for the guesses to head for.
    goal: Option<Board>,
    cancel: Option<&'a Cancel>,
}

impl<'a> Walk<'a> {
    pub fn new(cancel: Option<&'a Cancel>) -> Self {
        Self {
            pending: Vec::new(),
            anchor: Board::BLANK,
            anchor_depth: 0,
            wasted: 0,
            patience: PATIENCE,
            goal: None,
            cancel,
        }
    }

    /// Starts afresh, keeping the memory.
    pub fn reset(&mut self) {
        self.pending.clear();
        (self.anchor_depth, self.wasted, self.goal) = (0, 0, None);
    }

    /// Searches on from `board`, one board at a time, until `visit` has seen enough solutions.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        mut board: Board,
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        loop {
            let next = match board.deduce(simd) {
                Standing::Dead => self.after_dead_end(),
                Standing::Solved if visit(&board).is_break() => return Ok(()),
                Standing::Solved => self.after_solution(),
                Standing::Open => {
                    if let Some(guess) = self.guess(simd, &board) {
                        board.0[guess.slot] = guess.digit;
                    }
                    continue;
                }
            };
            if self.cancel.is_some_and(Cancel::is_cancelled) {
                return Err(Cancelled);
            }
            let Some(next) = next else { return Ok(()) };
            board = next;
        }
    }

    /// Chooses a candidate for the caller to place, and keeps the board without it for later.
    /// `None` if the board is full.
    #[inline(always)]
    pub fn guess<S: Simd>(&mut self, simd: S, board: &Board) -> Option<Guess> {
        let slot = board.narrowest(simd)?;
        let digits = self.goal.as_ref().unwrap_or(board).0[slot];
        let digit = digits & digits.wrapping_neg();
        if self.pending.len() == self.anchor_depth {
            self.anchor = *board;
        }
        self.pending.push_mut(*board).0[slot] &= !digit;
        Some(Guess { slot, digit })
    }

    #[inline(always)]
    pub fn after_solution(&mut self) -> Option<Board> {
        (self.anchor_depth, self.wasted, self.goal) = (self.pending.len(), 0, None);
        self.pop()
    }

    #[inline(always)]
    pub fn after_dead_end(&mut self) -> Option<Board> {
        self.wasted += self.pending.len();
        if self.wasted > self.patience && self.pending.len() > self.anchor_depth {
            return self.after_stall();
        }
        self.pop()
    }

    /// Gives up the guesses made since the anchor, and has the rescue say whether it is worth more.
    #[cold]
    fn after_stall(&mut self) -> Option<Board> {
        self.wasted = 0;
        self.pending.truncate(self.anchor_depth);
        self.goal = rescue::any_solution(&self.anchor, self.cancel);
        if self.goal.is_some() { Some(self.anchor) } else { self.pop() }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Board> {
        let next = self.pending.pop();
        self.anchor_depth = self.anchor_depth.min(self.pending.len());
        next
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Fallback;

    use super::*;

    fn solutions(puzzle: &str, patience: usize) -> Vec<String> {
        let mut found = Vec::new();
        let mut walk = Walk { patience, ..Walk::new(None) };
        let mut keep = |board: &Board| {
            found.push(board.solution().to_string());
            ControlFlow::Continue(())
        };
        walk.run(Fallback::new(), Board::of(&puzzle.parse().unwrap()), &mut keep).unwrap();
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
            let expected = solutions(&puzzle, usize::MAX);
            for patience in [0, 7, 100] {
                assert_eq!(solutions(&puzzle, patience), expected, "{puzzle} at {patience}");
            }
        }
    }
}
