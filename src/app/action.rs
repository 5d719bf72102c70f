use std::path::PathBuf;

use super::{Answer, Arrangement, Control, Mode, Notice, Reading, Sample, Theme};
use crate::board::{Cell, Digit};
use crate::formats::Format;
use crate::logic::TechniqueSet;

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
    /// Stops whatever is running in the background, and puts a hint away.
    Cancel,
    Playback(Control),
    /// Leaves Step through, keeping the digits that it shows.
    ContinueFromHere,

    /// Asks for a hint, or for more of it.
    Hint,
    ListSteps,
    /// Shows a step of the list, by its index.
    ChooseStep(usize),
    /// Carries out the step that a hint or the list shows.
    ApplyStep,
    DismissAdvice,
    /// Moves within the explanation on show.
    Read(Reading),
    SwitchTechniques(TechniqueSet, bool),
    SetEureka(bool),

    /// Goes to a puzzle of the collection, by its index.
    ShowPuzzle(usize),
    NextPuzzle,
    PreviousPuzzle,
    Arrange(Arrangement),
    /// Reads the collection again from its start.
    Relist,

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
    /// Asks where to write a copy in this format.
    Export(Format),
    Quit,
    /// Replies to the open prompt.
    Answer(Answer),

    /// Reports that the puzzle was put on the clipboard.
    Copied(Format),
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
