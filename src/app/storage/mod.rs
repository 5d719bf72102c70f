//! What the app keeps on disk: documents, games, the autosave, the course and the settings.

mod autosave;
pub mod course;
pub mod documents;
pub mod games;
mod own_files;
pub mod settings;
mod shared_file;

use std::time::Duration;

use super::workspace::Content;
use super::{Environment, Jobs, Messages, Notice, Workspace};
use autosave::Autosave;
use course::Course;
use games::GameFolder;
use settings::Settings;

pub struct Storage {
    pub settings: Settings,
    pub course: Course,
    pub games: GameFolder,
    pub autosave: Autosave,
}

impl Storage {
    /// With `restore`, also gives what was autosaved last.
    pub fn open(
        environment: &Environment,
        restore: bool,
        messages: &mut Messages,
    ) -> (Self, Option<Content>) {
        let (data, mut notices) = (&environment.data_folder, Vec::new());
        let settings = Settings::load(&environment.settings_folder, &mut notices);
        let (course, games) = (Course::load(data, &mut notices), GameFolder(data.join("games")));
        let (autosave, content) =
            Autosave::start(&data.join("autosave"), games.clone(), restore, &mut notices);
        messages.notify(notices);
        (Self { settings, course, games, autosave }, content)
    }

    pub fn add_recent(&mut self, content: &Content, jobs: &Jobs) {
        if let Some(origin) = &content.open().origin {
            self.settings.add_recent(&origin.path, jobs);
        }
    }

    /// Starts writing what has changed. Gives a notice for whatever could not be written.
    pub fn poll(&mut self, workspace: &mut Workspace, jobs: &Jobs) -> Vec<Notice> {
        let notices = [
            self.autosave.poll(workspace, jobs),
            self.settings.collect(Duration::ZERO),
            self.course.collect(Duration::ZERO),
        ];
        notices.into_iter().flatten().collect()
    }

    pub fn flush(&mut self, workspace: &mut Workspace, jobs: &Jobs) {
        self.autosave.flush(workspace, jobs);
        self.settings.collect(Duration::MAX);
        self.course.collect(Duration::MAX);
    }
}
