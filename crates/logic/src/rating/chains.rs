//! The scale's chain searches.

use std::cell::OnceCell;

use ninefold_core::{Cancel, Cancelled, Candidate, CandidateSet, Position};

use super::implications::{
    ALL_FACTS, CandidateState, Elimination, FactKind, FactOptions, HOUSE_FACTS, Implications,
    InnerChain, NodeSet, ProofSize, is_on, off, on,
};
use super::proofs::{BestProofs, ChainKind, ChainProof, Wanted};
use super::reach::ChainReach;
use super::{ScaleStep, ScaleTechnique, Score, StepRating, patterns, single_chains};
use crate::techniques::single_digit_eliminations;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainMethod {
    /// One chain or cycle, without branches.
    Single,
    Nishio,
    /// A chain from each candidate of a cell, or from each place for a digit in a house.
    Multiple,
    /// A dynamic chain, with a nesting level that says what may be used inside it. Level 0 allows only
    /// singles. Level 1 adds small patterns, level 2 single chains, and level 3 multiple chains. Level
    /// 4 and above use small patterns, and dynamic chains four levels lower.
    Dynamic(u8),
}

/// Finds the steps that the cheapest proof gives. If `take_up_to` is set, it finds every step that
/// scores no more than that score or the cheapest step's, whichever is greater.
/// `reach` is worked out when it is first needed, and is shared by the methods that search one position.
pub fn steps<'a>(
    position: &Position,
    options: &'a FactOptions,
    reach: &OnceCell<ChainReach<'a>>,
    method: ChainMethod,
    take_up_to: Option<Score>,
    cancel: &Cancel,
) -> Result<Vec<ScaleStep>, Cancelled> {
    let wanted =
        if take_up_to.is_some() { Wanted::EveryConclusion } else { Wanted::CheapestOverall };
    let proofs = match method {
        ChainMethod::Nishio => nishio(position, options, wanted),
        _ => method.run(options, reach, wanted, cancel),
    };
    let all = proofs.sorted();
    cancel.check()?;
    let is_taken = |(_, proof): &&(CandidateState, ChainProof)| match take_up_to {
        Some(so_far) => proof.rank.cost.score <= so_far.max(all[0].1.rank.cost.score),
        None => proof.rank == all[0].1.rank,
    };
    let to_step = |(node, proof): &(CandidateState, ChainProof)| {
        let candidate = Candidate::from_index(usize::from(node / 2));
        let rating = StepRating {
            score: proof.rank.cost.score,
            technique: method.technique(proof.rank.kind),
        };
        if is_on(*node) {
            ScaleStep { rating, remove: CandidateSet::EMPTY, place: Some(candidate) }
        } else {
            ScaleStep { rating, remove: CandidateSet::only(candidate), place: None }
        }
    };
    Ok(all.iter().take_while(is_taken).map(to_step).collect())
}

/// Finds contradictions on one digit.
fn nishio(position: &Position, options: &FactOptions, wanted: Wanted) -> BestProofs {
    let mut proofs = BestProofs::new(wanted);
    let mut collector = ProofCollector::new(ChainMethod::Nishio, &mut proofs);
    // Only these can be refuted by their own digit.
    let unplaceable = single_digit_eliminations(position);
    for candidate in position.each_candidate().filter(|one| !unplaceable[one.digit].is_empty()) {
        let [row, ..] = candidate.cell.houses();
        let placeable = position.places_in(candidate.digit, row) - unplaceable[candidate.digit];
        let start = if !placeable.contains(candidate.cell) {
            on(candidate.index() as u16)
        } else if placeable.sole().is_some() {
            off(candidate.index() as u16)
        } else {
            continue;
        };
        collector
            .contradiction(&Implications::of(start, options, HOUSE_FACTS, true, |_| Vec::new()));
    }
    proofs
}

impl ChainMethod {
    /// The score of this method's shortest proofs.
    pub fn base_score(self) -> Score {
        match self {
            Self::Single => ScaleTechnique::XChain.base_score(),
            Self::Nishio => ScaleTechnique::Nishio.base_score(),
            Self::Multiple => ScaleTechnique::CellForcingChain.base_score(),
            Self::Dynamic(level) => {
                ScaleTechnique::DynamicChain.base_score().plus_tenths(5 * level.min(4))
            }
        }
    }

