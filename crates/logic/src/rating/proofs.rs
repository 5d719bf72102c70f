//! The proofs that the chain searches find, and how the scale chooses between them.

use super::Score;
use super::implications::{CandidateState, NODE_COUNT};

/// The form of a proof. Between proofs of equal cost, the kind listed first wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChainKind {
    /// The conclusion follows whether a candidate is true or false.
    Double,
    /// A single chain on one digit.
    OneDigit,
    /// A cycle whose strong links are all within cells.
    Cells,
    /// A single chain with links of any kind.
    Mixed,
    /// The conclusion follows from each candidate of a cell.
    Cell,
    /// The conclusion follows from each place for a digit in a house.
    House,
    Contradiction,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub score: Score,
    /// The number of true and false candidates in the proof.
    pub complexity: u32,
}

impl Cost {
    fn of(base: Score, complexity: u32) -> Self {
        Self { score: base.plus_tenths(length_tenths(complexity)), complexity }
    }
}

/// The scale prefers the lower rank. Fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub cost: Cost,
    pub kind: ChainKind,
    /// Of two proofs that are otherwise equal, the one found first wins.
    order_found: u32,
}

#[derive(Clone)]
pub struct ChainProof {
    pub rank: Rank,
    /// The indices of the facts that the proof rests on.
    pub facts: Vec<u16>,
}

/// Which proofs a search must find. It may skip the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    CheapestOverall,
    EveryConclusion,
}

/// The cheapest proof of each conclusion.
pub struct BestProofs {
    proofs: Vec<(CandidateState, ChainProof)>,
    /// For each node, its index in `proofs`, or `u16::MAX` if it has no proof yet.
    place: [u16; NODE_COUNT],
    wanted: Wanted,
    /// The lowest cost so far. It is tracked only for [`Wanted::CheapestOverall`].
    cost_to_beat: Option<Cost>,
    offered: u32,
}

/// The tenths that a proof's length adds to its score: one for each of 4, 6, 8, 12, 16, 24, … that
/// `complexity - 2` exceeds.
fn length_tenths(complexity: u32) -> u8 {
    let (mut tenths, mut bound, mut next_bound) = (0, 4, 6);
    while complexity > bound + 2 {
        (tenths, bound, next_bound) = (tenths + 1, next_bound, 2 * bound);
    }
    tenths
}

impl BestProofs {
    pub fn new(wanted: Wanted) -> Self {
        let place = [u16::MAX; NODE_COUNT];
        Self { proofs: Vec::new(), place, wanted, cost_to_beat: None, offered: 0 }
    }

    /// The complexity beyond which a proof with this base score cannot be wanted.
    pub fn max_useful_complexity(&self, base: Score) -> u32 {
        self.cost_to_beat.map_or(u32::MAX, |to_beat| {
            (1..).take_while(|&complexity| Cost::of(base, complexity) <= to_beat).count() as u32
        })
    }

    /// Whether a proof of `node` with at least this complexity is sure to be of no use.
    pub fn is_beaten(&self, node: CandidateState, complexity: u32) -> bool {
        let best = self.proofs.get(usize::from(self.place[usize::from(node)]));
        self.cost_to_beat.is_some_and(|cost| complexity > cost.complexity)
            || best.is_some_and(|(_, best)| complexity > best.rank.cost.complexity)
    }

    /// Keeps the proof for each of `nodes` that has no better one.
    pub fn offer(
        &mut self,
        nodes: &[CandidateState],
        base: Score,
        complexity: u32,
        kind: ChainKind,
        facts: impl Fn() -> Vec<u16>,
    ) {
        self.offered += 1;
        let cost = Cost::of(base, complexity);
        let rank = Rank { cost, kind, order_found: self.offered };
        for &node in nodes {
            let place = &mut self.place[usize::from(node)];
            match self.proofs.get_mut(usize::from(*place)) {
                Some((_, best)) if best.rank <= rank => continue,
                Some((_, best)) => *best = ChainProof { rank, facts: facts() },
                None => {
                    *place = self.proofs.len() as u16;
                    self.proofs.push((node, ChainProof { rank, facts: facts() }));
                }
            }
            if self.wanted == Wanted::CheapestOverall {
                self.cost_to_beat = Some(self.cost_to_beat.map_or(cost, |old| old.min(cost)));
            }
        }
    }

    /// Each conclusion with its best proof, the cheapest first.
    pub fn sorted(mut self) -> Vec<(CandidateState, ChainProof)> {
        self.proofs.sort_unstable_by_key(|(node, proof)| (proof.rank, *node));
        self.proofs
    }
}
