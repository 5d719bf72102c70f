//! A hint in its stages, the result of a check, and the list of every step in a position.

use super::screens::Context;
use super::{JobKind, Owner, SentenceMove, StepView};
use crate::app::jobs::Derived;
use crate::board::{Position, Sheet};
use crate::cancel::{Cancel, Cancelled};
use crate::explain::{self, HintArea};
use crate::formats::Document;
use crate::hints::Hints;
use crate::logic::{Ending, Obstacle, Step, TechniqueSet};

const FIND_STEPS: JobKind = JobKind::new(Owner::Board, "Could not find a step")
    .labelled("Looking for steps…")
    .with_budget_ms(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintAction {
    /// Asks for a hint, or for more of it, or at the last stage carries it out.
    Next,
    /// Says whether there is a mistake, and when asked again, where.
    CheckWork,
    ListSteps,
    /// Shows a step of the list, by its index.
    ChooseStep(usize),
    /// Carries out the step on show.
    Apply,
    /// Moves within the explanation on show.
    Read(SentenceMove),
    Dismiss,
}

/// How much of a hint has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        view: Box<StepView>,
        area: HintArea,
        stage: Stage,
    },
    List(Box<StepList>),
    /// Why there is no step.
    Stuck(String),
    /// A check found nothing wrong. It can be sure only if the puzzle has one solution.
    AllClear {
        is_sure: bool,
    },
}

pub struct StepList {
    position: Position,
    sheet: Sheet,
    /// Easiest first.
    pub steps: Vec<Step>,
    pub chosen: Option<(usize, StepView)>,
}

impl StepList {
    fn choose(&mut self, index: usize) {
        let view =
            |step: &Step| StepView::new(step.clone(), self.position.clone(), self.sheet.clone());
        self.chosen = self.steps.get(index).map(|step| (index, view(step)));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    AnyMistakes,
    NextStep,
    AllSteps,
}

/// The advice that a screen has asked for, which lasts while its board and techniques do.
#[derive(Default)]
pub struct Adviser(Derived<(Sheet, TechniqueSet), Advice>);

impl Adviser {
    pub fn ask(&mut self, question: Question, document: Document, context: &Context) {
        self.dismiss();
        let key = (document.sheet.clone(), context.settings.techniques());
        self.0.update(Some(key), context.jobs, FIND_STEPS, move |(_, techniques), job| {
            advise(question, document, techniques, &job.cancel)
        });
    }

    /// `shown` is the board, if it can have changed since the question was asked.
    pub fn poll(&mut self, shown: Option<&Sheet>, context: &Context) {
        let is_stale = |(sheet, techniques): &(Sheet, TechniqueSet)| {
            shown.is_some_and(|shown| shown != sheet)
                || *techniques != context.settings.techniques()
        };
        if self.0.key().is_some_and(is_stale) {
            self.dismiss();
        }
        self.0.poll();
    }

    pub fn dismiss(&mut self) {
        *self = Self::default();
    }

    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.0.value()
    }

    pub fn advice_mut(&mut self) -> Option<&mut Advice> {
        self.0.value_mut()
    }

    /// The step that is shown in full.
    pub fn step(&self) -> Option<&StepView> {
        match self.advice()? {
            Advice::Hint { view, stage: Stage::Whole, .. } => Some(view),
            Advice::List(list) => list.chosen.as_ref().map(|(_, view)| view),
            _ => None,
        }
    }

    pub fn step_mut(&mut self) -> Option<&mut StepView> {
        match self.advice_mut()? {
            Advice::Hint { view, stage: Stage::Whole, .. } => Some(view),
            Advice::List(list) => list.chosen.as_mut().map(|(_, view)| view),
            _ => None,
        }
    }

    pub fn choose(&mut self, index: usize) {
        if let Some(Advice::List(list)) = self.advice_mut() {
            list.choose(index);
        }
    }
}

fn advise(
    question: Question,
    document: Document,
    techniques: TechniqueSet,
    cancel: &Cancel,
) -> Result<Advice, Cancelled> {
    let mut hints = Hints::new(&document, techniques, cancel)?;
    if let Some(obstacle) = hints.obstacle() {
        return Ok(Advice::Obstacle { obstacle, is_located: obstacle.mistakes().is_empty() });
    }
    if question == Question::AnyMistakes {
        return Ok(Advice::AllClear { is_sure: hints.outcome.only_solution().is_some() });
    }
    let Some(step) = hints.next_step(cancel)? else {
        return Ok(Advice::Stuck(explain::ending(Ending::Stuck, &hints.outcome)));
    };
    let (position, sheet) = (hints.position().clone(), document.sheet);
    if question == Question::AllSteps {
        let mut list = StepList { position, sheet, steps: hints.all_steps(cancel)?, chosen: None };
        list.choose(0);
        return Ok(Advice::List(Box::new(list)));
    }
    let area = HintArea::to(&step, &position);
    let view = Box::new(StepView::new(step, position, sheet));
    Ok(Advice::Hint { view, area, stage: Stage::Where })
}
