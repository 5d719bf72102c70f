//! Selecting several cells.

use crate::app::{OpenDocument, SelectionChange};
use crate::board::{Cell, CellSet, Notes};

impl SelectionChange {
    /// Gives the new cursor, and the other cells that are then selected.
    pub(super) fn apply(self, open: &OpenDocument, before: CellSet) -> (Cell, CellSet) {
        let (sheet, cursor) = (open.sheet(), open.cursor);
        match self {
            Self::Toggle(cell) if before.contains(cell) => {
                let rest = before - CellSet::only(cell);
                (if cell == cursor { rest.first().unwrap_or(cell) } else { cursor }, rest)
            }
            Self::Add(cell) | Self::Toggle(cell) => (cell, before),
            Self::Extend(direction) => (direction.step_from(cursor), before),
            Self::All => (cursor, CellSet::ALL),
            Self::Alike(cell) => match sheet[cell].digit() {
                Some(digit) => (cell, sheet.values().cells_with(digit)),
                None if sheet[cell].notes == Notes::default() => (cell, CellSet::EMPTY),
                None => (cell, Cell::all().filter(|&other| sheet[other] == sheet[cell]).collect()),
            },
        }
    }
}
