//! The list of a file's puzzles, read, judged and arranged in the background.

use std::io::Read;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::arrangement::{Arrangement, Filter, Rows};
use super::ratings::QUICK;
use super::task::{Crash, Job, Task, Wake};
use crate::board::Grid;
use crate::cancel::{Cancel, Cancelled};
use crate::formats::{Puzzle, ReadError};
use crate::input::{Entry, Puzzles};
use crate::rating;
use crate::solver::{self, Outcome};

/// Entries are kept in shared pages, so that handing the window a growing list is cheap.
const PAGE: usize = 2_048;
/// Each takes about 100 bytes. The command line has no limit.
const MOST_ENTRIES: usize = 5_000_000;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Where a collection can be read from, again and again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    pub fn open(&self) -> std::io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::File(path) => Box::new(std::fs::File::open(path)?),
            Self::Pasted(text) => Box::new(text.as_bytes()),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Unique,
    Multiple,
    Unsolvable,
    Conflict,
    Broken,
}

impl Grade {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Unique(_) => Self::Unique,
            Outcome::Multiple(_) => Self::Multiple,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Conflict => Self::Conflict,
        }
    }
}

#[derive(Clone, Default)]
pub struct Listing {
    entries: Vec<Arc<[Entry]>>,
    /// As far as they have been judged.
    grades: Vec<Arc<[Grade]>>,
    /// Filled in when an arrangement needs them, and shared by every copy of the listing.
    ratings: Vec<Arc<[OnceLock<u8>]>>,
    /// How many of those judged lack exactly one solution, or cannot be read.
    faults: usize,
    complete: bool,
}

pub struct Collection {
    source: Source,
    listing: Listing,
    arrangement: Arrangement,
    /// `None` for all the entries in order.
    rows: Option<Rows>,
    rows_are_stale: bool,
    pub reading: Task<Listing>,
    pub arranging: Task<Option<Rows>>,
}

impl Collection {
    pub fn new(source: Source, wake: &Wake) -> Self {
        let mut reading = Task::new(wake);
        reading.start({
            let source = source.clone();
            move |job| read(&source, job)
        });
        let (listing, arrangement, arranging) =
            (Listing::default(), Arrangement::default(), Task::new(wake));
        Self { source, listing, arrangement, rows: None, rows_are_stale: false, reading, arranging }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// How many entries have been read, broken ones included.
    pub fn len(&self) -> usize {
        self.listing.len()
    }

    pub fn entry(&self, index: usize) -> Option<&Entry> {
        self.listing.entry(index)
    }

    pub fn grade(&self, index: usize) -> Option<Grade> {
        self.listing.grade(index)
    }

    /// Whether the reading was cancelled, so that entries or verdicts are missing.
    pub fn is_cut_short(&self) -> bool {
        !self.listing.complete && !self.reading.is_running()
    }

    pub fn faults(&self) -> usize {
        self.listing.faults
    }

    /// When the rating that the arrangement needs began, while it goes on.
    pub fn rating_since(&self) -> Option<Instant> {
        self.arranging.started().filter(|_| self.arrangement.needs_ratings())
    }

    pub fn stop_working(&mut self) {
        self.reading.stop();
        if self.rating_since().is_some() {
            self.arrange(Arrangement::default());
        }
    }

    pub fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    pub fn row_count(&self) -> usize {
        self.rows.as_ref().map_or(self.len(), |rows| rows.entries.len())
    }

    /// The index of the entry in a row of the list.
    pub fn in_row(&self, row: usize) -> Option<usize> {
        match &self.rows {
            Some(rows) => rows.entries.get(row).map(|&index| index as usize),
            None => (row < self.len()).then_some(row),
        }
    }

    pub fn row_of(&self, index: usize) -> Option<usize> {
        match &self.rows {
            Some(rows) => rows.places.get(index)?.map(|row| row as usize),
            None => Some(index),
        }
    }

    /// The next sound puzzle in the list, or the previous one.
    pub fn beside(&self, index: usize, forwards: bool) -> Option<usize> {
        let is_sound = |&index: &usize| self.entry(index).is_some_and(Result::is_ok);
        let here = self.row_of(index);
        match forwards {
            _ if self.arrangement.only == Filter::Grade(Grade::Broken) => None,
            true => {
                (here.map_or(0, |row| row + 1)..).map_while(|row| self.in_row(row)).find(is_sound)
            }
            false => (0..here?).rev().filter_map(|row| self.in_row(row)).find(is_sound),
        }
    }

    pub fn arrange(&mut self, arrangement: Arrangement) {
        self.arrangement = arrangement;
        self.start_arranging();
    }

    pub fn poll(&mut self) -> Result<(), Crash> {
        if let Some(listing) = self.reading.poll() {
            (self.listing, self.rows_are_stale) = (listing?, true);
        }
        if let Some(rows) = self.arranging.poll() {
            self.rows = rows?;
        }
        if self.rows_are_stale && !self.arranging.is_running() {
            self.start_arranging();
        }
        Ok(())
    }

    fn start_arranging(&mut self) {
        self.rows_are_stale = false;
        let (listing, arrangement) = (self.listing.clone(), self.arrangement);
        self.arranging.start(move |job| arrangement.apply_to(&listing, job));
    }
}

impl Listing {
    pub fn len(&self) -> usize {
        self.entries.last().map_or(0, |last| (self.entries.len() - 1) * PAGE + last.len())
    }

