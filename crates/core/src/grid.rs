//! A plain grid of digits, and its form as a line of 81 characters.

use std::fmt;
use std::hint::select_unpredictable;
use std::str::FromStr;

use crate::{Cell, CellSet, Digit, DigitSet};

/// 81 cells, each empty or holding a digit.
///
/// It parses from and displays as 81 characters, row by row, with `.` for an empty cell.
/// Parsing also takes `0` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(
    // Each cell is a byte from 0 (empty) to 9, so that converting a grid to or from text compiles to
    // vector instructions.
    [u8; 81],
);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values, row by row, where 0 is an empty cell. `None` if any is above 9.
    pub fn from_array(values: [u8; 81]) -> Option<Self> {
        values.iter().all(|&value| value <= 9).then_some(Self(values))
    }

    /// The cells row by row, with 0 for an empty one.
    pub fn to_array(&self) -> [u8; 81] {
        self.0
    }

    /// The digit in a cell.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit into a cell, or empties it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    #[doc(hidden)]
    pub fn from_fn(mut digit_in: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::EMPTY;
        for cell in Cell::all() {
            grid.set(cell, digit_in(cell));
        }
        grid
    }

    /// Makes a grid from the value of each cell, row by row: 1 to 9 for a digit, or 0 for an empty cell.
    #[doc(hidden)]
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    #[doc(hidden)]
    pub fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Reads digits, dots and zeros, without a branch for each cell.
    #[doc(hidden)]
    #[inline]
    pub fn from_ascii(text: &[u8; 81]) -> Option<Self> {
        let mut values = [0; 81];
        let mut invalid = false;
        for (value, &byte) in values.iter_mut().zip(text) {
            *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
            invalid |= *value > 9;
        }
        (!invalid).then_some(Self(values))
    }

    #[doc(hidden)]
    #[inline]
    pub fn to_ascii(self) -> [u8; 81] {
        self.0.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }

    /// The nine rows as text.
    #[doc(hidden)]
    pub fn rows(&self) -> [String; 9] {
        let line = self.to_string();
        std::array::from_fn(|row| line[row * 9..][..9].to_owned())
    }

    /// The filled cells with their digits, row by row.
    #[doc(hidden)]
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    #[doc(hidden)]
    pub fn filled(&self) -> CellSet {
        CellSet::from_fn(|cell| self.0[cell.index()] != 0)
    }

    /// How many cells hold a digit.
    pub fn clue_count(&self) -> usize {
        self.0.iter().map(|&value| u8::from(value != 0)).sum::<u8>().into()
    }

    #[doc(hidden)]
    pub fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// A copy of this grid with `cells` emptied.
    #[doc(hidden)]
    #[inline]
    pub fn without(mut self, cells: CellSet) -> Self {
        for cell in cells.iter() {
            self.set(cell, None);
        }
        self
    }

    #[doc(hidden)]
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// The filled cells whose digit is not that of `solution`.
    #[doc(hidden)]
    pub fn wrong_cells(&self, solution: &Self) -> CellSet {
        self.differences(solution) & self.filled()
    }

    /// Whether every cell holds a digit, and none repeats.
    pub fn is_solved(&self) -> bool {
        self.is_full() && !self.has_conflict()
    }

    /// Whether this grid has every digit of `other`, in the same cell.
    #[doc(hidden)]
    pub fn extends(&self, other: &Self) -> bool {
        let agrees = |(&own, other): (&u8, u8)| (other == 0) | (own == other);
        self.0.iter().zip(other.0).fold(true, |all, pair| all & agrees(pair))
    }

    #[doc(hidden)]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        CellSet::from_fn(|cell| self.0[cell.index()] == digit.get())
    }

    /// A filled cell's digit, or else the digits that none of the cell's peers holds.
    #[doc(hidden)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.get(cell) {
            Some(digit) => DigitSet::only(digit),
            None => DigitSet::ALL - cell.peers().iter().filter_map(|peer| self.get(peer)).collect(),
        }
    }

    /// The [`candidates`](Self::candidates) of every cell, which is far quicker than asking for each.
    #[doc(hidden)]
    pub fn all_candidates(&self) -> [DigitSet; 81] {
        let mut candidates = self.0.map(|value| DigitSet::from_mask(1 << value >> 1));
        let [mut rows, mut columns, mut boxes] = [[DigitSet::EMPTY; 9]; 3];
        for (row, cells) in candidates.as_chunks::<9>().0.iter().enumerate() {
            for (column, &digit) in cells.iter().enumerate() {
                rows[row] |= digit;
                columns[column] |= digit;
                boxes[row / 3 * 3 + column / 3] |= digit;
            }
        }
        for (row, cells) in candidates.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, digits) in cells.iter_mut().enumerate() {
                let held = rows[row] | columns[column] | boxes[row / 3 * 3 + column / 3];
                *digits = select_unpredictable(digits.is_empty(), DigitSet::ALL - held, *digits);
            }
        }
        candidates
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Why a string is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseGridError(#[doc(hidden)] pub GridFault);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridFault {
    /// The text has a character that is neither a digit nor a dot. Its position is counted from 1.
    #[error("character {0} is {1:?}, expected a digit or a dot")]
    Character(usize, char),
    #[error("found {0} cells, expected 81")]
    Length(usize),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let grid = text.as_bytes().try_into().ok().and_then(Self::from_ascii);
        grid.ok_or_else(|| {
            let invalid = (1..).zip(text.chars()).find(|(_, c)| !matches!(c, '.' | '0'..='9'));
            ParseGridError(
                invalid.map_or(GridFault::Length(text.len()), |(place, c)| {
                    GridFault::Character(place, c)
                }),
            )
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).expect("digits and dots are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
