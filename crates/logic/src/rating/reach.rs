//! Where chains lead from every candidate, worked out for all of them at once.
//!
//! This records only whether a chain exists, not its route or its length. It lets the chain searches
//! skip the many starting points that lead nowhere.

use ninefold_core::Candidate;

use super::implications::{FactKind, FactOptions};
use crate::bit_array::BitArray;
use crate::techniques::numbering::FACT_COUNT;

/// A set of candidates, by their indices.
pub type CandidateBits = BitArray<{ Candidate::COUNT.div_ceil(64) }>;

/// A set of candidates, each of which stands for a separate supposition that it is true.
type Suppositions = CandidateBits;

const NOT_LINKED: u16 = u16::MAX;

/// Which suppositions make each candidate true or false, by chains on the unchanged board.
pub struct ChainReach<'a> {
    options: &'a FactOptions,
    weak: &'a [FactKind],
    /// The candidates that have a strong link. Nothing else can be made true.
    linked: Vec<u16>,
    /// Each candidate's index in `linked`, or `NOT_LINKED`.
    place: [u16; Candidate::COUNT],
    /// For each candidate in `linked`, the suppositions that make it true.
    making_true: Vec<Suppositions>,
    /// The suppositions that make themselves false.
    pub refuted: Suppositions,
}

impl<'a> ChainReach<'a> {
    /// `weak` and `strong` are the facts that make each kind of link.
    pub fn new(options: &'a FactOptions, weak: &'a [FactKind], strong: &[FactKind]) -> Self {
        let (mut linked, mut place) = (Vec::with_capacity(256), [NOT_LINKED; Candidate::COUNT]);
        let mut links = Vec::with_capacity(256);
        for [one, other] in options.strong_links(strong) {
            for (candidate, partner) in [(one, other), (other, one)] {
                if place[usize::from(candidate)] == NOT_LINKED {
                    place[usize::from(candidate)] = linked.len() as u16;
                    linked.push(candidate);
                }
                links.push((place[usize::from(candidate)], partner));
            }
        }
        let mut making_true = vec![Suppositions::EMPTY; linked.len()];
        // Pairs of indices into `linked`: if the first candidate is true, so is the second.
        let mut steps = Vec::with_capacity(1_024);
        for (effect, partner) in links {
            options.each_excluded_by(partner, weak, |cause| {
                making_true[usize::from(effect)].insert(cause);
                let cause = place[usize::from(cause)];
                if cause != NOT_LINKED && cause != effect {
                    steps.push((usize::from(cause), usize::from(effect)));
                }
            });
        }
        spread(&mut making_true, &mut steps);
        let mut reach =
            Self { options, weak, linked, place, making_true, refuted: Suppositions::EMPTY };
        reach.refuted = reach.find_refuted();
        reach
    }

    pub fn makes_true(&self, supposition: u16, candidate: u16) -> bool {
        self.making_true(candidate).is_some_and(|all| all.contains(supposition))
    }

    /// The candidates that any of these suppositions makes true.
    pub fn made_true_by(&self, suppositions: &[u16]) -> CandidateBits {
        let mut made_true = CandidateBits::EMPTY;
        for (&candidate, causes) in self.linked.iter().zip(&self.making_true) {
            if suppositions.iter().any(|&supposition| causes.contains(supposition)) {
                made_true.insert(candidate);
            }
        }
        made_true
    }

    /// For each fact, whether some supposition makes all its options false. Only then do chains from
    /// each of its options agree on anything.
    pub fn facts_emptied(&self) -> [bool; FACT_COUNT] {
        let mut making_false = Vec::with_capacity(256);
        let mut place = [0; Candidate::COUNT];
        for candidate in self.options.candidates() {
            place[usize::from(candidate)] = making_false.len() as u16;
            making_false.push(self.making_false(candidate));
        }
        std::array::from_fn(|fact| {
            let options = self.options.of(fact as u16);
            let mut sets = options.map(|one| &making_false[usize::from(place[usize::from(one)])]);
            sets.next().is_some_and(|&first| !sets.fold(first, |all, &set| all & set).is_empty())
        })
    }

    fn making_false(&self, candidate: u16) -> Suppositions {
        let mut all = Suppositions::EMPTY;
        self.options.each_excluded_by(candidate, self.weak, |other| {
            all.insert(other);
            if let Some(more) = self.making_true(other) {
                all |= *more;
            }
        });
        all
    }

    /// Whether the candidate could lie on a cycle that removes something. Supposing a candidate that a
    /// cycle removes refutes that candidate, and also makes every candidate of the cycle true.
    pub fn may_be_on_cycle(&self, candidate: u16) -> bool {
        let is_equivalent = |&other: &u16| {
            other != candidate
                && self.makes_true(other, candidate)
                && self.makes_true(candidate, other)
        };
        self.making_true(candidate).is_some_and(|&all| !(self.refuted & all).is_empty())
            && self.linked.iter().any(is_equivalent)
    }

    fn making_true(&self, candidate: u16) -> Option<&Suppositions> {
        self.making_true.get(usize::from(self.place[usize::from(candidate)]))
    }

    fn find_refuted(&self) -> Suppositions {
        let mut refuted = Suppositions::EMPTY;
        for (&candidate, making_true) in self.linked.iter().zip(&self.making_true) {
            let mut excluded = Suppositions::EMPTY;
            self.options.each_excluded_by(candidate, self.weak, |other| excluded.insert(other));
            refuted |= excluded & *making_true;
        }
        refuted
    }
}

/// For each `(from, to)` in `steps`, adds `sets[from]` to `sets[to]`. Repeats until no set grows.
fn spread(sets: &mut [Suppositions], steps: &mut [(usize, usize)]) {
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &(from, to) in &*steps {
            let from = sets[from];
            has_grown |= !(from - sets[to]).is_empty();
            sets[to] |= from;
        }
        // Going back and forth takes fewer rounds.
        steps.reverse();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ninefold_core::Position;

    use super::super::implications::{ALL_FACTS, CELL_FACT, HOUSE_FACTS, is_on, off, on};
    use super::*;

    #[test]
    fn it_agrees_with_following_each_supposition_alone() {
        let puzzle =
            "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";
        let options = FactOptions::new(&Position::from_clue_grid(&puzzle.parse().unwrap()));
        let mut refuted = 0;
        for (weak, strong) in
            [(ALL_FACTS, ALL_FACTS), (HOUSE_FACTS, HOUSE_FACTS), (ALL_FACTS, CELL_FACT)]
        {
            let reach = ChainReach::new(&options, weak, strong);
            for start in options.candidates() {
                let (mut reached, mut pending) = (BTreeSet::new(), vec![on(start)]);
                while let Some(node) = pending.pop() {
                    if !reached.insert(node) {
                        continue;
                    }
                    if is_on(node) {
                        options.each_excluded_by(node / 2, weak, |other| pending.push(off(other)));
                    } else {
                        let links = strong.iter().filter_map(|&by| options.partner(node / 2, by));
                        pending.extend(links.map(|(_, partner)| on(partner)));
                    }
                }
                for other in options.candidates().filter(|&other| other != start) {
                    assert_eq!(reach.makes_true(start, other), reached.contains(&on(other)));
                    let is_false = reach.making_false(other).contains(start);
                    assert_eq!(is_false, reached.contains(&off(other)));
                }
                assert_eq!(reach.refuted.contains(start), reached.contains(&off(start)));
                refuted += usize::from(reach.refuted.contains(start));
            }
        }
        assert!(refuted > 0);
    }
}
