//! Hints and checks for the player's own board, and the list of every step in a position.

use super::exercise::Exercise;
use super::exhibit::Exhibit;
use super::mistakes::{erased_marks, put_right};
use super::task::{Task, Wake};
use super::{App, Mode, Notice, Playback};
use crate::board::{CandidateSet, Position, Sheet, Source};
use crate::cancel::{Cancel, Cancelled};
use crate::explain::{self, Pointer};
use crate::formats::Edit;
use crate::logic::{self, Ending, Obstacle, Rules, Standing, Step, TechniqueSet};
use crate::solver::Solver;
use crate::words::sentence;

/// How much of a hint has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Where,
    Technique,
    Whole,
}

pub enum Advice {
    Obstacle {
        obstacle: Obstacle,
        is_located: bool,
    },
    Hint {
        exhibit: Box<Exhibit>,
        pointer: Pointer,
        stage: Stage,
    },
    List(Box<StepList>),
    Exercise(Box<Exercise>),
    /// Why there is no step.
    Stuck(String),
    /// A check found nothing wrong. It can be sure only if the puzzle has one solution.
    AllClear {
        is_sure: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    AnyMistakes,
    NextStep,
    AllSteps,
}

pub struct StepList {
    position: Position,
    sheet: Sheet,
    /// Easiest first.
    pub steps: Vec<Step>,
    pub chosen: Option<(usize, Exhibit)>,
}

pub struct Adviser {
    pub thinking: Task<Result<Advice, Cancelled>>,
    pub advice: Option<Advice>,
}

impl Adviser {
    pub fn new(wake: &Wake) -> Self {
        Self { thinking: Task::new(wake), advice: None }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.thinking.stop();
        self.advice = None;
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        match self.advice.as_ref()? {
            Advice::Hint { exhibit, stage: Stage::Whole, .. } => Some(exhibit),
            Advice::Exercise(exercise) => exercise.exhibit.as_ref(),
            Advice::List(list) => list.chosen.as_ref().map(|(_, exhibit)| exhibit),
            _ => None,
        }
    }

    pub fn exhibit_mut(&mut self) -> Option<&mut Exhibit> {
        match self.advice.as_mut()? {
            Advice::Hint { exhibit, stage: Stage::Whole, .. } => Some(exhibit),
            Advice::Exercise(exercise) => exercise.exhibit.as_mut(),
            Advice::List(list) => list.chosen.as_mut().map(|(_, exhibit)| exhibit),
            _ => None,
        }
    }

    /// Shows one step of the list.
    pub fn choose(&mut self, index: usize) {
        if let Some(Advice::List(list)) = &mut self.advice {
            let show =
                |step: &Step| Exhibit::new(step.clone(), list.position.clone(), list.sheet.clone());
            list.chosen = list.steps.get(index).map(|step| (index, show(step)));
        }
    }
}

impl App {
    /// Starts a hint, or gives away more of it, or at the last stage carries it out.
    pub(super) fn hint(&mut self) {
        self.set_mode(Mode::Play);
        match &mut self.adviser.advice {
            Some(Advice::Hint { stage: stage @ Stage::Where, .. }) => *stage = Stage::Technique,
            Some(Advice::Hint { stage: stage @ Stage::Technique, exhibit, .. }) => {
                *stage = Stage::Whole;
                if let Some(placed) = exhibit.step.place {
                    self.select(placed.cell);
                }
            }
            Some(Advice::Hint { .. }) => self.apply_step(),
            Some(Advice::Obstacle { is_located: is_located @ false, .. }) => *is_located = true,
            Some(Advice::Obstacle { obstacle, .. }) => {
                let obstacle = *obstacle;
                self.edit(Edit::Erase, |sheet| put_right(sheet, obstacle));
            }
            _ if self.adviser.thinking.is_running() => {}
            _ => self.ask(self.sheet().clone(), Question::NextStep),
        }
    }

    /// Says whether there is a mistake, and when asked again, where.
    pub(super) fn check_work(&mut self) {
        match &mut self.adviser.advice {
            Some(Advice::Obstacle { is_located, .. }) => *is_located = true,
            _ => self.ask(self.sheet().clone(), Question::AnyMistakes),
        }
    }

    /// Lists the steps in the position on the board.
    pub(super) fn list_steps(&mut self) {
        match &mut self.playback {
            Some(playback) => playback.pause(),
            None => self.set_mode(Mode::Play),
        }
        let shown = self.playback().and_then(Playback::walkthrough).map(|walk| walk.before());
        self.ask(shown.unwrap_or_else(|| self.sheet().clone()), Question::AllSteps);
    }

    pub(super) fn apply_step(&mut self) {
        let Some(Exhibit { step, position, .. }) = self.adviser.exhibit() else { return };
        let (step, mut after) = (step.clone(), position.clone());
        step.apply(&mut after);
        self.edit(Edit::Hint, |sheet| match step.place {
            Some(placed) => sheet.answer(placed, Source::Player),
            None => after.write_candidates(sheet, step.remove.cells()),
        });
    }

    pub(super) fn poll_adviser(&mut self) {
        match self.adviser.thinking.poll() {
            Some(Ok(advice)) => {
                self.adviser.advice = advice.ok();
                self.adviser.choose(0);
            }
            Some(Err(crash)) => {
                self.notify(Notice::lasting("Could not find a step", sentence(crash)))
            }
            None => {}
        }
    }

    fn ask(&mut self, sheet: Sheet, question: Question) {
        self.timer.is_paused = false;
        let (erased, techniques) =
            (erased_marks(&self.draft().document.history), self.settings.techniques());
        self.adviser
            .thinking
            .start(move |job| advise(sheet, erased, techniques, question, &job.cancel));
    }
}

fn advise(
    sheet: Sheet,
    erased: CandidateSet,
    techniques: TechniqueSet,
    question: Question,
    cancel: &Cancel,
) -> Result<Advice, Cancelled> {
    let outcome = Solver::new(&sheet.givens()).cancel_on(cancel).solve()?;
    let mut standing = Standing::of(&sheet, outcome.only_solution(), erased);
    if let Some(obstacle) = standing.obstacle {
        return Ok(Advice::Obstacle { obstacle, is_located: obstacle.mistakes().is_empty() });
    }
    let rules = Rules { techniques, is_unique: outcome.only_solution().is_some() };
    if question == Question::AnyMistakes {
        return Ok(Advice::AllClear { is_sure: rules.is_unique });
    }
    // This also brings the position up to what sparse marks already show.
    let Some(step) = standing.next_step(rules, cancel)? else {
        return Ok(Advice::Stuck(explain::ending(Ending::Stuck, &outcome)));
    };
    let position = standing.position;
    if question == Question::AllSteps {
        let steps = logic::every(&position, rules, cancel)?;
        return Ok(Advice::List(Box::new(StepList { position, sheet, steps, chosen: None })));
    }
    let pointer = Pointer::to(&step, &position);
    Ok(Advice::Hint {
        exhibit: Box::new(Exhibit::new(step, position, sheet)),
        pointer,
        stage: Stage::Where,
    })
}
