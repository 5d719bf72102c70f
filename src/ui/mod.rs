//! The window: egui views that draw the [`App`](crate::app::App) and emit requests.

mod board;
mod command;
mod dialogs;
mod fonts;
mod keyboard;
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

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

pub use window::Window;

use crate::app::Action;
use crate::board::{CellSet, Grid};
use command::Command;
use dialogs::Page;

const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Enter a Sudoku, check it, solve it and watch how.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Arguments {
    /// A puzzle to open, or a picture of one
    file: Option<PathBuf>,
}

/// Opens the window, and returns when it closes.
pub fn main() -> ExitCode {
    let Arguments { file } = Arguments::parse();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(layout::DEFAULT_WINDOW)
        .with_min_inner_size(layout::SMALLEST_WINDOW);
    let result = eframe::run_native(
        "Ninefold",
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|creation| Ok(Box::new(Window::on_desktop(&creation.egui_ctx, file.as_deref())))),
    );
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!(
        "ninefold: could not open a window: {error}\n\
         It needs a desktop session and a graphics driver. On Debian or Ubuntu, install\n\
         libxkbcommon-x11-0, libvulkan1 and mesa-vulkan-drivers. ninefold-cli needs neither."
    );
    ExitCode::FAILURE
}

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
