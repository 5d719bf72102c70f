//! Copying and exporting in other programs' formats, and saying what those leave out.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::save::SAVE;
use super::{WriteFailure, io_failure, unless_cancelled};
use crate::app::collection::ListSnapshot;
use crate::app::prompt::Target;
use crate::app::storage::documents::{self, Expecting};
use crate::app::{App, BoardPart, Job, JobKind, Notice, Owner, file_name};
use crate::disk::Replacement;
use crate::formats::{Document, Format};
use crate::words::counted;

const EXPORT_LIST: JobKind = JobKind::new(Owner::Output, "Could not export").labelled("Exporting");
const LEFT_OUT: &str = "Some of your work was left out";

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

impl App {
    pub(super) fn copy(&mut self, part: BoardPart, format: Format) {
        let document = self.board().to_document(part, format);
        let what = if part == BoardPart::Clues { "clues" } else { "board" };
        self.messages.say(match format {
            Format::Line => format!("Copied the {what}"),
            _ => format!("Copied the {what}: {}", format.spec().label),
        });
        self.messages.notify(left_out(format, &document));
        let text = format.write(&[document.into()]);
        self.desktop.set_clipboard(text.trim_end_matches('\n').to_owned());
    }

    pub(super) fn export(
        &mut self,
        format: Format,
        document: Box<Document>,
        path: PathBuf,
        expecting: Expecting,
    ) {
        if !self.finish_saving() {
            return;
        }
        let (copy, destination) = (Document::clone(&document), path.clone());
        let save = move |_: &_| Ok(documents::save(&destination, format, copy, &expecting));
        self.jobs.run_writing(SAVE, None, save, move |app, result| match result {
            Ok(_) => {
                app.messages.say(format!("Exported {}", file_name(&path)));
                app.messages.notify(left_out(format, &document));
            }
            Err(error) => app.report_save_error(error, path, Target::Export(format, document)),
        });
    }

    pub(super) fn export_list(&mut self, format: Format, path: PathBuf) {
        let heading = format!("Could not export {}", file_name(&path));
        // Not the open puzzle's file, which is another once that puzzle has been saved.
        let source =
            self.workspace.collection().and_then(|collection| collection.source.origin(false));
        let source = source.and_then(|origin| origin.path.canonicalize().ok());
        if source.is_some() && source == path.canonicalize().ok() {
            // The list may leave out puzzles, and leaves out whatever else the file holds.
            return self.fail(heading, "it is the collection that is open, so choose another name");
        }
        let Some(list) = self.list_snapshot() else { return };
        let (name, destination) = (file_name(&path), path.clone());
        let write = move |job: &Job| unless_cancelled(write_list(list, format, &destination, job));
        self.jobs.run_writing(EXPORT_LIST, Some(path), write, move |app, result| match result {
            Ok(tally) => {
                app.messages
                    .say(format!("Exported {} to {name}", counted(tally.written, "puzzle")));
                app.messages.notify(tally.caveat(format));
            }
            Err(cause) => app.fail(heading, cause),
        });
    }
}

fn left_out(format: Format, document: &Document) -> Option<Notice> {
    if document.sheet.clues().is_sukaku() && !format.holds_sukaku() {
        let text = "That format holds only digits. One line or a candidate grid keeps a Sukaku.";
        return Some(Notice::caveat("The candidates were left out", text));
    }
    let kept = if format.spec().progress { "digits and candidates" } else { "digits" };
    let text = format!("That format holds only {kept}. Save keeps everything.");
    format.drops_work_of(&document.sheet).then(|| Notice::caveat(LEFT_OUT, text))
}

fn write_list(
    list: ListSnapshot,
    format: Format,
    path: &Path,
    job: &Job,
) -> Result<ExportTally, WriteFailure> {
    // A file that cannot be written should be heard of before minutes of rating, not after.
    let mut file = BufWriter::new(Replacement::of(path).map_err(io_failure)?);
    let list = list.complete(job)?;
    let mut tally = ExportTally { unlisted: list.unlisted_work(), ..ExportTally::default() };
    let puzzles = list.rows().filter_map(|puzzle| {
        let sheet = puzzle.as_ref().ok().and_then(|puzzle| puzzle.sheet());
        tally.stripped += usize::from(sheet.is_some_and(|sheet| format.drops_work_of(sheet)));
        *if puzzle.is_ok() { &mut tally.written } else { &mut tally.unreadable } += 1;
        puzzle.ok()
    });
    for (done, piece) in format.pieces(puzzles).enumerate() {
        job.progress(done, list.row_count() + 2)?;
        file.write_all(piece.as_bytes()).map_err(io_failure)?;
    }
    if tally.written == 0 {
        return Err("the list has no puzzle in it".into());
    }
    let file = file.into_inner().map_err(|error| io_failure(error.into_error()))?;
    file.commit().map_err(io_failure)?;
    Ok(tally)
}

impl ExportTally {
    fn caveat(&self, format: Format) -> Option<Notice> {
        let puzzles = |count| counted(count, "puzzle");
        let stripped = match format.spec().progress {
            true => format!(
                "That format has no place for the corner candidates or colours on {}.",
                puzzles(self.stripped)
            ),
            false => format!(
                "That format holds only clues, so the work on {} is not in the file. A candidate grid keeps digits and candidates.",
                puzzles(self.stripped)
            ),
        };
        let sentences = [
            (self.stripped, stripped),
            (
                self.unlisted,
                format!(
                    "The list did not include {} that you have worked on.",
                    puzzles(self.unlisted)
                ),
            ),
            (self.unreadable, format!("{} could not be read.", puzzles(self.unreadable))),
        ];
        let said = sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
        let text = said.collect::<Vec<_>>().join(" ");
        let heading = if self.stripped + self.unlisted > 0 {
            LEFT_OUT
        } else {
            "Some of the list was left out"
        };
        (!text.is_empty()).then(|| Notice::caveat(heading, text))
    }
}
