//! Writing files so that a failure or a crash leaves the old contents whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file's next contents, kept beside it until [`commit`](Self::commit) swaps them in.
/// Dropping it changes nothing.
pub struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Through a link, it is the linked file that gets replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let existing = fs::metadata(&target).ok();
        // A rename would replace all of these without complaint.
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => {
                return Err(io::Error::other("it is not a regular file"));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            _ => {}
        }
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        // Created like any new file, rather than private as temporary files are.
        let temporary = tempfile::Builder::new()
            .prefix(".ninefold-")
            .make_in(folder, |path| fs::File::create_new(path))
            .map_err(|error| match error.kind() {
                io::ErrorKind::PermissionDenied => io::Error::other("the folder is read-only"),
                _ => error,
            })?;
        if let Some(old) = existing {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { temporary, target })
    }

    pub fn is_empty(&self) -> io::Result<bool> {
        Ok(self.temporary.as_file().metadata()?.len() == 0)
    }

    pub fn commit(self) -> io::Result<()> {
        self.temporary.as_file().sync_all()?;
        self.temporary.persist(&self.target).map(drop).map_err(|failure| failure.error)
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file_mut().flush()
    }
}

/// Replaces the contents of a file in one step.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut replacement = Replacement::of(path)?;
    replacement.write_all(contents.as_ref())?;
    replacement.commit()
}