    fn technique(self, kind: ChainKind) -> ScaleTechnique {
        match (self, kind) {
            (Self::Single, ChainKind::OneDigit) => ScaleTechnique::XChain,
            (Self::Single, ChainKind::Cells) => ScaleTechnique::XyCycle,
            (Self::Single, _) => ScaleTechnique::AlternatingChain,
            (Self::Nishio, _) => ScaleTechnique::Nishio,
            (Self::Multiple, ChainKind::Cell) => ScaleTechnique::CellForcingChain,
            (Self::Multiple, _) => ScaleTechnique::HouseForcingChain,
            (Self::Dynamic(0), _) => ScaleTechnique::DynamicChain,
            (Self::Dynamic(1), _) => ScaleTechnique::DynamicChainWithPatterns,
            (Self::Dynamic(_), _) => ScaleTechnique::NestedChain,
        }
    }

    fn run<'a>(
        self,
        options: &'a FactOptions,
        reach: &OnceCell<ChainReach<'a>>,
        wanted: Wanted,
        cancel: &Cancel,
    ) -> BestProofs {
        let mut proofs = BestProofs::new(wanted);
        let reach = || reach.get_or_init(|| ChainReach::new(options, ALL_FACTS, ALL_FACTS));
        match self {
            Self::Single => single_chains::find(options, reach(), &mut proofs),
            Self::Multiple => {
                let emptied = reach().facts_emptied();
                self.find_forcing(options, |fact| emptied[usize::from(fact)], &mut proofs, cancel);
            }
            _ => self.find_forcing(options, |_| true, &mut proofs, cancel),
        }
        proofs
    }

    fn follow(
        self,
        start: CandidateState,
        options: &FactOptions,
        cancel: &Cancel,
    ) -> Box<Implications> {
        Implications::of(start, options, ALL_FACTS, self != Self::Multiple, |now| {
            self.nested_eliminations(options, now, cancel)
        })
    }

    /// What patterns and inner chains remove in `now`, once singles have run out.
    fn nested_eliminations(
        self,
        before: &FactOptions,
        now: &FactOptions,
        cancel: &Cancel,
    ) -> Vec<Elimination> {
        let inner: &[Self] = match self {
            _ if cancel.is_cancelled() => return Vec::new(),
            Self::Dynamic(1) => &[],
            Self::Dynamic(2) => &[Self::Single],
            Self::Dynamic(3) => &[Self::Single, Self::Multiple],
            Self::Dynamic(level @ 4..) => &[Self::Dynamic(level - 4)],
            _ => return Vec::new(),
        };
        let mut found = patterns::eliminations(before, now);
        let reach = OnceCell::new();
        for method in inner {
            if !found.is_empty() || now.masks == before.masks {
                break;
            }
            for (node, ChainProof { rank, facts }) in
                method.run(now, &reach, Wanted::EveryConclusion, cancel).sorted()
            {
                let complexity = rank.cost.complexity;
                let gone = facts
                    .iter()
                    .flat_map(|&fact| now.among(fact, before.mask(fact) & !now.mask(fact)));
                let causes: Vec<u16> = gone.collect();
                if causes.is_empty() {
                    continue;
                }
                let hash = facts
                    .iter()
                    .fold(complexity, |hash, &fact| hash.wrapping_mul(331) ^ u32::from(fact));
                let targets: Vec<u16> = if is_on(node) {
                    now.other_options(node / 2, FactKind::Cell).collect()
                } else {
                    vec![node / 2]
                };
                for candidate in targets {
                    found.push(Elimination {
                        candidate,
                        causes: causes.clone(),
                        chain: Some(InnerChain { hash, complexity }),
                    });
                }
            }
        }
        found
    }

    /// Finds contradictions, conclusions that follow whether a candidate is true or false, and
    /// conclusions that follow from every option of a fact. Only the facts that pass `may_agree` are
    /// tried for the last.
    fn find_forcing(
        self,
        options: &FactOptions,
        may_agree: impl Fn(u16) -> bool,
        proofs: &mut BestProofs,
        cancel: &Cancel,
    ) {
        let if_true = [const { OnceCell::<Box<Implications>>::new() }; Candidate::COUNT];
        let when_true = |candidate: u16| -> &Implications {
            if_true[usize::from(candidate)]
                .get_or_init(|| self.follow(on(candidate), options, cancel))
        };
        let mut collector = ProofCollector::new(self, proofs);
        let from_each_option = |collector: &mut ProofCollector, fact: u16, kind: ChainKind| {
            if may_agree(fact) {
                collector.agreement(
                    &Vec::from_iter(options.of(fact).map(when_true)),
                    kind,
                    Some(fact),
                );
            }
        };
        for cell in 0..81 {
            let count = options.count(cell);
            if count < if self == Self::Multiple { 3 } else { 2 } {
                continue;
            }
            for candidate in options.of(cell) {
                if self != Self::Multiple {
                    collector.contradiction(when_true(candidate));
                    // Without patterns, nothing follows from a false candidate that has no strong link.
                    let is_linked = |&kind: &FactKind| options.partner(candidate, kind).is_some();
                    if self != Self::Dynamic(0) || ALL_FACTS.iter().any(is_linked) {
                        let when_false = self.follow(off(candidate), options, cancel);
                        collector.contradiction(&when_false);
                        if count >= 3 {
                            collector.agreement(
                                &[when_true(candidate), &when_false],
                                ChainKind::Double,
                                None,
                            );
                        }
                    }
                }
                for &fact_kind in HOUSE_FACTS {
                    let (fact, bit) = options.fact_of(candidate, fact_kind);
                    // Handle each fact only once, when its first option comes up.
                    if options.mask(fact) & (bit - 1) == 0 && options.mask(fact) != bit {
                        from_each_option(&mut collector, fact, ChainKind::House);
                    }
                }
            }
            from_each_option(&mut collector, cell, ChainKind::Cell);
        }
    }
}

