//! Exporting in other programs' formats, and saying what those leave out.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use ninefold_collection::{Hardness, ListFormat};
use ninefold_core::{Cancelled, Document};
use ninefold_formats::{Format, Puzzle, titled_line};
use ninefold_language::{Phrase, file_name, sentences, tr};
use ninefold_system::batch;
use ninefold_system::disk::Replacement;

use super::{Printing, WriteFailure, unless_cancelled};
use crate::app::collection::{CompleteList, ListSnapshot};
use crate::app::prompt::Target;
use crate::app::session::{SAVE, save_failure};
use crate::app::storage::documents::{self, Expecting};
use crate::app::{Job, JobKind, Jobs, Notice, Owner, Request};

const EXPORT_LIST: JobKind =
    JobKind::new(Owner::Output, &tr!("could-not-export")).labelled(&tr!("exporting"));
const LEFT_OUT: Phrase = tr!("work-left-out");

/// How the export of a list went.
#[derive(Default)]
struct ExportTally {
    written: usize,
    unreadable: usize,
    /// Puzzles whose digits or notes the format could not hold.
    stripped: usize,
    /// Puzzles with unsaved work that are not in the list.
    unlisted: usize,
}

impl Printing {
    pub(in crate::app) fn export(
        &mut self,
        format: Format,
        document: Box<Document>,
        path: PathBuf,
        expecting: Expecting,
        jobs: &Jobs,
    ) {
        self.writing.push(jobs.start(SAVE, move |_| {
            if let Err(error) =
                documents::save(&path, format, Document::clone(&document), &expecting)
            {
                return Ok(vec![save_failure(error, path, Target::Export(format, document))]);
            }
            let said = Request::Say(tr!("exported-file", name = file_name(&path)));
            Ok([said].into_iter().chain(left_out(format, &document).map(Request::Notify)).collect())
        }));
    }

    pub(in crate::app) fn export_list(
        &mut self,
        list: ListSnapshot,
        format: ListFormat,
        path: PathBuf,
        jobs: &Jobs,
    ) {
        self.writing.push(jobs.start_writing(EXPORT_LIST, Some(path.clone()), move |job| {
            let name = file_name(&path);
            Ok(match unless_cancelled(write_list(list, format, &path, job))? {
                Ok(tally) => {
                    let said = Request::Say(tr!("exported-puzzles", count = tally.written, name));
                    [said]
                        .into_iter()
                        .chain(tally.caveat(format.of_each_puzzle()).map(Request::Notify))
                        .collect()
                }
                Err(cause) => vec![Request::fail(tr!("could-not-export-file", name), cause)],
            })
        }));
    }
}

/// A caveat, if the format cannot hold all of the document.
pub fn left_out(format: Format, document: &Document) -> Option<Notice> {
    if document.board.clues().is_sukaku() && !format.holds_sukaku() {
        let text = tr!("format-drops-sukaku");
        return Some(Notice::caveat(tr!("the-candidates-were-left-out"), text));
    }
    let text = if format.spec().keeps_progress {
        tr!("format-keeps-candidates")
    } else {
        tr!("format-keeps-digits")
    };
    format.drops_work_of(&document.board).then(|| Notice::caveat(LEFT_OUT, text))
}

fn write_list(
    list: ListSnapshot,
    format: ListFormat,
    path: &Path,
    job: &Job,
) -> Result<ExportTally, WriteFailure> {
    // Refuse to write over the source. The list may be filtered, and lacks whatever else that file holds.
    if list.is_read_from(path) {
        return Err(tr!("exporting-over-source").into());
    }
    // Open the file first, so that the user hears that it cannot be written before minutes of rating, not
    // after.
    let mut file = BufWriter::new(Replacement::of(path)?);
    let list = list.complete(job)?;
    let mut tally = ExportTally { unlisted: list.unlisted_work(), ..ExportTally::default() };
    let puzzles = list.rows().filter_map(|(_, puzzle)| {
        let board = puzzle.as_ref().ok().and_then(|puzzle| puzzle.board());
        tally.stripped +=
            usize::from(board.is_some_and(|board| format.of_each_puzzle().drops_work_of(&board)));
        *if puzzle.is_ok() { &mut tally.written } else { &mut tally.unreadable } += 1;
        puzzle.ok()
    });
    let pieces: Box<dyn Iterator<Item = String>> = match format {
        ListFormat::Puzzles(Format::Line) => Box::new(puzzles.map(|puzzle| titled_line(&puzzle))),
        ListFormat::Puzzles(format) => Box::new(format.pieces(puzzles, None)),
        ListFormat::Table => {
            let header = ninefold_collection::table_header(puzzles.map(|puzzle| puzzle.title()));
            Box::new([header].into_iter().chain(table_rows(&list, job)?))
        }
    };
    for (done, piece) in pieces.enumerate() {
        job.progress(done, list.row_count() + 2)?;
        file.write_all(piece.as_bytes())?;
    }
    if tally.written == 0 {
        return Err(tr!("list-is-empty").into());
    }
    let file = file.into_inner().map_err(|error| error.into_error())?;
    file.commit()?;
    Ok(tally)
}

fn table_rows(list: &CompleteList, job: &Job) -> Result<Vec<String>, Cancelled> {
    let readable = list.rows().filter_map(|(number, puzzle)| Some((number, puzzle.ok()?)));
    let row = |(number, puzzle): (usize, Puzzle)| {
        let unknown = Hardness::default();
        ninefold_collection::table_row(
            &puzzle,
            list.hardness(number, &puzzle).unwrap_or(&unknown),
            &job.cancel,
        )
    };
    batch::collect(readable, batch::all_cores(), row, |done| job.progress(done, list.row_count()))
}

impl ExportTally {
    fn caveat(&self, format: Format) -> Option<Notice> {
        let stripped = if format.spec().keeps_progress {
            tr!("list-drops-colours", count = self.stripped)
        } else {
            tr!("list-drops-work", count = self.stripped)
        };
        let parts = [
            (self.stripped, stripped),
            (self.unlisted, tr!("list-lacks-work", count = self.unlisted)),
            (self.unreadable, tr!("list-has-unreadable", count = self.unreadable)),
        ];
        let said = parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
        let said: Vec<Phrase> = said.collect();
        let heading =
            if self.stripped + self.unlisted > 0 { LEFT_OUT } else { tr!("list-left-out") };
        (!said.is_empty()).then(|| Notice::caveat(heading, sentences(said)))
    }
}
