//! The board while it is being entered or played.

use super::{Face, Ink, Mark, Scene, Wash};
use crate::board::{Cell, CellSet, Conflict, Sheet};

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
        for cell in Cell::all() {
            if let Some((digit, source)) = sheet[cell].entry {
                let ink = if clashing.contains(cell) { Ink::Trouble } else { Ink::Digit(source) };
                scene.digit(cell, digit, Face::of(source), ink);
            } else {
                scene.candidates(cell, sheet[cell].notes.centre, Ink::Candidate);
            }
        }
        scene.marks.push(Mark::Frame { cell: cursor, ink: Ink::Focus });
        scene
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
