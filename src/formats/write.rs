use super::{Puzzle, native};

/// A format that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The givens as 81 characters.
    Line,
    /// The givens as nine rows of nine.
    Grid,
    /// The whole document.
    Native,
}

impl Format {
    /// The puzzle as text, ending in a newline.
    pub fn write(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Line => format!("{}\n", puzzle.givens()),
            Self::Grid => puzzle.givens().rows().map(|row| row + "\n").concat(),
            Self::Native => native::write(&puzzle.to_document()),
        }
    }
}
