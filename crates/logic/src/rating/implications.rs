//! What follows from one supposition, in the scale's order, with the causes of each consequence.

use ninefold_core::{Candidate, Position, count_of_nine, set_bits};

use crate::bit_array::BitArray;
use crate::techniques::numbering::{FACT_COUNT, FactTables, TABLES};

/// A node of a chain, which says that a candidate is true (on) or false (off). It is twice the
/// candidate's index, plus one if the candidate is true. So `node / 2` is the candidate, and `node ^ 1`
/// is the opposite claim.
pub type CandidateState = u16;

pub const NODE_COUNT: usize = 2 * Candidate::COUNT;

pub type NodeSet = BitArray<{ NODE_COUNT.div_ceil(64) }>;

pub const fn on(candidate: u16) -> CandidateState {
    candidate * 2 + 1
}

pub const fn off(candidate: u16) -> CandidateState {
    candidate * 2
}

pub const fn is_on(node: CandidateState) -> bool {
    node % 2 == 1
}

/// The kinds of fact, in the scale's order.
pub const ALL_FACTS: &[FactKind] =
    &[FactKind::Cell, FactKind::Box, FactKind::Row, FactKind::Column];
pub const HOUSE_FACTS: &[FactKind] = &[FactKind::Box, FactKind::Row, FactKind::Column];
pub const CELL_FACT: &[FactKind] = &[FactKind::Cell];

/// Which of a candidate's four facts is meant, in the order of `FactTables::facts_of`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FactKind {
    Cell,
    Row,
    Column,
    Box,
}

/// The options left to each fact, as bit masks. Facts and candidates are given by their indices.
#[derive(Clone)]
pub struct FactOptions {
    tables: &'static FactTables,
    pub masks: [u16; FACT_COUNT],
}

impl FactOptions {
    pub fn new(position: &Position) -> Self {
        Self { tables: &TABLES, masks: TABLES.options_in(position) }
    }

    /// One of a candidate's facts, and the candidate's bit in it.
    pub fn fact_of(&self, candidate: u16, fact_kind: FactKind) -> (u16, u16) {
        self.tables.facts_of[usize::from(candidate)][fact_kind as usize]
    }

    pub fn mask(&self, fact: u16) -> u16 {
        self.masks[usize::from(fact)]
    }

    pub fn count(&self, fact: u16) -> usize {
        count_of_nine(self.mask(fact))
    }

    /// The options of `fact` that are in `mask`.
    pub fn among(&self, fact: u16, mut mask: u16) -> impl Iterator<Item = u16> + Clone + use<> {
        let options = &self.tables.options[usize::from(fact)];
        std::iter::from_fn(move || {
            let option = *options.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(option)
        })
    }

    pub fn of(&self, fact: u16) -> impl Iterator<Item = u16> + Clone + use<> {
        self.among(fact, self.mask(fact))
    }

    /// All the remaining candidates, cell by cell.
    pub fn candidates(&self) -> impl Iterator<Item = u16> {
        (0..81).flat_map(|cell| self.of(cell))
    }

    /// The other options of one of a candidate's facts.
    pub fn other_options(
        &self,
        candidate: u16,
        fact_kind: FactKind,
    ) -> impl Iterator<Item = u16> + use<> {
        let (fact, bit) = self.fact_of(candidate, fact_kind);
        self.among(fact, self.mask(fact) & !bit)
    }

    /// Visits the other options of the candidate's facts of these kinds. An option that shares two
    /// facts with the candidate is visited twice.
    #[inline]
    pub fn each_excluded_by(&self, candidate: u16, kinds: &[FactKind], mut visit: impl FnMut(u16)) {
        for &fact_kind in kinds {
            for other in self.other_options(candidate, fact_kind) {
                visit(other);
            }
        }
    }

    /// The options of each fact that has just two.
    pub fn strong_links(&self, kinds: &[FactKind]) -> impl Iterator<Item = [u16; 2]> {
        (0..FACT_COUNT as u16).filter(|&fact| self.count(fact) == 2).filter_map(|fact| {
            let mut options = self.of(fact);
            let both = [options.next()?, options.next()?];
            kinds.iter().any(|&kind| self.fact_of(both[0], kind).0 == fact).then_some(both)
        })
    }

