//! The open document, and undo and redo across it and the documents that it replaced.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::browsing::Shelf;
use crate::board::{Cell, Sheet};
use crate::formats::{Document, Edit, Move};

/// How many moves of a document can be undone. It also bounds the size of a saved file.
const MOST_MOVES: usize = 5_000;

/// The file that a document came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    /// Whether the file is in our own format. Save never writes over any other.
    pub native: bool,
}

/// A document as it is being worked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub document: Document,
    pub origin: Option<Origin>,
    /// The sheet as it was opened or last saved.
    pub baseline: Sheet,
    /// Whether typing sets givens, as opposed to playing.
    pub entering: bool,
    pub cursor: Cell,
    /// Present if the document is one of a collection.
    pub shelf: Option<Shelf>,
}

impl Draft {
    pub fn new(document: Document, origin: Option<Origin>) -> Self {
        let (baseline, entering) = (document.sheet.clone(), document.sheet.is_blank());
        Self { document, origin, baseline, entering, cursor: Cell::FIRST, shelf: None }
    }

    pub fn is_modified(&self) -> bool {
        self.document.sheet != self.baseline
    }

    /// Whether no file holds this board, as with one that was pasted and never touched.
    pub fn is_only_copy(&self) -> bool {
        self.is_modified()
            || self.unsaved_neighbour().is_some()
            || self.origin.is_none() && !self.document.sheet.is_blank()
    }

    /// Another puzzle of the same collection that has unsaved work.
    pub fn unsaved_neighbour(&self) -> Option<usize> {
        self.shelf.as_ref()?.unsaved()
    }

    /// Its index in a collection, unless it has been given a file of its own.
    pub fn shelved_at(&self) -> Option<usize> {
        self.shelf.as_ref().filter(|_| self.save_path().is_none()).map(|shelf| shelf.index)
    }

    /// Where Save writes without asking.
    pub fn save_path(&self) -> Option<&Path> {
        self.origin.as_ref().filter(|origin| origin.native).map(|origin| origin.path.as_path())
    }

    pub fn name(&self) -> String {
        match &self.origin {
            Some(origin) => super::file_name(&origin.path),
            None if self.document.title.is_empty() => "Untitled".to_owned(),
            None => crate::words::excerpt(&self.document.title, 60),
        }
    }

    /// Applies a move's patch, and returns the move that takes it back.
    fn replay(&mut self, mut step: Move) -> Move {
        self.document.sheet.exchange(&mut step.patch);
        if let [(cell, _)] = step.patch[..] {
            self.cursor = cell;
        }
        step
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Document::default(), None)
    }
}

/// What one Undo or Redo would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Edit(Edit),
    New,
    Open,
}

/// A draft with its place in the undo order.
struct Page {
    draft: Draft,
    /// How it came to replace the one before.
    arrival: Change,
    undone: Vec<Move>,
}

impl Page {
    fn new(draft: Draft, arrival: Change) -> Self {
        Self { draft, arrival, undone: Vec::new() }
    }
}

pub struct Workspace {
    /// Never empty. Those after `current` have been undone.
    pages: Vec<Page>,
    current: usize,
}

impl Workspace {
    pub fn new(draft: Draft) -> Self {
        Self { pages: vec![Page::new(draft, Change::Open)], current: 0 }
    }

    pub fn draft(&self) -> &Draft {
        &self.pages[self.current].draft
    }

    pub fn set_cursor(&mut self, cell: Cell) {
        self.pages[self.current].draft.cursor = cell;
    }

    pub fn set_elapsed(&mut self, elapsed: Duration) {
        self.pages[self.current].draft.document.elapsed = elapsed;
    }

    pub fn set_entering(&mut self, entering: bool) {
        self.pages[self.current].draft.entering = entering;
    }

    /// Changes the sheet as one move. A change that changes nothing is not a move.
    pub fn edit(&mut self, edit: Edit, sheet: Sheet) {
        let patch = sheet.patch_to(&self.draft().document.sheet);
        if patch.is_empty() {
            return;
        }
        self.forget_undone();
        let page = &mut self.pages[self.current];
        let document = &mut page.draft.document;
        document.sheet = sheet;
        document.history.push(Move { edit, patch });
        document.history.drain(..document.history.len().saturating_sub(MOST_MOVES));
    }

    pub fn replace(&mut self, arrival: Change, draft: Draft) {
        self.forget_undone();
        self.pages.push(Page::new(draft, arrival));
        self.current += 1;
    }

    /// Shows `draft`, puzzle `index` of the same collection, and shelves the work on this one.
    /// It is only a look elsewhere, so it is not a step of undo.
    pub fn browse(&mut self, index: usize, draft: Draft) {
        self.forget_undone();
        let page = &mut self.pages[self.current];
        let Some(mut shelf) = page.draft.shelf.take() else { return };
        let left = std::mem::replace(&mut page.draft, draft);
        shelf.others.remove(&index);
        if !left.document.history.is_empty() {
            shelf.others.insert(shelf.index, left);
        }
        page.draft.shelf = Some(Shelf { index, ..shelf });
    }

    /// Names the current page, so that a save that ends later can find it again.
    pub fn page(&self) -> usize {
        self.current
    }

    /// Records that `sheet`, from `page`, is now what `path` holds.
    pub fn mark_saved(&mut self, page: usize, path: &Path, sheet: &Sheet) {
        for (index, Page { draft, .. }) in self.pages.iter_mut().enumerate() {
            // An earlier page may have come from the same file, and no longer matches it.
            if index == page || draft.origin.as_ref().is_some_and(|origin| origin.path == path) {
                draft.origin = Some(Origin { path: path.to_owned(), native: true });
                draft.baseline = sheet.clone();
            }
        }
    }

    pub fn next_undo(&self) -> Option<Change> {
        let page = &self.pages[self.current];
        // A file's own moves are undone first, and only then its opening.
        match page.draft.document.history.last() {
            Some(step) => Some(Change::Edit(step.edit)),
            // That would drop the work on the rest of a collection unseen.
            None if page.draft.unsaved_neighbour().is_some() => None,
            None => (self.current > 0).then_some(page.arrival),
        }
    }

    pub fn next_redo(&self) -> Option<Change> {
        let undone = self.pages[self.current].undone.last().map(|step| Change::Edit(step.edit));
        undone.or_else(|| self.pages.get(self.current + 1).map(|page| page.arrival))
    }

    pub fn undo(&mut self) {
        let change = self.next_undo();
        let page = &mut self.pages[self.current];
        if matches!(change, Some(Change::New | Change::Open)) {
            self.current -= 1;
        } else if let Some(step) = page.draft.document.history.pop() {
            page.undone.push(page.draft.replay(step));
        }
    }

    pub fn redo(&mut self) {
        let page = &mut self.pages[self.current];
        if let Some(step) = page.undone.pop() {
            let step = page.draft.replay(step);
            page.draft.document.history.push(step);
        } else if self.current + 1 < self.pages.len() {
            self.current += 1;
        }
    }

    fn forget_undone(&mut self) {
        self.pages.truncate(self.current + 1);
        self.pages[self.current].undone.clear();
    }
}
