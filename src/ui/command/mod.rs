//! The one table of commands. Menus, buttons, tooltips, shortcuts and help all read it.

mod state;

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::dialogs::Dialog;
use crate::app::{
    Action, BoardAction, BoardPart, CandidateTool, CollectionAction, EditAction, FileAction,
    GameAction, HintAction, Mode, Page, Pen, PlayAction, Post, PuzzleAction, ReviewAction, Scaling,
    SelectionChange, SentenceMove, SetterAction, SettingsAction, StepAction, Switch, WhatIfAction,
};
use crate::board::Transform;
use crate::formats::Format;
use crate::search::{Jump, Towards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    BlankBoard,
    NewGame,
    Today,
    Page(Page),
    Header,
    SetPuzzle,
    MakePuzzles,
    Rotate,
    Mirror,
    Relabel,
    Practise,
    Print,
    Open,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    CopyClues,
    CopyBoard,
    Paste,
    Erase,
    SwitchSource,
    InsertCell,
    RemoveCell,
    ClearAnswers,
    ClearBoard,
    Enter,
    Play,
    StepThrough,
    UsePen(Pen),
    SelectAll,
    FillCandidates,
    Strike,
    ColourCandidates,
    NextColourPair,
    WhyNot,
    WhatIf(WhatIfAction),
    StepFromBoard,
    CopyPost(Post),
    CheckWork,
    Reveal,
    WhyWrong,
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
    GoToStep,
    Jump(Jump, Towards),
    EachDigit,
    CopyCode,
    ContinueFromHere,
    NextDoubt,
    MarkCorners,
    Confirm,
    Discard,
    Scale(Scaling),
    Help,
    Glossary,
    About,
}

/// What a command does.
pub enum Effect {
    Act(Action),
    Paste,
    Show(Dialog),
}

pub struct CommandSpec {
    pub name: &'static str,
    pub icon: Icon,
    /// The first is the one that menus show.
    pub shortcuts: Vec<KeyboardShortcut>,
    pub effect: Effect,
}

