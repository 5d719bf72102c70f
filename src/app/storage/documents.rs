//! Reading and writing the user's own files.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::browsing::Shelf;
use crate::app::collection::Source;
use crate::app::workspace::Draft;
use crate::app::{Review, file_name};
use crate::board::Sheet;
use crate::cancel::Cancel;
use crate::disk;
use crate::formats::{Format, Puzzle, ReadError};
use crate::input::{Kind, Puzzles};

pub enum Opened {
    Draft(Box<Draft>),
    /// A picture, which a person checks before it becomes a draft.
    Review(Box<Review>),
}

pub fn open_file(path: &Path, cancel: &Cancel) -> Result<Opened, ReadError> {
    open(&Source::File(std::path::absolute(path)?), cancel)
}

pub fn open(source: &Source, cancel: &Cancel) -> Result<Opened, ReadError> {
    let mut puzzles = Puzzles::new(Cancellable { reader: source.open()?, cancel });
    let Some(picture) = puzzles.picture()? else {
        return first_of(puzzles, source).map(|draft| Opened::Draft(Box::new(draft)));
    };
    let title = source.origin(false).map(|origin| file_name(&origin.path.with_extension("")));
    Ok(Review::of(picture, title.unwrap_or_default(), cancel)?.into())
}

/// Reads the first sound puzzle, and enough more to know whether it is one of a collection.
fn first_of(mut puzzles: Puzzles<impl Read>, source: &Source) -> Result<Draft, ReadError> {
    let (mut index, mut first_error) = (0, None);
    let puzzle = loop {
        match puzzles.next() {
            Some(Ok(puzzle)) => break puzzle,
            Some(Err(error)) => _ = first_error.get_or_insert(error),
            None => return Err(first_error.unwrap_or(ReadError::NoPuzzle)),
        }
        index += 1;
    };
    let is_collection = index > 0 || puzzles.next().is_some();
    let shelf =
        is_collection.then(|| Shelf { source: source.clone(), index, others: BTreeMap::new() });
    let origin = source.origin(puzzles.kind() == Some(Kind::Native));
    Ok(Draft { shelf, ..Draft::new(puzzle.to_document(), origin) })
}

/// What a file holds now, if that is a puzzle.
fn held_by(path: &Path) -> Option<Draft> {
    match open_file(path, &Cancel::new()) {
        Ok(Opened::Draft(draft)) => Some(*draft),
        Ok(Opened::Review(_)) | Err(_) => None,
    }
}

/// Brings an autosaved draft up to date with its file, unless it has changes of its own.
pub fn refresh(draft: Draft) -> Draft {
    let Some(origin) =
        draft.origin.as_ref().filter(|_| !draft.is_modified() && draft.shelf.is_none())
    else {
        return draft;
    };
    // Anything but a plain file could keep the window from opening.
    match origin.path.is_file().then(|| held_by(&origin.path)).flatten() {
        Some(now) if now.baseline == draft.baseline => draft,
        Some(now) => now,
        // The file is gone, so the board is unsaved work.
        None => Draft { baseline: Sheet::default(), ..draft },
    }
}

struct Cancellable<'a, R> {
    reader: R,
    cancel: &'a Cancel,
}

impl<R: Read> Read for Cancellable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.cancel.is_cancelled() {
            return Err(io::Error::other(crate::cancel::Cancelled));
        }
        self.reader.read(buffer)
    }
}

/// What a save may write over.
pub enum Expecting {
    Nothing,
    /// Our own earlier save, so that another window's is not lost.
    Sheet(Box<Sheet>),
    Anything,
}

pub enum SaveError {
    /// The file holds something that the save was not expecting.
    Occupied {
        changed_elsewhere: bool,
    },
    Io(io::Error),
}

pub fn save(
    path: &Path,
    format: Format,
    puzzle: Puzzle,
    expecting: &Expecting,
) -> Result<(), SaveError> {
    let existing = path.is_file().then(|| held_by(path));
    let holds =
        |old: &Draft, sheet: &Sheet| old.save_path().is_some() && old.document.sheet == *sheet;
    match (existing, expecting) {
        (Some(Some(old)), _) if old.shelf.is_some() => Err(SaveError::Io(io::Error::other(
            "it holds a collection, which one puzzle must not replace",
        ))),
        (Some(_), Expecting::Nothing) => Err(SaveError::Occupied { changed_elsewhere: false }),
        (Some(old), Expecting::Sheet(sheet))
            if !old.as_ref().is_some_and(|old| holds(old, sheet)) =>
        {
            Err(SaveError::Occupied { changed_elsewhere: true })
        }
        _ => disk::write(path, format.write(&[puzzle])).map_err(SaveError::Io),
    }
}

/// Adds an extension unless it is there. Another is kept in front of it: `puzzle.v2` is a
/// name, and `puzzles.txt` is a file that must not be replaced by a document.
pub fn with_extension(wanted: &str, path: &Path) -> PathBuf {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(wanted) => path.to_owned(),
        _ => path.with_added_extension(wanted),
    }
}
