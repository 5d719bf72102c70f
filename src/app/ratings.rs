//! Ratings of the puzzle on the board and of those in view in a collection, from the background.

use std::collections::HashMap;

use super::App;
use super::task::{Task, Wake};
use crate::board::Grid;
use crate::cancel::Cancelled;
use crate::rating::{self, Rating};

/// Up to this many tenths a rating takes a moment. Above it, it can take many seconds.
const QUICK: u8 = 89;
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
    known: HashMap<Grid, Estimate>,
    /// The proper puzzles that the collection's list is showing.
    pub in_view: Vec<Grid>,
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
}

impl App {
    pub fn rating_of(&self, givens: &Grid) -> Option<Estimate> {
        self.ratings.known.get(givens).copied()
    }

    pub fn set_puzzles_in_view(&mut self, puzzles: Vec<Grid>) {
        self.ratings.in_view = puzzles;
        self.poll_ratings();
    }

    pub(super) fn poll_ratings(&mut self) {
        let current = self.verdict().only_solution().map(|_| self.sheet().givens());
        let Ratings { known, in_view, quick, slow, slow_for } = &mut self.ratings;
        if known.len() > MOST_REMEMBERED {
            known.clear();
        }
        if let Some(Ok((givens, Ok(rating)))) = quick.poll() {
            known.insert(givens, rating.map_or(Estimate::High, Estimate::Exact));
        }
        if let (Some(Ok(Ok(rating))), Some(givens)) = (slow.poll(), *slow_for) {
            known.insert(givens, Estimate::Exact(rating));
        }
        let unrated = current.iter().chain(&*in_view).find(|givens| !known.contains_key(givens));
        if let Some(&givens) = unrated.filter(|_| !quick.is_running()) {
            quick.start(move |job| (givens, rating::rate_up_to(&givens, QUICK, &job.cancel)));
        }
        let hard = current.filter(|givens| known.get(givens) == Some(&Estimate::High));
        if std::mem::replace(slow_for, hard) != hard {
            slow.stop();
            hard.into_iter()
                .for_each(|givens| slow.start(move |job| rating::rate(&givens, &job.cancel)));
        }
    }
}
