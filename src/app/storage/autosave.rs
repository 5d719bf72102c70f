//! The board, kept on disk after every change and brought back at the next start.
//!
//! Each window owns a numbered slot, `N.ron`, for as long as it holds the lock on `N.lock`. The
//! system drops the lock however the process ends, so a slot that can be locked is one left behind.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Found, read_own, write_own};
use crate::app::Notice;
use crate::app::browsing::Shelf;
use crate::app::collection::Source;
use crate::app::task::{Task, Wake};
use crate::app::workspace::{Draft, Origin};
use crate::board::Cell;
use crate::formats::native::{StoredDocument, Versioned};
use crate::formats::{Document, ReadError};
use crate::words::{io_error, sentence};

/// How often the time alone is written while the timer runs.
const TIME_INTERVAL: Duration = Duration::from_millis(1_500);

pub struct Autosave {
    folder: PathBuf,
    slot: Option<Slot>,
    /// The name of the newest unsaved work in the slots that no window has.
    left_behind: Option<String>,
    /// What was last handed over for writing.
    written: Option<Draft>,
    written_at: Instant,
    writing: Task<io::Result<()>>,
    failing: bool,
}

struct Slot {
    path: PathBuf,
    _lock: File,
}

/// A slot that no other window has, and what is in it.
struct Vacancy {
    slot: Slot,
    draft: Option<Draft>,
    written_at: Option<SystemTime>,
}

impl Vacancy {
    fn unsaved(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.is_only_copy())
    }
}

impl Autosave {
    /// Takes the slot that was written last, and returns its draft. A window that has something
    /// else to show passes `restore: false`, and gets a slot in which no work would be lost.
    pub fn start(
        folder: &Path,
        restore: bool,
        wake: &Wake,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Draft>) {
        let mut vacancies = vacancies(folder, notices);
        let suitable = vacancies.iter().position(|vacancy| restore || vacancy.unsaved().is_none());
        let (slot, draft) =
            suitable.map(|at| vacancies.remove(at)).map(|v| (v.slot, v.draft)).unzip();
        let draft = draft.flatten().filter(|_| restore);
        let autosave = Self {
            folder: folder.to_owned(),
            slot,
            left_behind: vacancies.iter().find_map(Vacancy::unsaved).map(Draft::name),
            // A blank board is not worth a file, and must not count as the one written last.
            written: Some(draft.clone().unwrap_or_default()),
            written_at: Instant::now(),
            writing: Task::new(wake),
            failing: false,
        };
        (autosave, draft)
    }

    pub fn left_behind(&self) -> Option<&str> {
        self.left_behind.as_deref()
    }

    /// Stops offering the work that was left behind, until the next start.
    pub fn dismiss_left_behind(&mut self) {
        self.left_behind = None;
    }

    /// Moves to the slot with the work that was left behind, giving up our own.
    pub fn recover(&mut self) -> Option<Draft> {
        self.collect(Duration::MAX);
        let vacancies = vacancies(&self.folder, &mut Vec::new());
        let mut unsaved = vacancies.into_iter().filter(|vacancy| vacancy.unsaved().is_some());
        let newest = unsaved.next();
        self.left_behind = unsaved.next().and_then(|vacancy| vacancy.draft).map(|d| d.name());
        let Vacancy { slot, draft, .. } = newest?;
        if let Some(old) = self.slot.replace(slot) {
            // If it stays, the worst that happens is that it is offered again.
            let _ = fs::remove_file(&old.path);
        }
        self.written = None;
        draft
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_running()
    }

    /// Starts writing `draft` if it has changed. While a write is under way the next one waits for
    /// a later call, so a burst of typing costs two writes. Says when writing starts to fail.
    pub fn keep(&mut self, draft: &Draft, is_timing: bool) -> Option<Notice> {
        let notice = self.collect(Duration::ZERO);
        let time_can_wait = is_timing && self.written_at.elapsed() < TIME_INTERVAL;
        let changed = !self.written.as_ref().is_some_and(|written| {
            same_work(written, draft)
                && (time_can_wait || written.document.elapsed == draft.document.elapsed)
        });
        if changed && !self.writing.is_running() {
            self.write(draft);
        }
        notice
    }

    /// Writes `draft` now if it has changed, and says whether it is safe on disk.
    pub fn flush(&mut self, draft: &Draft) -> bool {
        self.collect(Duration::MAX);
        if self.failing || self.written.as_ref() != Some(draft) {
            self.write(draft);
            self.collect(Duration::MAX);
        }
        !self.failing
    }

    fn write(&mut self, draft: &Draft) {
        (self.written, self.written_at) = (Some(draft.clone()), Instant::now());
        let path = self.own_slot().map(|slot| slot.path.clone());
        let draft = draft.clone();
        self.writing.start(move |_| write_own(&path?, &Stored::from(&draft)));
    }

    fn own_slot(&mut self) -> io::Result<&Slot> {
        let slot = self.slot.take().map_or_else(|| new_slot(&self.folder), Ok)?;
        Ok(self.slot.insert(slot))
    }

