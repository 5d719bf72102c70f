//! Which of a collection's puzzles are listed, and in what order.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::collection::{Grade, Listing};
use super::task::Job;
use crate::rating::Level;

/// How many puzzles are rated between looks at the clock.
const BATCH: usize = 256;
const REPORT_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub only: Filter,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    /// Any grade but `Unique`.
    Faulty,
    Grade(Grade),
    Level(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    AsInFile,
    FewestClues,
    MostClues,
    Easiest,
    Hardest,
}

/// An arrangement's result, indexed both ways so that no frame has to search a million rows.
pub struct Rows {
    pub entries: Vec<u32>,
    /// For each entry, its row if it is listed.
    pub places: Vec<Option<u32>>,
}

impl Arrangement {
    pub fn needs_ratings(self) -> bool {
        matches!(self.only, Filter::Level(_))
            || matches!(self.order, Order::Easiest | Order::Hardest)
    }

    /// `None` stands for every entry in order. Rating is slow, so it reports the rows on the way.
    pub fn apply_to(self, listing: &Listing, job: &Job<Option<Rows>>) -> Option<Rows> {
        let mut reported = Instant::now();
        for start in (0..listing.len()).step_by(BATCH).take_while(|_| self.needs_ratings()) {
            let batch = (start..start + BATCH).into_par_iter();
            batch.try_for_each(|index| listing.rate(index, &job.cancel)).ok()?;
            if reported.elapsed() > REPORT_INTERVAL {
                job.report(Some(self.rows(listing)));
                reported = Instant::now();
            }
        }
        (self != Self::default()).then(|| self.rows(listing))
    }

    fn rows(self, listing: &Listing) -> Rows {
        let listed = (0..listing.len()).filter(|&index| self.only.admits(listing, index));
        let mut entries: Vec<u32> = listed.map(|index| index as u32).collect();
        entries.sort_by_cached_key(|&index| {
            self.order.rank(listing, index as usize).unwrap_or(i16::MAX)
        });
        let mut places = vec![None; listing.len()];
        (0..).zip(&entries).for_each(|(row, &index)| places[index as usize] = Some(row));
        Rows { entries, places }
    }
}

impl Filter {
    fn admits(self, listing: &Listing, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Faulty => listing.grade(index).is_some_and(|grade| grade != Grade::Unique),
            Self::Grade(grade) => listing.grade(index) == Some(grade),
            Self::Level(level) => {
                listing.rating(index).is_some_and(|tenths| level.tenths().contains(&tenths))
            }
        }
    }
}

impl Order {
    /// The lowest comes first. An entry that has none comes last.
    fn rank(self, listing: &Listing, index: usize) -> Option<i16> {
        let clues = || Some(listing.entry(index)?.as_ref().ok()?.givens().clue_count() as i16);
        let rating = || listing.rating(index).map(i16::from);
        Some(match self {
            Self::AsInFile => 0,
            Self::FewestClues => clues()?,
            Self::MostClues => -clues()?,
            Self::Easiest => rating()?,
            Self::Hardest => -rating()?,
        })
    }
}
