//! Leaving the document, for another one or to quit, without losing work or output.

use crate::app::workspace::Content;
use crate::app::{AfterConfirm, App, Change, OutputCheck, Owner, Prompt, Screen};
use crate::board::Sheet;
use crate::phrase::tr;

impl App {
    /// Leaves the document, after asking if that would lose work.
    pub(in crate::app) fn confirm(&mut self, then: AfterConfirm) {
        if self.screen.state().has_own_work() && !matches!(then, AfterConfirm::OpenAndCheck(_)) {
            return self.prompt = Some(Prompt::Discard(Some(then)));
        }
        if !self.finish_saving() {
            return;
        }
        self.store_games();
        let is_quit = then == AfterConfirm::Quit;
        let autosaved = is_quit && self.storage.autosave.flush(&mut self.workspace, &self.jobs);
        let open = self.workspace.open();
        // The autosave brings an untitled board back, but it does not bring a file up to date.
        let is_at_risk = !autosaved || open.origin.is_some();
        let other = self.workspace.collection().and_then(|collection| collection.other_unsaved());
        if let Some(key) = other.filter(|_| is_at_risk && !open.is_unsaved()) {
            // Saving comes back here, so each puzzle with unsaved work gets its turn.
            self.show_work(key);
        }
        if is_at_risk && self.workspace.open().is_unsaved() {
            self.prompt = Some(Prompt::Unsaved { then, autosaved });
        } else {
            self.leave(then);
        }
    }

    pub(super) fn leave(&mut self, then: AfterConfirm) {
        match then {
            AfterConfirm::New => self.replace_document(Change::New, Content::default()),
            AfterConfirm::Open(content) => self.replace_document(Change::Open, *content),
            AfterConfirm::OpenAndCheck(content) => {
                self.replace_document(Change::Open, *content);
                self.check_work();
            }
            AfterConfirm::Assess(submission) => {
                let input = Sheet::from_givens(&submission.input);
                self.replace_document(Change::Open, Content::untitled(input.into()));
                let assessment = submission.assess();
                self.show(Screen::OutputCheck(Box::new(OutputCheck { assessment })));
            }
            AfterConfirm::Recover => match self.storage.autosave.recover(&mut self.workspace) {
                Some(content) => self.replace_document(Change::Open, content),
                None => self.messages.say(tr!("work-taken-up")),
            },
            AfterConfirm::Quit => {
                // Nothing may change the board now that the user has answered for it.
                self.jobs.escape();
                self.jobs.stop_owned_by(Owner::Board);
                self.prompt = Some(Prompt::Finishing);
            }
        }
    }

    /// If an output fails, its message takes the prompt's place and the window stays.
    pub(in crate::app) fn quit_if_finished(&mut self) {
        if self.prompt == Some(Prompt::Finishing) && !self.jobs.owes_output() {
            (self.prompt, self.desktop.is_quitting) = (None, true);
        }
    }

    pub(super) fn quit_without_waiting(&mut self) {
        self.jobs.outputs().iter().for_each(|job| self.jobs.cancel_output(job.id));
        self.desktop.is_quitting = true;
    }

    pub(in crate::app) fn replace_document(&mut self, change: Change, content: Content) {
        self.storage.add_recent(&content, &self.jobs);
        self.workspace.replace(change, content);
        self.show_document();
    }
}
