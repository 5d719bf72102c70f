use std::sync::Arc;
use std::{fmt, io};

/// Why input could not be read. Each message names the cause and, if there is one, the place.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// One puzzle is wrong. Any others in the input can still be read.
    #[error("{}{place} {problem}", part.as_ref().map(|part| format!("in {part}, ")).unwrap_or_default())]
    Broken { part: Option<Arc<str>>, place: Place, problem: String },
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
    /// A file that is not text, with the cause.
    #[error("{0}")]
    Unreadable(String),
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error("{}", crate::words::io_error(.0))]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug)]
pub enum Place {
    Line(u64),
    /// Of a spreadsheet.
    Row(u64),
    /// In JSON that is all on one line, such as `puzzles[2].grid`.
    Path(Box<str>),
    /// A file in an archive.
    File(Arc<str>),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Row(row) => write!(f, "row {row}"),
            Self::Path(path) => write!(f, "the JSON at {path}"),
            Self::File(name) => write!(f, "the file {name}"),
        }
    }
}

impl ReadError {
    pub(super) fn broken(line: u64, problem: impl Into<String>) -> Self {
        Self::at(Place::Line(line), problem)
    }

    pub(super) fn at(place: Place, problem: impl Into<String>) -> Self {
        Self::Broken { part: None, place, problem: problem.into() }
    }

    /// The error of a sheet or of a file in an archive, as one of the whole input.
    pub fn within(self, name: &Arc<str>) -> Self {
        match self {
            Self::Broken { part, place, problem } => {
                let part =
                    part.map_or_else(|| Arc::clone(name), |part| format!("{name}, {part}").into());
                Self::Broken { part: Some(part), place, problem }
            }
            error => Self::at(Place::File(Arc::clone(name)), format!("cannot be read: {error}")),
        }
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
