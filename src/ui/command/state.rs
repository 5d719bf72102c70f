//! What depends on the app's current state: whether a command can be used, and what to call it.

use egui::Key;
use ninefold_core::Edit;
use ninefold_language::{Phrase, excerpt, tr};
use ninefold_logic::watchable::StepSize;

use super::{Command, Effect};
use crate::app::{App, CandidateTool, Highlight, PlayTools, Screen};

impl Command {
    pub fn is_enabled(self, app: &App) -> bool {
        match self.spec().effect {
            Effect::Act(action) => app.can(&action),
            Effect::Paste => true,
            Effect::Show(dialog) => dialog.can_open(app),
        }
    }

    /// Whether the setting that this command toggles is on. `None` if the command is not a toggle.
    pub fn is_on(self, app: &App) -> Option<bool> {
        match (self, app.screen()) {
            (Self::Toggle(switch), _) => Some(app.settings().is_on(switch)),
            (Self::EachDigit, Screen::StepThrough(screen)) => {
                Some(screen.options().step_size == StepSize::Digit)
            }
            (_, Screen::Play(play)) => self.is_in_use(&play.tools, app),
            _ => None,
        }
    }

    /// Whether the tool that this command picks up is in hand. `None` if it is not such a command.
    fn is_in_use(self, tools: &PlayTools, app: &App) -> Option<bool> {
        Some(match self {
            Self::Notes => tools.writes_notes(),
            Self::Tools => tools.are_open(app.settings()),
            Self::UsePen(pen) => tools.pen == pen && tools.candidate_tool.is_none(),
            Self::HighlightDigits => tools.is_highlighting,
            Self::HighlightPairs => tools.highlights.has(Highlight::Pairs),
            Self::Strike => tools.candidate_tool == Some(CandidateTool::Strike),
            Self::DrawLinks => tools.candidate_tool == Some(CandidateTool::Link),
            Self::WhyNot => tools.candidate_tool == Some(CandidateTool::WhyNot),
            _ => return None,
        })
    }

    /// The name to show. For Undo and Redo it says what they would change, and for `GoBack` where it
    /// leads.
    pub fn title(self, app: &App) -> Phrase {
        if self == Self::GoBack
            && let Some(previous) = app.session().previous()
        {
            return tr!("back-to", name = excerpt(&previous.name(), 30));
        }
        let change = match self {
            _ if !app.screen().edits_document() => None,
            _ if matches!(app.screen(), Screen::Play(play) if play.branch().is_some()) => None,
            Self::Undo => app.workspace().next_undo(),
            Self::Redo => app.workspace().next_redo(),
            _ => None,
        };
        let Some(change) = change.and_then(Self::name_of) else { return self.spec().label() };
        match self {
            Self::Undo => tr!("undo-change", change),
            _ => tr!("redo-change", change),
        }
    }

    pub fn shortcut_text(self, ctx: &egui::Context) -> Option<String> {
        let shortcut = *self.spec().shortcuts.first()?;
        let bare_key = shortcut.modifiers.is_none().then_some(shortcut.logical_key);
        // These keys have no name printed on them, so their names are translated.
        let name = match bare_key {
            Some(Key::Space) => tr!("key-space"),
            Some(Key::ArrowLeft) => tr!("key-left"),
            Some(Key::ArrowRight) => tr!("key-right"),
            Some(Key::ArrowUp) => tr!("key-up"),
            Some(Key::ArrowDown) => tr!("key-down"),
            _ => ctx.format_shortcut(&shortcut).into(),
        };
        Some(name.into())
    }

    /// Adds a tooltip with the command's title and shortcut. The text is built only while the tooltip
    /// shows.
    pub fn add_tooltip(self, response: egui::Response, app: &App) -> egui::Response {
        response.on_hover_ui(|ui| {
            let text = match self.shortcut_text(ui.ctx()) {
                Some(keys) => tr!("name-and-keys", name = self.title(app), keys),
                None => self.title(app),
            };
            ui.add(egui::Label::new(text).extend());
        })
    }

    /// What a kind of move is called.
    pub fn name_of(edit: Edit) -> Option<Phrase> {
        Some(match edit {
            Edit::Other => return None,
            Edit::Digit => tr!("change-digit"),
            Edit::Erase => tr!("erase"),
            Edit::InsertCell => tr!("change-insert"),
            Edit::RemoveCell => tr!("change-remove"),
            Edit::Clear => tr!("clear"),
            Edit::Solve => tr!("solve"),
            Edit::Continue => tr!("continue"),
            Edit::Hint => tr!("hint"),
            Edit::Mark => tr!("change-candidate"),
            Edit::Colour => tr!("change-colour"),
            Edit::Candidates => tr!("fill-candidates"),
            Edit::Rewind => tr!("go-back"),
            Edit::Restart => tr!("restart"),
            Edit::Repair => tr!("change-repair"),
            Edit::Minimise => tr!("minimise"),
            Edit::SwitchSource => tr!("change-switch"),
            Edit::Keep => tr!("keep"),
            Edit::Rotate => tr!("rotate"),
            Edit::Mirror => tr!("mirror"),
            Edit::Header => tr!("title-and-author"),
            Edit::Pattern => tr!("change-pattern"),
            Edit::Link => tr!("change-link"),
            Edit::Chain => tr!("change-chain"),
            Edit::Relabel => tr!("relabel"),
            Edit::FillPattern => tr!("fill-the-pattern"),
        })
    }
}
