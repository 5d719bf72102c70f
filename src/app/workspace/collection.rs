//! A collection as a document: where it comes from, and the work on each of its puzzles.

use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use super::{OpenDocument, Origin};
use crate::board::Grid;

/// Where puzzles can be read from, again and again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputSource {
    File(PathBuf),
    /// The number tells one paste from another without reading megabytes of text.
    Pasted(u64, Arc<str>),
}

impl InputSource {
    pub fn pasted(text: String) -> Self {
        Self::Pasted(fastrand::u64(..), text.into())
    }

    pub fn open(&self) -> std::io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(std::fs::File::open(path)?),
            Self::Pasted(_, text) => Box::new(text.as_bytes()),
        })
    }

    pub fn origin(&self, native: bool) -> Option<Origin> {
        match self {
            Self::File(path) => Some(Origin { path: path.clone(), native }),
            Self::Pasted(..) => None,
        }
    }
}

/// Names a puzzle of a collection. Both parts must match, so an edit to the file cannot move work
/// onto another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleKey {
    pub index: usize,
    /// As the source has them, whatever the user has made of them since.
    pub clues: Grid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectionState {
    pub source: InputSource,
    /// The puzzle on the board.
    pub key: PuzzleKey,
    pub open: OpenDocument,
    /// The other puzzles that have been worked on.
    pub others: Vec<(PuzzleKey, OpenDocument)>,
}

impl CollectionState {
    /// The puzzle on the board, then the others that have been worked on.
    pub fn work(&self) -> impl Iterator<Item = (&PuzzleKey, &OpenDocument)> {
        let others = self.others.iter().map(|(key, open)| (key, open));
        [(&self.key, &self.open)].into_iter().chain(others)
    }

    pub fn work_on(&self, wanted: &PuzzleKey) -> Option<&OpenDocument> {
        self.work().find(|(key, _)| *key == wanted).map(|(_, open)| open)
    }

    /// The first puzzle with unsaved work, apart from the one on the board.
    pub fn other_unsaved(&self) -> Option<PuzzleKey> {
        let unsaved = self.others.iter().filter(|(_, open)| open.is_unsaved());
        unsaved.map(|(key, _)| *key).min_by_key(|key| key.index)
    }

    /// The number of the puzzle on the board, unless it has been given a file of its own.
    pub fn number(&self) -> Option<usize> {
        self.open.save_path().is_none().then_some(self.key.index + 1)
    }

    /// Puts a puzzle on the board, as it was left or else `fresh`, and keeps any work on this one.
    pub(super) fn switch_to(&mut self, key: PuzzleKey, fresh: OpenDocument) {
        let kept = self.others.extract_if(.., |(other, _)| *other == key).next();
        let left = std::mem::replace(&mut self.open, kept.map_or(fresh, |(_, open)| open));
        let left_key = std::mem::replace(&mut self.key, key);
        if left.is_modified() || !left.document.history.is_empty() || left.game().is_some() {
            self.others.push((left_key, left));
        }
    }

    /// Moves the work on each puzzle to wherever the source now has its clues, the nearest place
    /// if it has them twice. Work on a puzzle that has gone is kept. Says whether any moved.
    pub fn relocate<'a>(
        &mut self,
        length: usize,
        clues_at: impl Fn(usize) -> Option<&'a Grid>,
    ) -> bool {
        let keys = [&mut self.key].into_iter().chain(self.others.iter_mut().map(|(key, _)| key));
        let (in_place, mut lost): (Vec<_>, Vec<_>) =
            keys.partition(|key| clues_at(key.index) == Some(&key.clues));
        if lost.is_empty() {
            return false;
        }
        let mut free: HashMap<Grid, Vec<usize>> =
            lost.iter().map(|key| (key.clues, Vec::new())).collect();
        for index in 0..length {
            if let Some(places) = clues_at(index).and_then(|clues| free.get_mut(clues))
                && in_place.iter().all(|key| key.index != index)
            {
                places.push(index);
            }
        }
        lost.sort_by_key(|key| key.index);
        let mut has_moved = false;
        for key in lost {
            let places = free.entry(key.clues).or_default();
            if let Some(nearest) =
                (0..places.len()).min_by_key(|&at| places[at].abs_diff(key.index))
            {
                (key.index, has_moved) = (places.remove(nearest), true);
            }
        }
        has_moved
    }
}
