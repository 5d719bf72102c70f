//! Smart search: fill forced cells, then guess where there are fewest candidates.

use super::{Contradiction, Reason, Search, Status, Step};
use crate::board::{Cell, Digit, DigitSet, House};

impl Search {
    pub(super) fn smart_step(&mut self) -> Step {
        let step = match self.last {
            Some(Step::DeadEnd(_)) => return self.retract(),
            Some(Step::Retract { cell, digit, .. }) => {
                let untried = self.candidates(cell) & DigitSet::above(Some(digit));
                choose(cell, untried, Reason::OthersFailed)
            }
            _ => self.survey(),
        };
        match step {
            Step::Force { cell, digit, .. } => self.place(cell, digit),
            Step::Guess { cell, digit, .. } => {
                self.open_guesses.insert(cell);
                self.counts.guesses += 1;
                self.place(cell, digit);
            }
            _ if self.open_guesses.is_empty() => self.status = Status::NoSolution,
            _ => {}
        }
        step
    }

    /// Looks for a contradiction, then for a forced digit, then for the narrowest guess.
    fn survey(&self) -> Step {
        let mut candidates = [DigitSet::EMPTY; 81];
        let empty = self.trail[self.depth..self.blanks].iter().copied();
        empty.clone().for_each(|cell| candidates[cell.index()] = self.candidates(cell));
        let narrowest = empty
            .min_by_key(|&cell| (candidates[cell.index()].len(), cell))
            .expect("a running search has an empty cell");
        let options = candidates[narrowest.index()];

        let mut only_place = None;
        // Backwards, so that boxes come before lines as they do for a person.
        for house in House::all().rev() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in house.cells() {
                twice |= once & candidates[cell.index()];
                once |= candidates[cell.index()];
            }
            let homeless = (self.missing[house.index()] - once).first();
            if let Some(digit) = homeless.filter(|_| !options.is_empty()) {
                return Step::DeadEnd(Contradiction::NoPlace(digit, house));
            }
            only_place = only_place.or_else(|| {
                let digit = (once - twice).first()?;
                let cell = house.cells().find(|cell| candidates[cell.index()].contains(digit))?;
                Some(Step::Force { cell, digit, reason: Reason::OnlyPlace(house) })
            });
        }
        only_place
            .filter(|_| options.len() > 1)
            .unwrap_or_else(|| choose(narrowest, options, Reason::OnlyCandidate))
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        let unfilled = &mut self.trail[self.depth..self.blanks];
        let at = unfilled.iter().position(|&other| other == cell);
        unfilled.swap(0, at.expect("only empty cells are filled"));
        self.push(digit);
    }

    fn retract(&mut self) -> Step {
        self.counts.backtracks += 1;
        let mut followers = 0;
        loop {
            let (cell, digit) = self.pop().expect("a dead end without a guess ends the search");
            if self.open_guesses.contains(cell) {
                self.open_guesses.remove(cell);
                return Step::Retract { cell, digit, followers };
            }
            followers += 1;
        }
    }
}

/// The step for a cell with these options. A single option is forced, for `reason`.
fn choose(cell: Cell, options: DigitSet, reason: Reason) -> Step {
    match options.first() {
        None => Step::DeadEnd(Contradiction::NoCandidate(cell)),
        Some(digit) if options.len() == 1 => Step::Force { cell, digit, reason },
        Some(digit) => Step::Guess { cell, digit, options },
    }
}
