//! The one table of commands. Menus, buttons, tooltips, shortcuts and help all read it.

mod state;

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::dialogs::Page;
use crate::app::{Action, Control, Mode, Pen, Reading, Reviewing, Scaling, Selecting, Switch};
use crate::formats::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    NewPuzzle,
    Practise,
    Print,
    Open,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Erase,
    InsertCell,
    RemoveCell,
    ClearAnswers,
    ClearBoard,
    Enter,
    Play,
    StepThrough,
    PickUp(Pen),
    SelectAll,
    FillCandidates,
    CheckWork,
    Rewind,
    Restart,
    Pause,
    Toggle(Switch),
    Solve,
    Hint,
    AllSteps,
    Techniques,
    NextLink,
    PreviousLink,
    Cancel,
    NextPuzzle,
    PreviousPuzzle,
    PlayOrPause,
    Back,
    Forward,
    Start,
    End,
    Faster,
    Slower,
    ContinueFromHere,
    NextDoubt,
    MarkCorners,
    Confirm,
    Discard,
    Scale(Scaling),
    Help,
    About,
}

/// What a command does.
pub enum Effect {
    Act(Action),
    Copy(Format),
    Paste,
    Show(Page),
}

pub struct Spec {
    pub name: &'static str,
    pub icon: Icon,
    /// The first is the one that menus show.
    pub shortcuts: Vec<KeyboardShortcut>,
    /// The modes in which the command makes sense.
    pub modes: &'static [Mode],
    pub effect: Effect,
}

const ANY_MODE: &[Mode] = &[Mode::Enter, Mode::Play, Mode::StepThrough, Mode::Review];
const TYPING: &[Mode] = &[Mode::Enter, Mode::Play, Mode::Review];
const REVIEWING: &[Mode] = &[Mode::Review];
/// Those in which the document is on show.
const ON_BOARD: &[Mode] = &[Mode::Enter, Mode::Play, Mode::StepThrough];
const EDITING: &[Mode] = &[Mode::Enter, Mode::Play];
const ENTERING: &[Mode] = &[Mode::Enter];
const PLAYING: &[Mode] = &[Mode::Play];
const STEPPING: &[Mode] = &[Mode::StepThrough];

impl Command {
    /// The commands that may have shortcuts, under the headings of the help.
    pub const GROUPS: [(&str, &[Self]); 8] = {
        use Command::*;
        [
            ("File", &[New, NewPuzzle, Open, Save, SaveAs, Print, Quit]),
            (
                "Edit",
                &[Undo, Redo, Copy, Paste, Erase, InsertCell, RemoveCell, ClearAnswers, ClearBoard],
            ),
            (
                "Puzzle",
                &[Solve, Cancel, NextPuzzle, PreviousPuzzle, Enter, Play, StepThrough, Help, About],
            ),
            (
                "Play",
                &[
                    PickUp(Pen::Digit),
                    PickUp(Pen::Corner),
                    PickUp(Pen::Centre),
                    PickUp(Pen::Colour),
                    SelectAll,
                    FillCandidates,
                    CheckWork,
                    Pause,
                ],
            ),
            ("Logic", &[Hint, AllSteps, NextLink, PreviousLink, Techniques]),
            (
                "Step through",
                &[PlayOrPause, Back, Forward, Start, End, Faster, Slower, ContinueFromHere],
            ),
            ("Checking a picture", &[NextDoubt, MarkCorners, Confirm, Discard]),
            ("View", &[Scale(Scaling::Larger), Scale(Scaling::Smaller), Scale(Scaling::Reset)]),
        ]
    };

    /// The modes that the user switches between, with the command for each.
    pub const MODES: [(Mode, Self); 3] = [
        (Mode::Enter, Self::Enter),
        (Mode::Play, Self::Play),
        (Mode::StepThrough, Self::StepThrough),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.into_iter().flat_map(|(_, commands)| commands).copied()
    }

