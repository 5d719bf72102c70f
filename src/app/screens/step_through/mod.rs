//! Step through: a solve plays on the board, from the clues or, for logic, from the player's board.

mod action;
mod board;
mod options;
mod place;
mod playback;
mod program;
mod replay;
mod searches;
mod timeline;
mod walkthrough;

use std::sync::Arc;
use std::time::Duration;

pub use action::StepAction;
pub use options::{Approach, Pane, Speed, StepOptions};
pub use place::StepPlace;
pub use replay::{MomentDetail, Recording, Replay};
pub use searches::Searches;
pub use timeline::Timeline;
pub use walkthrough::{BoardStart, Walkthrough};

use ninefold_core::{Cell, CellSet, Clues, Source};
use ninefold_language::tr;
use ninefold_logic::techniques::TechniqueSet;
use ninefold_logic::watchable::StepSize;

use self::playback::Motion;
use super::{BoardAction, BoardView, Mode, ScreenRequest, ScreenState, Services};
use crate::app::advice::{Adviser, Question};
use crate::app::{
    Action, Advice, Context, HintAction, JobKind, Jobs, Notice, OpenDocument, Owner, StepView,
};

const FIND_STEPS: JobKind = JobKind::new(Owner::Board, &tr!("could-not-work-out-the-steps"))
    .labelled(&tr!("working-out-the-steps"));
/// Step 0 is the board before any step, which the user has just been looking at.
const FIRST_STEP: u64 = 1;

pub struct StepThrough {
    clues: Clues,
    start: Option<BoardStart>,
    /// The player's game, if there is one to review.
    recording: Option<Arc<Recording>>,
    options: StepOptions,
    /// The approach that the user chose. `options` has a different one if the clues or the start do not
    /// allow it.
    preferred: Approach,
    timeline: Timeline,
    /// The step at which each approach was left.
    steps: [u64; Approach::ALL.len()],
    /// A remembered step to return to. It is held here until the timeline has been worked out that far.
    wanted: Option<u64>,
    motion: Motion,
    chosen: Option<Cell>,
    has_copied_answer: bool,
    /// Works out the list of every step in the position on show.
    adviser: Adviser,
}

impl StepThrough {
    pub(super) fn new(
        StepPlace { clues, start, steps }: StepPlace,
        recording: Option<Arc<Recording>>,
        options: StepOptions,
        techniques: TechniqueSet,
        jobs: &Jobs,
    ) -> Self {
        let preferred = options.approach;
        let options = options.with_approach(match preferred {
            Approach::Review if recording.is_some() => preferred,
            Approach::Review => Approach::Logic,
            _ if clues.is_sukaku() || start.is_some() => Approach::Logic,
            // With a duplicate among the clues, only the validator has any steps to show.
            _ if clues.grid.has_conflict() => Approach::Validator,
            _ => preferred,
        });
        Self {
            clues,
            steps,
            wanted: Some(steps[options.approach.index()]),
            options,
            preferred,
            timeline: Timeline::new(
                &clues,
                start.as_ref(),
                recording.as_ref(),
                options,
                techniques,
                jobs,
            ),
            start,
            recording,
            motion: Motion::Paused,
            chosen: None,
            has_copied_answer: false,
            adviser: Adviser::default(),
        }
    }

    pub fn options(&self) -> StepOptions {
        self.options
    }

    pub(super) fn options_to_keep(&self) -> StepOptions {
        self.options.with_approach(self.preferred)
    }

    pub(super) fn place(&self) -> StepPlace {
        let mut steps = self.steps;
        steps[self.options.approach.index()] = self.wanted.unwrap_or(self.timeline.position());
        StepPlace { clues: self.clues, start: self.start.clone(), steps }
    }

    /// Whether the position is changing too fast to be worth storing in a bookmark.
    pub(super) fn is_too_busy_to_mark(&self) -> bool {
        self.is_moving() || matches!(self.motion, Motion::Following) && self.timeline.is_growing()
    }

    /// The approaches to choose from. The searches start from digits alone, so they cannot solve a Sukaku.
    pub fn approaches(&self) -> Vec<Approach> {
        let is_possible = |approach: &Approach| match approach {
            Approach::Logic => true,
            Approach::Review => self.recording.is_some(),
            Approach::Search(_) | Approach::Validator => !self.clues.is_sukaku(),
        };
        Approach::ALL.into_iter().filter(is_possible).collect()
    }

    pub fn start(&self) -> Option<&BoardStart> {
        self.start.as_ref()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice()
    }

    /// The step of logic on show: one chosen from the list, that of a review's moment, or else the path's.
    pub fn step(&self) -> Option<&StepView> {
        let of_moment = self.timeline.replay().and_then(Replay::step);
        self.adviser.step().or(of_moment).or_else(|| self.timeline.walkthrough()?.step.as_ref())
    }

