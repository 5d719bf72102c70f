//! How a command stands at the moment: whether it can be used, and what to call it.

use super::Command;
use crate::app::{App, Change, Playback, Proof};
use crate::board::Sheet;
use crate::formats::Edit;

impl Command {
    pub fn is_enabled(self, app: &App) -> bool {
        let (sheet, playback) = (app.sheet(), app.playback());
        self.spec().modes.contains(&app.mode())
            && match self {
                Self::Solve | Self::AllSteps if app.exercise().is_some() => false,
                Self::Hint if app.exercise().is_some() => true,
                Self::Undo if app.review().is_some() => app.proof().is_some_and(Proof::can_undo),
                Self::Erase | Self::MarkCorners if app.review().is_some() => app.proof().is_some(),
                Self::NextDoubt => app.proof().is_some_and(|proof| !proof.doubts.is_empty()),
                Self::Confirm => app
                    .review()
                    .and_then(|review| review.frame)
                    .is_none_or(|frame| frame.is_convex()),
                Self::Undo => app.workspace().next_undo().is_some(),
                Self::Redo => app.workspace().next_redo().is_some(),
                Self::ClearAnswers => *sheet != Sheet::from_givens(&sheet.givens()),
                Self::ClearBoard => !sheet.is_blank(),
                Self::NextPuzzle => app.puzzle_beside(true).is_some(),
                Self::PreviousPuzzle => app.puzzle_beside(false).is_some(),
                Self::Cancel => {
                    app.activity().is_some() || app.advice().is_some() || app.selection().len() > 1
                }
                Self::Restart => {
                    *sheet != Sheet::from_givens(&sheet.givens()) || !app.elapsed().is_zero()
                }
                Self::Rewind => app.verdict().only_solution().is_some(),
                Self::FillCandidates | Self::Pause => !sheet.values().is_solved(),
                Self::Hint | Self::AllSteps => match playback {
                    Some(playback) => playback.walkthrough().is_some(),
                    None => !sheet.givens().filled().is_empty() && !sheet.values().is_solved(),
                },
                Self::NextLink | Self::PreviousLink => app.exhibit().is_some(),
                Self::Back | Self::Start | Self::ContinueFromHere => {
                    playback.is_some_and(|playback| playback.position() > 0)
                }
                Self::Forward | Self::End => !playback.is_some_and(Playback::is_at_end),
                _ => true,
            }
    }

    /// For a setting, whether it is on.
    pub fn is_on(self, app: &App) -> Option<bool> {
        if let Self::Toggle(switch) = self { Some(app.settings().is_on(switch)) } else { None }
    }

    /// The name, saying for Undo and Redo what they would change.
    pub fn title(self, app: &App) -> String {
        let change = match self {
            _ if app.review().is_some() => None,
            Self::Undo => app.workspace().next_undo(),
            Self::Redo => app.workspace().next_redo(),
            _ => None,
        };
        let object = match change {
            None | Some(Change::Edit(Edit::Other)) => "",
            Some(Change::New) => " New",
            Some(Change::Open) => " Open",
            Some(Change::Edit(Edit::Digit)) => " digit",
            Some(Change::Edit(Edit::Erase)) => " Erase",
            Some(Change::Edit(Edit::InsertCell)) => " Insert",
            Some(Change::Edit(Edit::RemoveCell)) => " Remove",
            Some(Change::Edit(Edit::Clear)) => " Clear",
            Some(Change::Edit(Edit::Solve)) => " Solve",
            Some(Change::Edit(Edit::Continue)) => " Continue",
            Some(Change::Edit(Edit::Hint)) => " Hint",
            Some(Change::Edit(Edit::Mark)) => " mark",
            Some(Change::Edit(Edit::Colour)) => " colour",
            Some(Change::Edit(Edit::Candidates)) => " Fill candidates",
            Some(Change::Edit(Edit::Rewind)) => " Go back",
            Some(Change::Edit(Edit::Restart)) => " Restart",
            Some(Change::Edit(Edit::Repair)) => " Repair",
            Some(Change::Edit(Edit::Minimise)) => " Minimise",
        };
        format!("{}{object}", self.spec().name)
    }

    pub fn shortcut_text(self, ctx: &egui::Context) -> Option<String> {
        self.spec().shortcuts.first().map(|shortcut| ctx.format_shortcut(shortcut))
    }

    pub fn tooltip(self, app: &App, ctx: &egui::Context) -> String {
        match self.shortcut_text(ctx) {
            Some(shortcut) => format!("{}  ({shortcut})", self.title(app)),
            None => self.title(app),
        }
    }
}
