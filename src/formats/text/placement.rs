//! Which rows or columns belong to grids, where empty ones may be margins or part of a puzzle.

/// The indices of one grid's rows, or of its columns.
pub type Nine = [usize; 9];

/// For each grid, the ways in which it may lie.
pub type Placements = Vec<Vec<Nine>>;

/// With fewer lines in use, one of several grids is more likely a stray part of its neighbour.
pub const MIN_USED_LINES: usize = 6;

/// Each nine of `indices` in turn, if none is left over.
pub fn in_nines(indices: &[usize]) -> Option<Placements> {
    let (grids, rest) = indices.as_chunks();
    (rest.is_empty() && !grids.is_empty()).then(|| grids.iter().map(|&nine| vec![nine]).collect())
}

/// If all that is not `used` lies between bands of three, or around them.
pub fn in_bands(used: &[usize]) -> Option<Placements> {
    in_nines(used).filter(|_| used.chunks(3).all(|band| band[2] == band[0] + 2))
}

/// Runs of nine in `0..length` that cover all that is `used`, with a gap between any two.
pub fn in_runs(used: &[usize], length: usize) -> Option<Placements> {
    let (mut placements, mut rest, mut free_from) = (Vec::new(), used, 0);
    while let Some(&first) = rest.first() {
        let (own, after) = rest.split_at(rest.partition_point(|&index| index < first + 9));
        let (last, end) = (*own.last()?, after.first().copied().unwrap_or(length));
        if own.len() < used.len() && own.len() < MIN_USED_LINES
            || after.first() == Some(&(last + 1))
        {
            return None;
        }
        let starts = last.saturating_sub(8).max(free_from)..=first.min(end.checked_sub(9)?);
        placements.push(starts.map(|start| std::array::from_fn(|at| start + at)).collect());
        (rest, free_from) = (after, last + 1);
    }
    Some(placements)
        .filter(|all: &Placements| !all.is_empty() && all.iter().all(|ways| !ways.is_empty()))
}
