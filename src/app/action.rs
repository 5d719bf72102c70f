use std::path::PathBuf;

use super::{Answer, Control, Mode, Notice, Sample, Theme};
use crate::board::{Cell, Digit};

/// Everything that the user can ask for. Views emit these and change nothing themselves.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Select(Cell),
    /// Moves the selection by one cell, wrapping at the edges.
    Move(Direction),
    /// A digit, or in Enter mode a blank, for the selected cell.
    Type(Option<Digit>),
    Backspace,
    Erase,
    InsertCell,
    RemoveCell,
    /// Erases everything but the givens.
    ClearAnswers,
    ClearBoard,
    Undo,
    Redo,
    SetMode(Mode),

    Solve,
    /// Stops whatever is running in the background.
    Cancel,
    Playback(Control),
    /// Leaves Step through, keeping the digits that it shows.
    ContinueFromHere,

    New,
    /// Asks which file to open.
    Open,
    OpenFile(PathBuf),
    OpenSample(Sample),
    Paste(String),
    /// Brings back the unsaved work of a window that has closed.
    Recover,
    Save,
    SaveAs,
    Quit,
    /// Replies to the open prompt.
    Answer(Answer),

    /// Reports that the givens were put on the clipboard.
    Copied,
    Dismiss(Notice),
    DismissRecovery,
    SetTheme(Theme),
    ClearRecentFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}
