//! Printing, and saving pages and pictures.

use std::path::PathBuf;

use super::{WriteFailure, io_failure, unless_cancelled, viewer};
use crate::app::collection::ListSnapshot;
use crate::app::{App, BoardPart, Job, JobKind, Owner, file_name};
use crate::board::Symmetry;
use crate::disk;
use crate::formats::{Document, Format};
use crate::generator::games;
use crate::print::{MAX_PUZZLES, Output, Page, PageLayout, PrintError, PrintedPuzzle};
use crate::rating::Level;

const PRINT: JobKind = JobKind::new(Owner::Output, "Could not print").labelled("Drawing");

/// Which puzzles to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The board on show.
    Board,
    /// Those that the collection's list shows, in its order.
    List,
    /// This many new ones.
    Booklet(Level, Option<Symmetry>, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printout {
    Puzzles(Subject, PageLayout),
    Picture(Page),
}

/// All that a job needs of a [`Subject`].
enum PuzzleSource {
    /// With its number.
    One(usize, Box<Document>),
    List(Box<ListSnapshot>),
    Booklet {
        level: Level,
        symmetry: Option<Symmetry>,
        count: usize,
        seed: u64,
    },
}

type Drawing = Box<dyn FnOnce(&Job) -> Result<Vec<u8>, WriteFailure> + Send>;

impl App {
    /// Without a path, the result is handed to the system's viewer.
    pub(super) fn print(&mut self, printout: Printout, output: Output, path: Option<PathBuf>) {
        let draw: Drawing = match printout {
            Printout::Picture(page) => Box::new(move |_| Ok(output.write([page])?)),
            Printout::Puzzles(subject, layout) => {
                let Some(source) = self.puzzle_source(subject) else { return };
                Box::new(move |job| draw_puzzles(source, layout, output, job))
            }
        };
        let can_start_viewer = self.desktop.can_start_programs;
        let write = move |job: &Job| {
            let bytes = draw(job);
            job.cancel.check()?;
            let Some(path) = &job.path else { return viewer::show(&bytes?, can_start_viewer) };
            disk::write(path, bytes?).map_err(io_failure)?;
            Ok(format!("Exported {}", file_name(path)))
        };
        let finish = |app: &mut App, result| match result {
            Ok(remark) => app.messages.say(remark),
            Err(cause) => app.fail("Could not print", cause),
        };
        self.jobs.run_writing(PRINT, path, |job| unless_cancelled(write(job)), finish);
    }

    fn puzzle_source(&mut self, subject: Subject) -> Option<PuzzleSource> {
        Some(match subject {
            Subject::Board => {
                let collection =
                    self.workspace.collection().filter(|_| self.screen.shows_document());
                let number = collection.map_or(1, |collection| collection.key.index + 1);
                let document = self.board().to_document(BoardPart::Whole, Format::Native);
                PuzzleSource::One(number, Box::new(document))
            }
            Subject::List => PuzzleSource::List(Box::new(self.list_snapshot()?)),
            Subject::Booklet(level, symmetry, count) => {
                PuzzleSource::Booklet { level, symmetry, count, seed: self.dealer.seed() }
            }
        })
    }
}

fn draw_puzzles(
    source: PuzzleSource,
    layout: PageLayout,
    output: Output,
    job: &Job,
) -> Result<Vec<u8>, WriteFailure> {
    let mut puzzles = Vec::new();
    let mut add = |number, document, total| {
        puzzles.push(PrintedPuzzle::of(document, number, &job.cancel)?);
        // The last tenth is for drawing them.
        job.progress(puzzles.len() * 9, total * 10)
    };
    match source {
        PuzzleSource::One(number, document) => add(number, *document, 1)?,
        PuzzleSource::List(list) => {
            let list = list.complete(job)?;
            let readable = list.rows().filter_map(|(number, puzzle)| Some((number, puzzle.ok()?)));
            let readable: Vec<_> = readable.take(MAX_PUZZLES + 1).collect();
            if readable.len() > MAX_PUZZLES {
                return Err(PrintError::TooMany.into());
            }
            readable
                .iter()
                .try_for_each(|(number, one)| add(*number, one.to_document(), readable.len()))?;
        }
        PuzzleSource::Booklet { level, symmetry, count, seed } => {
            for number in 1..=count {
                let puzzle = games::at_level(level, symmetry, (seed, number as u64), &job.cancel)?;
                add(number, puzzle.into_document(String::new()), count)?;
            }
        }
    }
    Ok(output.write(layout.pages(&puzzles).take_while(|_| !job.cancel.is_cancelled()))?)
}
