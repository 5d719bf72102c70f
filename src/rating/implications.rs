//! What follows from one supposition, in the scale's order, with the causes of each consequence.

use crate::board::{Candidate, Position};
use crate::logic::numbering::{FACTS, TABLES, Tables};

/// A candidate's number, doubled, plus one if it is true.
pub type Node = u16;

pub const NODES: usize = 2 * Candidate::COUNT;

pub const fn on(candidate: u16) -> Node {
    candidate * 2 + 1
}

pub const fn off(candidate: u16) -> Node {
    candidate * 2
}

pub const fn is_on(node: Node) -> bool {
    node % 2 == 1
}

/// A candidate's facts, by their place in `Tables::homes`, in the scale's order: cell, box, row, column.
pub const ALL_FACTS: &[usize] = &[0, 3, 1, 2];
pub const HOUSE_FACTS: &[usize] = &[3, 1, 2];
pub const CELL_FACT: &[usize] = &[0];

/// The options left to each fact.
#[derive(Clone)]
pub struct Marks {
    tables: &'static Tables,
    pub options: [u16; FACTS],
}

impl Marks {
    pub fn new(position: &Position) -> Self {
        Self { tables: &TABLES, options: TABLES.options_in(position) }
    }

    /// One of a candidate's facts, and the candidate's bit in it.
    pub fn home(&self, candidate: u16, slot: usize) -> (u16, u16) {
        self.tables.homes[usize::from(candidate)][slot]
    }

    pub fn mask(&self, fact: u16) -> u16 {
        self.options[usize::from(fact)]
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

    /// Cell by cell.
    pub fn candidates(&self) -> impl Iterator<Item = u16> {
        (0..81).flat_map(|cell| self.of(cell))
    }

    /// The other options of one of a candidate's facts.
    pub fn rivals(&self, candidate: u16, slot: usize) -> impl Iterator<Item = u16> + use<> {
        let (fact, bit) = self.home(candidate, slot);
        self.among(fact, self.mask(fact) & !bit)
    }

    /// The fact and its other option, if it has just two.
    pub fn partner(&self, candidate: u16, slot: usize) -> Option<(u16, u16)> {
        let (fact, bit) = self.home(candidate, slot);
        let others = self.mask(fact) & !bit;
        let other =
            self.among(fact, others).next().filter(|_| others & others.wrapping_sub(1) == 0)?;
        Some((fact, other))
    }

    fn remove(&mut self, candidate: u16) {
        for (fact, bit) in self.tables.homes[usize::from(candidate)] {
            self.options[usize::from(fact)] &= !bit;
        }
    }
}

/// A removal that singles could not make.
pub struct Advance {
    pub candidate: u16,
    /// The removals that made it possible.
    pub causes: Vec<u16>,
    /// For an inner chain, a number that tells it from others, and its complexity.
    pub chain: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub node: Node,
    /// How many nodes there are on the longest way back to the supposition.
    pub depth: u16,
    /// For a true node, the fact that forced it.
    pub fact: Option<u16>,
    causes: (u32, u32),
    chain: Option<(u32, u32)>,
}

const ABSENT: u16 = u16::MAX;

/// Each node keeps the first way that it was reached.
pub struct Implications {
    pub entries: Vec<Entry>,
    /// A node that was reached both ways. The search stops at the first.
    pub clash: Option<[u16; 2]>,
    causes: Vec<u16>,
    index: Box<[u16; NODES]>,
}

/// The complexity of a proof, and the facts that it rests on.
#[derive(Default)]
pub struct Tally {
    pub nodes: u32,
    pub chains: Vec<(u32, u32)>,
    pub facts: Vec<u16>,
    visited: Vec<bool>,
    stack: Vec<u16>,
}

impl Tally {
    pub fn clear(&mut self) {
        self.nodes = 0;
        self.chains.clear();
        self.facts.clear();
    }

