//! A whole solve, step by step.

use ninefold_core::{Cancel, Cancelled, Candidate, Clues, Position, uncancelled};

use super::find::{Rules, easiest};
use super::look_ahead::{self, HardStepKind};
use super::proof::Fact;
use super::shorten::{HardStep, Shortening};
use super::step::Step;
use super::technique::{Family, Technique, TechniqueSet};

/// If these techniques are enough, a path takes the easiest step each time, as a learner expects it to.
const UP_TO_PLAIN_CHAINS: TechniqueSet = TechniqueSet::up_to(Technique::Aic);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// The clues repeat a digit, so there is nothing to reason from.
    Duplicate,
    /// The fact has no option left, so there is no solution.
    Broken(Fact),
    /// The candidate that was asked about is gone.
    Removed(Candidate),
    /// None of the techniques applies.
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvePath {
    pub start: Position,
    pub steps: Vec<Step>,
    pub end: Position,
    pub ending: Ending,
    /// The path stops as soon as this candidate is removed.
    until: Option<Candidate>,
}

impl SolvePath {
    /// A path that is short to read. Singles are always allowed.
    pub fn find(clues: impl Into<Clues>, rules: Rules, cancel: &Cancel) -> Result<Self, Cancelled> {
        let clues = clues.into();
        Self::opening(&clues).finish(rules.for_clues(&clues), cancel, |_, _| Ok(()))
    }

    /// The singles that every path for these clues starts with. They are quick to find.
    pub fn opening(clues: &Clues) -> Self {
        Self::opening_from(Position::from_clues(clues), None)
    }

    /// The singles that can be placed from any position, for a path that ends once `until` is removed.
    pub fn opening_from(start: Position, until: Option<Candidate>) -> Self {
        let ending = Ending::Duplicate;
        let mut path = Self { end: start.clone(), start, steps: Vec::new(), ending, until };
        if !path.start.values().has_conflict() {
            path.take(None);
        }
        path
    }

    /// Continues an opening to the end. `report` is told how many candidates are gone, and how many there were.
    pub fn finish(
        self,
        rules: Rules,
        cancel: &Cancel,
        report: impl Fn(usize, usize) -> Result<(), Cancelled>,
    ) -> Result<Self, Cancelled> {
        let (ending, plain) = self.easiest_steps(rules.limited_to(UP_TO_PLAIN_CHAINS), cancel)?;
        if ending != Ending::Stuck {
            return self.take_needed(&plain, cancel);
        }
        let (mut draft, mut hard_steps, mut hard_kind) =
            (self.clone(), Vec::new(), HardStepKind::default());
        let total = self.end.candidates().len();
        while draft.ending == Ending::Stuck {
            report(total - draft.end.candidates().len(), total)?;
            let was_forcing = hard_kind >= HardStepKind::Forcing;
            let Some(step) = look_ahead::best(&draft.end, rules, &mut hard_kind, cancel)? else {
                break;
            };
            if !was_forcing && hard_kind >= HardStepKind::Forcing && !hard_steps.is_empty() {
                // The steps so far were chosen as if forcing chains could be done without.
                (draft, hard_steps) = (self.clone(), Vec::new());
                continue;
            }
            hard_steps.push(HardStep::new(step.clone(), &draft.end, &self.end));
            draft.take(Some(step));
        }
        self.take_needed(&hard_steps, cancel)
    }

    /// Takes the easiest step until none is left, then drops those that were not needed.
    pub fn easiest_first(self, rules: Rules, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (_, hard_steps) = self.easiest_steps(rules, cancel)?;
        self.take_needed(&hard_steps, cancel)
    }

    /// How the path would end if it always took the easiest step, and those steps apart from the singles.
    fn easiest_steps(
        &self,
        rules: Rules,
        cancel: &Cancel,
    ) -> Result<(Ending, Vec<HardStep>), Cancelled> {
        let (mut draft, mut hard_steps) = (self.clone(), Vec::new());
        while draft.ending == Ending::Stuck
            && let Some(step) = easiest(&draft.end, rules, cancel)?
        {
            hard_steps.push(HardStep::new(step.clone(), &draft.end, &self.end));
            draft.take(Some(step));
        }
        Ok((draft.ending, hard_steps))
    }

    /// Adds those of the `hard_steps` that turn out to be needed, with the singles between them.
    fn take_needed(mut self, hard_steps: &[HardStep], cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut explained = Vec::new();
        for kept in (Shortening { until: self.until }).apply(&self.end, hard_steps, cancel)? {
            let Some(mut step) = kept.into_step(&self.end) else { continue };
            let patterns: Vec<_> = step.patterns().iter().map(|lemma| lemma.cells()).collect();
            step.recalls_patterns = patterns.iter().all(|cells| explained.contains(cells));
            explained.extend(patterns.into_iter().chain(step.own_pattern()));
            self.take(Some(step));
        }
        Ok(self)
    }

    /// Adds a step, and all the singles that follow it.
    fn take(&mut self, mut next: Option<Step>) {
        let singles = Rules { techniques: Family::Singles.techniques(), is_unique: false };
        self.ending = loop {
            if let Some(step) = next {
                step.apply(&mut self.end);
                self.steps.push(step);
            }
            let is_removed = |&it: &Candidate| !self.end.cells_for(it.digit).contains(it.cell);
            if let Some(candidate) = self.until.filter(is_removed) {
                break Ending::Removed(candidate);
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
        for step in &self.steps[..count] {
            step.apply(&mut position);
        }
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