    fn collect(&mut self, patience: Duration) -> Option<Notice> {
        let cause = match self.writing.wait(patience)? {
            Ok(result) => result.err().map(|error| io_error(&error)),
            Err(crash) => Some(crash.to_string()),
        };
        let was_failing = std::mem::replace(&mut self.failing, cause.is_some());
        let (cause, folder) = (sentence(cause.filter(|_| !was_failing)?), self.folder.display());
        let text = format!("{cause} Until {folder} can be written, keep your work with Save.");
        Some(Notice::lasting("Autosave is not working", text))
    }
}

/// Moving the cursor is not worth a write.
fn same_work(a: &Draft, b: &Draft) -> bool {
    a.shelf.as_ref().map(|shelf| shelf.index) == b.shelf.as_ref().map(|shelf| shelf.index)
        && (&a.document.sheet, &a.baseline, &a.origin, a.entering, &a.document.title)
            == (&b.document.sheet, &b.baseline, &b.origin, b.entering, &b.document.title)
}

/// Locks a slot, unless another window has it.
fn lock(folder: &Path, number: u32) -> io::Result<Option<Slot>> {
    let path = folder.join(format!("{number}.ron"));
    let file =
        File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Slot { path, _lock: file })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn new_slot(folder: &Path) -> io::Result<Slot> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        if let Some(slot) = lock(folder, number)?.filter(|slot| !slot.path.exists()) {
            return Ok(slot);
        }
    }
}

/// The slots that no window has, the one written last first.
fn vacancies(folder: &Path, notices: &mut Vec<Notice>) -> Vec<Vacancy> {
    // A folder that cannot be used shows itself at the first write.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let numbers =
        entries.filter_map(|e| e.file_name().to_str()?.strip_suffix(".ron")?.parse().ok());
    let slots: Vec<Slot> = numbers.filter_map(|number| lock(folder, number).ok()?).collect();
    let examine = |slot: Slot| {
        let draft = match read_own(&slot.path, "autosave", Stored::into_draft, notices) {
            Found::Whole(draft) => Some(draft),
            Found::Nothing => None,
            Found::Untouchable => return None,
        };
        let written_at = fs::metadata(&slot.path).and_then(|metadata| metadata.modified()).ok();
        Some(Vacancy { slot, draft, written_at })
    };
    let mut vacancies: Vec<Vacancy> = slots.into_iter().filter_map(examine).collect();
    vacancies.sort_by_key(|vacancy| std::cmp::Reverse(vacancy.written_at));
    vacancies
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    /// The path that the document came from, and whether that file is in our own format.
    file: Option<(String, bool)>,
    entering: bool,
    cursor: String,
    document: StoredDocument,
    /// The document as it was opened or last saved.
    baseline: StoredDocument,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shelf: Option<StoredShelf>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredShelf {
    /// The collection's path, or its text if it was `pasted`.
    source: String,
    pasted: bool,
    index: usize,
    others: BTreeMap<usize, Stored>,
}

impl Versioned for Stored {
    /// Goes up whenever the document's version does.
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl From<&Draft> for Stored {
    fn from(draft: &Draft) -> Self {
        let baseline = Document::from(draft.baseline.clone());
        // RON holds only Unicode. With any other path the work is kept, and Save asks where.
        let file = |origin: &Origin| Some((origin.path.to_str()?.to_owned(), origin.native));
        Self {
            version: Self::VERSION,
            file: draft.origin.as_ref().and_then(file),
            entering: draft.entering,
            cursor: draft.cursor.to_string(),
            document: (&draft.document).into(),
            baseline: (&baseline).into(),
            shelf: draft.shelf.as_ref().map(|shelf| StoredShelf {
                source: match &shelf.source {
                    Source::File(path) => path.to_string_lossy().into_owned(),
                    Source::Pasted(text) => text.to_string(),
                },
                pasted: matches!(shelf.source, Source::Pasted(_)),
                index: shelf.index,
                others: shelf.others.iter().map(|(&index, other)| (index, other.into())).collect(),
            }),
        }
    }
}

impl Stored {
    fn into_draft(self) -> Result<Draft, ReadError> {
        Ok(Draft {
            document: self.document.try_into()?,
            origin: self.file.map(|(path, native)| Origin { path: path.into(), native }),
            baseline: Document::try_from(self.baseline)?.sheet,
            entering: self.entering,
            cursor: Cell::from_name(&self.cursor).unwrap_or(Cell::FIRST),
            shelf: self.shelf.map(StoredShelf::into_shelf).transpose()?,
        })
    }
}

impl StoredShelf {
    fn into_shelf(self) -> Result<Shelf, ReadError> {
        let others = self.others.into_iter().map(|(index, other)| Ok((index, other.into_draft()?)));
        Ok(Shelf {
            source: if self.pasted {
                Source::Pasted(self.source.into())
            } else {
                Source::File(self.source.into())
            },
            index: self.index,
            others: others.collect::<Result<_, ReadError>>()?,
        })
    }
}
