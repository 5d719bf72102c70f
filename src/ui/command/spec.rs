//! Each command's name, icon, shortcuts and effect.

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;
use ninefold_core::Transform;
use ninefold_formats::Format;
use ninefold_language::{Phrase, tr};
use ninefold_logic::watchable::{Jump, Towards};

use super::Command;
use crate::app::{
    Action, Approach, BoardAction, BoardPart, CandidateTool, CollectionAction, EditAction,
    FileAction, GameAction, Highlight, HintAction, LinkAction, Mode, Page, Pen, PictureAction,
    PlayAction, Post, PuzzleAction, Scaling, SelectionChange, SentenceMove, SetterAction,
    SettingsAction, StepAction, Switch, WhatIfAction,
};
use crate::ui::dialogs::{Dialog, PrintPreset};

/// What a command does.
pub enum Effect {
    Act(Action),
    Paste,
    Show(Dialog),
}

pub struct CommandSpec {
    /// The bare name, without the ellipsis that `label` may add.
    pub name: Phrase,
    /// Whether the command asks the user something before it acts.
    pub asks_more: bool,
    pub icon: Icon,
    /// The first is the one that menus show.
    pub shortcuts: Vec<KeyboardShortcut>,
    pub effect: Effect,
}

impl CommandSpec {
    /// The name as menus and buttons show it, with an ellipsis if the command goes on to ask something.
    pub fn label(self) -> Phrase {
        if self.asks_more { tr!("command-that-asks", name = self.name) } else { self.name }
    }
}