    /// If the candidate's fact of this kind has exactly one other option, returns the fact and that
    /// option.
    #[inline]
    pub fn partner(&self, candidate: u16, fact_kind: FactKind) -> Option<(u16, u16)> {
        let (fact, bit) = self.fact_of(candidate, fact_kind);
        let others = self.mask(fact) & !bit;
        Some((fact, (count_of_nine(others) == 1).then(|| self.among(fact, others).next())??))
    }

    fn remove(&mut self, candidate: u16) {
        for (fact, bit) in self.tables.facts_of[usize::from(candidate)] {
            self.masks[usize::from(fact)] &= !bit;
        }
    }
}

/// A removal that singles could not make.
pub struct Elimination {
    pub candidate: u16,
    /// The candidates whose removal made this one possible.
    pub causes: Vec<u16>,
    /// The chain that proves it, unless a pattern does.
    pub chain: Option<InnerChain>,
}

/// A chain nested in another. It may turn up in several branches, but counts only once towards a
/// proof's complexity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InnerChain {
    /// Identifies the chain, so that a repeat can be recognised.
    pub hash: u32,
    pub complexity: u32,
}

#[derive(Clone, Copy)]
pub struct Consequence {
    pub node: CandidateState,
    /// How many nodes there are on the longest way back to the supposition.
    pub depth: u16,
    /// For a true node, the fact that forced it.
    pub fact: Option<u16>,
    /// Where its causes start and end in `Implications::causes`.
    causes: (u32, u32),
}

const ABSENT: u16 = u16::MAX;

/// The consequences of one supposition. Each node keeps only the first way that it was reached.
pub struct Implications {
    pub consequences: Vec<Consequence>,
    /// The indices of the two consequences that make one candidate both true and false. The search
    /// stops when it finds them.
    pub contradiction: Option<[u16; 2]>,
    /// The nodes that `index_of` finds.
    pub reached: NodeSet,
    causes: Vec<u16>,
    /// The inner chain that proves each consequence that has one, by the index of that consequence.
    chains: Vec<(u16, InnerChain)>,
    /// For each node, its index in `consequences`, or `ABSENT`.
    index: [u16; NODE_COUNT],
}

/// The complexity of a proof, and the facts that it rests on.
#[derive(Default)]
pub struct ProofSize {
    pub nodes: u32,
    pub chains: Vec<InnerChain>,
    pub facts: Vec<u16>,
    visited: Vec<bool>,
    stack: Vec<u16>,
}

impl ProofSize {
    pub fn clear(&mut self) {
        self.nodes = 0;
        self.chains.clear();
        self.facts.clear();
    }

    pub fn complexity(&self) -> u32 {
        self.nodes + self.chains.iter().map(|chain| chain.complexity).sum::<u32>()
    }
}

impl Implications {
    /// Follows everything that `start` implies. If `is_dynamic` is set, false candidates are taken off
    /// the board, so that new singles appear. When nothing more follows, `find_eliminations` is asked
    /// for further removals.
    pub fn of(
        start: CandidateState,
        options: &FactOptions,
        fact_kinds: &[FactKind],
        is_dynamic: bool,
        find_eliminations: impl Fn(&FactOptions) -> Vec<Elimination>,
    ) -> Box<Self> {
        let mut all = Box::new(Self {
            consequences: Vec::with_capacity(60),
            contradiction: None,
            reached: NodeSet::EMPTY,
            causes: Vec::with_capacity(128),
            chains: Vec::new(),
            index: [ABSENT; NODE_COUNT],
        });
        let mut now = options.clone();
        all.add(start, &[], None);
        // True nodes are followed as soon as they appear, and false ones in their turn.
        let (mut newest, mut next) = (0, 0);
        loop {
            for entry in newest..all.consequences.len() {
                let node = all.consequences[entry].node;
                if is_on(node) && all.follow_true(entry as u16, node / 2, &now, fact_kinds) {
                    return all;
                }
            }
            newest = all.consequences.len();
            let Some(&Consequence { node, .. }) = all.consequences.get(next) else {
                if all.add_eliminations(find_eliminations(&now)) {
                    continue;
                }
                return all;
            };
            if !is_on(node) {
                if all.follow_false(next as u16, node / 2, options, &now, fact_kinds) {
                    return all;
                }
                if is_dynamic {
                    now.remove(node / 2);
                }
            }
            next += 1;
        }
    }

