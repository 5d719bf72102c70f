//! What the app keeps on disk: the user's documents, the autosave and the settings.

pub mod autosave;
pub mod documents;
pub mod settings;

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Notice;
use crate::formats::ReadError;
use crate::formats::native::Versioned;

/// Where the app keeps its own files.
#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub autosave: PathBuf,
}

impl Folders {
    /// The places that the system sets aside for this user.
    pub fn standard() -> Self {
        match directories::ProjectDirs::from("", "", "Ninefold") {
            Some(dirs) => Self {
                settings: dirs.config_dir().to_owned(),
                autosave: dirs.data_local_dir().join("autosave"),
            },
            None => Self::inside(&std::env::temp_dir().join("ninefold")),
        }
    }

    pub fn inside(folder: &Path) -> Self {
        Self { settings: folder.to_owned(), autosave: folder.join("autosave") }
    }
}

/// The result of reading one of the app's own files.
enum Found<T> {
    Whole(T),
    /// There is no file, or there is none any more: it was damaged and has been set aside.
    Nothing,
    /// The file cannot be used, but may be sound, so it must not be written over.
    Untouchable,
}

/// Reads one of the app's own files. `what` names it in the notice about any trouble.
fn read_own<Stored: Versioned, T>(
    path: &Path,
    what: &str,
    convert: impl FnOnce(Stored) -> Result<T, ReadError>,
    notices: &mut Vec<Notice>,
) -> Found<T> {
    let text = fs::read(path).map_err(ReadError::from).and_then(|bytes| {
        String::from_utf8(bytes).map_err(|_| ReadError::Damaged("it is not UTF-8 text".to_owned()))
    });
    let error = match text.and_then(|text| Stored::from_ron(&text)).and_then(convert) {
        Ok(value) => return Found::Whole(value),
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            return Found::Nothing;
        }
        Err(error) => error,
    };
    let aside = matches!(error, ReadError::Damaged(_)).then(|| set_aside(path).ok()).flatten();
    let fate = match &aside {
        Some(aside) => format!("It has been set aside as {}.", aside.display()),
        None => format!("{} has been left as it is.", path.display()),
    };
    let cause = crate::words::sentence(error);
    notices.push(Notice::lasting(format!("Could not read the {what}"), format!("{cause} {fate}")));
    if aside.is_some() { Found::Nothing } else { Found::Untouchable }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

fn write_own(path: &Path, stored: &impl Versioned) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    crate::disk::write(path, stored.to_ron())
}
