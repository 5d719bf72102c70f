//! What is on show: one screen at a time, each with its own state and actions.
//!
//! A screen says what it [can](ScreenState::can) do, handles that, and gives its
//! [board](ScreenState::board). Only Enter and Play are handed the workspace to change. The others
//! return a [`ScreenRequest`] for the app to carry out.

mod board_action;
mod board_view;
mod editing;
mod enter;
mod library;
mod output_check;
mod play;
mod practice;
mod review;
mod selection;
mod step_through;

use std::time::Duration;

pub use board_action::{BoardAction, Direction, SelectionChange};
pub use board_view::{BoardPart, BoardView};
pub use editing::{DiagnosisTab, EditAction};
pub use enter::{Enter, Setter, SetterAction};
pub use library::{Library, LibraryAction, Page};
pub use output_check::OutputCheck;
pub use play::{
    CandidateTool, Highlight, Highlights, Pen, Play, PlayAction, PlayTools, WhatIf, WhatIfAction,
};
pub use practice::{Exercise, Feedback, Practice, PracticeAction};
pub use review::{Review, ReviewAction, ScannedGrid};
pub use step_through::{
    Approach, BoardStart, Pane, Searches, Speed, StepAction, StepOptions, StepThrough, Timeline,
    Walkthrough,
};

use super::{Action, Analysis, App, Jobs, Notice, OpenDocument, Settings, Workspace};
use crate::board::{Cell, Sheet};
use crate::explain::Topic;
use crate::formats::Document;
use crate::logic::Technique;
use crate::phrase::Phrase;
use selection::Selection;

pub enum Screen {
    Enter(Enter),
    Play(Box<Play>),
    StepThrough(Box<StepThrough>),
    Practice(Box<Practice>),
    Review(Box<Review>),
    OutputCheck(Box<OutputCheck>),
    Library(Library),
}

/// The screens that the toolbar switches between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Enter,
    Play,
    StepThrough,
}

/// What screens keep from one showing to the next.
#[derive(Default)]
pub(super) struct ScreenMemory {
    pub step_options: StepOptions,
    pub setter: Option<Box<Setter>>,
    play: PlayTools,
    /// The puzzle that `play` belongs to.
    visit: u64,
}

/// What any screen may use.
pub(super) struct Context<'a> {
    pub analysis: &'a Analysis,
    pub settings: &'a Settings,
    pub jobs: &'a Jobs,
    /// The window's clock, in seconds.
    pub now: f64,
}

/// What a screen asks of the app.
pub(super) enum ScreenRequest {
    /// One of our own sentences, whose cells are named as the settings say.
    Say(Phrase),
    Do(Action),
    /// Put `text` on the clipboard, and make the `remark`.
    Copy {
        text: String,
        remark: Phrase,
    },
    /// Go back to the document.
    Close,
    /// Switch to Play, and have it handle this.
    DoInPlay(Action),
    /// Switch to Play, with these digits and candidates in place of the player's.
    PlayFrom(Box<Sheet>, Option<Notice>),
    /// Open it, and check whatever the player has written on it.
    OpenAndCheck(Box<Document>),
    AddTime(Duration),
    CountHint(Technique),
    /// It is passed if it was right the first time, without a hint.
    CountExercise {
        topic: Topic,
        is_passed: bool,
    },
}

pub(super) trait ScreenState {
    /// Whether it takes `action` now. It is never handed one that it does not.
    fn can(&self, action: &Action, app: &App) -> bool;

    fn board<'a>(&'a self, app: &'a App) -> BoardView<'a>;

    /// The board that it shows in place of the document's, if it has one.
    fn own_board(&self) -> Option<&Sheet> {
        None
    }

    fn cursor(&self, open: &OpenDocument) -> Option<Cell> {
        Some(open.cursor)
    }

    fn mode(&self) -> Option<Mode> {
        None
    }

    /// Whether it must be accepted or discarded before the user does anything else with a board.
    fn is_modal(&self) -> bool {
        false
    }

    /// Whether closing it would lose work that is kept nowhere else.
    fn has_own_work(&self) -> bool {
        false
    }

    fn wants_diagnosis(&self, _: &App) -> bool {
        false
    }

    /// Called after every action, and whenever a job or the clock may have moved on.
    fn poll(&mut self, _: &OpenDocument, _: &Context) -> Option<ScreenRequest> {
        None
    }

    /// How soon `poll` has something to do that no job will announce.
    fn next_poll(&self, _: &App) -> Option<Duration> {
        None
    }
}

impl Screen {
    pub fn mode(&self) -> Option<Mode> {
        self.state().mode()
    }

    pub fn is_modal(&self) -> bool {
        self.state().is_modal()
    }

    pub fn has_board(&self) -> bool {
        !matches!(self, Self::Library(_))
    }

    pub fn shows_document(&self) -> bool {
        self.state().own_board().is_none()
    }

    /// Enter or Play, whichever the document is in.
    pub(super) fn editing(workspace: &Workspace, memory: &mut ScreenMemory) -> Self {
        if std::mem::replace(&mut memory.visit, workspace.visit()) != workspace.visit() {
            memory.play = PlayTools::default();
            memory.setter.iter_mut().for_each(|setter| setter.pattern = None);
        }
        match workspace.open().is_entering() {
            true => Self::Enter(Enter::new(memory.setter.take())),
            false => Self::Play(Box::new(Play::new(std::mem::take(&mut memory.play)))),
        }
    }

    /// Called as it goes off show.
    pub(super) fn save_to(&mut self, memory: &mut ScreenMemory) {
        match self {
            Self::Enter(enter) => memory.setter = enter.setter.take(),
            Self::Play(play) => memory.play = play.take_tools(),
            Self::StepThrough(screen) => memory.step_options = screen.options_to_keep(),
            _ => {}
        }
    }

    pub fn edits_document(&self) -> bool {
        matches!(self, Self::Enter(_) | Self::Play(_))
    }

    pub(super) fn is_out_of_date(&self, open: &OpenDocument, is_new_puzzle: bool) -> bool {
        self.shows_document() && is_new_puzzle
            || self.edits_document() && matches!(self, Self::Enter(_)) != open.is_entering()
    }

    pub(super) fn handle(
        &mut self,
        action: Action,
        workspace: &mut Workspace,
        context: &Context,
    ) -> Option<ScreenRequest> {
        match self {
            Self::Enter(screen) => screen.handle(action, workspace),
            Self::Play(screen) => screen.handle(action, workspace, context),
            Self::StepThrough(screen) => screen.handle(action, context),
            Self::Practice(screen) => screen.handle(action),
            Self::Review(screen) => screen.handle(action, context),
            Self::OutputCheck(_) => Some(ScreenRequest::Close),
            Self::Library(screen) => screen.handle(action),
        }
    }

    pub(super) fn state(&self) -> &dyn ScreenState {
        match self {
            Self::Enter(screen) => screen,
            Self::Library(screen) => screen,
            Self::Play(screen) => &**screen,
            Self::StepThrough(screen) => &**screen,
            Self::Practice(screen) => &**screen,
            Self::Review(screen) => &**screen,
            Self::OutputCheck(screen) => &**screen,
        }
    }

    pub(super) fn state_mut(&mut self) -> &mut dyn ScreenState {
        match self {
            Self::Enter(screen) => screen,
            Self::Library(screen) => screen,
            Self::Play(screen) => &mut **screen,
            Self::StepThrough(screen) => &mut **screen,
            Self::Practice(screen) => &mut **screen,
            Self::Review(screen) => &mut **screen,
            Self::OutputCheck(screen) => &mut **screen,
        }
    }
}
