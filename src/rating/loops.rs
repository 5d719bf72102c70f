//! Single chains on the unchanged board: cycles, and chains from a candidate to its own opposite.

use super::findings::{Findings, Kind};
use super::implications::{ALL_FACTS, CELL_FACT, HOUSE_FACTS, Marks, NODES, Node, is_on, off, on};
use crate::board::{Candidate, CandidateSet, CellSet};

/// A node, the entry that led to it, and for a true node the fact that forced it.
#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    parent: usize,
    fact: Option<u16>,
    length: u32,
}

struct Walker<'a> {
    marks: &'a Marks,
    kind: Kind,
    /// The facts that make weak links, and those that make strong ones.
    weak: &'a [usize],
    strong: &'a [usize],
    entries: Vec<Entry>,
}

pub fn find(marks: &Marks, findings: &mut Findings) {
    let passes = [
        (Kind::OneDigit, HOUSE_FACTS, HOUSE_FACTS),
        (Kind::Cells, ALL_FACTS, CELL_FACT),
        (Kind::Mixed, ALL_FACTS, ALL_FACTS),
    ];
    for (kind, weak, strong) in passes {
        let mut walker = Walker { marks, kind, weak, strong, entries: Vec::new() };
        for candidate in marks.candidates().filter(|&one| marks.rivals(one, 0).next().is_some()) {
            let is_linked = strong.iter().any(|&slot| marks.partner(candidate, slot).is_some());
            if is_linked {
                walker.walk(on(candidate), true, findings);
            }
            if kind != Kind::Cells {
                walker.walk(on(candidate), false, findings);
                if is_linked {
                    walker.walk(off(candidate), false, findings);
                }
            }
        }
    }
}

impl Walker<'_> {
    fn walk(&mut self, start: Node, wants_cycles: bool, findings: &mut Findings) {
        let base = match (self.kind, wants_cycles) {
            (Kind::Mixed, _) => 70,
            (_, true) => 65,
            (_, false) => 66,
        };
        let longest = findings.longest_worth_finding(base);
        let mut seen = [false; NODES];
        seen[usize::from(start)] = true;
        self.entries.clear();
        self.entries.push(Entry { node: start, parent: 0, fact: None, length: 1 });
        let mut next = 0;
        while let Some(&Entry { node, length, .. }) =
            self.entries.get(next).filter(|entry| entry.length <= longest)
        {
            let (parent, length) = (next, length + 1);
            next += 1;
            if is_on(node) {
                for rival in self.weak.iter().flat_map(|&slot| self.marks.rivals(node / 2, slot)) {
                    let entry = Entry { node: off(rival), parent, fact: None, length };
                    if !wants_cycles && entry.node == start ^ 1 {
                        return self.chain(entry, base, findings);
                    }
                    // A cycle may close through a node that was reached before, by another way.
                    let may_close = wants_cycles
                        && self.strong.iter().any(|&slot| {
                            self.marks
                                .partner(rival, slot)
                                .is_some_and(|(_, other)| on(other) == start)
                        });
                    let is_new = !std::mem::replace(&mut seen[usize::from(entry.node)], true);
                    if is_new
                        || may_close
                            && self.way_back(parent).all(|earlier| earlier.node != entry.node)
                    {
                        self.entries.push(entry);
                    }
                }
                continue;
            }
            for (fact, other) in
                self.strong.iter().filter_map(|&slot| self.marks.partner(node / 2, slot))
            {
                let entry = Entry { node: on(other), parent, fact: Some(fact), length };
                if wants_cycles && entry.node == start && length > 4 {
                    self.cycle(entry, base, findings);
                } else if !wants_cycles && entry.node == start ^ 1 {
                    return self.chain(entry, base, findings);
                } else if !std::mem::replace(&mut seen[usize::from(entry.node)], true) {
                    self.entries.push(entry);
                }
            }
        }
    }

    fn way_back(&self, from: usize) -> impl Iterator<Item = Entry> + Clone {
        std::iter::successors(Some(self.entries[from]), |entry| {
            (entry.length > 1).then(|| self.entries[entry.parent])
        })
    }

    fn facts(&self, last: Entry) -> Vec<u16> {
        self.way_back(last.parent).chain([last]).filter_map(|entry| entry.fact).collect()
    }

    fn chain(&self, last: Entry, base: u8, findings: &mut Findings) {
        findings.offer(&[last.node], base, last.length, self.kind, || self.facts(last));
    }

    fn cycle(&self, last: Entry, base: u8, findings: &mut Findings) {
        let (mut cells, mut seen) = (CellSet::EMPTY, [CandidateSet::EMPTY; 2]);
        for entry in self.way_back(last.parent) {
            let Candidate { cell, digit } = Candidate::from_index(usize::from(entry.node / 2));
            cells.insert(cell);
            seen[usize::from(is_on(entry.node))][digit] |= cell.peers();
        }
        let is_there = |one: &Candidate| {
            self.marks.mask(one.cell.index() as u16) >> one.digit.index() & 1 == 1
        };
        let victims =
            (seen[0] & seen[1]).iter().filter(|one| !cells.contains(one.cell)).filter(is_there);
        let victims: Vec<Node> = victims.map(|one| off(one.index() as u16)).collect();
        findings.offer(&victims, base, last.length - 1, self.kind, || self.facts(last));
    }
}
