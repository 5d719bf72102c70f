//! The questions that the app stops to ask, one at a time.

use std::path::PathBuf;

use super::workspace::Draft;
use crate::formats::Format;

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
        format: Format,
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

/// What a file dialog is to ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub folder: Option<PathBuf>,
    /// The name to suggest and the format to write; `None` when opening.
    pub save_as: Option<(String, Format)>,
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