impl Command {
    /// The commands that may have shortcuts, under the headings of the help.
    pub const GROUPS: [(&str, &[Self]); 11] = {
        use Command::*;

        use crate::app::Page::{Games, Learn, Statistics};
        [
            ("File", &[BlankBoard, Open, Save, SaveAs, Print, Quit]),
            ("Game", &[NewGame, Today, Page(Games), Page(Statistics), Page(Learn)]),
            (
                "Edit",
                &[
                    Undo,
                    Redo,
                    CopyClues,
                    CopyBoard,
                    Paste,
                    Erase,
                    SwitchSource,
                    InsertCell,
                    RemoveCell,
                    ClearAnswers,
                    ClearBoard,
                ],
            ),
            (
                "Puzzle",
                &[
                    Solve,
                    Cancel,
                    NextPuzzle,
                    PreviousPuzzle,
                    Enter,
                    Play,
                    StepThrough,
                    SetPuzzle,
                    MakePuzzles,
                    Help,
                    About,
                ],
            ),
            (
                "Play",
                &[
                    UsePen(Pen::Digit),
                    UsePen(Pen::Corner),
                    UsePen(Pen::Centre),
                    UsePen(Pen::Colour),
                    SelectAll,
                    FillCandidates,
                    CheckWork,
                    Reveal,
                    WhyWrong,
                    Pause,
                ],
            ),
            ("Logic", &[Hint, AllSteps, WhyNot, StepFromBoard, NextLink, PreviousLink, Techniques]),
            (
                "Thinking on the board",
                &[
                    Strike,
                    ColourCandidates,
                    NextColourPair,
                    WhatIf(WhatIfAction::Open),
                    WhatIf(WhatIfAction::PlaySingles),
                    WhatIf(WhatIfAction::Keep),
                    WhatIf(WhatIfAction::Drop),
                ],
            ),
            (
                "Step through",
                &[
                    PlayOrPause,
                    Back,
                    Forward,
                    Start,
                    End,
                    Faster,
                    Slower,
                    GoToStep,
                    ContinueFromHere,
                ],
            ),
            (
                "Backtracking",
                &[
                    EachDigit,
                    Jump(self::Jump::Over, Towards::End),
                    Jump(self::Jump::Over, Towards::Start),
                    Jump(self::Jump::Out, Towards::End),
                    Jump(self::Jump::Out, Towards::Start),
                    Jump(self::Jump::Backtrack, Towards::End),
                    Jump(self::Jump::Backtrack, Towards::Start),
                    Jump(self::Jump::CellChange, Towards::End),
                    Jump(self::Jump::CellChange, Towards::Start),
                ],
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
    pub fn spec(self) -> CommandSpec {
        let key = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let ctrl_shift = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        let mode = |mode| act(PuzzleAction::Show(mode));
        let (name, icon, shortcuts, effect) = match self {
            Self::BlankBoard => ("Blank board", Icon::FilePlus, vec![ctrl(Key::N)], act(FileAction::New)),
            Self::NewGame => ("New game…", Icon::Dices, vec![ctrl(Key::G)], Effect::Show(Dialog::NewGame)),
            Self::Today => ("Today’s puzzle", Icon::CalendarDays, vec![ctrl(Key::D)], act(GameAction::Today)),
            Self::Page(page) => {
                let (name, icon, shortcut) = match page {
                    Page::Games => ("My games", Icon::LayoutList, Key::F6),
                    Page::Statistics => ("Statistics", Icon::ChartLine, Key::F7),
                    Page::Learn => ("Learn", Icon::GraduationCap, Key::F8),
                };
                (name, icon, vec![key(shortcut)], act(PuzzleAction::ShowPage(page)))
            }
            Self::Header => ("Title and author…", Icon::TextCursorInput, vec![], Effect::Show(Dialog::Header)),
            Self::SetPuzzle => ("Set a puzzle by hand", Icon::PencilRuler, vec![shift(Key::F2)], act(PuzzleAction::Set)),
            Self::MakePuzzles => ("Make puzzles…", Icon::WandSparkles, vec![ctrl_shift(Key::G)], Effect::Show(Dialog::Make)),
            Self::Rotate => ("Rotate", Icon::RotateCw, vec![], act(SetterAction::Transform(Transform::Rotate))),
            Self::Mirror => ("Mirror", Icon::FlipVertical2, vec![], act(SetterAction::Transform(Transform::Mirror))),
            Self::Relabel => ("Relabel…", Icon::Replace, vec![], Effect::Show(Dialog::Relabel)),
            Self::Practise => ("Practise…", Icon::Dumbbell, vec![], Effect::Show(Dialog::Practise)),
            Self::Print => ("Print…", Icon::Printer, vec![ctrl(Key::P)], Effect::Show(Dialog::Print)),
            Self::Open => ("Open…", Icon::FolderOpen, vec![ctrl(Key::O)], act(FileAction::Open)),
            Self::Save => ("Save", Icon::Save, vec![ctrl(Key::S)], act(FileAction::Save)),
            Self::SaveAs => ("Save as…", Icon::SaveAll, vec![ctrl_shift(Key::S)], act(FileAction::SaveAs)),
            Self::Quit => ("Quit", Icon::LogOut, vec![ctrl(Key::Q)], act(FileAction::Quit)),
            Self::Undo => ("Undo", Icon::Undo2, vec![ctrl(Key::Z)], act(BoardAction::Undo)),
            Self::Redo => ("Redo", Icon::Redo2, vec![ctrl_shift(Key::Z), ctrl(Key::Y)], act(BoardAction::Redo)),
            Self::CopyClues => ("Copy clues", Icon::Copy, vec![ctrl(Key::C)], act(FileAction::Copy(BoardPart::Clues, Format::Line))),
            Self::CopyBoard => ("Copy board", Icon::Copy, vec![ctrl_shift(Key::C)], act(FileAction::Copy(BoardPart::Whole, Format::Line))),
            Self::Paste => ("Paste", Icon::ClipboardPaste, vec![ctrl(Key::V)], Effect::Paste),
            Self::Erase => ("Erase", Icon::Eraser, vec![key(Key::Delete)], act(BoardAction::Erase)),
            Self::SwitchSource => ("Switch clue and answer", Icon::ArrowLeftRight, vec![key(Key::A)], act(BoardAction::SwitchSource)),
            Self::InsertCell => ("Insert a cell", Icon::ArrowRightFromLine, vec![ctrl(Key::I), key(Key::Insert)], act(EditAction::InsertCell)),
            Self::RemoveCell => ("Remove the cell", Icon::ArrowLeftToLine, vec![ctrl(Key::Delete), ctrl(Key::Backspace)], act(EditAction::RemoveCell)),
            Self::ClearAnswers => ("Clear answers", Icon::RotateCcw, vec![], act(EditAction::ClearAnswers)),
            Self::ClearBoard => ("Clear board", Icon::Trash2, vec![], act(EditAction::ClearBoard)),
            Self::Enter => ("Enter", Icon::Keyboard, vec![key(Key::F2)], mode(Mode::Enter)),
            Self::Play => ("Play", Icon::Pencil, vec![key(Key::F3)], mode(Mode::Play)),
            Self::StepThrough => ("Step through", Icon::Footprints, vec![key(Key::F4)], mode(Mode::StepThrough)),
            Self::Solve => ("Solve", Icon::Sparkles, vec![ctrl(Key::Enter)], act(PuzzleAction::Solve)),
            Self::UsePen(pen @ Pen::Digit) => ("Digit", Icon::Pencil, vec![key(Key::Z)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Corner) => ("Corner", Icon::Pencil, vec![key(Key::X)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Centre) => ("Centre", Icon::Pencil, vec![key(Key::C)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Colour) => ("Colour", Icon::Palette, vec![key(Key::V)], act(PlayAction::SetPen(pen))),
            Self::SelectAll => ("Select all", Icon::Grid3x3, vec![ctrl(Key::A)], act(BoardAction::ChangeSelection(SelectionChange::All))),
            Self::FillCandidates => ("Fill candidates", Icon::Grid3x3, vec![key(Key::F)], act(PlayAction::FillCandidates)),
            Self::Strike => ("Strike candidates", Icon::Slash, vec![key(Key::S)], act(PlayAction::UseTool(CandidateTool::Strike))),
            Self::ColourCandidates => ("Colour candidates", Icon::Palette, vec![key(Key::J)], act(PlayAction::SwitchColour)),
            Self::NextColourPair => ("Next pair of colours", Icon::Palette, vec![shift(Key::J)], act(PlayAction::NextColourPair)),
            Self::WhyNot => ("Why not this one?", Icon::CircleQuestionMark, vec![key(Key::Y)], act(PlayAction::UseTool(CandidateTool::WhyNot))),
            Self::WhatIf(action) => {
                let (name, icon, shortcuts) = match action {
                    WhatIfAction::Open => ("What if?", Icon::GitBranch, vec![key(Key::I)]),
                    WhatIfAction::PlaySingles => ("Play the singles", Icon::FastForward, vec![shift(Key::I)]),
                    WhatIfAction::Keep => ("Keep the branch", Icon::Check, vec![shift(Key::K)]),
                    WhatIfAction::Drop => ("Drop the branch", Icon::X, vec![shift(Key::D)]),
                    WhatIfAction::Conclude => ("Drop it, and remove that candidate", Icon::Slash, vec![]),
                };
                (name, icon, shortcuts, act(action))
            }
            Self::StepFromBoard => ("Step from my board", Icon::Footprints, vec![shift(Key::F4)], act(PuzzleAction::StepFromBoard(None))),
            Self::CopyPost(post) => {
                let name = match post {
                    Post::Position => "Copy the position as a post",
                    Post::Step => "Copy the step as a post",
                    Post::Path => "Copy the path as a post",
                };
                (name, Icon::Copy, vec![], act(FileAction::CopyPost(post)))
            }
            Self::CheckWork => ("Check my work", Icon::SearchCheck, vec![key(Key::K)], act(HintAction::CheckWork)),
            Self::Reveal => ("Reveal this cell", Icon::ScanEye, vec![shift(Key::R)], act(HintAction::Reveal)),
            Self::WhyWrong => ("Why is this wrong?", Icon::MessageCircleQuestionMark, vec![key(Key::W)], act(HintAction::WhyWrong)),
            Self::Rewind => ("Go back to my first mistake…", Icon::Rewind, vec![], act(HintAction::OfferRewind)),
            Self::Restart => ("Restart", Icon::RotateCcw, vec![], act(PlayAction::Restart)),
            Self::Pause => ("Pause or resume", Icon::Pause, vec![key(Key::T)], act(PlayAction::Pause)),
            Self::Toggle(switch) => {
                let (name, icon) = match switch {
                    Switch::Eureka => ("Eureka notation", Icon::Sigma),
                    Switch::TidyMarks => ("Remove candidates automatically", Icon::Eraser),
                    Switch::ShowMistakes => ("Show mistakes at once", Icon::CircleX),
                    Switch::Timer => ("Show the timer", Icon::Timer),
                    Switch::DigitFirst => ("Digit first", Icon::MousePointerClick),
                    Switch::ReduceMotion => ("Reduce motion", Icon::CirclePause),
                    Switch::ShortCellNames => ("Short cell names, like r4c1", Icon::Hash),
                };
                (name, icon, vec![], act(SettingsAction::Toggle(switch)))
            }
            Self::Hint => ("Hint", Icon::Lightbulb, vec![key(Key::H)], act(HintAction::Next)),
            Self::AllSteps => ("All steps here", Icon::ListTree, vec![shift(Key::H)], act(HintAction::ListSteps)),
            Self::Techniques => ("Techniques…", Icon::SlidersHorizontal, vec![], Effect::Show(Dialog::Techniques)),
            Self::NextLink => ("Next link", Icon::ArrowDown, vec![key(Key::N)], act(HintAction::Read(SentenceMove::Next))),
            Self::PreviousLink => ("Previous link", Icon::ArrowUp, vec![key(Key::P)], act(HintAction::Read(SentenceMove::Previous))),
            Self::Cancel => ("Cancel", Icon::X, vec![key(Key::Escape)], act(Action::Cancel)),
            Self::NextPuzzle => ("Next puzzle", Icon::ChevronDown, vec![ctrl(Key::ArrowDown)], act(CollectionAction::Next)),
            Self::PreviousPuzzle => ("Previous puzzle", Icon::ChevronUp, vec![ctrl(Key::ArrowUp)], act(CollectionAction::Previous)),
            Self::PlayOrPause => ("Play or pause", Icon::Play, vec![key(Key::Space)], act(StepAction::PlayOrPause)),
            Self::Back => ("Step back", Icon::ChevronLeft, vec![key(Key::ArrowLeft)], act(StepAction::Back)),
            Self::Forward => ("Step forward", Icon::ChevronRight, vec![key(Key::ArrowRight)], act(StepAction::Forward)),
            Self::Start => ("Go to the start", Icon::ChevronFirst, vec![key(Key::Home)], act(StepAction::Start)),
            Self::End => ("Go to the end", Icon::ChevronLast, vec![key(Key::End)], act(StepAction::End)),
            Self::Faster => ("Faster", Icon::Rabbit, vec![key(Key::ArrowUp)], act(StepAction::Faster)),
            Self::Slower => ("Slower", Icon::Turtle, vec![key(Key::ArrowDown)], act(StepAction::Slower)),
            Self::GoToStep => ("Go to step…", Icon::Hash, vec![key(Key::G)], Effect::Show(Dialog::GoToStep)),
            Self::Jump(jump, towards) => {
                let (ahead, back, icon, letter) = match jump {
                    Jump::Over => ("Step over", "Step back over", Icon::RedoDot, Key::O),
                    Jump::Out => ("Step out", "Step back out", Icon::ArrowUpFromDot, Key::U),
                    Jump::Backtrack => ("Next backtrack", "Previous backtrack", Icon::Eraser, Key::B),
                    Jump::CellChange => ("Run until the cell changes", "Run back until it changes", Icon::SquareDot, Key::L),
                };
                let (name, shortcut) = if towards == Towards::End { (ahead, key(letter)) } else { (back, shift(letter)) };
                (name, icon, vec![shortcut], act(StepAction::Jump(jump, towards)))
            }
            Self::EachDigit => ("Test each digit", Icon::Microscope, vec![key(Key::E)], act(StepAction::SwitchStepSize)),
            Self::CopyCode => ("Copy the code", Icon::Copy, vec![], act(StepAction::CopyCode)),
            Self::ContinueFromHere => ("Continue from here", Icon::CornerDownRight, vec![], act(StepAction::ContinueFromHere)),
            Self::NextDoubt => ("Next doubt", Icon::ArrowRight, vec![key(Key::N)], act(ReviewAction::NextDoubt)),
            Self::MarkCorners => ("Mark the corners", Icon::Scan, vec![key(Key::M)], act(ReviewAction::MarkCorners)),
            Self::Confirm => ("Accept", Icon::Check, vec![key(Key::Enter)], act(ReviewAction::Confirm)),
            Self::Discard => ("Discard", Icon::X, vec![key(Key::Escape)], act(ReviewAction::Leave)),
            Self::Scale(how) => {
                let (name, icon, shortcuts) = match how {
                    // Many layouts need Shift for the plus.
                    Scaling::Larger => ("Larger", Icon::ZoomIn, vec![ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)]),
                    Scaling::Smaller => ("Smaller", Icon::ZoomOut, vec![ctrl(Key::Minus)]),
                    Scaling::Reset => ("Usual size", Icon::Scan, vec![ctrl(Key::Num0)]),
                };
                (name, icon, shortcuts, act(SettingsAction::Rescale(how)))
            }
            Self::Help => ("Help and shortcuts", Icon::CircleQuestionMark, vec![key(Key::F1)], Effect::Show(Dialog::Help)),
            Self::Glossary => ("Glossary", Icon::BookOpen, vec![], Effect::Show(Dialog::Glossary)),
            Self::About => ("About Ninefold", Icon::Info, vec![], Effect::Show(Dialog::About)),
        };
        CommandSpec { name, icon, shortcuts, effect }
    }

    /// The commands that this key press may stand for. Of two, each is for a different screen.
    pub fn for_key(key: Key, modifiers: Modifiers) -> impl Iterator<Item = Self> {
        let is_pressed = move |shortcut: &KeyboardShortcut| {
            shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
        };
        Self::all().filter(move |command| command.spec().shortcuts.iter().any(is_pressed))
    }
}

fn act(action: impl Into<Action>) -> Effect {
    Effect::Act(action.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_commands_for_checking_a_picture_share_their_shortcuts() {
        let sharing =
            [[Command::Cancel, Command::Discard], [Command::NextLink, Command::NextDoubt]];
        for command in Command::all() {
            let pair = sharing.iter().find(|pair| pair.contains(&command));
            let expected = pair.map_or(vec![command], |pair| pair.to_vec());
            for shortcut in command.spec().shortcuts {
                let found = Command::for_key(shortcut.logical_key, shortcut.modifiers);
                assert_eq!(Vec::from_iter(found), expected, "{shortcut:?}");
            }
        }
    }
}
