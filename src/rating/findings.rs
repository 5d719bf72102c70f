//! What the chain searches find, and which of two findings the scale prefers.

use super::implications::{NODES, Node};

/// The order that settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Double,
    OneDigit,
    Cells,
    Mixed,
    Cell,
    House,
    Contradiction,
}

#[derive(Clone)]
pub struct Finding {
    /// Its worth in tenths, its complexity, its kind, and when it was found.
    pub rank: (u8, u32, Kind, u32),
    pub facts: Vec<u16>,
}

/// The cheapest proof of each conclusion.
pub struct Findings {
    best: Vec<Option<Finding>>,
    /// The rank to beat, if only the cheapest of all is wanted.
    least: Option<(u8, u32)>,
    count: u32,
}

/// The tenths that length adds: one for each of 4, 6, 8, 12, 16, 24, … that complexity less 2 passes.
fn increment(complexity: u32) -> u8 {
    let bounds = (2..30).flat_map(|power| [1 << power, 3 << (power - 1)]);
    bounds.take_while(|bound| complexity > bound + 2).count() as u8
}

impl Findings {
    pub fn new(wants_all: bool) -> Self {
        Self {
            best: vec![None; NODES],
            least: (!wants_all).then_some((u8::MAX, u32::MAX)),
            count: 0,
        }
    }

    /// The most complexity that a proof from this base could have and still be of use.
    pub fn longest_worth_finding(&self, base: u8) -> u32 {
        match self.least {
            Some((tenths, _)) if tenths < base => 0,
            Some((tenths, _)) if tenths < u8::MAX => {
                (1..).find(|&length| base + increment(length) > tenths).unwrap_or(0)
            }
            _ => u32::MAX,
        }
    }

    /// Whether a proof of `node` with at least this complexity is sure to be of no use.
    pub fn is_beaten(&self, node: Node, complexity: u32) -> bool {
        self.least.is_some_and(|(_, least)| complexity > least)
            || self.best[usize::from(node)].as_ref().is_some_and(|best| complexity > best.rank.1)
    }

    pub fn offer(
        &mut self,
        nodes: &[Node],
        base: u8,
        complexity: u32,
        kind: Kind,
        facts: impl Fn() -> Vec<u16>,
    ) {
        self.count += 1;
        let rank = (base + increment(complexity), complexity, kind, self.count);
        for &node in nodes {
            let best = &mut self.best[usize::from(node)];
            if best.as_ref().is_none_or(|best| rank < best.rank) {
                *best = Some(Finding { rank, facts: facts() });
                self.least = self.least.map(|least| least.min((rank.0, rank.1)));
            }
        }
    }

    /// The cheapest first.
    pub fn sorted(self) -> Vec<(Node, Finding)> {
        let mut all: Vec<_> =
            (0..).zip(self.best).filter_map(|(node, best)| Some((node, best?))).collect();
        all.sort_by_key(|(_, finding)| finding.rank);
        all
    }
}
