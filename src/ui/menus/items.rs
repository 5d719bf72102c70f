//! A menu as a list of lines, which the menu bar draws and Find a command searches.

use ninefold_language::Phrase;

use crate::app::{Action, App};
use crate::ui::UiRequest;
use crate::ui::command::Command;

pub enum Line {
    Item(Item),
    Separator,
    /// It is disabled if it has no lines.
    Submenu(Phrase, Vec<Line>),
}

/// A line that does something.
pub struct Item {
    pub name: Phrase,
    pub request: UiRequest,
    pub is_enabled: bool,
    /// `None` unless the line is a setting or one of a setting's values.
    pub is_ticked: Option<bool>,
    /// A few words at the right, where a command has its shortcut.
    pub remark: Option<Phrase>,
    pub tooltip: Option<String>,
}

impl Item {
    pub fn of(command: Command, app: &App) -> Self {
        debug_assert!(
            matches!(command, Command::Toggle(_)) || Command::ALL.contains(&command),
            "add {command:?} to Command::ALL, or its shortcut will not work"
        );
        Self {
            name: command.title(app),
            request: command.into(),
            is_enabled: command.is_enabled(app),
            is_ticked: command.is_on(app),
            remark: None,
            tooltip: None,
        }
    }

    pub fn doing(name: Phrase, action: impl Into<Action>, app: &App) -> Self {
        let action = action.into();
        let is_enabled = app.can(&action);
        Self {
            name,
            request: action.into(),
            is_enabled,
            is_ticked: None,
            remark: None,
            tooltip: None,
        }
    }

    /// The command's shortcut, or else the remark.
    pub fn detail(&self, ctx: &egui::Context) -> String {
        match self.request {
            UiRequest::Command(command) => command.shortcut_text(ctx).unwrap_or_default(),
            _ => self.remark.as_ref().map(Phrase::to_string).unwrap_or_default(),
        }
    }
}

/// A menu that is being put together.
pub struct Menu<'a> {
    pub(super) app: &'a App,
    lines: Vec<Line>,
}

impl Menu<'_> {
    pub(super) fn lines(app: &App, contents: impl FnOnce(&mut Menu)) -> Vec<Line> {
        let mut menu = Menu { app, lines: Vec::new() };
        contents(&mut menu);
        menu.lines
    }

    pub(super) fn add(&mut self, item: Item) {
        self.lines.push(Line::Item(item));
    }

    pub(super) fn separator(&mut self) {
        self.lines.push(Line::Separator);
    }

    pub(super) fn commands(&mut self, commands: &[Command]) {
        for &command in commands {
            self.add(Item::of(command, self.app));
        }
    }

    /// Adds a separator and `commands`, unless all of them are disabled. This suits commands that belong
    /// to one screen or one kind of document.
    pub(super) fn commands_if_usable(&mut self, commands: &[Command]) {
        if commands.iter().any(|command| command.is_enabled(self.app)) {
            self.separator();
            self.commands(commands);
        }
    }

    pub(super) fn action(&mut self, name: Phrase, action: impl Into<Action>) {
        self.add(Item::doing(name, action, self.app));
    }

    pub(super) fn submenu(&mut self, name: Phrase, contents: impl FnOnce(&mut Menu)) {
        self.submenu_if(true, name, contents);
    }

    pub(super) fn submenu_if(
        &mut self,
        is_enabled: bool,
        name: Phrase,
        contents: impl FnOnce(&mut Menu),
    ) {
        let lines = if is_enabled { Self::lines(self.app, contents) } else { Vec::new() };
        self.lines.push(Line::Submenu(name, lines));
    }
}
