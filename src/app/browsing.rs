//! Going from one puzzle of a collection to another, without losing the work on either.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use super::collection::{Collection, Source};
use super::workspace::{Draft, Origin};
use super::{App, Notice, file_name};
use crate::disk;
use crate::formats::{Format, Puzzle};
use crate::words::{counted, number, sentence};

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

    /// The work on a puzzle of the collection, if it has been looked at and there is any.
    pub fn draft_of(&self, index: usize) -> Option<&Draft> {
        let shelf = self.draft().shelf.as_ref()?;
        if shelf.index == index { Some(self.draft()) } else { shelf.others.get(&index) }
    }

    /// The puzzles that the list shows, as they now are, each with its index.
    pub(super) fn listed_puzzles(&self) -> impl Iterator<Item = (usize, Puzzle)> {
        self.collection().into_iter().flat_map(move |list| {
            (0..list.row_count()).filter_map(move |row| {
                let index = list.in_row(row)?;
                let worked_on = self.draft_of(index).map(|draft| draft.document.clone().into());
                Some((index, worked_on.or_else(|| list.entry(index)?.as_ref().ok().cloned())?))
            })
        })
    }

    pub(super) fn export_list(&mut self, format: Format, path: PathBuf) {
        let heading = format!("Could not export {}", file_name(&path));
        // Not the draft's own file, which is another once the puzzle has been saved.
        let source = self.collection().and_then(|list| list.source().origin(false));
        let source = source.and_then(|origin| origin.path.canonicalize().ok());
        if source.is_some() && source == path.canonicalize().ok() {
            // The list may leave out puzzles, and leaves out whatever else the file holds.
            return self.fail(heading, "it is the collection that is open, so choose another name");
        }
        let puzzles: Vec<Puzzle> = self.listed_puzzles().map(|(_, puzzle)| puzzle).collect();
        self.files.exporting.start(move |job| {
            let text = format.write(&puzzles);
            let written = job
                .cancel
                .check()
                .map_err(io::Error::other)
                .and_then(|()| disk::write(&path, text));
            let remark =
                format!("Exported {} to {}", counted(puzzles.len(), "puzzle"), file_name(&path));
            (heading, written.map(|()| remark))
        });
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
