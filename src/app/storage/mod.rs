//! What the app keeps on disk: the user's documents, the autosave and the settings.

mod autosave;
pub mod documents;
mod own_files;
pub mod settings;

use std::time::Duration;

use super::workspace::Content;
use super::{Environment, Jobs, Messages, Notice, Workspace};
use autosave::Autosave;
use settings::Settings;

pub struct Storage {
    pub settings: Settings,
    pub autosave: Autosave,
}

impl Storage {
    /// With `restore`, also gives what was autosaved last.
    pub fn open(
        environment: &Environment,
        restore: bool,
        messages: &mut Messages,
    ) -> (Self, Option<Content>) {
        let mut notices = Vec::new();
        let settings = Settings::load(&environment.settings_folder, &mut notices);
        let (autosave, content) =
            Autosave::start(&environment.autosave_folder, restore, &mut notices);
        messages.notify(notices);
        (Self { settings, autosave }, content)
    }

    pub fn add_recent(&mut self, content: &Content, jobs: &Jobs) {
        if let Some(origin) = &content.open().origin {
            self.settings.add_recent(&origin.path, jobs);
        }
    }

    /// Starts writing what has changed. Gives a notice for whatever could not be written.
    pub fn poll(&mut self, workspace: &Workspace, jobs: &Jobs) -> impl Iterator<Item = Notice> {
        [self.autosave.poll(workspace, jobs), self.settings.collect(Duration::ZERO)]
            .into_iter()
            .flatten()
    }

    pub fn flush(&mut self, workspace: &Workspace, jobs: &Jobs) {
        self.autosave.flush(workspace, jobs);
        self.settings.collect(Duration::MAX);
    }
}
