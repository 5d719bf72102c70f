//! The user's preferences and recent files.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::own_files::{Found, read_own, write_own};
use crate::app::{Geometry, JobKind, Jobs, Notice, Owner, Task};
use crate::formats::native::Versioned;
use crate::logic::{Family, Technique, TechniqueSet};
use crate::words::{io_error, sentence};

const FILE_NAME: &str = "settings.ron";
const FAILURE: &str = "Could not keep the settings";
const WRITE: JobKind = JobKind::new(Owner::Output, FAILURE);
const MAX_RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    #[serde(rename = "system")]
    System,
    #[serde(rename = "light")]
    Light,
    #[serde(rename = "dark")]
    Dark,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Steps are also written in Eureka notation.
    Eureka,
    /// Writing a digit takes it out of the marks of the cell's peers.
    TidyMarks,
    ShowMistakes,
    Timer,
    /// The pad picks a digit, and clicks on the board write it.
    DigitFirst,
    ReduceMotion,
}

impl Switch {
    /// Its name in the file, and how it starts.
    const fn stored(self) -> (&'static str, bool) {
        match self {
            Self::Eureka => ("eureka", false),
            Self::TidyMarks => ("tidy-marks", true),
            Self::ShowMistakes => ("show-mistakes", false),
            Self::Timer => ("timer", true),
            Self::DigitFirst => ("digit-first", false),
            Self::ReduceMotion => ("reduce-motion", false),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSettings {
    version: u32,
    #[serde(default)]
    theme: Theme,
    /// Newest first.
    #[serde(default)]
    recent: Vec<PathBuf>,
    /// The techniques that are switched off, by name. Names from a later release are kept.
    #[serde(default)]
    without: Vec<String>,
    /// Those that the user has set, by name.
    #[serde(default)]
    switches: BTreeMap<String, bool>,
    /// In per cent.
    #[serde(default = "full_scale")]
    scale: u16,
    #[serde(default)]
    window: Geometry,
}

const fn full_scale() -> u16 {
    100
}

impl Versioned for StoredSettings {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl StoredSettings {
    /// The stored settings or the defaults; `None` if the file must be left alone.
    fn read(path: &Path, notices: &mut Vec<Notice>) -> Option<Self> {
        match read_own(path, "settings", Ok::<Self, _>, notices) {
            Found::Valid(stored) => Some(stored),
            Found::Nothing => Some(Self::default()),
            Found::Unusable => None,
        }
    }
}

impl Default for StoredSettings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            theme: Theme::default(),
            recent: Vec::new(),
            without: Vec::new(),
            switches: BTreeMap::new(),
            scale: full_scale(),
            window: Geometry::default(),
        }
    }
}

pub struct Settings {
    path: PathBuf,
    current: StoredSettings,
    writing: Task<io::Result<()>>,
}

impl Settings {
    pub fn load(folder: &Path, notices: &mut Vec<Notice>) -> Self {
        let path = folder.join(FILE_NAME);
        let current = StoredSettings::read(&path, notices).unwrap_or_default();
        Self { path, current, writing: Task::default() }
    }

    /// The window to open. Any trouble with the file is left for [`load`](Self::load) to report.
    pub fn last_window(folder: &Path) -> Geometry {
        let text = std::fs::read_to_string(folder.join(FILE_NAME)).unwrap_or_default();
        StoredSettings::from_ron(&text).unwrap_or_default().window
    }

    pub fn window(&self) -> Geometry {
        self.current.window
    }

    pub fn scale(&self) -> u16 {
        self.current.scale
    }

    pub fn theme(&self) -> Theme {
        self.current.theme
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.current.recent
    }

    /// The techniques that are switched on. Singles always are.
    pub fn techniques(&self) -> TechniqueSet {
        let off: TechniqueSet =
            self.current.without.iter().filter_map(|name| Technique::named(name)).collect();
        (TechniqueSet::ALL - off) | Family::Singles.techniques()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        let (name, default) = switch.stored();
        self.current.switches.get(name).copied().unwrap_or(default)
    }

    pub fn switch_techniques(&mut self, techniques: TechniqueSet, on: bool, jobs: &Jobs) {
        self.change(jobs, move |stored| {
            stored
                .without
                .retain(|name| Technique::named(name).is_none_or(|one| !techniques.contains(one)));
            stored
                .without
                .extend(techniques.iter().filter(|_| !on).map(|one| one.name().to_owned()));
        });
    }

    pub fn toggle(&mut self, switch: Switch, jobs: &Jobs) {
        let on = !self.is_on(switch);
        self.change(jobs, move |stored| {
            _ = stored.switches.insert(switch.stored().0.to_owned(), on)
        });
    }

    pub fn set_theme(&mut self, theme: Theme, jobs: &Jobs) {
        self.change(jobs, move |stored| stored.theme = theme);
    }

    pub fn set_scale(&mut self, scale: u16, jobs: &Jobs) {
        self.change(jobs, move |stored| stored.scale = scale);
    }

    pub fn set_window(&mut self, window: Geometry, jobs: &Jobs) {
        self.change(jobs, move |stored| stored.window = window);
    }

    pub fn add_recent(&mut self, path: &Path, jobs: &Jobs) {
        // RON holds only Unicode.
        if path.to_str().is_none() {
            return;
        }
        let path = path.to_owned();
        self.change(jobs, move |stored| {
            stored.recent.retain(|other| *other != path);
            stored.recent.insert(0, path.clone());
            stored.recent.truncate(MAX_RECENT_FILES);
        });
    }

    pub fn clear_recent(&mut self, jobs: &Jobs) {
        self.change(jobs, |stored| stored.recent.clear());
    }

    /// Collects the write under way, and says if it failed.
    pub fn collect(&mut self, timeout: Duration) -> Option<Notice> {
        let cause = io_error(&self.writing.wait(timeout)?.err()?);
        let text = format!("{} They belong in {}.", sentence(cause), self.path.display());
        Some(Notice::lasting(FAILURE, text))
    }

    /// Makes the change here, and again to the file as it is by now, so that the changes of
    /// another window survive.
    fn change(&mut self, jobs: &Jobs, change: impl Fn(&mut StoredSettings) + Send + 'static) {
        change(&mut self.current);
        // If that write failed, this one will too, and will be the one reported.
        self.collect(Duration::MAX);
        let path = self.path.clone();
        self.writing = jobs.start(WRITE, move |_| {
            // Trouble with reading was reported at the start.
            let Some(mut stored) = StoredSettings::read(&path, &mut Vec::new()) else {
                return Ok(Ok(()));
            };
            change(&mut stored);
            Ok(write_own(&path, &stored))
        });
    }
}
