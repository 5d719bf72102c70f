//! New puzzles, with the next one kept ready.

use super::task::{Task, Wake};
use super::{App, Departure, Draft};
use crate::board::Sheet;
use crate::formats::Document;
use crate::generator::{Failure, Generated, Request};
use crate::rating::Level;

pub struct Generating {
    /// The last that was asked for.
    request: Request,
    pub task: Task<Result<Generated, Failure>>,
    ready: Option<Generated>,
    /// Whether the user is waiting for `task`, or it is only working ahead.
    pub is_awaited: bool,
}

impl Generating {
    pub fn new(wake: &Wake) -> Self {
        Self { request: Request::default(), task: Task::new(wake), ready: None, is_awaited: false }
    }

    fn start(&mut self) {
        let (request, seed) = (self.request, fastrand::u64(..));
        self.task.start(move |job| request.generate(seed, 0, &job.cancel));
    }

    pub fn stop(&mut self) {
        if std::mem::take(&mut self.is_awaited) {
            self.task.stop();
        }
    }
}

impl Generated {
    pub(super) fn into_document(self, title: String) -> Document {
        let rating = self.rating.map(|rating| rating.to_string()).unwrap_or_default();
        Document { title, rating, ..Sheet::from_givens(&self.givens).into() }
    }
}

impl App {
    pub(super) fn generate(&mut self, request: Request) {
        let state = &mut self.generating;
        let is_other = std::mem::replace(&mut state.request, request) != request;
        state.ready.take_if(|_| is_other);
        if is_other || state.ready.is_none() && !state.task.is_running() {
            state.start();
        }
        state.is_awaited = true;
        self.poll_generating();
    }

    pub(super) fn poll_generating(&mut self) {
        let failure = match self.generating.task.poll() {
            Some(Ok(Ok(puzzle))) => {
                self.generating.ready = Some(puzzle);
                None
            }
            Some(Ok(Err(failure))) => Some(failure.to_string()),
            Some(Err(crash)) => Some(crash.to_string()),
            None => None,
        };
        let state = &mut self.generating;
        if let Some(cause) = failure.filter(|_| std::mem::take(&mut state.is_awaited)) {
            return self.fail("Could not make a puzzle".to_owned(), cause);
        }
        // It waits its turn, so that it cannot take the place of a question being asked.
        if let Some(puzzle) = state.ready.take_if(|_| state.is_awaited && self.prompt.is_none()) {
            state.is_awaited = false;
            state.start();
            let title = format!("{} puzzle", state.request.level.map_or("New", Level::title));
            self.depart(Departure::Open(Box::new(Draft::new(puzzle.into_document(title), None))));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::app::{Action, Activity, Folders};
    use crate::logic::{Technique, TechniqueSet};

    fn app(folder: &tempfile::TempDir) -> App {
        App::new(&Folders::inside(folder.path()), None, Arc::new(|| {}))
    }

    #[test]
    fn the_next_puzzle_is_there_without_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let (mut app, request) =
            (app(&folder), Request { level: Some(Level::Hard), ..Request::default() });
        app.apply(Action::Generate(request));
        while app.generating.task.is_running() {
            app.poll(0.0);
        }
        let first = app.sheet().clone();
        app.apply(Action::Generate(request));
        assert!(!first.is_blank() && *app.sheet() != first);
    }

    #[test]
    fn a_request_that_would_take_ages_can_be_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = app(&folder);
        let techniques = Some(TechniqueSet::only(Technique::Jellyfish));
        app.apply(Action::Generate(Request {
            techniques,
            attempts: u64::MAX,
            ..Request::default()
        }));
        assert!(app.generating.is_awaited && app.activity().is_some());
        app.apply(Action::Cancel);
        assert_ne!(app.activity().map(|(activity, _)| activity), Some(Activity::Generating));
        assert!(!app.generating.task.is_running() && app.sheet().is_blank());
    }
}
