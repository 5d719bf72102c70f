//! Step through: a solve plays on the board, from the clues alone.

mod options;
mod searches;
mod timeline;
mod walkthrough;

use std::time::Duration;

pub use options::{Approach, Speed, StepOptions};
pub use searches::Searches;
pub use timeline::Timeline;
pub use walkthrough::Walkthrough;

use super::{BoardView, Context, Mode, ScreenRequest, ScreenState};
use crate::app::advice::{Adviser, Question};
use crate::app::{
    Action, Advice, App, HintAction, JobKind, Jobs, Notice, OpenDocument, Owner, StepView,
};
use crate::board::Clues;
use crate::logic::{Ending, TechniqueSet};
use crate::scene::{Scene, SearchOptions};

const FIND_STEPS: JobKind =
    JobKind::new(Owner::Board, "Could not work out the steps").labelled("Working out the steps…");
/// In steps a second.
const MAX_READABLE_SPEED: u64 = 20;
/// A step of logic that is no single stays on show this many times as long.
const HARD_STEP_DELAY: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepAction {
    PlayOrPause,
    Forward,
    Back,
    Start,
    End,
    Seek(u64),
    SetSpeed(Speed),
    Faster,
    Slower,
    SetApproach(Approach),
    ShowHeat(bool),
    /// Takes up the background work again, after it was cancelled or reached its limit.
    Resume,
    /// Goes to Play, keeping the digits on show.
    ContinueFromHere,
}

enum Motion {
    Paused,
    Playing {
        /// When `due` was last brought up to date, in the window's seconds.
        since: Option<f64>,
        /// The fraction of a step that is due.
        due: f64,
    },
    /// The end was asked for before it was known, so the position follows the background work.
    Following,
}

pub struct StepThrough {
    clues: Clues,
    options: StepOptions,
    timeline: Timeline,
    motion: Motion,
    /// For the list of every step in the position on show.
    adviser: Adviser,
}

impl StepThrough {
    pub(in crate::app) fn new(
        clues: &Clues,
        mut options: StepOptions,
        techniques: TechniqueSet,
        jobs: &Jobs,
    ) -> Self {
        if clues.is_sukaku() {
            options.approach = Approach::Logic;
        }
        let timeline = Timeline::new(clues, options.approach, techniques, jobs);
        Self {
            clues: *clues,
            options,
            timeline,
            motion: Motion::Paused,
            adviser: Adviser::default(),
        }
    }

    pub fn options(&self) -> StepOptions {
        self.options
    }

    /// A search starts from digits alone, so a Sukaku has only logic.
    pub fn can_search(&self) -> bool {
        !self.clues.is_sukaku()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice()
    }

