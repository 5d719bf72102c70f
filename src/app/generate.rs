//! New puzzles, with the next one kept ready.

use super::files::OPEN;
use super::jobs::Derived;
use super::workspace::Content;
use super::{AfterConfirm, App, JobKind, Owner};
use crate::board::Sheet;
use crate::cancel::{Cancel, Cancelled};
use crate::formats::Document;
use crate::generator::{GenerateError, GenerateOptions, Generated};
use crate::rating::Level;

const FAILURE: &str = "Could not make a puzzle";
pub(super) const GENERATE: JobKind =
    JobKind::new(Owner::Document, FAILURE).labelled("Making a puzzle…");
const GENERATE_AHEAD: JobKind = JobKind::new(Owner::Background, FAILURE);

pub struct Generator {
    /// All that the app leaves to chance comes from here, so that a test can fix it.
    rng: fastrand::Rng,
    /// Another of the kind that was last asked for.
    spare: Derived<GenerateOptions, Result<Generated, GenerateError>>,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), spare: Derived::default() }
    }

    pub fn seed(&mut self) -> u64 {
        self.rng.u64(..)
    }

    pub fn poll(&mut self) {
        self.spare.poll();
    }
}

impl Generated {
    pub(super) fn into_document(self, title: String) -> Document {
        let rating = self.rating.map(|rating| rating.score.to_string()).unwrap_or_default();
        Document { title, rating, ..Sheet::from_givens(&self.givens).into() }
    }
}

impl App {
    pub(super) fn generate(&mut self, options: GenerateOptions) {
        // The user wants whichever puzzle was asked for last.
        self.jobs.stop(OPEN);
        self.jobs.stop(GENERATE);
        let (spare, seed) = (std::mem::take(&mut self.generator.spare), self.generator.seed());
        let is_suitable = spare.key() == Some(&options);
        match spare.into_value().filter(|_| is_suitable) {
            Some(puzzle) => self.open_generated(options, puzzle),
            None => self.jobs.run(
                GENERATE,
                move |job| generate(options, seed, &job.cancel),
                move |app, puzzle| app.open_generated(options, puzzle),
            ),
        }
    }

    fn open_generated(
        &mut self,
        options: GenerateOptions,
        puzzle: Result<Generated, GenerateError>,
    ) {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(failure) => return self.fail(FAILURE, failure),
        };
        let seed = self.generator.seed();
        self.generator.spare.update(
            Some(options),
            &self.jobs,
            GENERATE_AHEAD,
            move |options, job| generate(options, seed, &job.cancel),
        );
        let title = format!("{} puzzle", options.level.map_or("New", Level::title));
        self.confirm(AfterConfirm::Open(Box::new(Content::untitled(puzzle.into_document(title)))));
    }
}

fn generate(
    options: GenerateOptions,
    seed: u64,
    cancel: &Cancel,
) -> Result<Result<Generated, GenerateError>, Cancelled> {
    let puzzle = options.generate(seed, 0, cancel);
    cancel.check().map(|()| puzzle)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    use super::*;
    use crate::app::{Action, Environment, PuzzleAction};
    use crate::logic::{Technique, TechniqueSet};

    fn app(folder: &tempfile::TempDir) -> App {
        App::new(&Environment::self_contained(folder.path(), 1), None, Arc::new(|| {}))
    }

    #[test]
    fn the_next_puzzle_is_there_without_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let options = GenerateOptions { level: Some(Level::Hard), ..GenerateOptions::default() };
        let (mut app, started) = (app(&folder), Instant::now());
        app.apply(PuzzleAction::Generate(options));
        while app.generator.spare.value().is_none() {
            assert!(started.elapsed() < Duration::from_secs(120), "no spare puzzle was made");
            app.poll(0.0);
        }
        let first = app.clues();
        app.apply(PuzzleAction::Generate(options));
        assert!(first.givens.clue_count() > 16 && app.clues() != first);
    }

    #[test]
    fn a_request_that_would_take_ages_can_be_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = app(&folder);
        let techniques = Some(TechniqueSet::only(Technique::Jellyfish));
        let options =
            GenerateOptions { techniques, attempts: u64::MAX, ..GenerateOptions::default() };
        app.apply(PuzzleAction::Generate(options));
        let job = app.jobs.foreground().unwrap();
        assert_eq!(job.kind, GENERATE);
        app.apply(Action::Cancel);
        assert!(job.cancel.is_cancelled() && app.workspace.sheet().is_blank());
    }
}