    #[rustfmt::skip]
    pub fn spec(self) -> Spec {
        use Effect::Act;
        let key = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let ctrl_shift = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        let mode = |mode| Act(Action::SetMode(mode));
        let control = |control| Act(Action::Playback(control));
        let review = |how| Act(Action::Review(how));
        let (name, icon, shortcuts, modes, effect) = match self {
            Self::New => ("New", Icon::FilePlus, vec![ctrl(Key::N)], ANY_MODE, Act(Action::New)),
            Self::NewPuzzle => ("New puzzle…", Icon::Dices, vec![ctrl(Key::G)], ON_BOARD, Effect::Show(Page::NewPuzzle)),
            Self::Practise => ("Practise…", Icon::Dumbbell, vec![], ON_BOARD, Effect::Show(Page::Practise)),
            Self::Print => ("Print…", Icon::Printer, vec![ctrl(Key::P)], ON_BOARD, Effect::Show(Page::Print)),
            Self::Open => ("Open…", Icon::FolderOpen, vec![ctrl(Key::O)], ANY_MODE, Act(Action::Open)),
            Self::Save => ("Save", Icon::Save, vec![ctrl(Key::S)], ON_BOARD, Act(Action::Save)),
            Self::SaveAs => ("Save as…", Icon::SaveAll, vec![ctrl_shift(Key::S)], ON_BOARD, Act(Action::SaveAs)),
            Self::Quit => ("Quit", Icon::LogOut, vec![ctrl(Key::Q)], ANY_MODE, Act(Action::Quit)),
            Self::Undo => ("Undo", Icon::Undo2, vec![ctrl(Key::Z)], ANY_MODE, Act(Action::Undo)),
            Self::Redo => ("Redo", Icon::Redo2, vec![ctrl_shift(Key::Z), ctrl(Key::Y)], ON_BOARD, Act(Action::Redo)),
            Self::Copy => ("Copy clues", Icon::Copy, vec![ctrl(Key::C)], ON_BOARD, Effect::Copy(Format::Line)),
            Self::Paste => ("Paste", Icon::ClipboardPaste, vec![ctrl(Key::V)], ANY_MODE, Effect::Paste),
            Self::Erase => ("Erase", Icon::Eraser, vec![key(Key::Delete)], TYPING, Act(Action::Erase)),
            Self::InsertCell => ("Insert a cell", Icon::ArrowRightFromLine, vec![ctrl(Key::I), key(Key::Insert)], ENTERING, Act(Action::InsertCell)),
            Self::RemoveCell => ("Remove the cell", Icon::ArrowLeftToLine, vec![ctrl(Key::Delete), ctrl(Key::Backspace)], ENTERING, Act(Action::RemoveCell)),
            Self::ClearAnswers => ("Clear answers", Icon::RotateCcw, vec![], ON_BOARD, Act(Action::ClearAnswers)),
            Self::ClearBoard => ("Clear board", Icon::Trash2, vec![], ON_BOARD, Act(Action::ClearBoard)),
            Self::Enter => ("Enter", Icon::Keyboard, vec![key(Key::F2)], ON_BOARD, mode(Mode::Enter)),
            Self::Play => ("Play", Icon::Pencil, vec![key(Key::F3)], ON_BOARD, mode(Mode::Play)),
            Self::StepThrough => ("Step through", Icon::Footprints, vec![key(Key::F4)], ON_BOARD, mode(Mode::StepThrough)),
            Self::Solve => ("Solve", Icon::Sparkles, vec![ctrl(Key::Enter)], ON_BOARD, Act(Action::Solve)),
            Self::PickUp(pen @ Pen::Digit) => ("Digit", Icon::Pencil, vec![key(Key::Z)], PLAYING, Act(Action::SetPen(pen))),
            Self::PickUp(pen @ Pen::Corner) => ("Corner", Icon::Pencil, vec![key(Key::X)], PLAYING, Act(Action::SetPen(pen))),
            Self::PickUp(pen @ Pen::Centre) => ("Centre", Icon::Pencil, vec![key(Key::C)], PLAYING, Act(Action::SetPen(pen))),
            Self::PickUp(pen @ Pen::Colour) => ("Colour", Icon::Palette, vec![key(Key::V)], PLAYING, Act(Action::SetPen(pen))),
            Self::SelectAll => ("Select all", Icon::Grid3x3, vec![ctrl(Key::A)], PLAYING, Act(Action::ChangeSelection(Selecting::All))),
            Self::FillCandidates => ("Fill candidates", Icon::Grid3x3, vec![key(Key::F)], PLAYING, Act(Action::FillCandidates)),
            Self::CheckWork => ("Check my work", Icon::SearchCheck, vec![key(Key::K)], PLAYING, Act(Action::CheckWork)),
            Self::Rewind => ("Go back to my first mistake", Icon::Rewind, vec![], PLAYING, Act(Action::Rewind)),
            Self::Restart => ("Restart", Icon::RotateCcw, vec![], PLAYING, Act(Action::Restart)),
            Self::Pause => ("Pause or resume", Icon::Pause, vec![key(Key::T)], PLAYING, Act(Action::Pause)),
            Self::Toggle(switch) => {
                let (name, icon) = match switch {
                    Switch::Eureka => ("Eureka notation", Icon::Sigma),
                    Switch::TidyMarks => ("Remove marks automatically", Icon::Eraser),
                    Switch::ShowMistakes => ("Show mistakes at once", Icon::CircleX),
                    Switch::Timer => ("Show the timer", Icon::Timer),
                    Switch::DigitFirst => ("Digit first", Icon::MousePointerClick),
                    Switch::ReduceMotion => ("Reduce motion", Icon::CirclePause),
                };
                (name, icon, vec![], ANY_MODE, Act(Action::Toggle(switch)))
            }
            Self::Hint => ("Hint", Icon::Lightbulb, vec![key(Key::H)], EDITING, Act(Action::Hint)),
            Self::AllSteps => ("All steps here", Icon::ListTree, vec![shift(Key::H)], ON_BOARD, Act(Action::ListSteps)),
            Self::Techniques => ("Techniques…", Icon::SlidersHorizontal, vec![], ON_BOARD, Effect::Show(Page::Techniques)),
            Self::NextLink => ("Next link", Icon::ArrowDown, vec![key(Key::N)], ON_BOARD, Act(Action::Read(Reading::Next))),
            Self::PreviousLink => ("Previous link", Icon::ArrowUp, vec![key(Key::P)], ON_BOARD, Act(Action::Read(Reading::Previous))),
            Self::Cancel => ("Cancel", Icon::X, vec![key(Key::Escape)], ON_BOARD, Act(Action::Cancel)),
            Self::NextPuzzle => ("Next puzzle", Icon::ChevronDown, vec![ctrl(Key::ArrowDown)], ON_BOARD, Act(Action::NextPuzzle)),
            Self::PreviousPuzzle => ("Previous puzzle", Icon::ChevronUp, vec![ctrl(Key::ArrowUp)], ON_BOARD, Act(Action::PreviousPuzzle)),
            Self::PlayOrPause => ("Play or pause", Icon::Play, vec![key(Key::Space)], STEPPING, control(Control::PlayOrPause)),
            Self::Back => ("Step back", Icon::ChevronLeft, vec![key(Key::ArrowLeft)], STEPPING, control(Control::Back)),
            Self::Forward => ("Step forward", Icon::ChevronRight, vec![key(Key::ArrowRight)], STEPPING, control(Control::Forward)),
            Self::Start => ("Go to the start", Icon::ChevronFirst, vec![key(Key::Home)], STEPPING, control(Control::Start)),
            Self::End => ("Go to the end", Icon::ChevronLast, vec![key(Key::End)], STEPPING, control(Control::End)),
            Self::Faster => ("Faster", Icon::Rabbit, vec![key(Key::ArrowUp)], STEPPING, control(Control::Faster)),
            Self::Slower => ("Slower", Icon::Turtle, vec![key(Key::ArrowDown)], STEPPING, control(Control::Slower)),
            Self::ContinueFromHere => ("Continue from here", Icon::CornerDownRight, vec![], STEPPING, Act(Action::ContinueFromHere)),
            Self::NextDoubt => ("Next doubt", Icon::ArrowRight, vec![key(Key::N)], REVIEWING, review(Reviewing::NextDoubt)),
            Self::MarkCorners => ("Mark the corners", Icon::Scan, vec![key(Key::M)], REVIEWING, review(Reviewing::Frame)),
            Self::Confirm => ("Accept", Icon::Check, vec![key(Key::Enter)], REVIEWING, review(Reviewing::Confirm)),
            Self::Discard => ("Discard", Icon::X, vec![key(Key::Escape)], REVIEWING, review(Reviewing::Leave)),
            Self::Scale(how) => {
                let (name, icon, shortcuts) = match how {
                    // Many layouts need Shift for the plus.
                    Scaling::Larger => ("Larger", Icon::ZoomIn, vec![ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)]),
                    Scaling::Smaller => ("Smaller", Icon::ZoomOut, vec![ctrl(Key::Minus)]),
                    Scaling::Reset => ("Usual size", Icon::Scan, vec![ctrl(Key::Num0)]),
                };
                (name, icon, shortcuts, ANY_MODE, Act(Action::Rescale(how)))
            }
            Self::Help => ("Help and shortcuts", Icon::CircleQuestionMark, vec![key(Key::F1)], ANY_MODE, Effect::Show(Page::Help)),
            Self::About => ("About Ninefold", Icon::Info, vec![], ANY_MODE, Effect::Show(Page::About)),
        };
        Spec { name, icon, shortcuts, modes, effect }
    }

    /// The command that this key press stands for in `mode`.
    pub fn for_key(key: Key, modifiers: Modifiers, mode: Mode) -> Option<Self> {
        let pressed =
            |s: &KeyboardShortcut| s.logical_key == key && modifiers.matches_exact(s.modifiers);
        Self::all().find(|command| {
            let spec = command.spec();
            spec.modes.contains(&mode) && spec.shortcuts.iter().any(pressed)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_command_in_each_of_its_modes() {
        for command in Command::all() {
            let spec = command.spec();
            for shortcut in &spec.shortcuts {
                for &mode in spec.modes {
                    let found = Command::for_key(shortcut.logical_key, shortcut.modifiers, mode);
                    assert_eq!(found, Some(command), "{shortcut:?} in {mode:?}");
                }
            }
        }
    }
}