    pub(super) fn handle(&mut self, action: Action, services: &Services) -> Option<ScreenRequest> {
        match action {
            Action::Step(action) => {
                self.adviser.dismiss();
                return self.control(action, services);
            }
            Action::Hint(HintAction::ListSteps) => {
                self.motion = Motion::Paused;
                let before = self.timeline.walkthrough()?.before();
                self.adviser.ask(Question::AllSteps, before.into(), services);
            }
            Action::Hint(HintAction::ChooseStep(index)) => self.adviser.choose(index),
            Action::Hint(HintAction::FoldSteps(index)) => self.adviser.fold(index),
            Action::Hint(HintAction::Filter(filter)) => self.adviser.filter(filter),
            Action::Hint(HintAction::Read(how)) => {
                self.motion = Motion::Paused;
                let on_timeline = match &mut self.timeline {
                    Timeline::Logic(walk) => walk.step.as_mut(),
                    Timeline::Review(replay) => replay.step_mut(),
                    _ => None,
                };
                self.adviser.step_mut().or(on_timeline)?.read(how);
            }
            Action::Hint(HintAction::Dismiss) => self.adviser.dismiss(),
            Action::Cancel if self.is_moving() => self.pause(),
            Action::Cancel => {
                self.adviser.dismiss();
                self.chosen = None;
                if let Timeline::Review(replay) = &mut self.timeline {
                    replay.put_moment_away();
                }
            }
            Action::Board(action) => {
                let current = self.timeline.searches()?.point().cell();
                self.chosen = action.destination(self.chosen.or(current).unwrap_or(Cell::FIRST));
            }
            _ => {}
        }
        None
    }

    fn control(&mut self, action: StepAction, services: &Services) -> Option<ScreenRequest> {
        let speed = self.options.speed().0;
        let position = self.timeline.position();
        let length = self.timeline.length();
        match action {
            StepAction::PlayOrPause if self.is_moving() => self.pause(),
            StepAction::PlayOrPause => {
                if self.timeline.is_at_end() {
                    self.seek(0);
                }
                // A whole step is due from the start, so that pressing Play has a visible effect at once.
                self.motion = Motion::Playing { since: None, due: 1.0 };
            }
            StepAction::Forward => self.pause_at(position + 1),
            StepAction::Back => self.pause_at(position.saturating_sub(1)),
            StepAction::Start => self.pause_at(0),
            StepAction::End => {
                self.motion = Motion::Following;
                self.seek(length);
            }
            StepAction::Seek(step) => self.pause_at(step),
            StepAction::Jump(jump, towards) => {
                let target = self.target(jump, towards)?;
                self.motion = Motion::Paused;
                self.timeline.searches_mut()?.seek(target, false);
            }
            StepAction::SetSpeed(speed) => self.options.set_speed(speed.0),
            StepAction::Faster => self.options.set_speed(speed + 1),
            StepAction::Slower => self.options.set_speed(speed.saturating_sub(1)),
            StepAction::SetApproach(approach) => self.set_approach(approach, services),
            StepAction::StartFromClues => {
                self.start = None;
                self.start_again(services);
            }
            StepAction::SetValidator(validator) if validator == self.options.validator => {}
            StepAction::SetValidator(validator) => {
                self.options.validator = validator;
                self.start_again(services);
            }
            StepAction::SwitchStepSize => {
                let was_fine = self.options.step_size == StepSize::Digit;
                self.options.step_size = if was_fine { StepSize::Move } else { StepSize::Digit };
                self.timeline.searches_mut()?.set_step_size(self.options.step_size);
            }
            StepAction::ShowPane(pane) => self.options.pane = pane,
            StepAction::ShowHeat(heat) => self.options.heat = heat,
            StepAction::ChooseCell(cell) => self.chosen = cell,
            StepAction::CopyCode => return self.copy_code(services.settings),
            StepAction::CopyAnswer => {
                self.has_copied_answer = true;
                return self.copy_answer(services.analysis);
            }
            StepAction::Resume => self.timeline.resume(services.jobs),
            StepAction::ContinueFromHere => return Some(self.hand_over()),
            StepAction::ChooseMoment(index) => {
                (self.motion, self.wanted) = (Motion::Paused, None);
                if let Timeline::Review(replay) = &mut self.timeline {
                    replay.choose(index, services.jobs);
                }
            }
            StepAction::TryFromHere => {
                let board = self.timeline.replay()?.board_to_try()?;
                return Some(ScreenRequest::TryFrom(Box::new(board.clone())));
            }
        }
        None
    }

    fn set_approach(&mut self, approach: Approach, services: &Services) {
        (self.preferred, self.steps) = (approach, self.place().steps);
        if std::mem::replace(&mut self.options.approach, approach) == approach {
            return;
        }
        (self.motion, self.chosen) = (Motion::Paused, None);
        match (self.timeline.searches_mut(), approach) {
            (Some(searches), Approach::Search(method)) => searches.switch_to(method),
            _ => self.start_again(services),
        }
        self.wanted = Some(self.steps[approach.index()]);
    }

