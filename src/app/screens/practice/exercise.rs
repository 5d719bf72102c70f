//! A position in which to find a technique, and the marking of the answer.

use crate::app::StepView;
use crate::board::{Candidate, CandidateSet, Position, Sheet};
use crate::cancel::{Cancel, Cancelled};
use crate::explain::Lesson;
use crate::generator::{GenerateError, GenerateOptions};
use crate::logic::{self, Rules, Step, Technique, TechniqueSet};

/// A few seconds' worth. A technique that is rarer than that gets the position from its lesson.
const ATTEMPTS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    /// All that is marked is right, but no instance is complete.
    Incomplete,
    Wrong(Candidate),
    /// The user asked to be shown.
    Shown,
}

pub struct Exercise {
    pub technique: Technique,
    pub sheet: Sheet,
    /// Whether the answer is a digit to place, rather than candidates to remove.
    pub places: bool,
    pub answer: CandidateSet,
    pub feedback: Option<Feedback>,
    pub explanation: Option<StepView>,
    position: Position,
    instances: Vec<Step>,
}

impl Exercise {
    pub fn set(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Self, Cancelled> {
        let techniques = TechniqueSet::only(technique);
        let options = GenerateOptions {
            techniques: Some(techniques),
            attempts: ATTEMPTS,
            ..GenerateOptions::default()
        };
        let (position, step) = match options.generate(seed, 0, cancel).map(|found| found.exercise) {
            Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled),
            Ok(Some(exercise)) => exercise,
            _ => {
                let lesson = Lesson::on(technique);
                (lesson.position, lesson.step)
            }
        };
        let mut sheet = position.to_sheet();
        position.write_candidates(&mut sheet, position.empty_cells());
        let places = step.is_single() || technique == Technique::BugPlusOne;
        let mut instances = vec![step];
        instances.extend(logic::every(&position, Rules { techniques, is_unique: true }, cancel)?);
        Ok(Self {
            technique,
            sheet,
            places,
            answer: CandidateSet::EMPTY,
            feedback: None,
            explanation: None,
            position,
            instances,
        })
    }

    pub(super) fn toggle(&mut self, candidate: Candidate) {
        if self.explanation.is_none() && self.position.candidates().contains(candidate) {
            let only = CandidateSet::only(candidate);
            self.answer = if self.answer.contains(candidate) {
                self.answer - only
            } else {
                self.answer | only
            };
            self.feedback = None;
        }
    }

    /// Any instance counts, and so do several at once.
    pub(super) fn check(&mut self) {
        let all: CandidateSet = self.instances.iter().map(|step| self.answer_for(step)).collect();
        let complete =
            self.instances.iter().filter(|step| self.answer_for(step).is_subset(&self.answer));
        let fullest =
            complete.min_by_key(|step| (self.answer - self.answer_for(step)).len()).cloned();
        self.feedback = Some(match ((self.answer - all).iter().next(), fullest) {
            (Some(stray), _) => Feedback::Wrong(stray),
            (None, None) => Feedback::Incomplete,
            (None, Some(step)) => {
                self.explain(step);
                Feedback::Right
            }
        });
    }

    /// Shows the instance that is closest to what has been marked.
    pub(super) fn reveal(&mut self) {
        let missed = |step: &&Step| (self.answer - self.answer_for(step)).len();
        if let Some(step) = self.instances.iter().min_by_key(missed).cloned() {
            self.explain(step);
            self.feedback = Some(Feedback::Shown);
        }
    }

    fn answer_for(&self, step: &Step) -> CandidateSet {
        if self.places { step.place.into_iter().collect() } else { step.remove }
    }

    fn explain(&mut self, step: Step) {
        self.explanation = Some(StepView::new(step, self.position.clone(), self.sheet.clone()));
    }
}
