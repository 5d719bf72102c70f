//! From each cell's probabilities to a puzzle. The rules of Sudoku decide only the doubtful cells.

use super::network::Probabilities;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::{Cancel, Cancelled};
use crate::solver::{Outcome, Solver};
use crate::words::list;

/// A cell whose likeliest reading is less probable than this is doubtful.
const MIN_CONFIDENCE: f32 = 0.95;
/// The same, when the likeliest readings do not give a puzzle with exactly one solution.
const MIN_CONFIDENCE_IF_IMPROPER: f32 = 0.998;
/// The lowest probability of a reading that may be tried in place of the likeliest.
const MIN_ALTERNATIVE_PROBABILITY: f32 = 0.002;
/// The same for a digit in a cell that seems empty. Any sparse puzzle could be made unique with an
/// extra clue, so there must be real signs of one.
const MIN_NEW_CLUE_PROBABILITY: f32 = 0.1;
const MAX_CORRECTIONS: usize = 3;
/// How many of the next likeliest readings are combined.
const MAX_ALTERNATIVES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recognition {
    pub givens: Grid,
    /// The cells for a person to check. They include the corrected ones.
    pub doubtful: CellSet,
    /// The likeliest reading of each cell, before any correction.
    pub uncorrected: Grid,
}

#[derive(Clone, Copy)]
struct Alternative {
    cell: Cell,
    digit: Option<Digit>,
    /// Its probability divided by that of the likeliest reading.
    odds: f32,
}

impl Recognition {
    /// `probabilities` has an entry for each cell.
    pub fn of(probabilities: &[Probabilities], cancel: &Cancel) -> Result<Self, Cancelled> {
        let uncorrected = Grid::from_fn(|cell| likeliest(&probabilities[cell.index()]));
        let probability = |cell: Cell| probabilities[cell.index()][class(uncorrected.get(cell))];
        let less_than = |min_confidence: f32| {
            Cell::all().filter(|&cell| probability(cell) < min_confidence).collect::<CellSet>()
        };
        let is_proper = |grid: &Grid| {
            Solver::new(grid)
                .cancel_on(cancel)
                .solve()
                .map(|outcome| matches!(outcome, Outcome::Unique(_)))
        };
        if is_proper(&uncorrected)? {
            return Ok(Self {
                givens: uncorrected,
                doubtful: less_than(MIN_CONFIDENCE),
                uncorrected,
            });
        }
        let doubtful = less_than(MIN_CONFIDENCE_IF_IMPROPER);
        for givens in next_likeliest(&uncorrected, probabilities, doubtful) {
            if is_proper(&givens)? {
                return Ok(Self {
                    givens,
                    doubtful: less_than(MIN_CONFIDENCE) | givens.differences(&uncorrected),
                    uncorrected,
                });
            }
        }
        // The puzzle may be misprinted, so it is kept, with its repeated digits marked as doubtful.
        let repeated =
            uncorrected.conflicts().iter().flat_map(|conflict| conflict.cells()).collect();
        Ok(Self { givens: uncorrected, doubtful: doubtful | repeated, uncorrected })
    }

    pub fn corrected(&self) -> CellSet {
        self.givens.differences(&self.uncorrected)
    }

