//! Puzzles to order.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::storage::documents::{self, Opened};
use super::workspace::{Content, InputSource};
use super::{AfterConfirm, App, EditAction, Job, JobKind, Owner};
use crate::batch;
use crate::cancel::Cancel;
use crate::formats::Edit;
use crate::generator::{GenerateError, GenerateOptions, Generated};
use crate::phrase::{Phrase, tr};

const FAILURE: Phrase = tr!("could-not-make-a-puzzle");
const MAKE: JobKind = JobKind::new(Owner::Document, &FAILURE).labelled(&tr!("searching-job"));
const FILL: JobKind = JobKind::new(Owner::Board, &FAILURE).labelled(&tr!("filling-the-pattern"));

impl App {
    /// One for the pattern that is being drawn goes on the board. Others are a new document.
    pub(super) fn make(&mut self, options: GenerateOptions, count: usize) {
        let drawn = self.board().pattern;
        let is_fill = count == 1 && drawn.is_some() && drawn == options.pattern;
        let seed = self.dealer.seed();
        let work = move |job: &Job| {
            let made = make_all(&vec![options; count], seed, job);
            job.cancel.check().map(|()| made)
        };
        self.jobs.run(if is_fill { FILL } else { MAKE }, work, move |app, made| {
            match made.as_deref() {
                Err(failure) => app.fail(FAILURE, failure.in_words()),
                // The pattern has been changed meanwhile.
                Ok(_) if is_fill && app.board().pattern != drawn => {}
                Ok([puzzle]) if is_fill => {
                    app.perform(EditAction::SetClues(Edit::FillPattern, puzzle.givens).into())
                }
                Ok(puzzles) => {
                    let Some(mut content) = content_of(puzzles) else { return };
                    // They are for a setter to look over, not a game.
                    content.open_mut().entering = true;
                    app.confirm(AfterConfirm::Open(Box::new(content)));
                }
            }
        });
    }
}

/// Several are a collection, as if they had been pasted.
fn content_of(puzzles: &[Generated]) -> Option<Content> {
    if let [puzzle] = puzzles {
        return Some(Content::untitled(puzzle.clone().into_document(String::new())));
    }
    let lines = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens)).collect();
    match documents::open(&InputSource::pasted(lines), &Cancel::new()).ok()? {
        Opened::Content(content) => Some(*content),
        Opened::Picture(_) => None,
    }
}

/// On all cores. A search that is under way counts for the share of its patience that it has used.
pub(super) fn make_all(
    requests: &[GenerateOptions],
    seed: u64,
    job: &Job,
) -> Result<Vec<Generated>, GenerateError> {
    let (total, finished, furthest) =
        (requests.len() * 100, AtomicUsize::new(0), AtomicUsize::new(0));
    let report = |share: usize| {
        let done = finished.load(Ordering::Relaxed) * 100 + share;
        job.progress(furthest.fetch_max(done, Ordering::Relaxed).max(done), total)
    };
    let watch = |tried, most| report(tried * 100 / most);
    let make = |(number, request): (u64, &GenerateOptions)| {
        request.generate((seed, number), &job.cancel, &watch)
    };
    batch::collect((0..).zip(requests), batch::all_cores(), make, |done| {
        finished.store(done, Ordering::Relaxed);
        Ok(report(0)?)
    })
}
