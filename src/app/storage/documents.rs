//! Reading and writing the user's own files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::Notice;
use crate::app::workspace::{Draft, Origin};
use crate::board::Sheet;
use crate::cancel::Cancel;
use crate::disk;
use crate::formats::{Document, ReadError, native};
use crate::input::{Kind, Puzzles};

/// A document ready to be shown, and anything that the user should know about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub draft: Draft,
    pub notice: Option<Notice>,
}

pub fn load(path: &Path, cancel: &Cancel) -> Result<Loaded, ReadError> {
    read(File::open(path)?, Some(std::path::absolute(path)?), cancel)
}

/// Reads the first puzzle.
pub fn read(
    reader: impl Read,
    path: Option<PathBuf>,
    cancel: &Cancel,
) -> Result<Loaded, ReadError> {
    let mut puzzles = Puzzles::new(Cancellable { reader, cancel });
    let puzzle = puzzles.next().ok_or(ReadError::NoPuzzle)??;
    let on_one_line = puzzles.is_among_lines();
    let notice = match puzzles.next() {
        None => None,
        // A grid followed by a broken one may have been put together from the wrong rows.
        Some(Err(error)) if !on_one_line || !error.is_one_puzzle() => return Err(error),
        Some(_) => Some(Notice::passing("There is more than one puzzle", "This is the first.")),
    };
    let origin = path.map(|path| Origin { path, native: puzzles.kind() == Some(Kind::Native) });
    Ok(Loaded { draft: Draft::new(puzzle.to_document(), origin), notice })
}

/// Brings an autosaved draft up to date with its file, unless it has changes of its own.
pub fn refresh(draft: Draft) -> Draft {
    let Some(origin) = draft.origin.as_ref().filter(|_| !draft.is_modified()) else { return draft };
    // Anything but a plain file could keep the window from opening.
    match origin.path.is_file().then(|| load(&origin.path, &Cancel::new())) {
        Some(Ok(now)) if now.draft.baseline == draft.baseline => draft,
        Some(Ok(now)) => now.draft,
        // The file is gone, so the board is unsaved work.
        _ => Draft { baseline: Sheet::default(), ..draft },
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

pub fn save(path: &Path, document: &Document, expecting: &Expecting) -> Result<(), SaveError> {
    let holds = |sheet: &Sheet| {
        let Ok(Loaded { draft, .. }) = load(path, &Cancel::new()) else { return false };
        draft.save_path().is_some() && draft.document.sheet == *sheet
    };
    match expecting {
        Expecting::Nothing if path.is_file() => {
            Err(SaveError::Occupied { changed_elsewhere: false })
        }
        Expecting::Sheet(sheet) if path.is_file() && !holds(sheet) => {
            Err(SaveError::Occupied { changed_elsewhere: true })
        }
        _ => disk::write(path, &native::write(document)).map_err(SaveError::Io),
    }
}

/// Adds `.ron` unless it is there. Another extension is kept: `puzzle.v2` is a name, and
/// `puzzles.txt` is a file that must not be replaced by a document.
pub fn with_our_extension(path: &Path) -> PathBuf {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(native::EXTENSION) => path.to_owned(),
        _ => path.with_added_extension(native::EXTENSION),
    }
}