impl Command {
    #[rustfmt::skip]
    pub fn spec(self) -> CommandSpec {
        let key = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let ctrl_shift = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        let mode = |mode| act(PuzzleAction::Show(mode));
        let (name, icon, shortcuts, effect) = match self {
            Self::Home => (tr!("home"), Icon::House, vec![ctrl(Key::N)], act(FileAction::GoHome)),
            Self::NewGame => (tr!("new-game"), Icon::Dices, vec![ctrl(Key::G)], Effect::Show(Dialog::NewGame)),
            Self::Today => (tr!("todays-puzzle"), Icon::CalendarDays, vec![ctrl(Key::D)], act(GameAction::Today)),
            Self::Page(page) => {
                let (name, icon, shortcut) = match page {
                    Page::Puzzles => (tr!("my-puzzles"), Icon::LayoutList, Key::F6),
                    Page::Calendar => (tr!("calendar"), Icon::CalendarRange, Key::F5),
                    Page::Statistics => (tr!("statistics"), Icon::ChartLine, Key::F7),
                    Page::Learn => (tr!("learn"), Icon::GraduationCap, Key::F8),
                };
                (name, icon, vec![key(shortcut)], act(PuzzleAction::ShowPage(page)))
            }
            Self::Header => (tr!("title-and-author"), Icon::TextCursorInput, vec![], Effect::Show(Dialog::Header)),
            Self::SetPuzzle => (tr!("set-a-puzzle-by-hand"), Icon::PencilRuler, vec![shift(Key::F2)], act(PuzzleAction::Set)),
            Self::MakePuzzles => (tr!("make-puzzles"), Icon::WandSparkles, vec![ctrl_shift(Key::G)], Effect::Show(Dialog::Make)),
            Self::Rotate => (tr!("rotate"), Icon::RotateCw, vec![], act(SetterAction::Transform(Transform::Rotate))),
            Self::Mirror => (tr!("mirror"), Icon::FlipVertical2, vec![], act(SetterAction::Transform(Transform::Mirror))),
            Self::Relabel => (tr!("relabel"), Icon::Replace, vec![], Effect::Show(Dialog::Relabel)),
            Self::Practise => (tr!("practise"), Icon::Dumbbell, vec![], Effect::Show(Dialog::Practise)),
            Self::Print => (tr!("print"), Icon::Printer, vec![ctrl(Key::P)], Effect::Show(Dialog::Print(None))),
            Self::PrintList => (tr!("print-the-list"), Icon::Printer, vec![], Effect::Show(Dialog::Print(Some(PrintPreset::List)))),
            Self::MakeBook => (tr!("make-a-book"), Icon::BookOpen, vec![], Effect::Show(Dialog::Print(Some(PrintPreset::Book)))),
            Self::Open => (tr!("open"), Icon::FolderOpen, vec![ctrl(Key::O)], act(FileAction::Open)),
            Self::GoBack => (tr!("back-to-previous"), Icon::ArrowLeft, vec![ctrl(Key::B)], act(FileAction::GoBack)),
            Self::Save => (tr!("save"), Icon::Save, vec![ctrl(Key::S)], act(FileAction::Save)),
            Self::SaveAs => (tr!("save-as"), Icon::SaveAll, vec![ctrl_shift(Key::S)], act(FileAction::SaveAs)),
            Self::Quit => (tr!("quit"), Icon::LogOut, vec![ctrl(Key::Q)], act(FileAction::Quit)),
            Self::Undo => (tr!("undo"), Icon::Undo2, vec![ctrl(Key::Z)], act(BoardAction::Undo)),
            Self::Redo => (tr!("redo"), Icon::Redo2, vec![ctrl_shift(Key::Z), ctrl(Key::Y)], act(BoardAction::Redo)),
            Self::CopyClues => (tr!("copy-clues"), Icon::Copy, vec![ctrl(Key::C)], act(FileAction::Copy(BoardPart::Clues, Format::Line))),
            Self::CopyBoard => (tr!("copy-board"), Icon::Copy, vec![ctrl_shift(Key::C)], act(FileAction::Copy(BoardPart::Whole, Format::Line))),
            Self::CopyResult => (tr!("copy-my-result"), Icon::Share2, vec![], act(FileAction::CopyResult)),
            Self::Paste => (tr!("paste"), Icon::ClipboardPaste, vec![ctrl(Key::V)], Effect::Paste),
            Self::Erase => (tr!("erase"), Icon::Eraser, vec![key(Key::Delete)], act(BoardAction::Erase)),
            Self::SwitchSource => (tr!("switch-clue-and-answer"), Icon::ArrowLeftRight, vec![key(Key::A)], act(BoardAction::SwitchSource)),
            Self::InsertCell => (tr!("insert-a-cell"), Icon::ArrowRightFromLine, vec![ctrl(Key::I), key(Key::Insert)], act(EditAction::InsertCell)),
            Self::RemoveCell => (tr!("remove-the-cell"), Icon::ArrowLeftToLine, vec![ctrl(Key::Delete), ctrl(Key::Backspace)], act(EditAction::RemoveCell)),
            Self::ClearAnswers => (tr!("clear-answers"), Icon::RotateCcw, vec![], act(EditAction::ClearAnswers)),
            Self::ClearBoard => (tr!("clear-board"), Icon::Trash2, vec![], act(EditAction::ClearBoard)),
            Self::Enter => (tr!("enter"), Icon::Keyboard, vec![key(Key::F2)], mode(Mode::Enter)),
            Self::Play => (tr!("play"), Icon::Pencil, vec![key(Key::F3)], mode(Mode::Play)),
            Self::StepThrough => (tr!("step-through"), Icon::Footprints, vec![key(Key::F4)], mode(Mode::StepThrough)),
            Self::Solve => (tr!("solve"), Icon::Sparkles, vec![ctrl(Key::Enter)], act(PuzzleAction::Solve)),
            Self::UsePen(pen @ Pen::Digit) => (tr!("write-digits"), Icon::Pencil, vec![key(Key::Z)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Corner) => (tr!("corner"), Icon::Pencil, vec![key(Key::X)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Centre) => (tr!("centre"), Icon::Pencil, vec![key(Key::C)], act(PlayAction::SetPen(pen))),
            Self::UsePen(pen @ Pen::Colour) => (tr!("colour"), Icon::Palette, vec![key(Key::V)], act(PlayAction::SetPen(pen))),
            Self::Notes => (tr!("notes"), Icon::Pencil, vec![key(Key::Space), key(Key::N)], act(PlayAction::SwitchNotes)),
            Self::Tools => (tr!("tools"), Icon::Wrench, vec![], act(PlayAction::SwitchTools)),
            Self::HighlightDigits => (tr!("highlight-digits"), Icon::Highlighter, vec![], act(PlayAction::SwitchHighlighting)),
            Self::HighlightPairs => (tr!("highlight-pairs"), Icon::Highlighter, vec![], act(PlayAction::Highlight(Highlight::Pairs))),
            Self::FillSingles => (tr!("fill-the-singles"), Icon::FastForward, vec![shift(Key::I)], act(PlayAction::FillSingles)),
            Self::Finish => (tr!("finish-the-puzzle"), Icon::CheckCheck, vec![shift(Key::F)], act(PlayAction::Finish)),
            Self::SelectAll => (tr!("select-all"), Icon::Grid3x3, vec![ctrl(Key::A)], act(BoardAction::ChangeSelection(SelectionChange::All))),
            Self::FillCandidates => (tr!("fill-candidates"), Icon::Grid3x3, vec![key(Key::F)], act(PlayAction::FillCandidates)),
            Self::Strike => (tr!("strike-candidates"), Icon::Slash, vec![key(Key::S)], act(PlayAction::UseTool(CandidateTool::Strike))),
            Self::ColourCandidates => (tr!("colour-candidates"), Icon::Palette, vec![key(Key::J)], act(PlayAction::SwitchColour)),
            Self::NextColourPair => (tr!("next-pair-of-colours"), Icon::Palette, vec![shift(Key::J)], act(PlayAction::NextColourPair)),
            Self::DrawLinks => (tr!("link-candidates"), Icon::Spline, vec![key(Key::L)], act(PlayAction::UseTool(CandidateTool::Link))),
            Self::Link(action) => {
                let (name, icon) = match action {
                    LinkAction::Apply => (tr!("apply-my-chain"), Icon::Check),
                    LinkAction::Copy => (tr!("copy-my-chain"), Icon::Copy),
                    LinkAction::EraseAll => (tr!("erase-the-links"), Icon::Eraser),
                };
                (name, icon, vec![], act(action))
            }
            Self::WhyNot => (tr!("why-not-this-one"), Icon::CircleQuestionMark, vec![key(Key::Y)], act(PlayAction::UseTool(CandidateTool::WhyNot))),
            Self::WhatIf(action) => {
                let (name, icon, shortcuts) = match action {
                    WhatIfAction::Open => (tr!("what-if"), Icon::GitBranch, vec![key(Key::I)]),
                    WhatIfAction::Keep => (tr!("keep-the-branch"), Icon::Check, vec![shift(Key::K)]),
                    WhatIfAction::Drop => (tr!("drop-the-branch"), Icon::X, vec![shift(Key::D)]),
                    WhatIfAction::Conclude => (tr!("drop-it-and-remove-that-candidate"), Icon::Slash, vec![]),
                };
                (name, icon, shortcuts, act(action))
            }
            Self::StepFromBoard => (tr!("step-from-my-board"), Icon::Footprints, vec![shift(Key::F4)], act(PuzzleAction::StepFromBoard(None))),
            Self::CopyPost(post) => {
                let name = match post {
                    Post::Position => tr!("copy-the-position-as-a-post"),
                    Post::Step => tr!("copy-the-step-as-a-post"),
                    Post::Path => tr!("copy-the-path-as-a-post"),
                };
                (name, Icon::Copy, vec![], act(FileAction::CopyPost(post)))
            }
            Self::CheckWork => (tr!("check-my-work"), Icon::SearchCheck, vec![key(Key::K)], act(HintAction::CheckWork)),
            Self::Reveal => (tr!("reveal-this-cell"), Icon::ScanEye, vec![shift(Key::R)], act(HintAction::Reveal)),
            Self::WhyWrong => (tr!("why-is-this-wrong"), Icon::MessageCircleQuestionMark, vec![key(Key::W)], act(HintAction::WhyWrong)),
            Self::Rewind => (tr!("go-back-to-my-first-mistake"), Icon::Rewind, vec![], act(HintAction::OfferRewind)),
            Self::Restart => (tr!("restart"), Icon::RotateCcw, vec![], act(PlayAction::Restart)),
            Self::Pause => (tr!("pause-or-resume"), Icon::Pause, vec![key(Key::T)], act(PlayAction::Pause)),
            Self::Toggle(switch) => {
                let (name, icon) = match switch {
                    Switch::Eureka => (tr!("eureka-notation"), Icon::Sigma),
                    Switch::TidyMarks => (tr!("remove-candidates-automatically"), Icon::Eraser),
                    Switch::ShowMistakes => (tr!("show-mistakes-at-once"), Icon::CircleX),
                    Switch::Timer => (tr!("show-the-timer"), Icon::Timer),
                    Switch::DigitFirst => (tr!("digit-first"), Icon::MousePointerClick),
                    Switch::ReduceMotion => (tr!("reduce-motion"), Icon::CirclePause),
                    Switch::OwnBrowser => (tr!("use-own-browser"), Icon::FolderOpen),
                    Switch::ShortCellNames => (tr!("short-cell-names"), Icon::Hash),
                    Switch::Tools => (tr!("tools"), Icon::Wrench),
                    Switch::FoldedList => (tr!("fold-the-list"), Icon::ChevronsDownUp),
                };
                (name, icon, vec![], act(SettingsAction::Toggle(switch)))
            }
            Self::Hint => (tr!("hint"), Icon::Lightbulb, vec![key(Key::H)], act(HintAction::Next)),
            Self::AllSteps => (tr!("list-all-steps"), Icon::ListTree, vec![shift(Key::H)], act(HintAction::ListSteps)),
            Self::Techniques => (tr!("techniques"), Icon::SlidersHorizontal, vec![], Effect::Show(Dialog::Techniques)),
            Self::NextLink => (tr!("next-link"), Icon::ArrowDown, vec![key(Key::N)], act(HintAction::Read(SentenceMove::Next))),
            Self::PreviousLink => (tr!("previous-link"), Icon::ArrowUp, vec![key(Key::P)], act(HintAction::Read(SentenceMove::Previous))),
            Self::Cancel => (tr!("cancel"), Icon::X, vec![key(Key::Escape)], act(Action::Cancel)),
            Self::NextPuzzle => (tr!("next-puzzle"), Icon::ChevronDown, vec![ctrl(Key::ArrowDown)], act(CollectionAction::Next)),
            Self::PreviousPuzzle => (tr!("previous-puzzle"), Icon::ChevronUp, vec![ctrl(Key::ArrowUp)], act(CollectionAction::Previous)),
            Self::PlayOrPause => (tr!("play-or-pause"), Icon::Play, vec![key(Key::Space)], act(StepAction::PlayOrPause)),
            Self::Back => (tr!("step-back"), Icon::ChevronLeft, vec![key(Key::ArrowLeft)], act(StepAction::Back)),
            Self::Forward => (tr!("step-forward"), Icon::ChevronRight, vec![key(Key::ArrowRight)], act(StepAction::Forward)),
            Self::Start => (tr!("go-to-the-start"), Icon::ChevronFirst, vec![key(Key::Home)], act(StepAction::Start)),
            Self::End => (tr!("go-to-the-end"), Icon::ChevronLast, vec![key(Key::End)], act(StepAction::End)),
            Self::Faster => (tr!("faster"), Icon::Rabbit, vec![key(Key::ArrowUp)], act(StepAction::Faster)),
            Self::Slower => (tr!("slower"), Icon::Turtle, vec![key(Key::ArrowDown)], act(StepAction::Slower)),
            Self::GoToStep => (tr!("go-to-step"), Icon::Hash, vec![key(Key::G)], Effect::Show(Dialog::GoToStep)),
            Self::Jump(jump, towards) => {
                let (ahead, back, icon, letter) = match jump {
                    Jump::Over => (tr!("step-over"), tr!("step-back-over"), Icon::RedoDot, Key::O),
                    Jump::Out => (tr!("step-out"), tr!("step-back-out"), Icon::ArrowUpFromDot, Key::U),
                    Jump::Backtrack => (tr!("next-backtrack"), tr!("previous-backtrack"), Icon::CornerLeftUp, Key::B),
                    Jump::CellChange => (tr!("run-until-the-cell-changes"), tr!("run-back-until-it-changes"), Icon::SquareDot, Key::L),
                };
                let (name, shortcut) = if towards == Towards::End { (ahead, key(letter)) } else { (back, shift(letter)) };
                (name, icon, vec![shortcut], act(StepAction::Jump(jump, towards)))
            }
            Self::EachDigit => (tr!("test-each-digit"), Icon::Microscope, vec![key(Key::E)], act(StepAction::SwitchStepSize)),
            Self::CopyCode => (tr!("copy-the-code"), Icon::Copy, vec![], act(StepAction::CopyCode)),
            Self::ContinueFromHere => (tr!("continue-from-here"), Icon::CornerDownRight, vec![], act(StepAction::ContinueFromHere)),
            Self::Review => (tr!("review-my-game"), Icon::ChartColumn, vec![key(Key::F9)], act(PuzzleAction::Watch(Approach::Review))),
            Self::TryFromHere => (tr!("try-it-from-here"), Icon::Play, vec![], act(StepAction::TryFromHere)),
            Self::NextDoubt => (tr!("next-doubt"), Icon::ArrowRight, vec![key(Key::N)], act(PictureAction::NextDoubt)),
            Self::WriteCandidates => (tr!("write-candidates-here"), Icon::Pencil, vec![key(Key::C)], act(PictureAction::WriteCandidates)),
            Self::MarkCorners => (tr!("mark-the-corners"), Icon::Scan, vec![key(Key::M)], act(PictureAction::MarkCorners)),
            Self::Confirm => (tr!("accept"), Icon::Check, vec![key(Key::Enter)], act(PictureAction::Confirm)),
            Self::ClosePicture => (tr!("close-the-picture"), Icon::X, vec![key(Key::Escape)], act(PictureAction::Leave)),
            Self::Scale(how) => {
                let (name, icon, shortcuts) = match how {
                    // Many keyboard layouts need Shift to type a plus.
                    Scaling::Larger => (tr!("larger"), Icon::ZoomIn, vec![ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)]),
                    Scaling::Smaller => (tr!("smaller"), Icon::ZoomOut, vec![ctrl(Key::Minus)]),
                    Scaling::Reset => (tr!("usual-size"), Icon::Scan, vec![ctrl(Key::Num0)]),
                };
                (name, icon, shortcuts, act(SettingsAction::Rescale(how)))
            }
            Self::Find => (tr!("find-a-command"), Icon::Search, vec![key(Key::F1), ctrl(Key::K)], Effect::Show(Dialog::Find)),
            Self::Glossary => (tr!("glossary"), Icon::BookOpen, vec![], Effect::Show(Dialog::Glossary)),
            Self::About => (tr!("about-ninefold"), Icon::Info, vec![], Effect::Show(Dialog::About)),
        };
        let asks_more = match effect {
            Effect::Show(dialog) => dialog.asks_something(),
            _ => matches!(self, Self::Open | Self::SaveAs | Self::Rewind),
        };
        CommandSpec { name, asks_more, icon, shortcuts, effect }
    }
}

fn act(action: impl Into<Action>) -> Effect {
    Effect::Act(action.into())
}
