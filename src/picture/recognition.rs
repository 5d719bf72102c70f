//! What was read from a picture, and which of it a person should check.

use super::marks::Marks;
use crate::board::{Cell, CellSet, Digit, Grid, Notes, Sheet, Source};
use crate::words::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recognition {
    pub sheet: Sheet,
    /// The cells whose content is in doubt. They include the corrected ones.
    pub unclear: CellSet,
    /// The digits that may be a clue or the player's.
    pub unattributed: CellSet,
    /// The likeliest reading of each cell, before any correction.
    pub uncorrected: Grid,
}

impl Recognition {
    /// The cells for a person to check.
    pub fn doubtful(&self) -> CellSet {
        self.unclear | self.unattributed
    }

    pub fn corrected(&self) -> CellSet {
        self.sheet.values().differences(&self.uncorrected)
    }

    pub(super) fn add_marks(&mut self, marks: &Marks) {
        for cell in (CellSet::ALL - self.sheet.values().filled()).iter() {
            self.sheet[cell].notes = marks.notes[cell.index()];
            // Marks account for whatever seemed to be in the cell.
            if self.sheet[cell].notes != Notes::NONE {
                self.unclear.remove(cell);
            }
        }
        self.unclear |= marks.doubtful;
    }

    /// What a person should know before trusting it, if anything.
    pub fn warning(&self) -> Option<String> {
        let name =
            |digit: Option<Digit>| digit.map_or("empty".to_owned(), |digit| digit.to_string());
        let describe = |cell: Cell| {
            let (square, was) = (self.sheet[cell], self.uncorrected.get(cell));
            let mut parts = vec![name(square.digit())];
            if square.digit() != was {
                parts.push(format!("corrected from {} by the rules", name(was)));
            }
            if self.unattributed.contains(cell) {
                let is_clue = square.source() == Some(Source::Given);
                parts.push(
                    if is_clue { "taken for a clue" } else { "taken for the player's" }.into(),
                );
            }
            format!("{cell} ({})", parts.join(", "))
        };
        let cells = list(self.doubtful().iter().map(describe), "and");
        (!cells.is_empty()).then(|| format!("doubtful, so check against the picture: {cells}"))
    }
}
