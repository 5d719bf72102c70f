//! The logical path: its opening at once, and the rest from the background.

use super::FIND_STEPS;
use crate::app::{Jobs, StepView, Task};
use crate::board::{Clues, Sheet};
use crate::logic::{Path, Rules, Step, TechniqueSet};
use crate::solver::{Outcome, Solver};

pub struct Walkthrough {
    clues: Clues,
    pub(super) techniques: TechniqueSet,
    path: Path,
    /// Known once the whole path is.
    outcome: Option<Outcome>,
    finding: Task<(Path, Outcome)>,
    /// How many steps have been taken. The last of them is on show.
    taken: usize,
    pub(super) step: Option<StepView>,
}

impl Walkthrough {
    pub(super) fn new(clues: &Clues, techniques: TechniqueSet, jobs: &Jobs) -> Self {
        let (path, finding) = (Path::opening(clues), Task::default());
        let mut walk =
            Self { clues: *clues, techniques, path, outcome: None, finding, taken: 0, step: None };
        walk.resume(jobs);
        walk
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The verdict on the clues, once the path is complete.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn is_finding(&self) -> bool {
        self.finding.is_running()
    }

    pub fn is_at_end(&self) -> bool {
        self.taken == self.path.steps.len() && !self.finding.is_running()
    }

    /// The board that the step on show is taken on.
    pub fn before(&self) -> Sheet {
        self.sheet_after(self.taken.saturating_sub(1))
    }

    /// The board that it leaves.
    pub fn after(&self) -> Sheet {
        self.sheet_after(self.taken)
    }

    pub(super) fn seek(&mut self, step: usize) {
        let step = step.min(self.path.steps.len());
        if std::mem::replace(&mut self.taken, step) != step {
            self.step = step.checked_sub(1).map(|index| {
                let position = self.path.position_after(index);
                StepView::new(self.path.steps[index].clone(), position, self.before())
            });
        }
    }

    pub(super) fn resume(&mut self, jobs: &Jobs) {
        if self.outcome.is_some() || self.finding.is_running() {
            return;
        }
        let (clues, techniques) = (self.clues, self.techniques);
        self.finding = jobs.start(FIND_STEPS, move |job| {
            let outcome = Solver::of(&clues).cancel_on(&job.cancel).solve()?;
            let rules = Rules { techniques, is_unique: outcome.only_solution().is_some() };
            Ok((Path::find(clues, rules, &job.cancel)?, outcome))
        });
    }

    pub(super) fn poll(&mut self) {
        if let Some((path, outcome)) = self.finding.poll() {
            (self.path, self.outcome) = (path, Some(outcome));
        }
    }

    /// Pencil marks start where a person's would: at the first step that is no single.
    fn sheet_after(&self, count: usize) -> Sheet {
        let position = self.path.position_after(count);
        let mut sheet = position.to_sheet();
        if self.clues.is_sukaku() || !self.path.steps[..count].iter().all(Step::is_single) {
            position.write_candidates(&mut sheet, position.empty_cells());
        }
        sheet
    }
}
