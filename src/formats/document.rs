//! What a file can hold.

use std::time::Duration;

use crate::board::{Grid, Patch, Sheet};
use crate::picture::Recognition;

/// One puzzle with all the work on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub author: String,
    /// As its source gave it: a number or a level.
    pub rating: String,
    pub sheet: Sheet,
    /// Time spent playing.
    pub elapsed: Duration,
    /// The moves that led to `sheet`, oldest first.
    pub history: Vec<Move>,
}

/// One step of undo or redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub edit: Edit,
    /// The squares to put back.
    pub patch: Patch,
}

/// What the user did, for naming it in "Undo …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Digit,
    Erase,
    InsertCell,
    RemoveCell,
    Clear,
    Solve,
    Continue,
    Hint,
    Mark,
    Colour,
    Candidates,
    Rewind,
    Restart,
    Repair,
    Minimise,
    /// Something that only a later release can do, read from its file.
    Other,
}

/// A puzzle as read. A collection has millions, nearly all of them bare givens with at most a
/// rating, so a whole document is kept only where there is more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    more: Option<Box<More>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum More {
    Rating(String),
    Document(Box<Document>),
    Recognition(Box<Recognition>),
}

impl Puzzle {
    pub fn rated(givens: Grid, rating: String) -> Self {
        Self { givens, more: Some(Box::new(More::Rating(rating))) }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Empty if the source gave none.
    pub fn rating(&self) -> &str {
        match self.more.as_deref() {
            Some(More::Rating(rating)) => rating,
            Some(More::Document(document)) => &document.rating,
            Some(More::Recognition(_)) | None => "",
        }
    }

    /// How sure its cells are, if it came from a picture.
    pub fn reading(&self) -> Option<&Recognition> {
        if let More::Recognition(reading) = self.more.as_deref()? { Some(reading) } else { None }
    }

    pub fn to_document(&self) -> Document {
        match self.more.as_deref() {
            Some(More::Document(document)) => Document::clone(document),
            _ => Document {
                rating: self.rating().to_owned(),
                ..Sheet::from_givens(&self.givens).into()
            },
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, more: None }
    }
}

impl From<Recognition> for Puzzle {
    fn from(reading: Recognition) -> Self {
        Self { givens: reading.givens, more: Some(Box::new(More::Recognition(Box::new(reading)))) }
    }
}

impl From<Document> for Puzzle {
    fn from(document: Document) -> Self {
        let givens = document.sheet.givens();
        let is_bare = document == Sheet::from_givens(&givens).into();
        Self { givens, more: (!is_bare).then(|| Box::new(More::Document(Box::new(document)))) }
    }
}

impl From<Sheet> for Puzzle {
    fn from(sheet: Sheet) -> Self {
        Document::from(sheet).into()
    }
}

impl From<Sheet> for Document {
    fn from(sheet: Sheet) -> Self {
        Self { sheet, ..Self::default() }
    }
}
