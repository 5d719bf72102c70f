//! The scale's chain searches.

use super::findings::{Finding, Findings, Kind};
use super::implications::{
    ALL_FACTS, Advance, HOUSE_FACTS, Implications, Marks, Node, Tally, is_on, off, on,
};
use super::{Move, Rating, loops, patterns};
use crate::board::{Candidate, CandidateSet, Position};
use crate::cancel::{Cancel, Cancelled};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Single,
    Nishio,
    Multiple,
    /// With its level. 1 adds small patterns, 2 single chains, 3 multiple chains, and from 4 on
    /// dynamic chains of four levels less.
    Dynamic(u8),
}

/// The cheapest step; or with `together`, also all the others worth no more than that or than it.
pub fn moves(
    position: &Position,
    search: Search,
    together: Option<u8>,
    cancel: &Cancel,
) -> Result<Vec<Move>, Cancelled> {
    let all = search.run(&Marks::new(position), together.is_some(), cancel).sorted();
    cancel.check()?;
    let is_taken = |(_, finding): &&(Node, Finding)| match together {
        Some(so_far) => finding.rank.0 <= so_far.max(all[0].1.rank.0),
        None => finding.rank == all[0].1.rank,
    };
    let to_move = |(node, finding): &(Node, Finding)| {
        let (candidate, (tenths, _, kind, _)) =
            (Candidate::from_index(usize::from(node / 2)), finding.rank);
        let rating = Rating { tenths, technique: search.name(kind) };
        match is_on(*node) {
            true => Move { rating, remove: CandidateSet::EMPTY, place: Some(candidate) },
            false => Move { rating, remove: CandidateSet::only(candidate), place: None },
        }
    };
    Ok(all.iter().take_while(is_taken).map(to_move).collect())
}