    pub fn entry(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index / PAGE)?.get(index % PAGE)
    }

    pub fn grade(&self, index: usize) -> Option<Grade> {
        self.grades.get(index / PAGE)?.get(index % PAGE).copied()
    }

    /// In tenths, if it has been worked out. All that are too hard to rate quickly get the same.
    pub fn rating(&self, index: usize) -> Option<u8> {
        self.rating_slot(index)?.get().copied()
    }

    /// Works the rating out, if the puzzle is proper and that has not been done.
    pub fn rate(&self, index: usize, cancel: &Cancel) -> Result<(), Cancelled> {
        if let (Some(Ok(puzzle)), Some(slot)) = (self.entry(index), self.rating_slot(index))
            && self.grade(index) == Some(Grade::Unique)
            && slot.get().is_none()
        {
            let rating = rating::rate_up_to(puzzle.givens(), QUICK, cancel)?;
            slot.get_or_init(|| rating.map_or(QUICK + 1, |rating| rating.tenths));
        }
        Ok(())
    }

    fn rating_slot(&self, index: usize) -> Option<&OnceLock<u8>> {
        self.ratings.get(index / PAGE)?.get(index % PAGE)
    }
}

/// Reads everything before judging anything, so that the list has its length early.
fn read(source: &Source, job: &Job<Listing>) -> Listing {
    let mut entries: Box<dyn Iterator<Item = Entry>> = match source.open() {
        Ok(reader) => Box::new(Puzzles::new(reader)),
        Err(error) => Box::new([Err(error.into())].into_iter()),
    };
    let (mut listing, mut reported, mut all_read) = (Listing::default(), None::<Instant>, false);
    while !job.cancel.is_cancelled() {
        if !all_read {
            let mut page: Vec<Entry> = entries.by_ref().take(PAGE).collect();
            all_read = page.len() < PAGE;
            if listing.len() + page.len() > MOST_ENTRIES {
                page.truncate(MOST_ENTRIES - listing.len());
                page.push(Err(ReadError::TooMany { limit: MOST_ENTRIES }));
                all_read = true;
            }
            listing.entries.push(page.into());
        } else if let Some(page) = listing.entries.get(listing.grades.len()) {
            let grades = judge(page);
            listing.faults += grades.iter().filter(|&&grade| grade != Grade::Unique).count();
            listing.ratings.push(grades.iter().map(|_| OnceLock::new()).collect());
            listing.grades.push(grades);
        } else {
            listing.complete = true;
            break;
        }
        if reported.is_none_or(|at| at.elapsed() > REPORT_INTERVAL) {
            job.report(listing.clone());
            reported = Some(Instant::now());
        }
    }
    listing
}

fn judge(page: &[Entry]) -> Arc<[Grade]> {
    let givens: Vec<Grid> = page.iter().flatten().map(Puzzle::givens).copied().collect();
    let mut outcomes = solver::solve_all(&givens).into_iter();
    let grade = |entry: &Entry| {
        let outcome = entry.as_ref().ok().and_then(|_| outcomes.next());
        outcome.as_ref().map_or(Grade::Broken, Grade::of)
    };
    page.iter().map(grade).collect()
}
