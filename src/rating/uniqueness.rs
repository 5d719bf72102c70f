//! Unique loops and graves as the scale has them: no candidate of the pattern may be missing.

use super::Move;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position};

/// The cheapest, and then the one of the lowest type.
pub fn unique_loop(position: &Position) -> Option<Move> {
    let mut moves = Vec::new();
    for start in position.cells_with(2).iter() {
        let pair = position.digits(start);
        let cells = pair.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        let mut walk = Walk { position, pair, cells, start, moves: &mut moves };
        walk.extend(start, [CellSet::only(start), CellSet::EMPTY], None, CellSet::EMPTY);
    }
    moves
        .into_iter()
        .min_by_key(|(kind, found)| (found.rating.tenths, *kind))
        .map(|(_, found)| found)
}

struct Walk<'a> {
    position: &'a Position,
    pair: DigitSet,
    /// Those that have both digits.
    cells: CellSet,
    start: Cell,
    moves: &'a mut Vec<(u8, Move)>,
}

impl Walk<'_> {
    /// `same` has `last` and the other cells that would hold its digit; `other` has the rest.
    fn extend(
        &mut self,
        last: Cell,
        [same, other]: [CellSet; 2],
        came_by: Option<House>,
        roof: CellSet,
    ) {
        let all = same | other;
        let is_balanced =
            |house: House| house.cell_set().meets(same) == house.cell_set().meets(other);
        if all.len() >= 4
            && last.peers().contains(self.start)
            && all.iter().flat_map(Cell::houses).all(is_balanced)
        {
            return self.escapes(all, roof);
        }
        let [row, column, block] = last.houses();
        for house in [block, row, column].into_iter().filter(|&house| Some(house) != came_by) {
            for next in ((self.cells & house.cell_set()) - all)
                .iter()
                .filter(|next| !next.peers().meets(other))
            {
                let is_floor = self.position.digits(next) == self.pair;
                let roof = if is_floor { roof } else { roof | CellSet::only(next) };
                let has_few_extras = roof.len() <= 2 || self.position.digits_among(roof).len() == 3;
                // Each loop is walked from its first cell with only the pair.
                if has_few_extras && !(is_floor && next < self.start) {
                    self.extend(next, [other | CellSet::only(next), same], Some(house), roof);
                }
            }
        }
    }

    fn escapes(&mut self, cells: CellSet, roof: CellSet) {
        let Self { position, pair, .. } = *self;
        let (base, name) = match cells.len() {
            4 => (45, "Unique rectangle"),
            6 => (46, "Unique loop"),
            8 => (47, "Unique loop"),
            _ => (50, "Unique loop"),
        };
        let mut offer = |kind: u8, more: usize, remove| {
            self.moves.extend(
                Move::removing(base + more as u8, name, remove, position)
                    .map(|found| (kind, found)),
            );
        };
        let extras = position.digits_among(roof) - pair;
        if roof.len() <= 1 {
            return offer(1, 0, CandidateSet::of(pair, roof));
        }
        if extras.len() == 1 {
            offer(2, 0, CandidateSet::of(extras, roof.common_peers()));
        }
        for house in roof.common_houses().filter(|_| roof.len() == 2) {
            let rest = (house.cell_set() & position.empty_cells()) - roof;
            let confined = pair - position.digits_among(rest);
            if let Some(digit) = confined.first() {
                offer(4, 0, CandidateSet::of(pair - DigitSet::only(digit), roof));
            }
            let in_both = roof.iter().fold(extras, |digits, cell| digits & position.digits(cell));
            for size in
                (extras.len()..=4).filter(|size| extras.len() >= 2 && size * 2 <= rest.len() + 2)
            {
                for partners in rest.subsets_of(size - 1) {
                    let digits = in_both | position.digits_among(partners);
                    if digits.len() == size && extras.is_within(digits) {
                        offer(3, size - 1, CandidateSet::of(digits, rest - partners));
                    }
                }
                let others = position.digits_among(rest) - pair - extras;
                for more in others.subsets_of(size - 2).filter(|_| size * 2 < rest.len() + 2) {
                    let digits = more | pair;
                    let partners: CellSet =
                        digits.iter().map(|digit| position.places(digit) & rest).collect();
                    if partners.len() == size - 1 {
                        offer(3, size - 2, CandidateSet::of(DigitSet::ALL - digits, partners));
                    }
                }
            }
        }
    }
}

pub fn grave(position: &Position) -> Option<Move> {
    const NAME: &str = "Bivalue universal grave";
    let crowded = position.empty_cells() - position.cells_with(2);
    let facts = || House::all().flat_map(|house| Digit::all().map(move |digit| (digit, house)));
    let mut extra = CandidateSet::EMPTY;
    for (digit, house) in facts() {
        let places = position.places_in(digit, house);
        if !matches!(places.len(), 0 | 2) && (places & crowded).sole().is_some() {
            extra[digit] |= places & crowded;
        }
    }
    let rest = position.candidates() - extra;
    if position.empty_cells().iter().any(|cell| rest.digits_in(cell).len() != 2)
        || facts().any(|(digit, house)| !matches!((rest[digit] & house.cell_set()).len(), 0 | 2))
    {
        return None;
    }
    let (cells, digits) = (extra.cells(), extra.digits());
    let removing = |tenths, remove| Move::removing(tenths, NAME, remove, position);
    if cells.len() == 1 {
        return removing(56, CandidateSet::of(DigitSet::ALL - digits, cells));
    }
    let one_digit =
        removing(57, CandidateSet::of(digits, cells.common_peers())).filter(|_| digits.len() == 1);
    let confined = || {
        let shared = cells
            .iter()
            .fold(DigitSet::ALL - digits, |shared, cell| shared & position.digits(cell));
        let fits = cells.len() == 2 && shared.len() == 1 && cells.common_houses().next().is_some();
        removing(57, CandidateSet::of(DigitSet::ALL - shared, cells) - extra).filter(|_| fits)
    };
    let with_subset = |size: usize| {
        cells.common_houses().find_map(|house| {
            let others = (house.cell_set() & position.empty_cells()) - cells;
            others.subsets_of(size - 1).find_map(|partners| {
                let held = position.digits_among(partners);
                let fits = held.len() == size && digits.is_within(held) && digits.len() > 1;
                removing(56 + size as u8, CandidateSet::of(held, others - partners))
                    .filter(|_| fits)
            })
        })
    };
    one_digit.or_else(confined).or_else(|| (2..=6).find_map(with_subset))
}
