//! The questions that the app stops to ask, one at a time.

use std::path::PathBuf;

use super::workspace::Draft;
use crate::formats::Format;
use crate::print::Output;

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// Save the document before `then` leaves it?
    Unsaved {
        then: Departure,
        /// Whether the board will be back at the next start even so.
        autosaved: bool,
    },
    Choose {
        request: FileRequest,
        then: Option<Departure>,
    },
    /// Write over a file that holds something else than we expect?
    Overwrite {
        path: PathBuf,
        target: Target,
        changed_elsewhere: bool,
        then: Option<Departure>,
    },
    Failure {
        heading: String,
        text: String,
    },
}

/// Something that leaves the current document behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    New,
    /// Already read, so that a file that will not open asks nothing.
    Open(Box<Draft>),
    Recover,
    Quit,
}

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Puzzle(Format),
    /// The puzzles that a collection's list shows.
    List(Format),
    Print(Output),
}

impl Target {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Puzzle(format) | Self::List(format) => format.spec().extension,
            Self::Print(output) => output.extension(),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Puzzle(format) | Self::List(format) => format.spec().label,
            Self::Print(output) => output.label(),
        }
    }
}

/// What a file dialog is to ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub folder: Option<PathBuf>,
    /// The name to suggest and what to write; `None` when opening.
    pub save_as: Option<(String, Target)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Also closes a failure.
    Cancel,
    Save,
    SaveAs,
    /// Go on without saving, or write over the file.
    Proceed,
    File {
        path: PathBuf,
        /// Whether the dialog has already asked about replacing this very path.
        confirmed: bool,
    },
}