    fn hand_over(&self) -> ScreenRequest {
        let shown = self.timeline.board(&self.clues.grid);
        let has_guesses =
            self.timeline.searches().is_some_and(|searches| searches.shown().counts().guesses > 0);
        let text = tr!("search-was-unfinished");
        let notice = (has_guesses && !shown.values().is_solved())
            .then(|| Notice::about_board(tr!("these-digits-rest-on-guesses"), text));
        ScreenRequest::PlayFrom(Box::new(shown), notice)
    }

    /// The cells in which the steps so far, or the copying of the answer, have given the right digit away.
    fn right_digits_on_show(&self, services: &Services) -> Option<CellSet> {
        let solution = services.analysis.verdict().only_solution()?;
        let board = self.timeline.board(&self.clues.grid);
        let found = board.cells_from(Source::Solver) - board.values().wrong_cells(&solution);
        let placed = self.step().and_then(|view| view.step.place).map(|placed| placed.cell);
        let is_all = self.has_copied_answer || board.values().is_solved();
        Some(if is_all { CellSet::ALL } else { found | placed.into_iter().collect() })
    }

    fn start_again(&mut self, services: &Services) {
        let techniques = services.settings.techniques();
        self.timeline = Timeline::new(
            &self.clues,
            self.start.as_ref(),
            self.recording.as_ref(),
            self.options,
            techniques,
            services.jobs,
        );
        (self.motion, self.adviser, self.wanted) =
            (Motion::Paused, Adviser::default(), Some(FIRST_STEP));
    }
}

impl ScreenState for StepThrough {
    fn can(&self, action: &Action, context: &Context) -> bool {
        use StepAction::*;
        let has_begun = self.timeline.position() > 0;
        match *action {
            Action::Step(Back | Start) => has_begun,
            Action::Step(Forward | End) => !self.timeline.is_at_end(),
            Action::Step(Jump(jump, towards)) => self.target(jump, towards).is_some(),
            Action::Step(ContinueFromHere) => {
                has_begun
                    && !matches!(self.options.approach, Approach::Validator | Approach::Review)
            }
            Action::Step(SetApproach(approach)) => self.approaches().contains(&approach),
            Action::Step(ChooseMoment(_)) => self.timeline.replay().is_some(),
            Action::Step(TryFromHere) => self
                .timeline
                .replay()
                .and_then(Replay::board_to_try)
                .is_some_and(|board| !board.values().is_solved()),
            Action::Step(StartFromClues) => self.start.is_some(),
            Action::Step(SetValidator(_)) => self.options.approach == Approach::Validator,
            Action::Step(SwitchStepSize | ChooseCell(_)) => self.is_backtracking(),
            Action::Step(CopyCode) => self.listing(context.settings).is_some(),
            Action::Step(CopyAnswer) => self.answer(context.analysis).is_some(),
            Action::Step(_)
            | Action::Hint(
                HintAction::ChooseStep(_)
                | HintAction::FoldSteps(_)
                | HintAction::Filter(_)
                | HintAction::Dismiss,
            ) => true,
            Action::Hint(HintAction::ListSteps) => self.timeline.walkthrough().is_some(),
            Action::Hint(HintAction::Read(_)) => self.step().is_some(),
            // The arrow keys alone move through the timeline, not around the board.
            Action::Board(BoardAction::Move(_)) => false,
            Action::Board(action) => {
                self.is_backtracking() && action.destination(Cell::FIRST).is_some()
            }
            Action::Cancel => {
                self.advice().is_some()
                    || self.timeline.replay().and_then(Replay::chosen).is_some()
                    || self.chosen.is_some()
                    || self.is_moving()
            }
            _ => false,
        }
    }

    fn board<'a>(&'a self, context: &Context<'a>) -> BoardView<'a> {
        BoardView {
            document: Some(&context.workspace.open_document().document),
            ..self.board_view()
        }
    }

    fn cursor(&self, open_document: &OpenDocument) -> Option<Cell> {
        self.chosen.or(Some(open_document.cursor))
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::StepThrough)
    }

    fn poll(&mut self, _: &OpenDocument, services: &Services) -> Option<ScreenRequest> {
        if self
            .timeline
            .walkthrough()
            .is_some_and(|walk| walk.techniques != services.settings.techniques())
        {
            self.start_again(services);
        }
        self.adviser.poll(None, services);
        self.play_on(services.now);
        self.right_digits_on_show(services).map(ScreenRequest::CountShown)
    }

    fn next_poll(&self, _: &Context) -> Option<Duration> {
        self.next_move()
    }
}
