//! Aligned exclusion: trying every way to fill two or three cells against the cells that they all see.

use super::Move;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Position};

pub fn pair(position: &Position) -> Option<Move> {
    let small = position.cells_with(2);
    pairs(position.empty_cells()).find_map(|cells| {
        Move::removing(62, "Aligned pair exclusion", excluded(position, cells, small)?, position)
    })
}

pub fn triple(position: &Position) -> Option<Move> {
    let small = position.cells_with(2) | position.cells_with(3);
    pairs(position.empty_cells()).find_map(|two| {
        let seen = (two.common_peers() & small).len() >= 2;
        let thirds = (two.iter().map(Cell::peers).collect::<CellSet>() & small) - two;
        thirds.iter().filter(|_| seen).find_map(|third| {
            let remove = excluded(position, two | CellSet::only(third), small)?;
            Move::removing(75, "Aligned triple exclusion", remove, position)
        })
    })
}

/// In the scale's order: by the later cell first.
fn pairs(cells: CellSet) -> impl Iterator<Item = CellSet> {
    cells.iter().flat_map(move |b| {
        cells.iter().take_while(move |&a| a < b).map(move |a| [a, b].into_iter().collect())
    })
}

/// The candidates of `cells` that are in no way of filling them that leaves a digit for each of the
/// `small` cells that they all see.
fn excluded(position: &Position, cells: CellSet, small: CellSet) -> Option<CandidateSet> {
    let watchers = Some(cells.common_peers() & small).filter(|watchers| watchers.len() >= 2)?;
    let among = position.digits_among(cells);
    let watchers: Vec<DigitSet> = watchers
        .iter()
        .map(|cell| position.digits(cell))
        .filter(|digits| digits.is_within(among))
        .collect();
    let mut left = CandidateSet::of(DigitSet::ALL, cells);
    (!watchers.is_empty()).then(|| fill(position, cells, &watchers, &mut Vec::new(), &mut left))?;
    Some(left)
}

fn fill(
    position: &Position,
    cells: CellSet,
    watchers: &[DigitSet],
    chosen: &mut Vec<Candidate>,
    left: &mut CandidateSet,
) {
    let Some(cell) = cells.first() else {
        let digits: DigitSet = chosen.iter().map(|one| one.digit).collect();
        if !watchers.iter().any(|watcher| watcher.is_within(digits)) {
            chosen.iter().for_each(|one| left[one.digit].remove(one.cell));
        }
        return;
    };
    let taken: DigitSet =
        chosen.iter().filter(|one| cell.peers().contains(one.cell)).map(|one| one.digit).collect();
    for digit in (position.digits(cell) - taken).iter() {
        chosen.push(Candidate::new(cell, digit));
        fill(position, cells - CellSet::only(cell), watchers, chosen, left);
        chosen.pop();
    }
}
