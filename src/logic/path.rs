//! A whole solve, step by step.

use super::find::{Rules, easiest};
use super::proof::Fact;
use super::shorten::{HardStep, shorten};
use super::step::Step;
use super::technique::Family;
use crate::board::{Clues, Position};
use crate::cancel::{Cancel, Cancelled, uncancelled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// The givens repeat a digit, so there is nothing to reason from.
    Duplicate,
    /// The fact has no option left, so there is no solution.
    Broken(Fact),
    /// None of the techniques applies.
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Position,
    pub steps: Vec<Step>,
    pub end: Position,
    pub ending: Ending,
}

impl Path {
    /// Takes the easiest step until none is left, then drops those that were not needed.
    /// Singles are always allowed.
    pub fn find(clues: impl Into<Clues>, rules: Rules, cancel: &Cancel) -> Result<Self, Cancelled> {
        let clues = clues.into();
        let (mut path, rules) = (Self::opening(&clues), rules.for_clues(&clues));
        let mut greedy = path.clone();
        let mut hard_steps = Vec::new();
        while greedy.ending == Ending::Stuck
            && let Some(step) = easiest(&greedy.end, rules, cancel)?
        {
            hard_steps.push(HardStep::new(step.clone(), &greedy.end, &path.end));
            greedy.take(Some(step));
        }
        for hard_step in shorten(&path.end, &hard_steps, cancel)? {
            // It may now also remove candidates that a dropped step had removed.
            path.take(Step::new(
                hard_step.step.technique,
                hard_step.step.pattern.clone(),
                &path.end,
            ));
        }
        Ok(path)
    }

    /// The singles that every path for these clues starts with. They are quick to find.
    pub fn opening(clues: &Clues) -> Self {
        let start = Position::from_clues(clues);
        let mut path =
            Self { end: start.clone(), start, steps: Vec::new(), ending: Ending::Duplicate };
        if !clues.givens.has_conflict() {
            path.take(None);
        }
        path
    }

    /// Adds a step, and all the singles that follow it.
    fn take(&mut self, mut next: Option<Step>) {
        let singles = Rules { techniques: Family::Singles.techniques(), is_unique: false };
        self.ending = loop {
            if let Some(step) = next {
                step.apply(&mut self.end);
                self.steps.push(step);
            }
            if self.end.empty_cells().is_empty() {
                break Ending::Solved;
            }
            if let Some(fact) = Fact::first_broken(&self.end) {
                break Ending::Broken(fact);
            }
            next = uncancelled(|cancel| easiest(&self.end, singles, cancel));
            if next.is_none() {
                break Ending::Stuck;
            }
        };
    }

    /// The position after the first `count` steps.
    pub fn position_after(&self, count: usize) -> Position {
        let mut position = self.start.clone();
        self.steps[..count].iter().for_each(|step| step.apply(&mut position));
        position
    }

    /// Each step with the position that it is taken in.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            step.apply(position);
            Some((before, step))
        })
    }
}
