//! The steps of a solve, by logic or by a search, and the place that has been reached in them.

use super::{Approach, Searches, Walkthrough};
use crate::app::Jobs;
use crate::board::{Clues, Grid, Sheet, Source};
use crate::logic::TechniqueSet;
use crate::search::Status;

pub enum Timeline {
    Logic(Box<Walkthrough>),
    Search(Box<Searches>),
}

impl Timeline {
    pub(super) fn new(
        clues: &Clues,
        approach: Approach,
        techniques: TechniqueSet,
        jobs: &Jobs,
    ) -> Self {
        match approach {
            Approach::Logic => Self::Logic(Box::new(Walkthrough::new(clues, techniques, jobs))),
            Approach::Search(method) => {
                Self::Search(Box::new(Searches::new(&clues.givens, method, jobs)))
            }
        }
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Self::Logic(walk) = self { Some(walk) } else { None }
    }

    pub fn position(&self) -> u64 {
        match self {
            Self::Logic(walk) => walk.taken() as u64,
            Self::Search(searches) => searches.position(),
        }
    }

    /// The last step known to exist.
    pub fn length(&self) -> u64 {
        match self {
            Self::Logic(walk) => walk.path().steps.len() as u64,
            Self::Search(searches) => searches.length(),
        }
    }

    pub fn is_length_final(&self) -> bool {
        match self {
            Self::Logic(walk) => walk.outcome().is_some(),
            Self::Search(searches) => searches.current_trace().is_complete(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        match self {
            Self::Logic(walk) => walk.is_at_end(),
            Self::Search(searches) => searches.shown().status() != Status::Running,
        }
    }

    /// Whether more steps are still being worked out.
    pub fn is_growing(&self) -> bool {
        match self {
            Self::Logic(walk) => walk.is_finding(),
            Self::Search(searches) => searches.is_indexing(),
        }
    }

    /// The board as it stands after the step on show.
    pub(super) fn sheet(&self, givens: &Grid) -> Sheet {
        match self {
            Self::Logic(walk) => walk.after(),
            Self::Search(searches) => {
                let mut sheet = Sheet::from_givens(givens);
                sheet.fill(searches.shown().grid(), Source::Solver);
                sheet
            }
        }
    }

    pub(super) fn is_seeking(&self) -> bool {
        matches!(self, Self::Search(searches) if searches.is_seeking())
    }

    pub(super) fn seek(&mut self, step: u64, is_playing: bool) {
        match self {
            Self::Logic(walk) => walk.seek(step as usize),
            Self::Search(searches) => searches.seek(step, is_playing),
        }
    }

    pub(super) fn resume(&mut self, jobs: &Jobs) {
        match self {
            Self::Logic(walk) => walk.resume(jobs),
            Self::Search(searches) => searches.resume(jobs),
        }
    }

    pub(super) fn poll(&mut self, is_playing: bool) {
        match self {
            Self::Logic(walk) => walk.poll(),
            Self::Search(searches) => searches.poll(is_playing),
        }
    }
}
