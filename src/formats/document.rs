//! What a file can hold.

use std::time::Duration;

use crate::board::{Grid, Patch, Sheet};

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
    /// Something that only a later release can do, read from its file.
    Other,
}

/// A puzzle as read. Most are bare givens, and a collection has millions, so the rest is boxed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    document: Option<Box<Document>>,
}

impl Puzzle {
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn to_document(&self) -> Document {
        match &self.document {
            Some(document) => Document::clone(document),
            None => Sheet::from_givens(&self.givens).into(),
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, document: None }
    }
}

impl From<Document> for Puzzle {
    fn from(document: Document) -> Self {
        Self { givens: document.sheet.givens(), document: Some(Box::new(document)) }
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
