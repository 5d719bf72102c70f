//! Depth-first search on the narrowest choice: a cell's digits, or a digit's places in a house.

use std::ops::ControlFlow;

use crate::board::{Cell, Digit, DigitSet, Grid, House};
use crate::cancel::{Cancel, Cancelled};

type Visit<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + 'a;

/// Visits the solutions of a puzzle that has no duplicate.
pub fn search(puzzle: &Grid, cancel: Option<&Cancel>, visit: &mut Visit) -> Result<(), Cancelled> {
    let mut root = Node { grid: Grid::EMPTY, free: [DigitSet::ALL; 27] };
    puzzle.digits().for_each(|(cell, digit)| root.place(cell, digit));
    let mut pending = vec![root];
    while let Some(node) = pending.pop() {
        if cancel.is_some_and(Cancel::is_cancelled) {
            return Err(Cancelled);
        }
        if node.grid.is_full() && visit(&node.grid).is_break() {
            break;
        }
        for (cell, digit) in node.narrowest_choice() {
            let mut child = node;
            child.place(cell, digit);
            pending.push(child);
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Node {
    grid: Grid,
    free: [DigitSet; 27],
}

impl Node {
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        cell.houses().iter().for_each(|house| self.free[house.index()].remove(digit));
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses().map(|house| self.free[house.index()]);
        if self.grid.get(cell).is_some() { DigitSet::EMPTY } else { row & column & block }
    }

    fn narrowest_choice(&self) -> Vec<(Cell, Digit)> {
        let empty = Cell::all().filter(|&cell| self.grid.get(cell).is_none());
        let Some(cell) = empty.min_by_key(|&cell| self.candidates(cell).len()) else {
            return Vec::new();
        };
        let mut best: Vec<_> = self.candidates(cell).iter().map(|digit| (cell, digit)).collect();
        for house in House::all() {
            for digit in self.free[house.index()].iter() {
                if best.len() <= 1 {
                    return best;
                }
                let places = house.cells().filter(|&cell| self.candidates(cell).contains(digit));
                if places.clone().count() < best.len() {
                    best = places.map(|cell| (cell, digit)).collect();
                }
            }
        }
        best
    }
}