struct ProofCollector<'a> {
    base: Score,
    proofs: &'a mut BestProofs,
    size: ProofSize,
}

impl<'a> ProofCollector<'a> {
    fn new(method: ChainMethod, proofs: &'a mut BestProofs) -> Self {
        Self { base: method.base_score(), proofs, size: ProofSize::default() }
    }

    fn contradiction(&mut self, branch: &Implications) {
        if let Some(contradiction) = branch.contradiction {
            self.offer(
                branch.consequences[0].node ^ 1,
                contradiction.map(|entry| (branch, entry)).into_iter(),
                ChainKind::Contradiction,
                None,
            );
        }
    }

    /// Offers each conclusion that all of `branches` reach.
    fn agreement(&mut self, branches: &[&Implications], kind: ChainKind, stem: Option<u16>) {
        let common = branches.iter().fold(NodeSet::ALL, |all, branch| all & branch.reached);
        let mut common = Vec::from_iter(common.iter().map(|node| node as CandidateState));
        // The scale meets the true ones first, and each kind in the order of the first branch.
        common.sort_unstable_by_key(|&node| (!is_on(node), branches[0].index_of(node)));
        for node in common {
            let ends = branches.iter().filter_map(|&branch| Some((branch, branch.index_of(node)?)));
            self.offer(node, ends, kind, stem);
        }
    }

    fn offer<'b>(
        &mut self,
        node: CandidateState,
        ends: impl Iterator<Item = (&'b Implications, u16)> + Clone,
        kind: ChainKind,
        stem: Option<u16>,
    ) {
        let min_complexity = ends
            .clone()
            .map(|(branch, entry)| u32::from(branch.consequences[usize::from(entry)].depth))
            .sum();
        if !self.proofs.is_beaten(node, min_complexity) {
            self.size.clear();
            self.size.facts.extend(stem);
            for (branch, entry) in ends {
                branch.measure(entry, &mut self.size);
            }
            self.proofs.offer(&[node], self.base, self.size.complexity(), kind, || {
                self.size.facts.clone()
            });
        }
    }
}
