//! What the app takes from the system that it runs on.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Environment {
    pub settings_folder: PathBuf,
    pub autosave_folder: PathBuf,
    /// Whether it may use the system's file dialog and start other programs.
    pub has_desktop: bool,
    /// For new puzzles, exercises and booklets.
    pub seed: u64,
}

impl Environment {
    /// With the folders that the system sets aside for this user.
    pub fn standard() -> Self {
        let fallback =
            Self::self_contained(&std::env::temp_dir().join("ninefold"), fastrand::u64(..));
        let mut environment = Self { has_desktop: true, ..fallback };
        if let Some(folders) = directories::ProjectDirs::from("", "", "Ninefold") {
            environment.settings_folder = folders.config_dir().to_owned();
            environment.autosave_folder = folders.data_local_dir().join("autosave");
        }
        environment
    }

    /// Keeps its files in `folder`, and asks nothing of the desktop.
    pub fn self_contained(folder: &Path, seed: u64) -> Self {
        Self {
            settings_folder: folder.to_owned(),
            autosave_folder: folder.join("autosave"),
            has_desktop: false,
            seed,
        }
    }
}
