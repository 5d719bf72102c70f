//! What the controls of Step through do, and reading the step of logic that is on show.

use super::{App, Control, Exhibit, Mode, Notice, Playback, Reading, Reel};
use crate::board::Cell;
use crate::formats::Edit;
use crate::logic::TechniqueSet;

impl App {
    /// The step of logic that the board is showing.
    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.adviser.exhibit().or_else(|| self.playback()?.walkthrough()?.exhibit.as_ref())
    }

    pub(super) fn control_playback(&mut self, control: Control) {
        if let Some(playback) = &mut self.playback {
            playback.control(control);
            self.playback_choices = playback.choices();
            self.adviser.dismiss();
        }
    }

    pub(super) fn read(&mut self, how: Reading) {
        self.playback.iter_mut().for_each(Playback::pause);
        if let Some(exhibit) =
            self.adviser.exhibit_mut().or(self.playback.as_mut().and_then(Playback::exhibit_mut))
        {
            exhibit.read(how);
        }
    }

    pub(super) fn switch_techniques(&mut self, techniques: TechniqueSet, on: bool) {
        self.settings.switch_techniques(techniques, on);
        self.playback_choices.techniques = self.settings.techniques();
        self.adviser.dismiss();
        if self.playback.take_if(|playback| playback.walkthrough().is_some()).is_some() {
            self.set_mode(Mode::StepThrough);
        }
    }

    pub(super) fn continue_from_here(&mut self) {
        let Some(shown) = self.playback().map(Playback::sheet) else { return };
        let has_guesses = self.playback().is_some_and(|playback| {
            matches!(playback.reel(), Reel::Search(searches) if searches.shown().counts().guesses > 0)
        });
        if has_guesses && !shown.values().is_solved() {
            let text =
                "The search had not finished, so some of them may be wrong. Undo takes them back.";
            self.notify(Notice::passing("These digits rest on guesses", text));
        }
        self.set_mode(Mode::Play);
        self.edit(Edit::Continue, |sheet| {
            for cell in Cell::all() {
                sheet[cell].entry = shown[cell].entry;
                if !shown[cell].notes.centre.is_empty() {
                    sheet[cell].notes.centre = shown[cell].notes.centre;
                }
            }
        });
    }
}
