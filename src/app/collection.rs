//! The list of a file's puzzles, read, judged and arranged in the background.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::task::{Crash, Job, Task, Wake};
use crate::board::Grid;
use crate::formats::{Puzzle, ReadError};
use crate::input::{Entry, Puzzles};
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    AsInFile,
    FewestClues,
    MostClues,
}

/// Which entries are listed, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub only: Option<Grade>,
    pub order: Order,
}

#[derive(Clone, Default)]
pub struct Listing {
    entries: Vec<Arc<[Entry]>>,
    /// As far as they have been judged.
    grades: Vec<Arc<[Grade]>>,
    complete: bool,
}

/// An arrangement, indexed both ways so that no frame has to search a million rows.
pub struct Rows {
    entries: Vec<u32>,
    /// For each entry, its row if it is listed.
    places: Vec<Option<u32>>,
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
            _ if self.arrangement.only == Some(Grade::Broken) => None,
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
        self.arranging.start(move |_| {
            (arrangement != Arrangement::default()).then(|| listing.rows(arrangement))
        });
    }
}

impl Listing {
    fn len(&self) -> usize {
        self.entries.last().map_or(0, |last| (self.entries.len() - 1) * PAGE + last.len())
    }

    fn entry(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index / PAGE)?.get(index % PAGE)
    }

    fn grade(&self, index: usize) -> Option<Grade> {
        self.grades.get(index / PAGE)?.get(index % PAGE).copied()
    }

    fn rows(&self, Arrangement { only, order }: Arrangement) -> Rows {
        let listed = (0..self.len()).filter(|&index| only.is_none() || self.grade(index) == only);
        let mut rows: Vec<u32> = listed.map(|index| index as u32).collect();
        let key = |&index: &u32| match (self.entry(index as usize), order) {
            (Some(Ok(puzzle)), Order::FewestClues) => puzzle.givens().clue_count(),
            (Some(Ok(puzzle)), Order::MostClues) => 81 - puzzle.givens().clue_count(),
            _ => 82,
        };
        rows.sort_by_cached_key(key);
        let mut places = vec![None; self.len()];
        (0..).zip(&rows).for_each(|(row, &index)| places[index as usize] = Some(row));
        Rows { entries: rows, places }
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
            listing.grades.push(judge(page));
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
    let grade = |entry: &Entry| match entry.as_ref().ok().and_then(|_| outcomes.next()) {
        Some(Outcome::Unique(_)) => Grade::Unique,
        Some(Outcome::Multiple(_)) => Grade::Multiple,
        Some(Outcome::Unsolvable) => Grade::Unsolvable,
        Some(Outcome::Conflict) => Grade::Conflict,
        None => Grade::Broken,
    };
    page.iter().map(grade).collect()
}
