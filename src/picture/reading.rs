//! From the odds of each cell to a puzzle, with the rules to settle doubts and nothing else.

use super::network::Odds;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::{Cancel, Cancelled};
use crate::solver::{Outcome, Solver};
use crate::words::list;

/// A cell whose likeliest reading has less chance than this is doubtful.
const SURE: f32 = 0.95;
/// The same, once the rules have shown that something is amiss.
const SURE_DESPITE_THE_RULES: f32 = 0.998;
/// The least chance of a reading that may be tried in place of the likeliest.
const CONCEIVABLE: f32 = 0.002;
/// The same for a digit in a cell that seems empty. Any sparse puzzle could be made unique with an
/// extra clue, so there must be real signs of one.
const VISIBLE: f32 = 0.1;
const MOST_CORRECTIONS: usize = 3;
/// How many of the next likeliest readings are combined.
const MOST_ALTERNATIVES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub givens: Grid,
    /// The cells for a person to check. They include the corrected ones.
    pub doubtful: CellSet,
    /// The likeliest reading of each cell, before the rules had their say.
    pub first: Grid,
}

#[derive(Clone, Copy)]
struct Alternative {
    cell: Cell,
    digit: Option<Digit>,
    /// How likely it is, as a share of the likeliest.
    odds: f32,
}

impl Reading {
    /// `odds` has an entry for each cell.
    pub fn of(odds: &[Odds], cancel: &Cancel) -> Result<Self, Cancelled> {
        let first = Grid::from_fn(|cell| likeliest(&odds[cell.index()]));
        let chance = |cell: Cell| odds[cell.index()][class(first.get(cell))];
        let less_than =
            |sure: f32| Cell::all().filter(|&cell| chance(cell) < sure).collect::<CellSet>();
        let is_proper = |grid: &Grid| {
            Solver::new(grid)
                .cancel_on(cancel)
                .solve()
                .map(|outcome| matches!(outcome, Outcome::Unique(_)))
        };
        if is_proper(&first)? {
            return Ok(Self { givens: first, doubtful: less_than(SURE), first });
        }
        let doubtful = less_than(SURE_DESPITE_THE_RULES);
        for givens in next_likeliest(&first, odds, doubtful) {
            if is_proper(&givens)? {
                return Ok(Self {
                    givens,
                    doubtful: less_than(SURE) | givens.differences(&first),
                    first,
                });
            }
        }
        // It may be printed so. Whoever checks should look first at the digits that repeat.
        let repeated = first.conflicts().iter().flat_map(|conflict| conflict.cells()).collect();
        Ok(Self { givens: first, doubtful: doubtful | repeated, first })
    }

    pub fn corrected(&self) -> CellSet {
        self.givens.differences(&self.first)
    }

    /// What a person should know before trusting it, if anything.
    pub fn warning(&self) -> Option<String> {
        let name =
            |digit: Option<Digit>| digit.map_or("empty".to_owned(), |digit| digit.to_string());
        let describe = |cell: Cell| match (self.givens.get(cell), self.first.get(cell)) {
            (now, was) if now == was => format!("{cell} ({})", name(now)),
            (now, was) => {
                format!("{cell} ({}, corrected from {} by the rules)", name(now), name(was))
            }
        };
        let cells = list(self.doubtful.iter().map(describe), "and");
        (!self.doubtful.is_empty())
            .then(|| format!("doubtful, so check against the picture: {cells}"))
    }
}

fn class(digit: Option<Digit>) -> usize {
    digit.map_or(0, |digit| digit.get().into())
}

fn contents() -> impl Iterator<Item = Option<Digit>> {
    (0..=9).map(Digit::new)
}

/// What looks like no digit at all is left empty.
pub fn likeliest(odds: &Odds) -> Option<Digit> {
    let best = contents().max_by(|&a, &b| odds[class(a)].total_cmp(&odds[class(b)])).flatten();
    best.filter(|_| odds[class(best)] >= CONCEIVABLE)
}

