//! Pencil marks as a player writes them: in the corners, and in a row across the centre.

use super::{FontFace, Ink, Point, Scene};
use crate::board::{Cell, Digit, DigitSet, Notes, Source};

const CORNER_SIZE: f32 = 0.23;
const CENTRE_SIZE: f32 = 0.27;
/// The width of a digit, as a fraction of its size.
const ADVANCE: f32 = 0.63;

impl Scene {
    /// Marks outside `legal` clash with a digit on the board. Those of `lit` stand out.
    pub(super) fn notes(&mut self, cell: Cell, notes: Notes, legal: DigitSet, lit: Option<Digit>) {
        let centre = Point::centre_of(cell);
        let mut write = |digit: Digit, x: f32, y: f32, size: f32| {
            let at = centre.offset(x, y);
            let ink = if legal.contains(digit) { Ink::Digit(Source::Player) } else { Ink::Error };
            let face = match (legal.contains(digit), lit == Some(digit)) {
                (false, _) => FontFace::Italic,
                (_, true) => FontFace::Bold,
                _ => FontFace::Regular,
            };
            self.glyph(at, digit.to_char(), size, face, ink);
        };

        let corner: Vec<Digit> = notes.corner.iter().collect();
        let (top, bottom) = corner.split_at(corner.len().div_ceil(2).max(2).min(corner.len()));
        for (row, y) in [(top, -0.32), (bottom, 0.32)] {
            let gap = 0.68 / (row.len().max(2) - 1) as f32;
            (0_u8..).zip(row).for_each(|(nth, &digit)| {
                write(digit, -0.34 + f32::from(nth) * gap, y, CORNER_SIZE)
            });
        }

        let middle: Vec<Digit> = notes.centre.iter().collect();
        let (per_row, size) = if middle.len() <= 5 {
            (5, CENTRE_SIZE)
        } else {
            (middle.len().div_ceil(2), CORNER_SIZE)
        };
        let centred = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
        for (line, row) in middle.chunks(per_row).enumerate() {
            let y = centred(line, middle.len().div_ceil(per_row)) * size * 0.95;
            for (nth, &digit) in row.iter().enumerate() {
                write(digit, centred(nth, row.len()) * size * ADVANCE, y, size);
            }
        }
    }
}
