//! A grid as it was read from a picture, with the user's corrections.

use std::sync::Arc;

use crate::board::{Cell, CellSet, Digit, Grid, Sheet};
use crate::picture::{Picture, Quad, Raster, Recognition, Scan};

/// The side of a cell of the straightened picture, in pixels.
const CELL_PIXELS: usize = 112;

pub struct ScannedGrid {
    pub straightened: Arc<Raster<3>>,
    pub recognition: Recognition,
    pub sheet: Sheet,
    /// The doubtful cells that have not been typed into.
    pub doubts: CellSet,
    pub cursor: Cell,
    pub(super) outline: Quad,
    /// The clues, the doubts and the cursor before each correction.
    history: Vec<(Grid, CellSet, Cell)>,
}

impl ScannedGrid {
    pub(super) fn new(picture: &Picture, &Scan { ref mesh, recognition }: &Scan) -> Self {
        Self {
            straightened: Arc::new(picture.straightened(mesh, CELL_PIXELS)),
            recognition,
            sheet: Sheet::from_givens(&recognition.givens),
            doubts: recognition.doubtful,
            cursor: recognition.doubtful.first().unwrap_or(Cell::FIRST),
            outline: mesh.outline(),
            history: Vec::new(),
        }
    }

    /// The doubts in which the rules overruled the likeliest reading.
    pub fn overruled(&self) -> CellSet {
        self.doubts & self.recognition.corrected()
    }

    pub(super) fn correct(&mut self, digit: Option<Digit>) {
        let (mut givens, cell) = (self.sheet.givens(), self.cursor);
        self.history.push((givens, self.doubts, cell));
        givens.set(cell, digit);
        self.sheet = Sheet::from_givens(&givens);
        if self.doubts.contains(cell) {
            self.doubts.remove(cell);
            self.go_to_next_doubt();
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some((givens, doubts, cursor)) = self.history.pop() {
            (self.sheet, self.doubts, self.cursor) = (Sheet::from_givens(&givens), doubts, cursor);
        }
    }

    pub(super) fn go_to_next_doubt(&mut self) {
        let later = self.doubts.iter().find(|&cell| cell > self.cursor);
        self.cursor = later.or(self.doubts.first()).unwrap_or(self.cursor);
    }
}
