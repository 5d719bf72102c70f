//! Each window owns a numbered slot, `N.ron`, for as long as it holds the lock on `N.lock`. The
//! system drops the lock however the process ends, so a slot that can be locked is one left behind.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::stored;
use crate::app::Notice;
use crate::app::storage::own_files::Found;
use crate::app::workspace::Content;

pub struct Slot {
    pub path: PathBuf,
    _lock: File,
}

/// A slot that no other window has, and what is in it.
pub struct FreeSlot {
    pub slot: Slot,
    pub content: Option<Content>,
    written_at: Option<SystemTime>,
}

impl FreeSlot {
    pub fn unsaved(&self) -> Option<&Content> {
        self.content.as_ref().filter(|content| content.is_only_copy())
    }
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

pub fn create(folder: &Path) -> io::Result<Slot> {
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
pub fn free(folder: &Path, notices: &mut Vec<Notice>) -> Vec<FreeSlot> {
    // A folder that cannot be used shows itself at the first write.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let numbers =
        entries.filter_map(|e| e.file_name().to_str()?.strip_suffix(".ron")?.parse().ok());
    let slots: Vec<Slot> = numbers.filter_map(|number| lock(folder, number).ok()?).collect();
    let examine = |slot: Slot| {
        let content = match stored::read(&slot.path, notices) {
            Found::Valid(content) => Some(content),
            Found::Nothing => None,
            Found::Unusable => return None,
        };
        let written_at = fs::metadata(&slot.path).and_then(|metadata| metadata.modified()).ok();
        Some(FreeSlot { slot, content, written_at })
    };
    let mut free: Vec<FreeSlot> = slots.into_iter().filter_map(examine).collect();
    free.sort_by_key(|one| std::cmp::Reverse(one.written_at));
    free
}
