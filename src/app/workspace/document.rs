//! What the user has open: one puzzle, or a collection with the work on each of its puzzles.

use std::path::{Path, PathBuf};

use super::CollectionState;
use crate::app::file_name;
use crate::board::{Cell, Sheet};
use crate::formats::Document;
use crate::words::excerpt;

/// The file that a document came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    /// Whether the file is in our own format. Save never writes over any other.
    pub native: bool,
}

/// A document as it is being worked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenDocument {
    pub document: Document,
    pub origin: Option<Origin>,
    /// The sheet as it was opened or last saved.
    pub baseline: Sheet,
    /// Whether the user chose Enter rather than Play.
    pub entering: bool,
    pub cursor: Cell,
}

impl OpenDocument {
    pub fn new(document: Document, origin: Option<Origin>) -> Self {
        let (baseline, entering) = (document.sheet.clone(), document.sheet.is_blank());
        Self { document, origin, baseline, entering, cursor: Cell::FIRST }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.document.sheet
    }

    /// Whether typing sets clues. On a blank board it does, whatever was chosen.
    pub fn is_entering(&self) -> bool {
        self.entering || self.sheet().is_blank()
    }

    pub fn is_modified(&self) -> bool {
        *self.sheet() != self.baseline
    }

    /// Where Save writes without asking.
    pub fn save_path(&self) -> Option<&Path> {
        self.origin.as_ref().filter(|origin| origin.native).map(|origin| origin.path.as_path())
    }

    pub fn name(&self) -> String {
        match &self.origin {
            Some(origin) => file_name(&origin.path),
            None if self.document.title.is_empty() => "Untitled".to_owned(),
            None => excerpt(&self.document.title, 60),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Single(OpenDocument),
    Collection(CollectionState),
}

impl Content {
    /// A document that has no file.
    pub fn untitled(document: Document) -> Self {
        Self::Single(OpenDocument::new(document, None))
    }

    /// The puzzle on the board.
    pub fn open(&self) -> &OpenDocument {
        match self {
            Self::Single(open) | Self::Collection(CollectionState { open, .. }) => open,
        }
    }

    pub(super) fn open_mut(&mut self) -> &mut OpenDocument {
        match self {
            Self::Single(open) | Self::Collection(CollectionState { open, .. }) => open,
        }
    }

    /// The puzzle on the board, and any others that have been worked on.
    pub(super) fn puzzles_mut(&mut self) -> Vec<&mut OpenDocument> {
        match self {
            Self::Single(open) => vec![open],
            Self::Collection(CollectionState { open, others, .. }) => {
                others.iter_mut().map(|(_, other)| other).chain([open]).collect()
            }
        }
    }

    pub fn collection(&self) -> Option<&CollectionState> {
        if let Self::Collection(collection) = self { Some(collection) } else { None }
    }

    /// Whether no file holds all of this, as with a puzzle that was pasted and never touched.
    pub fn is_only_copy(&self) -> bool {
        let open = self.open();
        open.is_modified()
            || self.collection().and_then(CollectionState::other_unsaved).is_some()
            || open.origin.is_none() && !open.sheet().is_blank()
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::untitled(Document::default())
    }
}
