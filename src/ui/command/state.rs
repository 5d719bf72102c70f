//! How a command stands at the moment: whether it can be used, and what to call it.

use super::{Command, Effect};
use crate::app::{App, Change, Mode, Screen, SetterAction};
use crate::board::Transform;
use crate::formats::Edit;
use crate::search::StepSize;
use crate::ui::dialogs::Dialog;

impl Command {
    pub fn is_enabled(self, app: &App) -> bool {
        match self.spec().effect {
            Effect::Act(action) => app.can(&action),
            Effect::Show(Dialog::Help | Dialog::Glossary | Dialog::About) | Effect::Paste => true,
            Effect::Show(Dialog::Header) => app.screen().shows_document(),
            Effect::Show(Dialog::Relabel) => {
                app.can(&SetterAction::Transform(Transform::Mirror).into())
            }
            Effect::Show(Dialog::GoToStep) => app.screen().mode() == Some(Mode::StepThrough),
            Effect::Show(_) => !app.screen().is_modal(),
        }
    }

    /// For a setting, whether it is on.
    pub fn is_on(self, app: &App) -> Option<bool> {
        match (self, app.screen()) {
            (Self::Toggle(switch), _) => Some(app.settings().is_on(switch)),
            (Self::EachDigit, Screen::StepThrough(screen)) => {
                Some(screen.options().step_size == StepSize::Digit)
            }
            _ => None,
        }
    }

    /// The name, saying for Undo and Redo what they would change.
    pub fn title(self, app: &App) -> String {
        let change = match self {
            _ if !app.screen().edits_document() => None,
            _ if matches!(app.screen(), Screen::Play(play) if play.branch().is_some()) => None,
            Self::Undo => app.workspace().next_undo(),
            Self::Redo => app.workspace().next_redo(),
            _ => None,
        };
        let object = match change {
            None | Some(Change::Edit(Edit::Other)) => "",
            Some(Change::New) => " Blank board",
            Some(Change::Open) => " Open",
            Some(Change::Edit(Edit::Digit)) => " digit",
            Some(Change::Edit(Edit::Erase)) => " Erase",
            Some(Change::Edit(Edit::InsertCell)) => " Insert",
            Some(Change::Edit(Edit::RemoveCell)) => " Remove",
            Some(Change::Edit(Edit::Clear)) => " Clear",
            Some(Change::Edit(Edit::Solve)) => " Solve",
            Some(Change::Edit(Edit::Continue)) => " Continue",
            Some(Change::Edit(Edit::Hint)) => " Hint",
            Some(Change::Edit(Edit::Mark)) => " candidate",
            Some(Change::Edit(Edit::Colour)) => " colour",
            Some(Change::Edit(Edit::Candidates)) => " Fill candidates",
            Some(Change::Edit(Edit::Rewind)) => " Go back",
            Some(Change::Edit(Edit::Restart)) => " Restart",
            Some(Change::Edit(Edit::Repair)) => " Repair",
            Some(Change::Edit(Edit::Minimise)) => " Minimise",
            Some(Change::Edit(Edit::SwitchSource)) => " Switch",
            Some(Change::Edit(Edit::Keep)) => " Keep",
            Some(Change::Edit(Edit::Rotate)) => " Rotate",
            Some(Change::Edit(Edit::Mirror)) => " Mirror",
            Some(Change::Edit(Edit::Relabel)) => " Relabel",
            Some(Change::Edit(Edit::FillPattern)) => " Fill the pattern",
        };
        format!("{}{object}", self.spec().name)
    }

    pub fn shortcut_text(self, ctx: &egui::Context) -> Option<String> {
        self.spec().shortcuts.first().map(|shortcut| ctx.format_shortcut(shortcut))
    }

    /// Its text is worked out only when it shows.
    pub fn add_tooltip(self, response: egui::Response, app: &App) -> egui::Response {
        response.on_hover_ui(|ui| {
            let shortcut = self.shortcut_text(ui.ctx()).map(|keys| format!("  ({keys})"));
            ui.add(egui::Label::new(self.title(app) + &shortcut.unwrap_or_default()).extend());
        })
    }
}
