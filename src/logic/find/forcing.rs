//! Supposing a candidate until something breaks.

use std::cmp::Reverse;

use super::hunt::{Hunt, Scope};
use super::prune::{Deduction, prune};
use crate::board::{Candidate, CandidateSet};
use crate::logic::cascade::Cascade;
use crate::logic::pattern::{Line, Pattern, Refutation};
use crate::logic::proof::{Fact, MOST_SUPPOSITIONS};
use crate::logic::technique::Technique;

/// How many nested proofs are compared for the shortest, by how deep they go.
const COMPARED: [usize; MOST_SUPPOSITIONS + 1] = [0, 0, 24, 2, 1];

/// Without a single solution the search may find nothing, and that takes too long any deeper.
const DEEPEST_UNLESS_UNIQUE: usize = 2;

pub fn nishio(hunt: &Hunt) {
    for candidate in hunt.doomed().iter() {
        let cascade = Cascade::new(hunt.position).for_digit(candidate.digit);
        if let Some(found) = Stage::new(hunt, cascade).refute(candidate, 1) {
            hunt.offer(Technique::Nishio, Pattern::Refutation(found.refutation));
        }
    }
}

pub fn dynamic(hunt: &Hunt) {
    for found in Stage::new(hunt, Cascade::new(hunt.position)).refutations(1) {
        hunt.offer(Technique::DynamicChain, Pattern::Refutation(found.refutation));
    }
}

pub fn nested(hunt: &Hunt) {
    let stage = Stage::new(hunt, Cascade::new(hunt.position));
    let deepest = if hunt.is_unique { MOST_SUPPOSITIONS } else { DEEPEST_UNLESS_UNIQUE };
    for (depth, &compared) in COMPARED.iter().enumerate().take(deepest + 1).skip(2) {
        let limit = if hunt.scope == Scope::Every && depth == 2 { usize::MAX } else { compared };
        let (mut any, mut offered) = (false, 0);
        for found in
            stage.by_promise().into_iter().filter_map(|candidate| stage.refute(candidate, depth))
        {
            any = true;
            if found.refutation.lines.iter().any(|line| matches!(line, Line::RuledOut(_))) {
                hunt.offer(Technique::NestedChain, Pattern::Refutation(found.refutation));
                offered += 1;
            }
            if offered == limit {
                break;
            }
        }
        if any {
            return;
        }
    }
}

/// A refutation, with the candidates that outer suppositions must have removed for it to hold.
struct Found {
    refutation: Refutation,
    needs: CandidateSet,
}

/// The position under some suppositions.
struct Stage<'a> {
    hunt: &'a Hunt<'a>,
    cascade: Cascade,
    open: CandidateSet,
}

impl<'a> Stage<'a> {
    fn new(hunt: &'a Hunt, cascade: Cascade) -> Self {
        Self { hunt, open: cascade.open(), cascade }
    }

    /// The open candidates, with those first that would settle most.
    fn by_promise(&self) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = self.open.iter().collect();
        candidates.sort_by_cached_key(|&candidate| {
            let (mut cascade, mut forced) = (self.cascade.clone(), 0);
            let _ = cascade.suppose(candidate, |_, _| forced += 1);
            Reverse(forced)
        });
        candidates
    }

    /// The candidates that can be refuted at this depth, shortest first. Deep ones are costly, so
    /// one is enough.
    fn refutations(&self, depth: usize) -> Vec<Found> {
        if depth > 1 {
            return Vec::from_iter(
                self.by_promise().into_iter().find_map(|one| self.refute(one, depth)),
            );
        }
        let fails = |&one: &Candidate| self.cascade.clone().suppose(one, |_, _| {}).is_err();
        let mut all: Vec<Found> =
            self.open.iter().filter(fails).filter_map(|one| self.refute(one, 1)).collect();
        all.sort_by_cached_key(|found| found.refutation.length());
        all
    }

    /// Supposes `candidate`, and up to `depth - 1` others inside it.
    fn refute(&self, candidate: Candidate, depth: usize) -> Option<Found> {
        let mut argument = Argument { hunt: self.hunt, lines: Vec::new() };
        let mut cascade = self.cascade.clone();
        let supposed = cascade.suppose(candidate, |fact, forced| argument.forced(fact, forced));
        let broken = supposed.and_then(|()| argument.go_on(cascade, depth)).err()?;

        let gone = (CandidateSet::ALL - self.open) | candidate.rivals();
        let (lines, needs) = prune(gone, argument.lines, broken.options(self.hunt.position));
        let refutation = Refutation { supposed: candidate, lines, broken };
        Some(Found { refutation, needs: needs - candidate.rivals() })
    }
}

/// What has followed from a supposition so far.
struct Argument<'a> {
    hunt: &'a Hunt<'a>,
    lines: Vec<Deduction>,
}

impl Argument<'_> {
    fn forced(&mut self, fact: Fact, candidate: Candidate) {
        let others = fact.options(self.hunt.position) - CandidateSet::only(candidate);
        self.push(Line::Forced(fact, candidate), others);
    }

    fn push(&mut self, line: Line, needs: CandidateSet) {
        self.lines.push(Deduction { line, needs });
    }

    /// Rules out what inner suppositions can, until something breaks or none is left.
    fn go_on(&mut self, mut cascade: Cascade, depth: usize) -> Result<(), Fact> {
        while depth > 1 && !self.hunt.cancel.is_cancelled() {
            let stage = Stage::new(self.hunt, cascade.clone());
            let mut rounds = (1..depth).map(|depth| stage.refutations(depth));
            let Some(round) = rounds.find(|round| !round.is_empty()) else { break };
            for Found { refutation, needs } in round {
                let supposed = refutation.supposed;
                if cascade.is_open(supposed) {
                    self.push(Line::RuledOut(refutation), needs);
                    cascade.deny([supposed], |fact, forced| self.forced(fact, forced))?;
                }
            }
        }
        Ok(())
    }
}
