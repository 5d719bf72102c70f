//! A random full grid, and as many holes in it as leave one solution.

use super::chance::Chance;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Symmetry};
use crate::solver::Solver;

pub fn puzzle(chance: &mut Chance, symmetry: Option<Symmetry>) -> Grid {
    let mut puzzle = full(chance);
    let partner = |cell| symmetry.map_or(cell, |symmetry| symmetry.partner(cell));
    let mut cells: Vec<Cell> = Cell::all().filter(|&cell| cell <= partner(cell)).collect();
    chance.shuffle(&mut cells);
    for cell in cells {
        let hole: CellSet = [cell, partner(cell)].into_iter().collect();
        let rest = puzzle.without(hole);
        let is_determined = |cell: Cell| {
            puzzle.get(cell).is_none_or(|digit| {
                rest.candidates(cell) == DigitSet::only(digit)
                    || Solver::new(&rest).without(cell, digit).count(1) == Ok(0)
            })
        };
        if hole.iter().all(is_determined) {
            puzzle = rest;
        }
    }
    puzzle
}

/// Some random digits that fit, completed by the solver, which does so alike on every machine.
fn full(chance: &mut Chance) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        for offset in [0, 4, 8] {
            let mut digits: Vec<Digit> = Digit::all().collect();
            chance.shuffle(&mut digits);
            House::new(HouseKind::Box, offset)
                .cells()
                .zip(digits)
                .for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        }
        // These keep the solver's habits from showing in the other boxes.
        for _ in 0..9 {
            let cell = Cell::from_index(chance.below(81));
            let fitting = grid.candidates(cell);
            grid.set(cell, fitting.iter().nth(chance.below(fitting.len().max(1))));
        }
        if let Some(solution) = crate::solver::solve(&grid).solution() {
            return *solution;
        }
    }
}
