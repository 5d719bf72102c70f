//! Printing, and saving pages and pictures.

use std::path::PathBuf;
use std::sync::Arc;

use super::{WriteFailure, unless_cancelled, viewer};
use crate::app::collection::ListSnapshot;
use crate::app::make::make_all;
use crate::app::{App, BoardPart, Job, JobKind, Notice, Owner, file_name};
use crate::formats::{Document, Format, Puzzle};
use crate::generator::Recipe;
use crate::phrase::{Phrase, sentence, sentences, tr};
use crate::print::{MAX_PUZZLES, Output, Page, PageLayout, PrintError, PrintedPuzzle, Printing};
use crate::{batch, disk};

const PRINT: JobKind =
    JobKind::new(Owner::Output, &tr!("could-not-print")).labelled(&tr!("drawing"));

/// Which puzzles to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The board on show.
    Board,
    /// Those that the collection's list shows, in its order.
    List,
    /// New ones. While the window is open, a recipe and a number always give the same.
    Recipe(Recipe, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printout {
    Puzzles(Subject, PageLayout),
    Picture(Page),
}

/// All that a job needs of a [`Subject`].
pub(super) enum PuzzleSource {
    /// With its number.
    One(usize, Box<Document>),
    List(Box<ListSnapshot>),
    /// With its seed.
    Recipe(Recipe, u64),
    Ready(Arc<[PrintedPuzzle]>),
}

/// Gives the file, and a clause on each thing that was left out of it.
type Drawing = Box<dyn FnOnce(&Job) -> Result<(Vec<u8>, Vec<Phrase>), WriteFailure> + Send>;

impl App {
    /// Without a path, the result is handed to the system's viewer.
    pub(super) fn print(&mut self, printout: Printout, output: Output, path: Option<PathBuf>) {
        let draw: Drawing = match printout {
            Printout::Picture(page) => Box::new(move |_| Ok((output.write([page])?, Vec::new()))),
            Printout::Puzzles(subject, layout) => {
                let Some(source) = self.puzzle_source(subject) else { return };
                Box::new(move |job| {
                    let puzzles = source.prepare(job)?;
                    let printing = Printing::new(&puzzles, &layout);
                    let pages = printing.pages().enumerate();
                    let pages = pages.map_while(|(done, page)| {
                        job.progress(done, printing.page_count()).ok().and(Some(page))
                    });
                    Ok((output.write(pages)?, printing.left_out.in_words()))
                })
            }
        };
        let can_start_viewer = self.desktop.can_start_programs;
        let write = move |job: &Job| {
            let drawn = draw(job);
            job.cancel.check()?;
            let (bytes, left_out) = drawn?;
            let Some(path) = &job.path else {
                return Ok((viewer::show(&bytes, can_start_viewer)?, left_out));
            };
            disk::write(path, bytes)?;
            Ok((tr!("exported-file", name = file_name(path)), left_out))
        };
        let finish = |app: &mut App, result: Result<(Phrase, Vec<Phrase>), _>| match result {
            Ok((remark, left_out)) => {
                app.messages.say(remark);
                let text = sentences(left_out.iter().map(sentence));
                app.messages.notify(
                    (!left_out.is_empty()).then(|| Notice::caveat(tr!("list-left-out"), text)),
                );
            }
            Err(cause) => app.fail(tr!("could-not-print"), cause),
        };
        self.jobs.run_writing(PRINT, path, |job| unless_cancelled(write(job)), finish);
    }

    pub(super) fn puzzle_source(&self, subject: Subject) -> Option<PuzzleSource> {
        Some(match subject {
            _ if let Some(ready) = self.preview.puzzles_for(subject) => PuzzleSource::Ready(ready),
            Subject::Board => {
                let collection =
                    self.workspace.collection().filter(|_| self.screen.shows_document());
                let number = collection.map_or(1, |collection| collection.key.index + 1);
                let document = self.board().to_document(BoardPart::Whole, Format::Native);
                PuzzleSource::One(number, Box::new(document))
            }
            Subject::List => PuzzleSource::List(Box::new(self.list_snapshot()?)),
            Subject::Recipe(recipe, number) => {
                PuzzleSource::Recipe(recipe, self.preview.seed.wrapping_add(number))
            }
        })
    }
}

impl PuzzleSource {
    /// Makes, solves and rates them, as far as that is needed.
    pub(super) fn prepare(self, job: &Job) -> Result<Arc<[PrintedPuzzle]>, WriteFailure> {
        Ok(match self {
            Self::Ready(puzzles) => puzzles,
            Self::One(number, document) => {
                [PrintedPuzzle::of(*document, number, &job.cancel)?].into()
            }
            Self::List(list) => {
                let list = list.complete(job)?;
                let readable =
                    list.rows().filter_map(|(number, puzzle)| Some((number, puzzle.ok()?)));
                let readable: Vec<(usize, Puzzle)> = readable.take(MAX_PUZZLES + 1).collect();
                if readable.len() > MAX_PUZZLES {
                    return Err(PrintError::TooMany.into());
                }
                let prepare = |(number, (in_file, puzzle)): (usize, &(usize, Puzzle))| {
                    let mut printed =
                        PrintedPuzzle::of(puzzle.to_document(), *in_file, &job.cancel)?;
                    printed.number = number;
                    Ok(printed)
                };
                let report = |done| job.progress(done, readable.len());
                batch::collect((1..).zip(&readable), batch::all_cores(), prepare, report)?.into()
            }
            Self::Recipe(recipe, seed) => {
                let made =
                    recipe.arrange(make_all(&recipe.requests(), seed, job)?, seed, &job.cancel)?;
                (1..)
                    .zip(&made)
                    .map(|(number, puzzle)| PrintedPuzzle::made(puzzle, number))
                    .collect()
            }
        })
    }
}
