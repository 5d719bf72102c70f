//! The window: egui views that draw the [`App`](crate::app::App) and emit requests.

mod board;
mod command;
mod dialogs;
mod focus;
mod fonts;
mod keyboard;
mod launch;
mod layout;
mod menu_bar;
mod pad;
mod paint;
mod panel;
mod prose;
mod review;
mod status_bar;
mod system_theme;
mod theme;
mod toolbar;
mod transport;
mod trickle;
mod view;
mod widgets;
mod window;

pub use launch::main;
pub use window::Window;

use crate::app::Action;
use crate::board::{CellSet, Grid};
use command::Command;
use dialogs::Page;

/// What a view asks for.
#[derive(Clone, Debug)]
enum Request {
    Action(Action),
    Command(Command),
    CopyAs(crate::formats::Format),
    Show(Page),
    /// The board, or the step on it, as a picture.
    Export(crate::print::Output),
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Page> for Request {
    fn from(page: Page) -> Self {
        Self::Show(page)
    }
}

/// The requests of one frame, carried out once it is drawn.
#[derive(Default)]
struct Outbox {
    requests: Vec<Request>,
    /// The cells to light up on the board.
    spotlight: CellSet,
    /// The proper puzzles that the collection's list shows.
    in_view: Vec<Grid>,
}

impl Outbox {
    fn send(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    fn on_click(&mut self, response: &egui::Response, request: impl Into<Request>) {
        if response.clicked() {
            self.send(request);
        }
    }
}
