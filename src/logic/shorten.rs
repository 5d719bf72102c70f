//! Dropping the steps that a solve could have done without.

use std::cmp::Reverse;

use super::cascade::Cascade;
use super::pattern::Pattern;
use super::step::Step;
use crate::board::{Candidate, CandidateSet, DigitSet, Position};
use crate::cancel::{Cancel, Cancelled};

/// A step that is no single, with what it takes to make it again after fewer steps.
pub struct Leap {
    pub step: Step,
    /// What must be gone before it.
    needs: Vec<Candidate>,
    rules_out: Vec<Candidate>,
}

impl Leap {
    /// `start` is where the first leap was made.
    pub fn new(step: Step, position: &Position, start: &Position) -> Self {
        let also = match &step.pattern {
            Pattern::Grave(_) => CandidateSet::ALL,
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

/// As few of `leaps` as will get as far, with singles between them. The hardest are dropped first.
pub fn shorten<'a>(
    start: &Position,
    leaps: &'a [Leap],
    cancel: &Cancel,
) -> Result<Vec<&'a Leap>, Cancelled> {
    let start = Cascade::new(start);
    let (mut kept, goal) = replay(&start, leaps.iter());
    let mut suspects: Vec<&Leap> = kept.iter().rev().copied().collect();
    suspects.sort_by_key(|leap| Reverse(leap.step.technique));
    for suspect in suspects {
        cancel.check()?;
        let others = kept.iter().copied().filter(|&leap| !std::ptr::eq(leap, suspect));
        let (made, reached) = replay(&start, others);
        if reached == goal {
            kept = made;
        }
    }
    Ok(kept)
}

/// Makes those of the leaps that still apply. Returns them, and the candidates that are left, or
/// `None` after a contradiction.
fn replay<'a>(
    start: &Cascade,
    leaps: impl Iterator<Item = &'a Leap>,
) -> (Vec<&'a Leap>, Option<CandidateSet>) {
    let mut cascade = start.clone();
    let mut made = Vec::new();
    for leap in leaps {
        let any_open =
            |candidates: &[Candidate]| candidates.iter().any(|&one| cascade.is_open(one));
        if !any_open(&leap.needs) && any_open(&leap.rules_out) {
            made.push(leap);
            if cascade.deny(leap.rules_out.iter().copied(), |_, _| {}).is_err() {
                return (made, None);
            }
        }
    }
    (made, Some(cascade.open()))
}
