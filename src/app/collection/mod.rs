//! Going from one puzzle of a collection to another, and the list that shows them.

mod arrangement;
mod list;
mod listing;
mod snapshot;

pub use arrangement::{Arrangement, Filter, Order};
pub use list::PuzzleList;
pub use listing::{Grade, Listing};
pub use snapshot::ListSnapshot;

use super::App;
use super::workspace::PuzzleKey;
use crate::board::{Clues, Sheet};
use crate::phrase::{sentence, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollectionAction {
    /// Goes to an entry of the list, by its index.
    Show(usize),
    /// Goes to a puzzle that has been worked on, even if the list no longer has it.
    ShowWork(PuzzleKey),
    Next,
    Previous,
    Arrange(Arrangement),
    /// Reads the collection again from its start.
    Reload,
}

impl App {
    /// The collection's list, unless the screen has a board of its own.
    pub fn list_on_show(&self) -> Option<&PuzzleList> {
        self.analysis.list().filter(|_| self.screen.shows_document())
    }

    /// Has the rows of these puzzles worked out.
    pub fn set_puzzles_in_view(&mut self, puzzles: Vec<Clues>) {
        self.analysis.set_puzzles_in_view(puzzles, &self.jobs);
    }

    pub(super) fn can_browse(&self, action: CollectionAction) -> bool {
        match action {
            CollectionAction::Next => self.puzzle_beside(true).is_some(),
            CollectionAction::Previous => self.puzzle_beside(false).is_some(),
            _ => self.analysis.list().is_some(),
        }
    }

    pub(super) fn browse(&mut self, action: CollectionAction) {
        // A save belongs to the puzzle that was on the board when it began.
        if !self.finish_saving() {
            return;
        }
        let index = match action {
            CollectionAction::Show(index) => Some(index),
            CollectionAction::Next => self.puzzle_beside(true),
            CollectionAction::Previous => self.puzzle_beside(false),
            CollectionAction::ShowWork(key) => return self.show_work(key),
            CollectionAction::Reload => return self.analysis.list = None,
            CollectionAction::Arrange(how) => {
                return self
                    .analysis
                    .list
                    .iter_mut()
                    .for_each(|list| list.arrange(how, &self.jobs));
            }
        };
        let Some((index, list)) = index.zip(self.analysis.list()) else { return };
        match list.listing().entry(index) {
            Some(Ok(puzzle)) => {
                let (key, fresh) =
                    (PuzzleKey { index, clues: *puzzle.givens() }, puzzle.to_document());
                self.workspace.browse(key, fresh);
            }
            Some(Err(error)) => self.messages.say(sentence(error.in_words())),
            None => self.messages.say(tr!("no-such-puzzle", number = index + 1)),
        }
    }

    pub(super) fn show_work(&mut self, key: PuzzleKey) {
        self.workspace.browse(key, Sheet::from_givens(&key.clues).into());
    }

    pub(super) fn list_snapshot(&self) -> Option<ListSnapshot> {
        Some(ListSnapshot::of(self.workspace.collection()?, self.analysis.list()?))
    }

    /// Keeps the list in step with the document, and the work in step with the list.
    pub(super) fn refresh_list(&mut self) {
        let id = self.workspace.document_id();
        self.analysis.list.take_if(|list| list.document != id);
        let Some(collection) = self.workspace.collection() else { return };
        let new_list = || PuzzleList::new(id, collection.source.clone(), &self.jobs);
        let list = self.analysis.list.get_or_insert_with(new_list);
        let was_read = list.is_read();
        list.poll(&self.jobs);
        if list.is_read() && !was_read {
            let listing = list.listing();
            self.workspace.relocate(listing.len(), |index| listing.clues(index));
        }
    }

    fn puzzle_beside(&self, forwards: bool) -> Option<usize> {
        let (list, key) = (self.analysis.list()?, &self.workspace.collection()?.key);
        list.beside(list.listing().has(key).then_some(key.index), forwards)
    }
}
