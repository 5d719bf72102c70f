//! Practising a technique on a position of its own. The document is left alone.

use super::exhibit::Exhibit;
use super::{Action, Advice, App};
use crate::board::{Candidate, CandidateSet, Position, Sheet};
use crate::cancel::{Cancel, Cancelled};
use crate::explain::Lesson;
use crate::generator::{Failure, Request};
use crate::logic::{self, Rules, Step, Technique, TechniqueSet};

/// A few seconds' worth. A technique that is rarer than that gets the position from its lesson.
const ATTEMPTS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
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
    pub mark: Option<Mark>,
    pub exhibit: Option<Exhibit>,
    position: Position,
    instances: Vec<Step>,
}

impl Exercise {
    pub fn set(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Self, Cancelled> {
        let techniques = TechniqueSet::only(technique);
        let request =
            Request { techniques: Some(techniques), attempts: ATTEMPTS, ..Request::default() };
        let (position, step) = match request.generate(seed, 0, cancel).map(|found| found.exercise) {
            Err(Failure::Cancelled(cancelled)) => return Err(cancelled),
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
            mark: None,
            exhibit: None,
            position,
            instances,
        })
    }

    pub fn toggle(&mut self, candidate: Candidate) {
        if self.exhibit.is_none() && self.position.candidates().contains(candidate) {
            let only = CandidateSet::only(candidate);
            self.answer = if self.answer.contains(candidate) {
                self.answer - only
            } else {
                self.answer | only
            };
            self.mark = None;
        }
    }

    /// Any instance counts, and so do several at once.
    pub fn check(&mut self) {
        let all: CandidateSet = self.instances.iter().map(|step| self.answer_for(step)).collect();
        let complete =
            self.instances.iter().filter(|step| self.answer_for(step).is_within(&self.answer));
        let fullest =
            complete.min_by_key(|step| (self.answer - self.answer_for(step)).len()).cloned();
        self.mark = Some(match ((self.answer - all).iter().next(), fullest) {
            (Some(stray), _) => Mark::Wrong(stray),
            (None, None) => Mark::Incomplete,
            (None, Some(step)) => {
                self.explain(step);
                Mark::Right
            }
        });
    }

    /// Shows the instance that is closest to what has been marked.
    pub fn reveal(&mut self) {
        let missed = |step: &&Step| (self.answer - self.answer_for(step)).len();
        if let Some(step) = self.instances.iter().min_by_key(missed).cloned() {
            self.explain(step);
            self.mark = Some(Mark::Shown);
        }
    }

    fn answer_for(&self, step: &Step) -> CandidateSet {
        if self.places { step.place.into_iter().collect() } else { step.remove }
    }

    fn explain(&mut self, step: Step) {
        self.exhibit = Some(Exhibit::new(step, self.position.clone(), self.sheet.clone()));
    }
}

impl App {
    pub fn exercise(&self) -> Option<&Exercise> {
        if let Advice::Exercise(exercise) = self.advice()? { Some(exercise) } else { None }
    }

    pub(super) fn practise(&mut self, technique: Technique) {
        (self.playback, self.timer) = (None, Default::default());
        let seed = fastrand::u64(..);
        let set = move |cancel: &Cancel| {
            Ok(Advice::Exercise(Box::new(Exercise::set(technique, seed, cancel)?)))
        };
        self.adviser.thinking.start(move |job| set(&job.cancel));
    }

    /// During an exercise, takes the actions that would change the hidden board. Says whether it did.
    pub(super) fn answer_exercise(&mut self, action: &Action) -> bool {
        let cursor = self.cursor();
        let Some(Advice::Exercise(exercise)) = &mut self.adviser.advice else { return false };
        match *action {
            Action::Type(Some(digit)) | Action::Mark(_, digit) => {
                exercise.toggle(Candidate::new(cursor, digit))
            }
            Action::Pick(candidate) => {
                exercise.toggle(candidate);
                self.select(candidate.cell);
            }
            Action::Tap(cell) => self.select(cell),
            Action::Erase | Action::Backspace => {
                exercise
                    .answer
                    .iter()
                    .filter(|one| one.cell == cursor)
                    .for_each(|one| exercise.toggle(one));
            }
            Action::CheckWork if exercise.answer.is_empty() => {}
            Action::CheckWork => exercise.check(),
            Action::Hint => exercise.reveal(),
            Action::Type(None)
            | Action::FillCandidates
            | Action::InsertCell
            | Action::RemoveCell
            | Action::Solve => {}
            _ => return false,
        }
        true
    }
}