    /// The step of logic on show: one chosen from the list, or else the path's.
    pub fn step(&self) -> Option<&StepView> {
        self.adviser.step().or_else(|| self.timeline.walkthrough()?.step.as_ref())
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    pub fn is_too_fast_to_read(&self) -> bool {
        match self.motion {
            Motion::Paused => false,
            Motion::Playing { .. } => self.options.speed().steps_per_second() > MAX_READABLE_SPEED,
            Motion::Following => self.timeline.is_growing(),
        }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<ScreenRequest> {
        match action {
            Action::Step(action) => {
                self.adviser.dismiss();
                return self.control(action, context);
            }
            Action::Hint(HintAction::ListSteps) => {
                self.motion = Motion::Paused;
                let before = self.timeline.walkthrough()?.before();
                self.adviser.ask(Question::AllSteps, before.into(), context);
            }
            Action::Hint(HintAction::ChooseStep(index)) => self.adviser.choose(index),
            Action::Hint(HintAction::Read(how)) => {
                self.motion = Motion::Paused;
                let Timeline::Logic(walk) = &mut self.timeline else { return None };
                self.adviser.step_mut().or(walk.step.as_mut())?.read(how);
            }
            Action::Hint(HintAction::Dismiss) | Action::Cancel => self.adviser.dismiss(),
            _ => {}
        }
        None
    }

    fn control(&mut self, action: StepAction, context: &Context) -> Option<ScreenRequest> {
        let (speed, position, length) =
            (self.options.speed().0, self.timeline.position(), self.timeline.length());
        match action {
            StepAction::PlayOrPause if self.is_playing() => self.motion = Motion::Paused,
            StepAction::PlayOrPause => {
                if self.timeline.is_at_end() {
                    self.seek(0);
                }
                // A whole step is due from the start, so that Play is seen to work at once.
                self.motion = Motion::Playing { since: None, due: 1.0 };
            }
            StepAction::Forward => self.pause_at(position + 1),
            StepAction::Back => self.pause_at(position.saturating_sub(1)),
            StepAction::Start => self.pause_at(0),
            StepAction::End => {
                self.motion = Motion::Following;
                self.seek(length);
            }
            StepAction::Seek(step) => self.pause_at(step.min(length)),
            StepAction::SetSpeed(speed) => self.options.set_speed(speed.0),
            StepAction::Faster => self.options.set_speed(speed + 1),
            StepAction::Slower => self.options.set_speed(speed.saturating_sub(1)),
            StepAction::SetApproach(approach) if approach == self.options.approach => {}
            StepAction::SetApproach(approach) => {
                (self.options.approach, self.motion) = (approach, Motion::Paused);
                match (&mut self.timeline, approach) {
                    (Timeline::Search(searches), Approach::Search(method)) => {
                        searches.switch_to(method)
                    }
                    _ => self.start_again(context),
                }
            }
            StepAction::ShowHeat(heat) => self.options.heat = heat,
            StepAction::Resume => self.timeline.resume(context.jobs),
            StepAction::ContinueFromHere => return Some(self.hand_over()),
        }
        None
    }

    fn hand_over(&self) -> ScreenRequest {
        let shown = self.timeline.sheet(&self.clues.givens);
        let has_guesses = matches!(&self.timeline, Timeline::Search(searches) if searches.shown().counts().guesses > 0);
        let text =
            "The search had not finished, so some of them may be wrong. Undo takes them back.";
        let notice = (has_guesses && !shown.values().is_solved())
            .then(|| Notice::about_board("These digits rest on guesses", text));
        ScreenRequest::PlayFrom(Box::new(shown), notice)
    }

    fn start_again(&mut self, context: &Context) {
        *self = Self::new(&self.clues, self.options, context.settings.techniques(), context.jobs);
    }

    /// In steps a second.
    fn rate(&self) -> f64 {
        let is_hard = self.step().is_some_and(|view| !view.step.is_single());
        self.options.speed().steps_per_second() as f64 / if is_hard { HARD_STEP_DELAY } else { 1.0 }
    }

    fn pause_at(&mut self, step: u64) {
        self.motion = Motion::Paused;
        self.seek(step);
    }

    fn seek(&mut self, step: u64) {
        self.timeline.seek(step, self.is_playing());
    }
}

impl ScreenState for StepThrough {
    fn can(&self, action: &Action, _: &App) -> bool {
        match action {
            Action::Step(StepAction::Back | StepAction::Start | StepAction::ContinueFromHere) => {
                self.timeline.position() > 0
            }
            Action::Step(StepAction::Forward | StepAction::End) => !self.timeline.is_at_end(),
            Action::Step(StepAction::SetApproach(_)) => self.can_search(),
            Action::Step(_) | Action::Hint(HintAction::ChooseStep(_) | HintAction::Dismiss) => true,
            Action::Hint(HintAction::ListSteps) => self.timeline.walkthrough().is_some(),
            Action::Hint(HintAction::Read(_)) => self.step().is_some(),
            Action::Cancel => self.advice().is_some(),
            _ => false,
        }
    }

    fn board<'a>(&'a self, app: &'a App) -> BoardView<'a> {
        let (sheet, step) = (self.timeline.sheet(&self.clues.givens), self.step());
        let board = match &self.timeline {
            Timeline::Logic(walk) => {
                let mut scene = step.map_or_else(|| Scene::plain(&sheet), StepView::scene);
                if let Ending::Broken(fact) = walk.path().ending
                    && walk.is_at_end()
                    && self.advice().is_none()
                {
                    scene = scene.with_broken(fact);
                }
                let focus = step.and_then(|view| view.step.place).map(|placed| placed.cell);
                BoardView { focus, ..BoardView::new(sheet, scene) }
            }
            Timeline::Search(searches) => {
                let (search, last_step) = (searches.shown(), !self.is_too_fast_to_read());
                let scene =
                    Scene::of_search(search, SearchOptions { last_step, heat: self.options.heat });
                let focus = search.last_step().and_then(|step| step.cell()).filter(|_| last_step);
                BoardView { focus, guessed: search.guessed(), ..BoardView::new(sheet, scene) }
            }
        };
        BoardView { document: Some(&app.workspace().open().document), step, ..board }
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::StepThrough)
    }

    fn poll(&mut self, _: &OpenDocument, context: &Context) -> Option<ScreenRequest> {
        if self
            .timeline
            .walkthrough()
            .is_some_and(|walk| walk.techniques != context.settings.techniques())
        {
            self.start_again(context);
        }
        self.adviser.poll(None, context);
        let (was_seeking, now) = (self.timeline.is_seeking(), context.now);
        self.timeline.poll(self.is_playing());
        let rate = self.rate();
        match &mut self.motion {
            _ if was_seeking => {}
            Motion::Paused => {}
            Motion::Following => self.seek(self.timeline.length()),
            Motion::Playing { since, due } => {
                // After the window was hidden or fell behind, carry on rather than jump.
                *due += (now - since.replace(now).unwrap_or(now)).clamp(0.0, 1.0) * rate;
                let steps = std::mem::replace(due, due.fract()) as u64;
                self.seek(self.timeline.position() + steps);
            }
        }
        if self.timeline.is_at_end() && !self.timeline.is_seeking() {
            self.motion = Motion::Paused;
        }
        None
    }

    fn next_poll(&self, _: &App) -> Option<Duration> {
        match self.motion {
            _ if self.timeline.is_seeking() => Some(Duration::ZERO),
            Motion::Playing { due, .. } => {
                Some(Duration::from_secs_f64((1.0 - due).max(0.0) / self.rate()))
            }
            Motion::Paused | Motion::Following => None,
        }
    }
}
