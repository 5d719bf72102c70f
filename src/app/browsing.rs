//! Going from one puzzle of a collection to another, without losing the work on either.

use std::collections::BTreeMap;

use super::collection::{Collection, Source};
use super::workspace::{Draft, Origin};
use super::{App, Notice};
use crate::words::{number, sentence};

/// A draft's place in a collection, and the work on the collection's other puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub source: Source,
    pub index: usize,
    /// By index. These have no shelf of their own.
    pub others: BTreeMap<usize, Draft>,
}

impl Shelf {
    /// The first of the other puzzles that has unsaved work.
    pub fn unsaved(&self) -> Option<usize> {
        self.others.iter().find(|(_, draft)| draft.is_modified()).map(|(&index, _)| index)
    }
}

impl Source {
    pub fn origin(&self, native: bool) -> Option<Origin> {
        match self {
            Self::File(path) => Some(Origin { path: path.clone(), native }),
            Self::Pasted(_) => None,
        }
    }
}

impl App {
    pub(super) fn show_puzzle(&mut self, index: usize) {
        self.finish_saving();
        let Some(shelf) = self.draft().shelf.as_ref().filter(|shelf| shelf.index != index) else {
            return;
        };
        let entry = self.collection().and_then(|collection| collection.entry(index));
        let draft = match (shelf.others.get(&index), entry) {
            (Some(draft), _) => draft.clone(),
            (None, Some(Ok(puzzle))) => {
                Draft::new(puzzle.to_document(), shelf.source.origin(false))
            }
            (None, Some(Err(error))) => return self.remark = Some(sentence(error)),
            (None, None) => {
                return self.remark =
                    Some(format!("There is no puzzle {}.", number(index as u64 + 1)));
            }
        };
        self.track(|app| app.workspace.browse(index, draft));
    }

    /// The index of the next puzzle in the list, or of the previous one.
    pub fn puzzle_beside(&self, forwards: bool) -> Option<usize> {
        self.collection()?.beside(self.draft().shelf.as_ref()?.index, forwards)
    }

    /// Keeps the list in step with the draft, which Open, Undo and a restart can all change.
    pub(super) fn poll_collection(&mut self) {
        let wanted = self.workspace.draft().shelf.as_ref().map(|shelf| &shelf.source);
        if wanted != self.collection.as_ref().map(Collection::source) {
            self.collection = wanted.map(|source| Collection::new(source.clone(), &self.wake));
        }
        if let Some(Err(crash)) = self.collection.as_mut().map(Collection::poll) {
            self.notify(Notice::lasting("Could not list the puzzles", sentence(crash)));
        }
    }
}
