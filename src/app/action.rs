use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;

use super::{
    Answer, Arrangement, Control, Highlight, Lens, Mode, Notice, Pen, Printout, Reading, Reviewing,
    Sample, Scaling, Selecting, Switch, Theme,
};
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::formats::{Edit, Format};
use crate::generator::Request;
use crate::logic::{Technique, TechniqueSet};
use crate::print::Output;

/// Everything that the user can ask for. Views emit these and change nothing themselves.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Select(Cell),
    /// A click on a cell.
    Tap(Cell),
    ChangeSelection(Selecting),
    /// Moves the selection by one cell, wrapping at the edges.
    Move(Direction),
    /// A digit for the pen in hand, or a blank.
    Type(Option<Digit>),
    /// A digit for some other pen.
    Mark(Pen, Digit),
    SetPen(Pen),
    /// Turns a highlight on, or off if it is on.
    Highlight(Highlight),
    FillCandidates,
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
    Toggle(Switch),

    CheckWork,
    /// Goes back to before the first mistake.
    Rewind,
    Restart,
    /// Pauses the timer, or resumes it.
    Pause,

    SetLens(Lens),
    SetClues(Edit, Grid),
    /// Says that the puzzle is not still being typed.
    FinishTyping,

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
    PastePicture(Arc<RgbaImage>),
    Review(Reviewing),
    /// Brings back the unsaved work of a window that has closed.
    Recover,
    Save,
    SaveAs,
    /// Asks where to write a copy in this format.
    Export(Format),
    /// The same, for the puzzles that a collection's list shows.
    ExportList(Format),
    Generate(Request),
    Practise(Technique),
    /// A click on a candidate of an exercise.
    Pick(Candidate),
    /// Hands a PDF to the system.
    Print(Printout),
    /// Asks where to write it.
    SavePrintout(Printout, Output),
    Quit,
    /// Replies to the open prompt.
    Answer(Answer),

    /// Reports that the puzzle was put on the clipboard.
    Copied(Format),
    Dismiss(Notice),
    DismissRecovery,
    SetTheme(Theme),
    Rescale(Scaling),
    ClearRecentFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The next cell this way, wrapping at the edges.
    pub fn step_from(self, cell: Cell) -> Cell {
        // Adding 8 goes back by one, modulo 9.
        let (down, right) = match self {
            Self::Up => (8, 0),
            Self::Down => (1, 0),
            Self::Left => (0, 8),
            Self::Right => (0, 1),
        };
        Cell::from_index((cell.row() + down) % 9 * 9 + (cell.column() + right) % 9)
    }
}
