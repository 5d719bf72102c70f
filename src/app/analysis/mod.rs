//! What is derived from the clues on show: the verdict, the diagnosis and the rating.

mod ratings;

pub use ratings::{Estimate, QUICK_LIMIT, Summary};

use super::jobs::Derived;
use super::{JobKind, Jobs, Owner, PuzzleList, StepView};
use crate::board::Grid;
use crate::diagnosis::Diagnosis;
use crate::explain::Lesson;
use crate::logic::Technique;
use crate::solver::{Outcome, Solver};
use ratings::Ratings;

const CHECK: JobKind =
    JobKind::new(Owner::Clues, "Could not check").labelled("Checking…").with_budget_ms(3);
const DIAGNOSE: JobKind = JobKind::new(Owner::Clues, "Could not examine the clues")
    .labelled("Examining the clues…")
    .with_budget_ms(8);
const PREPARE_LESSON: JobKind =
    JobKind::new(Owner::Holder, "Could not open the lesson").with_budget_ms(30);

/// What is known about the clues. It never looks at the player's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Checking,
    /// The check was cancelled.
    Unknown,
    Known(Outcome),
}

impl Verdict {
    pub fn only_solution(self) -> Option<Grid> {
        if let Self::Known(Outcome::Unique(solution)) = self { Some(solution) } else { None }
    }
}

pub struct LessonView {
    pub paragraphs: [String; 2],
    pub example: StepView,
}

#[derive(Default)]
pub struct Analysis {
    verdict: Derived<Grid, Outcome>,
    diagnosis: Derived<Grid, Diagnosis>,
    ratings: Ratings,
    lesson: Derived<Technique, LessonView>,
    /// Present while the document is a collection.
    pub(super) list: Option<PuzzleList>,
}

impl Analysis {
    pub fn verdict(&self) -> Verdict {
        match self.verdict.value() {
            Some(&outcome) => Verdict::Known(outcome),
            None if self.verdict.is_running() => Verdict::Checking,
            None => Verdict::Unknown,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.value()
    }

    /// Whether the diagnosis of these clues has been started.
    pub fn is_diagnosed(&self) -> bool {
        self.diagnosis.key().is_some_and(|clues| Some(clues) == self.clues())
    }

    /// Of the puzzle on the board.
    pub fn rating(&self) -> Option<Estimate> {
        self.ratings.current()
    }

    /// Of a puzzle that the list has in view.
    pub fn summary(&self, clues: &Grid) -> Option<Summary> {
        let summary = self.ratings.in_list(clues)?;
        let exact = self.rating().filter(|_| self.clues() == Some(clues));
        Some(Summary { estimate: exact.or(summary.estimate), ..summary })
    }

    pub fn lesson(&self, technique: Technique) -> Option<&LessonView> {
        self.lesson.value().filter(|_| self.lesson.key() == Some(&technique))
    }

    pub fn is_preparing_lesson(&self) -> bool {
        self.lesson.is_running()
    }

    pub fn list(&self) -> Option<&PuzzleList> {
        self.list.as_ref()
    }

    pub(super) fn clues(&self) -> Option<&Grid> {
        self.verdict.key()
    }

    pub(super) fn check(&mut self, clues: Grid, wants_rating: bool, jobs: &Jobs) {
        let solve = |clues, job: &super::Job| Solver::new(&clues).cancel_on(&job.cancel).solve();
        self.verdict.update(Some(clues), jobs, CHECK, solve);
        let is_proper = self.verdict().only_solution().is_some();
        self.ratings.update(Some(clues).filter(|_| wants_rating && is_proper), jobs);
        self.lesson.poll();
    }

    /// Starts a cancelled check again.
    pub(super) fn resume(&mut self) {
        if self.verdict() == Verdict::Unknown {
            self.verdict = Derived::default();
        }
    }

    pub(super) fn diagnose(&mut self, is_wanted: bool, jobs: &Jobs) {
        let clues = self.clues().copied().filter(|clues| is_wanted && *clues != Grid::EMPTY);
        self.diagnosis
            .update(clues, jobs, DIAGNOSE, |clues, job| Diagnosis::of(&clues, &job.cancel));
    }

    pub(super) fn set_puzzles_in_view(&mut self, puzzles: Vec<Grid>, jobs: &Jobs) {
        self.ratings.set_in_view(puzzles, jobs);
    }

    pub(super) fn prepare_lesson(&mut self, technique: Technique, jobs: &Jobs) {
        self.lesson = Derived::default();
        self.lesson.update(Some(technique), jobs, PREPARE_LESSON, |technique, _| {
            let Lesson { paragraphs, position, step } = Lesson::on(technique);
            let sheet = position.to_sheet();
            Ok(LessonView { paragraphs, example: StepView::new(step, position, sheet) })
        });
    }
}