    /// What a person should know before trusting it, if anything.
    pub fn warning(&self) -> Option<String> {
        let name =
            |digit: Option<Digit>| digit.map_or("empty".to_owned(), |digit| digit.to_string());
        let describe = |cell: Cell| match (self.givens.get(cell), self.uncorrected.get(cell)) {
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

/// A cell that resembles neither a digit nor a blank is read as empty.
pub fn likeliest(probabilities: &Probabilities) -> Option<Digit> {
    let best = contents()
        .max_by(|&a, &b| probabilities[class(a)].total_cmp(&probabilities[class(b)]))
        .flatten();
    best.filter(|_| probabilities[class(best)] >= MIN_ALTERNATIVE_PROBABILITY)
}

/// Other readings that differ only in `doubtful` cells, the likeliest first.
fn next_likeliest(
    uncorrected: &Grid,
    probabilities: &[Probabilities],
    doubtful: CellSet,
) -> Vec<Grid> {
    let mut alternatives = Vec::new();
    for cell in doubtful.iter() {
        let (probabilities, read) = (&probabilities[cell.index()], uncorrected.get(cell));
        let lowest =
            if read.is_none() { MIN_NEW_CLUE_PROBABILITY } else { MIN_ALTERNATIVE_PROBABILITY };
        let others =
            contents().filter(|&digit| digit != read && probabilities[class(digit)] >= lowest);
        alternatives.extend(others.map(|digit| Alternative {
            cell,
            digit,
            odds: probabilities[class(digit)] / probabilities[class(read)],
        }));
    }
    alternatives.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    alternatives.truncate(MAX_ALTERNATIVES);

    let mut readings = vec![(*uncorrected, 1.0)];
    for Alternative { cell, digit, odds } in alternatives {
        for index in 0..readings.len() {
            let (mut grid, so_far) = readings[index];
            let changed = grid.differences(uncorrected);
            if changed.len() < MAX_CORRECTIONS
                && !changed.contains(cell)
                && so_far * odds >= MIN_ALTERNATIVE_PROBABILITY / 10.0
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

    /// Every cell is certain to be as in `grid`, but for one whose two classes have these
    /// probabilities.
    fn read(grid: &str, name: &str, likely_classes: [(usize, f32); 2]) -> Recognition {
        let grid: Grid = grid.parse().unwrap();
        let certain = |cell| std::array::from_fn(|other| f32::from(other == class(grid.get(cell))));
        let mut probabilities: Vec<Probabilities> = Cell::all().map(certain).collect();
        let unsure = &mut probabilities[Cell::from_name(name).unwrap().index()];
        unsure.fill(0.0);
        likely_classes.into_iter().for_each(|(class, probability)| unsure[class] = probability);
        uncancelled(|cancel| Recognition::of(&probabilities, cancel))
    }

    fn names(cells: CellSet) -> String {
        list(cells.iter(), "and")
    }

    #[test]
    fn a_doubtful_cell_that_breaks_the_rules_takes_its_next_likeliest_reading() {
        let recognition = read(PRINTED, "r1c1", [(6, 0.9), (5, 0.1)]);
        assert_eq!(
            (recognition.givens.to_string().as_str(), names(recognition.corrected()).as_str()),
            (PRINTED, "r1c1")
        );
        assert!(
            recognition.warning().unwrap().ends_with("r1c1 (5, corrected from 6 by the rules)")
        );
    }

    #[test]
    fn a_misprint_that_is_read_with_confidence_is_kept_and_pointed_out() {
        let recognition = read(PRINTED, "r1c1", [(6, 0.9995), (5, 0.0005)]);
        assert!(
            recognition.givens.to_string().starts_with("63") && recognition.corrected().is_empty()
        );
        assert_eq!(names(recognition.doubtful), "r1c1 and r2c1");
    }

    #[test]
    fn a_clue_is_added_for_uniqueness_only_where_there_are_signs_of_it() {
        let ambiguous = PRINTED.replacen("98", "..", 1);
        assert_eq!(read(&ambiguous, "r3c3", [(0, 0.97), (8, 0.03)]).givens.to_string(), ambiguous);
        assert_eq!(names(read(&ambiguous, "r3c3", [(0, 0.7), (8, 0.3)]).corrected()), "r3c3");
    }

    #[test]
    fn a_proper_puzzle_is_never_changed_but_its_doubts_are_kept() {
        let recognition = read(PRINTED, "r1c1", [(5, 0.6), (6, 0.4)]);
        assert_eq!(recognition.givens.to_string(), PRINTED);
        assert!(recognition.warning().unwrap().ends_with(": r1c1 (5)"));
    }
}
