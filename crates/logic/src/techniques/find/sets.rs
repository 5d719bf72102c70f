//! Almost locked sets, and the patterns made of two of them.

use ninefold_core::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, Position};

use super::context::FinderContext;
use super::set_partners::PartnerIndex;
use crate::techniques::pattern::{Chain, Link, LinkBasis, Node, Pattern, SueDeCoq};
use crate::techniques::technique::Technique;

/// Cells of one house with one more candidate than their number.
pub struct AlmostLockedSet {
    pub cells: CellSet,
    digits: DigitSet,
    /// For each digit, the candidates outside the set that see all its places inside.
    pub eliminations: CandidateSet,
    /// The digits that have any `eliminations`.
    pub linkable: DigitSet,
    pub places: CandidateSet,
}

impl AlmostLockedSet {
    /// The sets that have at least two linkable digits, smallest first.
    pub fn all(position: &Position) -> Vec<Self> {
        let mut found: Vec<(CellSet, DigitSet)> = Vec::new();
        for house in House::all() {
            let open = house.cell_set() & position.empty_cells();
            subsets(position, open, 1, |cells, digits| {
                // Cells that share two houses are listed under the first.
                if digits.len() == cells.len() + 1 && cells.common_houses().next() == Some(house) {
                    found.push((cells, digits));
                }
            });
        }
        found.sort_by_key(|(_, digits)| digits.len());
        let sets = found.into_iter().map(|(cells, digits)| {
            let (mut eliminations, mut places) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
            for digit in digits.iter() {
                places[digit] = cells & position.places(digit);
                eliminations[digit] = places[digit].common_peers() & position.places(digit);
            }
            Self { cells, digits, linkable: eliminations.digits(), eliminations, places }
        });
        sets.filter(|set| set.linkable.len() >= 2).collect()
    }

    pub fn size(&self) -> usize {
        self.digits.len() - 1
    }

    pub fn linkable_nodes(&self) -> impl Iterator<Item = Node> {
        self.linkable.iter().map(|digit| self.node(digit))
    }

    fn node(&self, digit: Digit) -> Node {
        Node { digit, cells: self.places[digit] }
    }

    fn link(&self, from: Digit, to: Digit) -> Link {
        Link { from: self.node(from), to: self.node(to), by: LinkBasis::of_cells(self.cells) }
    }
}

/// Visits each non-empty subset of `cells` that has at most `slack` more candidates than cells.
pub fn subsets(
    position: &Position,
    cells: CellSet,
    slack: usize,
    mut visit: impl FnMut(CellSet, DigitSet),
) {
    fn extend(
        position: &Position,
        (chosen, digits): (CellSet, DigitSet),
        mut rest: CellSet,
        room: usize,
        visit: &mut impl FnMut(CellSet, DigitSet, usize),
    ) {
        while let Some(cell) = rest.first() {
            rest.remove(cell);
            let more = (chosen | CellSet::only(cell), digits | position.digits(cell));
            visit(more.0, more.1, room + 1);
            extend(position, more, rest, room + 1, visit);
        }
    }
    extend(position, Default::default(), cells, slack, &mut |cells, digits, room| {
        if digits.len() <= room {
            visit(cells, digits);
        }
    });
}

pub fn wxyz_wings(context: &FinderContext) {
    let of_size = |size| context.sets().iter().filter(move |set| set.size() == size);
    let bodies = Vec::from_iter(of_size(3));
    for wing in of_size(1) {
        for body in bodies.iter().filter(|body| wing.digits.is_subset(body.digits)) {
            if (body.cells | wing.cells).common_houses().next().is_none() {
                offer_linked_pair(context, Technique::WxyzWing, wing, body);
            }
        }
    }
}

pub fn als_xz(context: &FinderContext) {
    let sets = context.sets();
    let (mut index, mut smallest) = (PartnerIndex::default(), usize::MAX);
    for (number, larger) in sets.iter().enumerate() {
        let partners = index.partners_of(larger);
        index.add(number, larger);
        for smaller in partners.into_iter().map(|number| &sets[number]) {
            let size = smaller.size() + larger.size();
            if size > smallest {
                break;
            }
            if offer_linked_pair(context, Technique::AlsXz, smaller, larger) && context.has_enough()
            {
                smallest = size;
            }
        }
    }
}

/// Offers the chains that join the two sets by a digit which they cannot both hold. Returns whether any
/// was kept.
fn offer_linked_pair(
    context: &FinderContext,
    technique: Technique,
    a: &AlmostLockedSet,
    b: &AlmostLockedSet,
) -> bool {
    let shared = a.linkable & b.linkable;
    if shared.len() < 2 {
        return false;
    }
    let restricted: DigitSet =
        shared.iter().filter(|&digit| b.places[digit].is_subset(a.eliminations[digit])).collect();
    let Some(x) = restricted.first() else { return false };
    let mut found = false;
    for z in (shared - DigitSet::only(x)).iter() {
        let is_loop = restricted.contains(z);
        if is_loop || a.eliminations[z].intersects(b.eliminations[z]) {
            let links = vec![a.link(z, x), b.link(x, z)];
            found |= context.offer(technique, Pattern::Chain(Chain { links, is_loop }));
        }
    }
    found
}

pub fn sue_de_coq(context: &FinderContext) {
    let position = context.position;
    let empty = position.empty_cells();
    for block in House::of_kind(HouseKind::Box) {
        for line in House::all().filter(|line| line.kind() != HouseKind::Box) {
            subsets(position, line.cell_set() & block.cell_set() & empty, 9, |crossing, digits| {
                let size = crossing.len();
                if size < 2 || digits.len() < size + 2 {
                    return;
                }
                // A wing is useful if it has more cells than digits of its own, so that it must take
                // some of the crossing's digits. Each is listed with its digits and how many it takes.
                let wings = |house: House| {
                    let mut wings = Vec::new();
                    subsets(
                        position,
                        (house.cell_set() & empty) - crossing,
                        size - 1,
                        |cells, own| {
                            if cells.len() > (own - digits).len() && own.len() > cells.len() {
                                wings.push((cells, own, cells.len() - (own - digits).len()));
                            }
                        },
                    );
                    wings
                };
                let in_line = wings(line);
                let in_box = if in_line.is_empty() { Vec::new() } else { wings(block) };
                for &(a, a_digits, a_takes) in &in_line {
                    for &(b, b_digits, b_takes) in &in_box {
                        if a_takes + b_takes == digits.len() - size
                            && !a.intersects(b)
                            && !(a_digits & b_digits).intersects(digits)
                        {
                            let pattern = SueDeCoq { crossing, wings: [(line, a), (block, b)] };
                            context.offer(Technique::SueDeCoq, Pattern::SueDeCoq(pattern));
                        }
                    }
                }
            });
        }
    }
}
