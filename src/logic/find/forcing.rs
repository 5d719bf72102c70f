//! Supposing a candidate until a contradiction follows.

use std::cmp::Reverse;

use super::context::{FinderContext, Scope};
use super::prune::{Deduction, prune};
use crate::board::{Candidate, CandidateSet};
use crate::logic::pattern::{Inference, Pattern, Refutation};
use crate::logic::proof::{Fact, MAX_SUPPOSITIONS};
use crate::logic::propagator::Propagator;
use crate::logic::technique::Technique;

/// How many nested proofs are compared to find the shortest, indexed by depth.
const PROOFS_COMPARED: [usize; MAX_SUPPOSITIONS + 1] = [0, 0, 24, 2, 1];

/// Without a unique solution there may be nothing to find, and a deeper search takes too long to fail.
const MAX_DEPTH_UNLESS_UNIQUE: usize = 2;

pub fn nishio(context: &FinderContext) {
    for candidate in context.single_digit_eliminations().iter() {
        let propagator = Propagator::new(context.position).for_digit(candidate.digit);
        if let Some(found) = Hypothesis::new(context, propagator).refute(candidate, 1) {
            context.offer(Technique::Nishio, Pattern::Refutation(found.refutation));
        }
    }
}

pub fn dynamic(context: &FinderContext) {
    for found in Hypothesis::new(context, Propagator::new(context.position)).refutations(1) {
        context.offer(Technique::DynamicChain, Pattern::Refutation(found.refutation));
    }
}

pub fn nested(context: &FinderContext) {
    let hypothesis = Hypothesis::new(context, Propagator::new(context.position));
    let deepest = if context.is_unique { MAX_SUPPOSITIONS } else { MAX_DEPTH_UNLESS_UNIQUE };
    for (depth, &compared) in PROOFS_COMPARED.iter().enumerate().take(deepest + 1).skip(2) {
        let limit = if context.scope == Scope::Every && depth == 2 { usize::MAX } else { compared };
        let (mut any, mut offered) = (false, 0);
        for found in hypothesis
            .most_forcing_first()
            .into_iter()
            .filter_map(|candidate| hypothesis.refute(candidate, depth))
        {
            any = true;
            if found
                .refutation
                .inferences
                .iter()
                .any(|inference| matches!(inference, Inference::RuledOut(_)))
            {
                context.offer(Technique::NestedChain, Pattern::Refutation(found.refutation));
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

/// With suppositions nested no deeper than they must be.
pub fn refute_nested(context: &FinderContext, candidate: Candidate) -> Option<Refutation> {
    let hypothesis = Hypothesis::new(context, Propagator::new(context.position));
    Some((2..=MAX_SUPPOSITIONS).find_map(|depth| hypothesis.refute(candidate, depth))?.refutation)
}

/// A refutation, with the candidates that outer suppositions must have removed for it to hold.
struct ConditionalRefutation {
    refutation: Refutation,
    needs: CandidateSet,
}

/// The position under some suppositions.
struct Hypothesis<'a> {
    context: &'a FinderContext<'a>,
    propagator: Propagator,
    open: CandidateSet,
}

impl<'a> Hypothesis<'a> {
    fn new(context: &'a FinderContext, propagator: Propagator) -> Self {
        Self { context, open: propagator.open(), propagator }
    }

    /// The open candidates, ordered by how many singles they would force.
    fn most_forcing_first(&self) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = self.open.iter().collect();
        candidates.sort_by_cached_key(|&candidate| {
            let (mut propagator, mut forced) = (self.propagator.clone(), 0);
            let _ = propagator.suppose(candidate, |_, _| forced += 1);
            Reverse(forced)
        });
        candidates
    }

    /// The candidates that can be refuted at this depth, shortest first. Deep ones are costly, so
    /// one is enough.
    fn refutations(&self, depth: usize) -> Vec<ConditionalRefutation> {
        if depth > 1 {
            return Vec::from_iter(
                self.most_forcing_first().into_iter().find_map(|one| self.refute(one, depth)),
            );
        }
        let fails = |&one: &Candidate| self.propagator.clone().suppose(one, |_, _| {}).is_err();
        let mut all: Vec<ConditionalRefutation> =
            self.open.iter().filter(fails).filter_map(|one| self.refute(one, 1)).collect();
        all.sort_by_cached_key(|found| found.refutation.length());
        all
    }

    /// Supposes `candidate`, and up to `depth - 1` others inside it.
    fn refute(&self, candidate: Candidate, depth: usize) -> Option<ConditionalRefutation> {
        let mut derivation = Derivation { context: self.context, inferences: Vec::new() };
        let mut propagator = self.propagator.clone();
        let supposed =
            propagator.suppose(candidate, |fact, forced| derivation.forced(fact, forced));
        let broken = supposed.and_then(|()| derivation.refute_nested(propagator, depth)).err()?;

        let gone = (CandidateSet::ALL - self.open) | candidate.exclusions();
        let (inferences, needs) =
            prune(gone, derivation.inferences, broken.options(self.context.position));
        let refutation = Refutation { supposed: candidate, inferences, broken };
        Some(ConditionalRefutation { refutation, needs: needs - candidate.exclusions() })
    }
}

/// What has followed from a supposition so far.
struct Derivation<'a> {
    context: &'a FinderContext<'a>,
    inferences: Vec<Deduction>,
}

impl Derivation<'_> {
    fn forced(&mut self, fact: Fact, candidate: Candidate) {
        let others = fact.options(self.context.position) - CandidateSet::only(candidate);
        self.push(Inference::Forced(fact, candidate), others);
    }

    fn push(&mut self, inference: Inference, needs: CandidateSet) {
        self.inferences.push(Deduction { inference, needs });
    }

    /// Rules out what inner suppositions can, until there is a contradiction or none is left.
    fn refute_nested(&mut self, mut propagator: Propagator, depth: usize) -> Result<(), Fact> {
        while depth > 1 && !self.context.cancel.is_cancelled() {
            let hypothesis = Hypothesis::new(self.context, propagator.clone());
            let mut rounds = (1..depth).map(|depth| hypothesis.refutations(depth));
            let Some(round) = rounds.find(|round| !round.is_empty()) else { break };
            for ConditionalRefutation { refutation, needs } in round {
                let supposed = refutation.supposed;
                if propagator.is_open(supposed) {
                    self.push(Inference::RuledOut(refutation), needs);
                    propagator.eliminate([supposed], |fact, forced| self.forced(fact, forced))?;
                }
            }
        }
        Ok(())
    }
}