/// Other readings that differ only in `doubtful` cells, the likeliest first.
fn next_likeliest(first: &Grid, odds: &[Odds], doubtful: CellSet) -> Vec<Grid> {
    let mut alternatives = Vec::new();
    for cell in doubtful.iter() {
        let (odds, read) = (&odds[cell.index()], first.get(cell));
        let least = if read.is_none() { VISIBLE } else { CONCEIVABLE };
        let others = contents().filter(|&digit| digit != read && odds[class(digit)] >= least);
        alternatives.extend(others.map(|digit| Alternative {
            cell,
            digit,
            odds: odds[class(digit)] / odds[class(read)],
        }));
    }
    alternatives.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    alternatives.truncate(MOST_ALTERNATIVES);

    let mut readings = vec![(*first, 1.0)];
    for Alternative { cell, digit, odds } in alternatives {
        for index in 0..readings.len() {
            let (mut grid, so_far) = readings[index];
            let changed = grid.differences(first);
            if changed.len() < MOST_CORRECTIONS
                && !changed.contains(cell)
                && so_far * odds >= CONCEIVABLE / 10.0
            {
                grid.set(cell, digit);
                readings.push((grid, so_far * odds));
            }
        }
    }
    readings.remove(0);
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    readings.into_iter().map(|(grid, _)| grid).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::uncancelled;

    const PRINTED: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// Every cell is certain to be as in `grid`, but for one whose two classes have these chances.
    fn read(grid: &str, name: &str, chances: [(usize, f32); 2]) -> Reading {
        let grid: Grid = grid.parse().unwrap();
        let certain = |cell| std::array::from_fn(|other| f32::from(other == class(grid.get(cell))));
        let mut odds: Vec<Odds> = Cell::all().map(certain).collect();
        let unsure = &mut odds[Cell::from_name(name).unwrap().index()];
        unsure.fill(0.0);
        chances.into_iter().for_each(|(class, chance)| unsure[class] = chance);
        uncancelled(|cancel| Reading::of(&odds, cancel))
    }

    fn names(cells: CellSet) -> String {
        list(cells.iter(), "and")
    }

    #[test]
    fn a_doubtful_cell_that_breaks_the_rules_takes_its_next_likeliest_reading() {
        let reading = read(PRINTED, "r1c1", [(6, 0.9), (5, 0.1)]);
        assert_eq!(
            (reading.givens.to_string().as_str(), names(reading.corrected()).as_str()),
            (PRINTED, "r1c1")
        );
        assert!(reading.warning().unwrap().ends_with("r1c1 (5, corrected from 6 by the rules)"));
    }

    #[test]
    fn a_misprint_that_is_read_with_confidence_is_kept_and_pointed_out() {
        let reading = read(PRINTED, "r1c1", [(6, 0.9995), (5, 0.0005)]);
        assert!(reading.givens.to_string().starts_with("63") && reading.corrected().is_empty());
        assert_eq!(names(reading.doubtful), "r1c1 and r2c1");
    }

    #[test]
    fn a_clue_is_added_for_uniqueness_only_where_there_are_signs_of_it() {
        let ambiguous = PRINTED.replacen("98", "..", 1);
        assert_eq!(read(&ambiguous, "r3c3", [(0, 0.97), (8, 0.03)]).givens.to_string(), ambiguous);
        assert_eq!(names(read(&ambiguous, "r3c3", [(0, 0.7), (8, 0.3)]).corrected()), "r3c3");
    }

    #[test]
    fn a_proper_puzzle_is_never_changed_but_its_doubts_are_kept() {
        let reading = read(PRINTED, "r1c1", [(5, 0.6), (6, 0.4)]);
        assert_eq!(reading.givens.to_string(), PRINTED);
        assert!(reading.warning().unwrap().ends_with(": r1c1 (5)"));
    }
}
