//! Saving the document.

use std::path::PathBuf;

use super::cannot_write;
use crate::app::prompt::Target;
use crate::app::storage::documents::{self, Expecting, SaveError};
use crate::app::{AfterConfirm, App, JobKind, Owner, Prompt, file_name};
use crate::formats::{Document, Format};
use crate::words::io_error;

/// For one puzzle, which is too quick to be worth cancelling.
pub(super) const SAVE: JobKind = JobKind::new(Owner::Output, "Could not save");

impl App {
    pub(super) fn save(&mut self, then: Option<AfterConfirm>) {
        self.finish_saving();
        let open = self.workspace.open();
        match open.save_path().map(PathBuf::from) {
            Some(path) => {
                self.save_to(path, Expecting::Sheet(Box::new(open.baseline.clone())), then)
            }
            None => self.choose_file(Some(Target::Document(then))),
        }
    }

    pub(super) fn save_to(
        &mut self,
        path: PathBuf,
        expecting: Expecting,
        then: Option<AfterConfirm>,
    ) {
        self.finish_saving();
        let (id, document) = (self.workspace.document_id(), self.workspace.open().document.clone());
        let destination = path.clone();
        let finish = move |app: &mut App, result: Result<Document, _>| match result {
            Ok(saved) => {
                app.workspace.mark_saved(id, &path, &saved);
                app.storage.settings.add_recent(&path, &app.jobs);
                app.messages.say(format!("Saved {}", file_name(&path)));
                then.into_iter().for_each(|then| app.confirm(then));
            }
            Err(error) => app.report_save_error(error, path, Target::Document(then)),
        };
        let save =
            move |_: &_| Ok(documents::save(&destination, Format::Native, document, &expecting));
        self.jobs.run_writing(SAVE, None, save, finish);
    }

    /// Waits for a save under way, since two at once could land in either order.
    pub(in crate::app) fn finish_saving(&mut self) {
        self.finish_jobs(|kind| kind == SAVE);
    }

    pub(super) fn report_save_error(&mut self, error: SaveError, path: PathBuf, target: Target) {
        match error {
            SaveError::Occupied { changed_elsewhere } => {
                self.prompt = Some(Prompt::Overwrite { path, target, changed_elsewhere });
            }
            SaveError::Io(error) => self.fail(cannot_write(&path), io_error(&error)),
        }
    }
}