impl Search {
    fn name(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Single, Kind::OneDigit) => "X-chain",
            (Self::Single, Kind::Cells) => "XY-cycle",
            (Self::Single, _) => "Alternating chain",
            (Self::Nishio, _) => "Nishio",
            (Self::Multiple, Kind::Cell) => "Cell forcing chain",
            (Self::Multiple, _) => "House forcing chain",
            (Self::Dynamic(0), _) => "Dynamic chain",
            (Self::Dynamic(1), _) => "Dynamic chain with patterns",
            (Self::Dynamic(_), _) => "Nested chain",
        }
    }

    fn run(self, marks: &Marks, wants_all: bool, cancel: &Cancel) -> Findings {
        let mut findings = Findings::new(wants_all);
        match self {
            Self::Single => loops::find(marks, &mut findings),
            Self::Nishio => self.branch(75, marks, &mut findings, cancel),
            Self::Multiple => self.branch(80, marks, &mut findings, cancel),
            Self::Dynamic(level) => {
                self.branch(85 + 5 * level.min(4), marks, &mut findings, cancel)
            }
        }
        findings
    }

    fn follow(self, start: Node, marks: &Marks, cancel: &Cancel) -> Implications {
        let slots = if self == Self::Nishio { HOUSE_FACTS } else { ALL_FACTS };
        Implications::of(start, marks, slots, self != Self::Multiple, |now| {
            self.advance(marks, now, cancel)
        })
    }

    fn advance(self, before: &Marks, now: &Marks, cancel: &Cancel) -> Vec<Advance> {
        let inner: &[Self] = match self {
            _ if cancel.is_cancelled() => return Vec::new(),
            Self::Dynamic(1) => &[],
            Self::Dynamic(2) => &[Self::Single],
            Self::Dynamic(3) => &[Self::Single, Self::Multiple],
            Self::Dynamic(level @ 4..) => &[Self::Dynamic(level - 4)],
            _ => return Vec::new(),
        };
        let mut found = patterns::advances(before, now);
        for search in inner {
            if !found.is_empty() || now.options == before.options {
                break;
            }
            for (node, Finding { rank: (_, complexity, ..), facts }) in
                search.run(now, true, cancel).sorted()
            {
                let gone = facts
                    .iter()
                    .flat_map(|&fact| now.among(fact, before.mask(fact) & !now.mask(fact)));
                let causes: Vec<u16> = gone.collect();
                // The same chain may turn up in several branches, and counts once.
                let name = facts
                    .iter()
                    .fold(complexity, |hash, &fact| hash.wrapping_mul(331) ^ u32::from(fact));
                let victims: Vec<u16> =
                    if is_on(node) { now.rivals(node / 2, 0).collect() } else { vec![node / 2] };
                for candidate in victims.into_iter().filter(|_| !causes.is_empty()) {
                    found.push(Advance {
                        candidate,
                        causes: causes.clone(),
                        chain: Some((name, complexity)),
                    });
                }
            }
        }
        found
    }

    /// Contradictions, and what follows from both truths of a candidate or all options of a fact.
    fn branch(self, base: u8, marks: &Marks, findings: &mut Findings, cancel: &Cancel) {
        let mut if_true: Vec<Option<Implications>> =
            std::iter::repeat_with(|| None).take(Candidate::COUNT).collect();
        for candidate in marks.candidates() {
            if_true[usize::from(candidate)] = Some(self.follow(on(candidate), marks, cancel));
        }
        let of = |candidate: u16| if_true[usize::from(candidate)].as_ref();
        let mut judge = Judge { base, findings, tally: Tally::default() };
        for cell in 0..81 {
            let count = marks.mask(cell).count_ones();
            if count < if self == Self::Multiple { 3 } else { 2 } {
                continue;
            }
            for (candidate, when_true) in marks.of(cell).filter_map(|one| Some((one, of(one)?))) {
                if self != Self::Multiple {
                    let when_false = self.follow(off(candidate), marks, cancel);
                    judge.contradiction(when_true);
                    judge.contradiction(&when_false);
                    if count >= 3 && self != Self::Nishio {
                        judge.agreement(&[when_true, &when_false], Kind::Double, None);
                    }
                }
                for &slot in HOUSE_FACTS.iter().filter(|_| self != Self::Nishio) {
                    let (fact, _) = marks.home(candidate, slot);
                    if marks.of(fact).next() == Some(candidate)
                        && marks.mask(fact).count_ones() >= 2
                    {
                        judge.agreement(
                            &marks.of(fact).filter_map(of).collect::<Vec<_>>(),
                            Kind::House,
                            Some(fact),
                        );
                    }
                }
            }
            if self != Self::Nishio {
                judge.agreement(
                    &marks.of(cell).filter_map(of).collect::<Vec<_>>(),
                    Kind::Cell,
                    Some(cell),
                );
            }
        }
    }
}

struct Judge<'a> {
    base: u8,
    findings: &'a mut Findings,
    tally: Tally,
}

impl Judge<'_> {
    fn contradiction(&mut self, branch: &Implications) {
        if let Some(clash) = branch.clash {
            self.weigh(
                branch.entries[0].node ^ 1,
                clash.map(|entry| (branch, entry)).into_iter(),
                Kind::Contradiction,
                None,
            );
        }
    }

    fn agreement(&mut self, branches: &[&Implications], kind: Kind, stem: Option<u16>) {
        for truth in [true, false] {
            for node in branches[0]
                .entries
                .iter()
                .map(|entry| entry.node)
                .filter(|&node| is_on(node) == truth)
            {
                if branches.iter().rev().all(|branch| branch.entry_of(node).is_some()) {
                    let ends = branches
                        .iter()
                        .filter_map(|&branch| Some((branch, branch.entry_of(node)?)));
                    self.weigh(node, ends, kind, stem);
                }
            }
        }
    }

    fn weigh<'a>(
        &mut self,
        node: Node,
        ends: impl Iterator<Item = (&'a Implications, u16)> + Clone,
        kind: Kind,
        stem: Option<u16>,
    ) {
        let least = ends
            .clone()
            .map(|(branch, entry)| u32::from(branch.entries[usize::from(entry)].depth))
            .sum();
        if !self.findings.is_beaten(node, least) {
            self.tally.clear();
            self.tally.facts.extend(stem);
            ends.for_each(|(branch, entry)| branch.tally(entry, &mut self.tally));
            self.findings.offer(&[node], self.base, self.tally.complexity(), kind, || {
                self.tally.facts.clone()
            });
        }
    }
}
