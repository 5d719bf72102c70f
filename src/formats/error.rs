use std::io;

/// Why input could not be read. Each message names the cause and, if there is one, the place.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// One puzzle is wrong. Any others in the input can still be read.
    #[error("line {line} {problem}")]
    Broken { line: u64, problem: String },
    #[error("the document is damaged: {0}")]
    Damaged(String),
    #[error(
        "it was saved by a newer Ninefold (format {found}; this one reads up to {known}), \
         so update Ninefold to open it"
    )]
    Newer { found: u32, known: u32 },
    #[error(
        "no puzzle found: expected a line of 81 cells, nine rows of nine, or a Sudoku program's file"
    )]
    NoPuzzle,
    #[error("this is not a text file, or it is UTF-16 without a byte-order mark")]
    Binary,
    #[error("{what} is longer than the limit of {} MiB", limit >> 20)]
    TooLong { what: String, limit: usize },
    #[error("only the first {} million puzzles are listed", limit / 1_000_000)]
    TooMany { limit: usize },
    /// With the cause.
    #[error("{0}")]
    Picture(String),
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error("{}", crate::words::io_error(.0))]
    Io(#[from] io::Error),
}

impl ReadError {
    pub(super) fn broken(line: u64, problem: impl Into<String>) -> Self {
        Self::Broken { line, problem: problem.into() }
    }

    /// Whether this stands in the place of one puzzle, rather than for the whole input.
    pub fn is_one_puzzle(&self) -> bool {
        matches!(self, Self::Broken { .. })
    }
}

/// The problem with a Sudoku of another size, to follow "line 4".
pub(super) fn other_size(side: impl std::fmt::Display) -> String {
    format!("is not a 9×9 Sudoku: this is a {side}×{side} puzzle")
}
