//! The live diagnosis of the clues, which waits until they have all been typed.

use std::time::Duration;

use super::task::{Task, Wake};
use super::{App, Mode, Notice, Verdict};
use crate::board::{Cell, Grid, Source};
use crate::cancel::Cancelled;
use crate::diagnosis::{Diagnosis, Reason};
use crate::formats::Edit;
use crate::solver::Outcome;
use crate::words::sentence;

/// Most diagnoses are ready in this time, and waiting for one saves the panel from jumping.
const PATIENCE: Duration = Duration::from_millis(8);

/// Which part of the diagnosis the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    /// The likeliest repairs, and the cells that are undetermined.
    #[default]
    Overview,
    /// The same, with every repair listed.
    AllRepairs,
    Core,
    Solution(usize),
    Additions,
    Redundant,
    Nothing,
}

pub struct Diagnosing {
    pub task: Task<Result<Diagnosis, Cancelled>>,
    /// The givens that the rest is about.
    givens: Option<Grid>,
    diagnosis: Option<Diagnosis>,
    pub lens: Lens,
    /// The user has said that there are no more clues to type.
    pub has_all_clues: bool,
}

impl Diagnosing {
    pub fn new(wake: &Wake) -> Self {
        Self {
            task: Task::new(wake),
            givens: None,
            diagnosis: None,
            lens: Lens::default(),
            has_all_clues: false,
        }
    }
}

impl App {
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosing.diagnosis.as_ref().filter(|_| !self.is_still_typing())
    }

    pub fn lens(&self) -> Lens {
        self.diagnosing.lens
    }

    /// Whether the puzzle looks unfinished rather than broken: it has not reached the last row, or
    /// the cursor is still ahead of its last clue and more clues could settle it.
    pub fn is_still_typing(&self) -> bool {
        let clues = self.sheet().cells_from(Source::Given);
        let last = clues.iter().last().unwrap_or(Cell::FIRST);
        let is_short = last.row() < 8 || clues.len() + 1 < Reason::FEWEST_CLUES;
        self.mode() == Mode::Enter
            && !self.sheet().values().is_full()
            && !self.diagnosing.has_all_clues
            && match self.verdict() {
                Verdict::Known(Outcome::Unique(_)) => false,
                Verdict::Known(Outcome::Multiple(_)) => is_short || self.cursor() > last,
                _ => is_short,
            }
    }

    /// Keeps the diagnosis in step with the clues.
    pub(super) fn poll_diagnosis(&mut self) {
        let givens = self.sheet().givens();
        let is_wanted = givens != Grid::EMPTY && !self.is_still_typing();
        let state = &mut self.diagnosing;
        state.has_all_clues &= givens != Grid::EMPTY;
        if state.givens.take_if(|old| *old != givens).is_some() {
            state.task.stop();
            (state.diagnosis, state.lens) = (None, Lens::default());
        }
        let is_new = is_wanted && state.givens.replace(givens).is_none();
        if is_new {
            state.task.start(move |job| Diagnosis::of(&givens, &job.cancel));
        }
        match state.task.wait(if is_new { PATIENCE } else { Duration::ZERO }) {
            Some(Ok(diagnosis)) => state.diagnosis = diagnosis.ok(),
            Some(Err(crash)) => {
                self.notify(Notice::lasting("Could not examine the clues", sentence(crash)))
            }
            None => {}
        }
    }

    pub(super) fn set_clues(&mut self, edit: Edit, clues: &Grid) {
        let changed = clues.differences(&self.sheet().givens());
        self.edit(edit, |sheet| {
            for cell in changed.iter() {
                sheet[cell].entry = clues.get(cell).map(|digit| (digit, Source::Given));
            }
        });
    }
}
