//! The board while it is being entered or played.

use super::{Face, Ink, Mark, Scene, Wash};
use crate::board::{Cell, CellSet, Conflict, Sheet};
use crate::explain::Tint;
use crate::logic::Fact;

impl Scene {
    pub fn of_sheet(sheet: &Sheet, cursor: Cell) -> Self {
        let mut scene = Self::new();
        let values = sheet.values();
        scene.wash(cursor.peers(), Wash::Peer);
        if let Some(digit) = values.get(cursor) {
            scene.wash(values.cells_with(digit), Wash::Twin);
        }
        scene.wash(CellSet::only(cursor), Wash::Focus);
        let clashing = scene.conflicts(&values.conflicts());
        scene.squares(sheet, clashing);
        scene.with_cursor(cursor)
    }

    /// With nothing selected.
    pub fn plain(sheet: &Sheet) -> Self {
        let mut scene = Self::new();
        let clashing = scene.conflicts(&sheet.values().conflicts());
        scene.squares(sheet, clashing);
        scene
    }

    pub fn with_cursor(mut self, cursor: Cell) -> Self {
        self.marks.push(Mark::Frame { cell: cursor, ink: Ink::Focus });
        self
    }

    pub fn with_shading(mut self, cells: CellSet) -> Self {
        self.wash(cells, Wash::Tint(Tint::Key));
        self
    }

    pub fn with_blame(mut self, cells: CellSet) -> Self {
        for cell in cells.iter() {
            self.wash(CellSet::only(cell), Wash::TroubledCell);
            self.marks.push(Mark::Frame { cell, ink: Ink::Trouble });
        }
        self
    }

    /// Shows a cell that has no candidate left, or a house with no place for a digit.
    pub fn with_broken(mut self, fact: Fact) -> Self {
        match fact {
            Fact::Cell(_) => return self.with_blame(fact.cells()),
            Fact::House(_, house) => self.house(house, Tint::Bad),
        }
        self
    }

    /// Lights up the cells of the sentence under the pointer.
    pub fn with_spotlight(mut self, cells: CellSet) -> Self {
        self.wash(cells, Wash::Focus);
        self.marks.extend(cells.iter().map(|cell| Mark::Frame { cell, ink: Ink::Focus }));
        self
    }

    /// The digits, and the pencil marks of the empty cells.
    pub(super) fn squares(&mut self, sheet: &Sheet, clashing: CellSet) {
        for cell in Cell::all() {
            if let Some((digit, source)) = sheet[cell].entry {
                let ink = if clashing.contains(cell) { Ink::Trouble } else { Ink::Digit(source) };
                self.digit(cell, digit, Face::of(source), ink);
            } else {
                self.candidates(cell, sheet[cell].notes.centre, Ink::Candidate);
            }
        }
    }

    /// Tints each house with a duplicate and rings the cells that clash, which it returns.
    pub(super) fn conflicts(&mut self, conflicts: &[Conflict]) -> CellSet {
        let houses = conflicts.iter().flat_map(|conflict| conflict.house().cells());
        self.wash(houses.collect(), Wash::TroubledHouse);
        let clashing: CellSet = conflicts.iter().flat_map(Conflict::cells).collect();
        clashing.iter().for_each(|cell| self.blame(cell));
        clashing
    }
}
