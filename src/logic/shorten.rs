//! Dropping the steps that a solve could have done without.

use std::cmp::Reverse;

use super::pattern::Pattern;
use super::propagator::Propagator;
use super::step::Step;
use crate::board::{Candidate, CandidateSet, DigitSet, Position};
use crate::cancel::{Cancel, Cancelled};

/// A step other than a single, with what is needed to replay it on a shorter path.
pub struct HardStep {
    pub step: Step,
    /// The candidates that must be gone before it applies.
    needs: Vec<Candidate>,
    rules_out: Vec<Candidate>,
}

impl HardStep {
    /// `start` is the position of the first hard step.
    pub fn new(step: Step, position: &Position, start: &Position) -> Self {
        let also = match &step.pattern {
            Pattern::BugPlusOne(_) => CandidateSet::ALL,
            Pattern::Deadly(deadly) => {
                CandidateSet::of(DigitSet::ALL, deadly.cells - position.empty_cells())
            }
            _ => CandidateSet::EMPTY,
        };
        let scope = also | step.uses.iter().map(|fact| fact.scope()).collect();
        let list = |set: CandidateSet| (set & start.candidates()).iter().collect();
        Self {
            needs: list(scope - position.candidates()),
            rules_out: list(step.pattern.rules_out(position)),
            step,
        }
    }
}

/// Drops each step that is not needed to get as far, given singles between them. The hardest are
/// tried first.
pub fn shorten<'a>(
    start: &Position,
    hard_steps: &'a [HardStep],
    cancel: &Cancel,
) -> Result<Vec<&'a HardStep>, Cancelled> {
    let start = Propagator::new(start);
    let (mut kept, goal) = replay(&start, hard_steps.iter());
    let mut hardest_first: Vec<&HardStep> = kept.iter().rev().copied().collect();
    hardest_first.sort_by_key(|hard_step| Reverse(hard_step.step.technique));
    for dropped in hardest_first {
        cancel.check()?;
        let others = kept.iter().copied().filter(|&hard_step| !std::ptr::eq(hard_step, dropped));
        let (made, reached) = replay(&start, others);
        if reached == goal {
            kept = made;
        }
    }
    Ok(kept)
}

/// Takes the steps that still apply. Returns them, and the candidates that are left, or
/// `None` after a contradiction.
fn replay<'a>(
    start: &Propagator,
    hard_steps: impl Iterator<Item = &'a HardStep>,
) -> (Vec<&'a HardStep>, Option<CandidateSet>) {
    let mut propagator = start.clone();
    let mut made = Vec::new();
    for hard_step in hard_steps {
        let any_open =
            |candidates: &[Candidate]| candidates.iter().any(|&one| propagator.is_open(one));
        if !any_open(&hard_step.needs) && any_open(&hard_step.rules_out) {
            made.push(hard_step);
            if propagator.eliminate(hard_step.rules_out.iter().copied(), |_, _| {}).is_err() {
                return (made, None);
            }
        }
    }
    (made, Some(propagator.open()))
}
