//! The shortest way from one false candidate to a contradiction.
//!
//! Forcing chains follow singles in the order that they appear, which is quick. Here the next
//! single is always the one that rests on the fewest others, which is slower but reads shorter.

use crate::board::{Candidate, CandidateSet, Position};
use crate::logic::pattern::{Inference, Refutation};
use crate::logic::proof::Fact;

/// What is known once a candidate is supposed.
struct Consequences {
    /// In the order that they were found.
    singles: Vec<(Fact, Candidate)>,
    /// For each candidate, the sets of singles that rule it out.
    causes: Vec<Vec<CandidateSet>>,
}

impl Consequences {
    fn place(&mut self, candidate: Candidate, needs: CandidateSet) {
        candidate.exclusions().iter().for_each(|other| self.causes[other.index()].push(needs));
    }

    /// Few singles that between them rule out all of `candidates`, if any do.
    fn needed_against(&self, candidates: CandidateSet) -> Option<CandidateSet> {
        let mut causes: Vec<_> = candidates.iter().map(|one| &self.causes[one.index()]).collect();
        causes.sort_by_key(|choices| choices.len());
        causes.into_iter().try_fold(CandidateSet::EMPTY, |needs, choices| {
            choices.iter().map(|&cause| needs | cause).min_by_key(CandidateSet::len)
        })
    }
}

/// `None` if singles alone lead to no contradiction.
pub fn by_singles(position: &Position, supposed: Candidate) -> Option<Refutation> {
    let facts = Fact::all().map(|fact| (fact, fact.options(position)));
    let facts: Vec<_> = facts.filter(|(_, options)| !options.is_empty()).collect();
    let mut known = Consequences { singles: vec![], causes: vec![vec![]; Candidate::COUNT] };
    let (mut placed, mut excluded) = (CandidateSet::only(supposed), supposed.exclusions());
    known.place(supposed, CandidateSet::EMPTY);
    loop {
        // Each fact that is broken, and each option that is the last of its fact.
        let mut found = Vec::new();
        for &(fact, options) in facts.iter().filter(|(_, options)| (*options - excluded).len() < 2)
        {
            found.extend(known.needed_against(options).map(|needs| (needs, fact, None)));
            for last in (options - placed).iter() {
                let only = CandidateSet::only(last);
                let needs = known.needed_against(options - only);
                found.extend(needs.map(|needs| (needs | only, fact, Some(last))));
            }
        }
        let (needs, fact, single) =
            found.into_iter().min_by_key(|(needs, _, single)| (needs.len(), single.is_some()))?;
        let Some(single) = single else {
            let used = known.singles.into_iter().filter(|&(_, single)| needs.contains(single));
            let inferences = used.map(|(fact, single)| Inference::Forced(fact, single)).collect();
            return Some(Refutation { supposed, inferences, broken: fact });
        };
        known.singles.push((fact, single));
        known.place(single, needs);
        placed.insert(single);
        excluded |= single.exclusions();
    }
}