    pub fn complexity(&self) -> u32 {
        self.nodes + self.chains.iter().map(|(_, complexity)| complexity).sum::<u32>()
    }
}

impl Implications {
    /// If it `is_dynamic`, false candidates leave the board, so that new singles appear. When they
    /// run out, `advance` is asked for more.
    pub fn of(
        start: Node,
        marks: &Marks,
        slots: &[usize],
        is_dynamic: bool,
        advance: impl Fn(&Marks) -> Vec<Advance>,
    ) -> Self {
        let mut all = Self {
            entries: Vec::with_capacity(96),
            clash: None,
            causes: Vec::with_capacity(128),
            index: Box::new([ABSENT; NODES]),
        };
        let mut now = marks.clone();
        all.add(start, [], None);
        let (mut next_on, mut next_off) = (0, 0);
        loop {
            let pending = |next: &mut usize, truth| {
                *next += all.entries[*next..]
                    .iter()
                    .take_while(|entry| is_on(entry.node) != truth)
                    .count();
                let entry = all.entries.get(*next)?;
                *next += 1;
                Some((*next as u16 - 1, entry.node / 2))
            };
            if let Some((entry, candidate)) = pending(&mut next_on, true) {
                for &slot in slots {
                    for rival in now.rivals(candidate, slot) {
                        if all.add(off(rival), [entry], None) {
                            return all;
                        }
                    }
                }
            } else if let Some((entry, candidate)) = pending(&mut next_off, false) {
                for (fact, other) in slots.iter().filter_map(|&slot| now.partner(candidate, slot)) {
                    let gone = now.among(fact, marks.mask(fact) & !now.mask(fact));
                    let mut causes = [entry; 9];
                    let count = causes[1..]
                        .iter_mut()
                        .zip(gone)
                        .map(|(cause, gone)| *cause = all.index[usize::from(off(gone))])
                        .count();
                    if all.add(on(other), causes.into_iter().take(count + 1), Some(fact)) {
                        return all;
                    }
                }
                if is_dynamic {
                    now.remove(candidate);
                }
            } else if !all.take(advance(&now)) {
                return all;
            }
        }
    }

    pub fn entry_of(&self, node: Node) -> Option<u16> {
        Some(self.index[usize::from(node)]).filter(|&entry| entry != ABSENT)
    }

    /// Adds an entry and everything that led to it.
    pub fn tally(&self, entry: u16, tally: &mut Tally) {
        tally.visited.clear();
        tally.visited.resize(usize::from(entry) + 1, false);
        tally.stack.push(entry);
        while let Some(entry) = tally.stack.pop() {
            if !std::mem::replace(&mut tally.visited[usize::from(entry)], true) {
                let Entry { fact, causes: (first, last), chain, .. } =
                    self.entries[usize::from(entry)];
                tally.nodes += 1;
                tally.facts.extend(fact);
                if let Some(chain) = chain.filter(|chain| !tally.chains.contains(chain)) {
                    tally.chains.push(chain);
                }
                tally.stack.extend(&self.causes[first as usize..last as usize]);
            }
        }
    }

    /// Says whether there was anything new.
    fn take(&mut self, advances: Vec<Advance>) -> bool {
        let before = self.entries.len();
        for Advance { candidate, causes, chain } in advances {
            if self.entry_of(off(candidate)).is_none() {
                let causes: Vec<u16> =
                    causes.into_iter().filter_map(|cause| self.entry_of(off(cause))).collect();
                self.push(off(candidate), causes, None, chain);
            }
        }
        self.entries.len() > before
    }

    /// Says whether the node clashes with one that is there.
    fn add(
        &mut self,
        node: Node,
        causes: impl IntoIterator<Item = u16>,
        fact: Option<u16>,
    ) -> bool {
        let opposite = self.entry_of(node ^ 1);
        if let Some(opposite) = opposite {
            let known = self.index[usize::from(node)];
            self.push(node, causes, fact, None);
            self.clash =
                Some([opposite, std::mem::replace(&mut self.index[usize::from(node)], known)]);
        } else if self.entry_of(node).is_none() {
            self.push(node, causes, fact, None);
        }
        opposite.is_some()
    }

    fn push(
        &mut self,
        node: Node,
        causes: impl IntoIterator<Item = u16>,
        fact: Option<u16>,
        chain: Option<(u32, u32)>,
    ) {
        let first = self.causes.len();
        self.causes.extend(causes);
        let deepest =
            self.causes[first..].iter().map(|&cause| self.entries[usize::from(cause)].depth).max();
        self.index[usize::from(node)] = self.entries.len() as u16;
        let causes = (first as u32, self.causes.len() as u32);
        self.entries.push(Entry { node, depth: deepest.unwrap_or(0) + 1, fact, causes, chain });
    }
}
