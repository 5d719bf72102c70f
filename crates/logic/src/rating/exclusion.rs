//! Aligned exclusion: trying every way to fill two or three cells against the cells that they all see.

use std::hint::select_unpredictable;

use ninefold_core::{CandidateSet, Cell, CellSet, DigitSet, Position};

use super::{ScaleStep, ScaleTechnique};

pub fn pair(position: &Position) -> Option<ScaleStep> {
    let small = position.cells_with_count(2);
    pairs_that_see_two(position, small).find_map(|(cells, excluders)| {
        let remove = excluded(position, cells, excluders)?;
        ScaleStep::removing(ScaleTechnique::AlignedPairExclusion.base_rating(), remove, position)
    })
}

/// This is the slowest of the scale's patterns, and a hard puzzle asks for it at every step. So it looks only
/// where the position differs from `fruitless`, the last one in which it found nothing.
pub fn triple(position: &Position, fruitless: &mut Option<Position>) -> Option<ScaleStep> {
    let changed = fruitless
        .as_ref()
        .map_or(CellSet::ALL, |before| (before.candidates() - position.candidates()).cells());
    let small = position.cells_with_count(2) | position.cells_with_count(3);
    let step = pairs_that_see_two(position, small).find_map(|([a, b], excluders)| {
        let (mut sees_one, mut sees_two) = (CellSet::EMPTY, CellSet::EMPTY);
        for excluder in excluders.iter() {
            sees_two |= sees_one & excluder.peers();
            sees_one |= excluder.peers();
        }
        let thirds =
            ((a.peers() | b.peers()) & small & sees_two) - CellSet::only(a) - CellSet::only(b);
        let has_changed =
            changed.contains(a) || changed.contains(b) || changed.intersects(excluders);
        (if has_changed { thirds } else { thirds & changed }).iter().find_map(|third| {
            let remove = excluded(position, [a, b, third], excluders & third.peers())?;
            ScaleStep::removing(
                ScaleTechnique::AlignedTripleExclusion.base_rating(),
                remove,
                position,
            )
        })
    });
    if step.is_none() {
        *fruitless = Some(position.clone());
    }
    step
}

/// Every pair of empty cells that both see two or more of the `small` cells, with those cells. The pairs are in
/// the scale's order: sorted by the later cell, then by the earlier.
fn pairs_that_see_two(
    position: &Position,
    small: CellSet,
) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let empty = position.empty_cells();
    empty.iter().flat_map(move |b| {
        empty.iter().take_while(move |&a| a < b).filter_map(move |a| {
            let seen = a.peers() & b.peers() & small;
            (!seen.is_empty() && seen.sole().is_none()).then_some(([a, b], seen))
        })
    })
}

/// The candidates of `cells` that appear in no valid filling of them, if there are any. A filling is valid if it
/// leaves a digit for each of the `excluders`, which they all see.
fn excluded<const N: usize>(
    position: &Position,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<CandidateSet> {
    let options = cells.map(|cell| position.digits(cell));
    let among: DigitSet = options.into_iter().collect();
    let mut search = FillingSearch {
        cells,
        options,
        excluders: [DigitSet::EMPTY; 20],
        excluder_count: 0,
        used: [DigitSet::EMPTY; N],
    };
    for excluder in excluders.iter() {
        search.excluders[search.excluder_count] = position.digits(excluder);
        search.excluder_count += usize::from(position.digits(excluder).is_subset(among));
    }
    // What one excluder could show is a subset or a wing, and those have been tried.
    if search.excluder_count < 2 {
        return None;
    }
    search.fill_from(0, options, DigitSet::EMPTY);
    let unused =
        |nth: usize| CandidateSet::of(options[nth] - search.used[nth], CellSet::only(cells[nth]));
    (search.used != options).then(|| (0..N).map(unused).collect())
}

/// A search through the ways to fill a few cells.
struct FillingSearch<const N: usize> {
    cells: [Cell; N],
    /// The candidates of each cell.
    options: [DigitSet; N],
    /// The candidates of each excluder that a filling could use up. A cell has 20 peers.
    excluders: [DigitSet; 20],
    excluder_count: usize,
    /// For each cell, its digits in the valid fillings so far.
    used: [DigitSet; N],
}

impl<const N: usize> FillingSearch<N> {
    /// Fills the cells from the `nth` on with their `options`, after the earlier ones took the `chosen` digits.
    /// Returns whether there is a valid way.
    fn fill_from(&mut self, nth: usize, options: [DigitSet; N], chosen: DigitSet) -> bool {
        let mut valid = options[nth];
        for &excluder in &self.excluders[..self.excluder_count] {
            let left = excluder - chosen;
            valid -= select_unpredictable(left.len() == 1, left, DigitSet::EMPTY);
        }
        if nth + 1 < N {
            for digit in valid.iter() {
                let (digit, mut after) = (DigitSet::only(digit), options);
                for (later, options) in self.cells.iter().zip(&mut after) {
                    if self.cells[nth].peers().contains(*later) {
                        *options -= digit;
                    }
                }
                if !self.fill_from(nth + 1, after, chosen | digit) {
                    valid -= digit;
                } else if (nth..N).all(|nth| self.used[nth] == self.options[nth]) {
                    // There is a valid way, and the others can show nothing new.
                    return true;
                }
            }
        }
        self.used[nth] |= valid;
        !valid.is_empty()
    }
}
