//! The vocabulary of Sudoku: digits, cells, houses, grids, and the validator.

mod bit_set;
mod cell;
mod conflict;
mod digit;
mod grid;
mod house;
mod sheet;

pub use cell::{Cell, CellSet};
pub use conflict::Conflict;
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use sheet::{Notes, Patch, Sheet, Source, Square};