    /// Adds what a true candidate excludes, and returns whether that is a contradiction.
    #[inline]
    fn follow_true(
        &mut self,
        entry: u16,
        candidate: u16,
        now: &FactOptions,
        fact_kinds: &[FactKind],
    ) -> bool {
        for &fact_kind in fact_kinds {
            for other in now.other_options(candidate, fact_kind) {
                if self.add(off(other), &[entry], None) {
                    return true;
                }
            }
        }
        false
    }

    /// Adds what a false candidate forces, and returns whether that is a contradiction.
    #[inline]
    fn follow_false(
        &mut self,
        entry: u16,
        candidate: u16,
        before: &FactOptions,
        now: &FactOptions,
        fact_kinds: &[FactKind],
    ) -> bool {
        // Finding the facts first, without branches, is quicker than testing each in turn.
        let has_partner = |nth: usize| {
            let (fact, bit) = now.fact_of(candidate, fact_kinds[nth]);
            u32::from(count_of_nine(now.mask(fact) & !bit) == 1) << nth
        };
        for nth in set_bits((0..fact_kinds.len()).map(has_partner).sum::<u32>()) {
            let Some((fact, other)) = now.partner(candidate, fact_kinds[nth]) else { continue };
            if self.index_of(on(other)).is_some() {
                continue;
            }
            let (mut causes, mut count) = ([entry; 9], 1);
            for gone in now.among(fact, before.mask(fact) & !now.mask(fact)) {
                causes[count] = self.index[usize::from(off(gone))];
                count += 1;
            }
            if self.add(on(other), &causes[..count], Some(fact)) {
                return true;
            }
        }
        false
    }

    pub fn index_of(&self, node: CandidateState) -> Option<u16> {
        let entry = self.index[usize::from(node)];
        (entry != ABSENT).then_some(entry)
    }

    /// Adds a consequence, and everything that led to it, to `size`.
    pub fn measure(&self, entry: u16, size: &mut ProofSize) {
        size.visited.clear();
        size.visited.resize(usize::from(entry) + 1, false);
        size.stack.push(entry);
        while let Some(entry) = size.stack.pop() {
            if !std::mem::replace(&mut size.visited[usize::from(entry)], true) {
                let Consequence { fact, causes: (first, last), .. } =
                    self.consequences[usize::from(entry)];
                size.nodes += 1;
                size.facts.extend(fact);
                if let Ok(at) = self.chains.binary_search_by_key(&entry, |&(proved, _)| proved)
                    && !size.chains.contains(&self.chains[at].1)
                {
                    size.chains.push(self.chains[at].1);
                }
                size.stack.extend(&self.causes[first as usize..last as usize]);
            }
        }
    }

    /// Adds the eliminations as consequences, and returns whether any of them was new.
    fn add_eliminations(&mut self, eliminations: Vec<Elimination>) -> bool {
        let before = self.consequences.len();
        for Elimination { candidate, causes, chain } in eliminations {
            if self.index_of(off(candidate)).is_none() {
                let causes: Vec<u16> =
                    causes.into_iter().filter_map(|cause| self.index_of(off(cause))).collect();
                let entry = self.push(off(candidate), &causes, None);
                self.remember(off(candidate), entry);
                self.chains.extend(chain.map(|chain| (entry, chain)));
            }
        }
        self.consequences.len() > before
    }

    /// Adds the node as a consequence if it is new, and returns whether it contradicts an earlier one.
    #[inline(always)]
    fn add(&mut self, node: CandidateState, causes: &[u16], fact: Option<u16>) -> bool {
        if let Some(opposite) = self.index_of(node ^ 1) {
            self.contradiction = Some([opposite, self.push(node, causes, fact)]);
            return true;
        }
        if self.index_of(node).is_none() {
            let entry = self.push(node, causes, fact);
            self.remember(node, entry);
        }
        false
    }

    #[inline(always)]
    fn remember(&mut self, node: CandidateState, entry: u16) {
        self.index[usize::from(node)] = entry;
        self.reached.insert(node);
    }

    /// Adds a consequence, and returns its index.
    #[inline(always)]
    fn push(&mut self, node: CandidateState, causes: &[u16], fact: Option<u16>) -> u16 {
        let (first, mut deepest) = (self.causes.len() as u32, 0);
        for &cause in causes {
            self.causes.push(cause);
            deepest = deepest.max(self.consequences[usize::from(cause)].depth);
        }
        let causes = (first, self.causes.len() as u32);
        self.consequences.push(Consequence { node, depth: deepest + 1, fact, causes });
        self.consequences.len() as u16 - 1
    }
}
