//! How likely each repair is: the odds of its slip, times the odds of anyone printing its puzzle.
//!
//! The figures are rough judgements. Only their ratios matter.

use super::repairs::{Change, Repair, Slip};
use crate::board::{Digit, Grid, Position, Symmetry};
use crate::logic;

/// Pairs that are easily misread in print or in handwriting.
const LOOK_ALIKES: [(u8, u8); 10] =
    [(1, 7), (3, 8), (5, 6), (6, 8), (8, 9), (6, 9), (4, 9), (2, 7), (3, 5), (1, 4)];

/// Each repair comes with the puzzle that it gives.
pub fn likeliest_first(repairs: Vec<(Repair, Grid)>) -> Vec<Repair> {
    let weigh = |(repair, puzzle): (Repair, Grid)| {
        (of_slip(&repair) * of_pattern(&puzzle) * of_difficulty(&puzzle), repair)
    };
    let mut weighed: Vec<(f64, Repair)> = repairs.into_iter().map(weigh).collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    weighed.into_iter().map(|(_, repair)| repair).collect()
}

/// The odds of this very slip. A kind that can happen in many ways makes each of them less likely.
fn of_slip(Repair { slip, changes }: &Repair) -> f64 {
    let (first, last) = (changes[0], changes[changes.len() - 1]);
    let direction =
        match (first.cell.row() == last.cell.row(), first.cell.column() == last.cell.column()) {
            (true, _) => 1.0,
            (_, true) => 0.3,
            _ => 0.1,
        };
    let count = |side: fn(&Change) -> Option<Digit>| changes.iter().filter_map(side).count();
    let loses_a_clue = count(|change| change.to) > count(|change| change.from);
    match slip {
        Slip::WrongDigit => {
            first.from.zip(first.to).map_or(1.0, |(typed, meant)| of_confusion(typed, meant))
        }
        Slip::MissedClue => 4.0,
        Slip::ExtraClue => 0.1,
        Slip::Misplaced => 2.0 * direction,
        Slip::Swapped => direction,
        Slip::SkippedBlank | Slip::DoubledBlank if loses_a_clue => 0.1,
        Slip::SkippedBlank | Slip::DoubledBlank => 0.5,
    }
}

fn of_confusion(typed: Digit, meant: Digit) -> f64 {
    let pair = (typed.min(meant).get(), typed.max(meant).get());
    // Side by side on the top row, or one above the other on a keypad.
    let is_next_key = matches!(pair.1 - pair.0, 1 | 3);
    1.0 + if LOOK_ALIKES.contains(&pair) { 0.5 } else { 0.0 } + if is_next_key { 0.3 } else { 0.0 }
}

/// Most printed puzzles are symmetric, and hardly any pattern is so by chance.
fn of_pattern(puzzle: &Grid) -> f64 {
    if Symmetry::of(puzzle.filled()).is_empty() { 1.0 } else { 1000.0 }
}

/// Most printed puzzles fall to singles, while one made by chance is often much harder.
fn of_difficulty(puzzle: &Grid) -> f64 {
    match logic::rounds_of_singles(&Position::from_givens(puzzle)) {
        Some(rounds) => 0.8_f64.powi(rounds as i32),
        None => 0.005,
    }
}
