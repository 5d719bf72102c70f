//! Single chains on the unchanged board: cycles, and chains from a candidate to its own opposite.

use ninefold_core::{Candidate, CandidateSet, CellSet};

use super::implications::{
    ALL_FACTS, CELL_FACT, CandidateState, FactKind, FactOptions, HOUSE_FACTS, NODE_COUNT, is_on,
    off, on,
};
use super::proofs::{BestProofs, ChainKind};
use super::reach::{CandidateBits, ChainReach};
use super::{ScaleTechnique, Score};

/// A node, the index of the one that led to it, and for a true node the fact that forced it.
#[derive(Clone, Copy)]
struct PathNode {
    node: CandidateState,
    parent: usize,
    fact: Option<u16>,
    length: u32,
}

struct SingleChainSearch<'a> {
    options: &'a FactOptions,
    reach: &'a ChainReach<'a>,
    kind: ChainKind,
    /// The facts that make weak links, and those that make strong ones.
    weak: &'a [FactKind],
    strong: &'a [FactKind],
    queue: Vec<PathNode>,
}

/// Offers every single chain and cycle to `proofs`. `reach` must have been built with links of every
/// kind.
pub fn find(options: &FactOptions, reach: &ChainReach, proofs: &mut BestProofs) {
    if reach.refuted.is_empty() {
        return;
    }
    let passes = [
        (ChainKind::OneDigit, HOUSE_FACTS, HOUSE_FACTS),
        (ChainKind::Cells, ALL_FACTS, CELL_FACT),
        (ChainKind::Mixed, ALL_FACTS, ALL_FACTS),
    ];
    for (kind, weak, strong) in passes {
        let reach =
            if kind == ChainKind::Mixed { reach } else { &ChainReach::new(options, weak, strong) };
        if reach.refuted.is_empty() {
            continue;
        }
        let mut search =
            SingleChainSearch { options, reach, kind, weak, strong, queue: Vec::new() };
        for candidate in options
            .candidates()
            .filter(|&one| options.other_options(one, FactKind::Cell).next().is_some())
        {
            if reach.may_be_on_cycle(candidate) {
                search.search_from(on(candidate), true, proofs);
            }
            if kind == ChainKind::Cells {
                continue;
            }
            if reach.refuted.contains(candidate) {
                search.search_from(on(candidate), false, proofs);
            }
            let mut partners = strong.iter().filter_map(|&kind| options.partner(candidate, kind));
            if partners.any(|(_, partner)| reach.makes_true(partner, candidate)) {
                search.search_from(off(candidate), false, proofs);
            }
        }
    }
}

impl SingleChainSearch<'_> {
    fn search_from(&mut self, start: CandidateState, wants_cycles: bool, proofs: &mut BestProofs) {
        let base = match (self.kind, wants_cycles) {
            (ChainKind::Mixed, _) => ScaleTechnique::AlternatingChain.base_score(),
            (ChainKind::Cells, _) => ScaleTechnique::XyCycle.base_score(),
            (_, true) => ScaleTechnique::XChain.base_score(),
            (_, false) => ScaleTechnique::XChain.base_score().plus_tenths(1),
        };
        let max_length = proofs.max_useful_complexity(base);
        let partners = self.strong.iter().filter_map(|&kind| self.options.partner(start / 2, kind));
        let closers = Vec::from_iter(partners.map(|(_, partner)| partner));
        let on_the_way = self.on_the_way(start, wants_cycles, &closers);
        let mut seen = [false; NODE_COUNT];
        seen[usize::from(start)] = true;
        self.queue.clear();
        self.queue.push(PathNode { node: start, parent: 0, fact: None, length: 1 });
        let mut next = 0;
        while let Some(&PathNode { node, length, .. }) =
            self.queue.get(next).filter(|entry| entry.length <= max_length)
        {
            let (parent, length) = (next, length + 1);
            next += 1;
            if is_on(node) {
                // An option that shares two facts with this one comes twice, so there are at most 32.
                let (mut excluded, mut count) = ([0; 32], 0);
                self.options.each_excluded_by(node / 2, self.weak, |other| {
                    excluded[count] = other;
                    count += usize::from(on_the_way.contains(other) | (other == start / 2));
                });
                for &other_option in &excluded[..count] {
                    let entry = PathNode { node: off(other_option), parent, fact: None, length };
                    if !wants_cycles && entry.node == start ^ 1 {
                        self.offer_chain(entry, base, proofs);
                        return;
                    }
                    // A cycle may close through a node that was reached before, by another way.
                    let may_close = wants_cycles && closers.contains(&other_option);
                    let is_new = !std::mem::replace(&mut seen[usize::from(entry.node)], true);
                    if is_new
                        || may_close
                            && self.path_back(parent).all(|earlier| earlier.node != entry.node)
                    {
                        self.queue.push(entry);
                    }
                }
                continue;
            }
            for (fact, other) in self
                .strong
                .iter()
                .filter_map(|&fact_kind| self.options.partner(node / 2, fact_kind))
            {
                let entry = PathNode { node: on(other), parent, fact: Some(fact), length };
                if wants_cycles && entry.node == start && length > 4 {
                    self.offer_cycle(entry, base, proofs);
                } else if !wants_cycles && entry.node == start ^ 1 {
                    self.offer_chain(entry, base, proofs);
                    return;
                } else if !std::mem::replace(&mut seen[usize::from(entry.node)], true) {
                    self.queue.push(entry);
                }
            }
        }
    }

    /// The candidates from whose being false a chain leads on to the goal of a search. Any other is a dead end.
    ///
    /// A chain can be read backwards, so these are the candidates that the opposite of the goal makes true.
    /// `partners` are those that have a strong link to the start.
    fn on_the_way(
        &self,
        start: CandidateState,
        wants_cycles: bool,
        partners: &[u16],
    ) -> CandidateBits {
        let is_goal_false = is_on(start) && !wants_cycles;
        if is_goal_false {
            return self.reach.made_true_by(&[start / 2]);
        }
        let mut candidates = self.reach.made_true_by(partners);
        for &partner in partners {
            candidates.insert(partner);
        }
        candidates
    }

    fn path_back(&self, from: usize) -> impl Iterator<Item = PathNode> + Clone {
        std::iter::successors(Some(self.queue[from]), |entry| {
            (entry.length > 1).then(|| self.queue[entry.parent])
        })
    }

    fn facts(&self, last: PathNode) -> Vec<u16> {
        self.path_back(last.parent).chain([last]).filter_map(|entry| entry.fact).collect()
    }

    fn offer_chain(&self, last: PathNode, base: Score, proofs: &mut BestProofs) {
        proofs.offer(&[last.node], base, last.length, self.kind, || self.facts(last));
    }

    fn offer_cycle(&self, last: PathNode, base: Score, proofs: &mut BestProofs) {
        let (mut cells, mut seen) = (CellSet::EMPTY, [CandidateSet::EMPTY; 2]);
        for entry in self.path_back(last.parent) {
            let Candidate { cell, digit } = Candidate::from_index(usize::from(entry.node / 2));
            cells.insert(cell);
            seen[usize::from(is_on(entry.node))][digit] |= cell.peers();
        }
        let is_there = |one: &Candidate| {
            self.options.mask(one.cell.index() as u16) >> one.digit.index() & 1 == 1
        };
        let targets =
            (seen[0] & seen[1]).iter().filter(|one| !cells.contains(one.cell)).filter(is_there);
        let targets: Vec<CandidateState> = targets.map(|one| off(one.index() as u16)).collect();
        proofs.offer(&targets, base, last.length - 1, self.kind, || self.facts(last));
    }
}
