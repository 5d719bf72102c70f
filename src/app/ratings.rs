//! Ratings of the puzzle on the board and of those in view in a collection, from the background.

use std::collections::HashMap;

use super::task::{Crash, Task, Wake};
use super::{App, Notice};
use crate::board::Grid;
use crate::cancel::Cancelled;
use crate::rating::{self, Rating};
use crate::words::sentence;

/// Up to this many tenths a rating takes a moment. Above it, it can take many seconds.
pub const QUICK: u8 = 89;
const MOST_REMEMBERED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Exact(Rating),
    /// Too hard to have been rated yet.
    High,
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exact(rating) => write!(f, "{} {rating}", rating.level().title()),
            Self::High => write!(f, "{} {}+", rating::Level::Extreme.title(), (QUICK + 1) / 10),
        }
    }
}

pub struct Ratings {
    /// A puzzle is entered as its job starts, so that one whose job crashes is not tried again.
    known: HashMap<Grid, Option<Estimate>>,
    /// The proper puzzles that the collection's list is showing.
    in_view: Vec<Grid>,
    pub quick: Task<(Grid, Result<Option<Rating>, Cancelled>)>,
    /// Only ever for the puzzle on the board, which is `slow_for`.
    slow: Task<Result<Rating, Cancelled>>,
    slow_for: Option<Grid>,
}

impl Ratings {
    pub fn new(wake: &Wake) -> Self {
        Self {
            known: HashMap::new(),
            in_view: Vec::new(),
            quick: Task::new(wake),
            slow: Task::new(wake),
            slow_for: None,
        }
    }

    fn collect(&mut self) -> Result<(), Crash> {
        if self.known.len() > MOST_REMEMBERED {
            self.known.clear();
        }
        if let Some((givens, Ok(rating))) = self.quick.poll().transpose()? {
            self.known.insert(givens, Some(rating.map_or(Estimate::High, Estimate::Exact)));
        }
        if let (Some(Ok(rating)), Some(givens)) = (self.slow.poll().transpose()?, self.slow_for) {
            self.known.insert(givens, Some(Estimate::Exact(rating)));
        }
        Ok(())
    }

    /// The puzzle on the board comes before those in the list.
    fn start_next(&mut self, current: Option<Grid>) {
        let Self { known, in_view, quick, slow, slow_for } = self;
        let unrated = current.iter().chain(&*in_view).find(|givens| !known.contains_key(givens));
        if let Some(&givens) = unrated.filter(|_| !quick.is_running()) {
            known.insert(givens, None);
            quick.start(move |job| (givens, rating::rate_up_to(&givens, QUICK, &job.cancel)));
        }
        let hard = current.filter(|givens| known.get(givens) == Some(&Some(Estimate::High)));
        if std::mem::replace(slow_for, hard) != hard {
            match hard {
                Some(givens) => slow.start(move |job| rating::rate(&givens, &job.cancel)),
                None => slow.stop(),
            }
        }
    }
}

impl App {
    pub fn rating_of(&self, givens: &Grid) -> Option<Estimate> {
        *self.ratings.known.get(givens)?
    }

    pub fn set_puzzles_in_view(&mut self, puzzles: Vec<Grid>) {
        if self.ratings.in_view != puzzles {
            self.ratings.in_view = puzzles;
            self.poll_ratings();
        }
    }

    pub(super) fn poll_ratings(&mut self) {
        if let Err(crash) = self.ratings.collect() {
            self.notify(Notice::lasting("Could not rate a puzzle", sentence(crash)));
        }
        let current = self.verdict().only_solution().map(|_| self.sheet().givens());
        self.ratings.start_next(current);
    }
}
