//! New games, with the next of each level kept ready.

use chrono::Datelike;
use ninefold_core::{Board, Cancel, Cancelled, Symmetry};
use ninefold_language::{Phrase, tr};
use ninefold_logic::difficulty::Level;
use ninefold_logic::generator::{GenerateError, Generated, PuzzleRequest, daily, unwatched};
use ninefold_logic::techniques::TechniqueSet;

use super::Session;
use super::opening::Arrival;
use crate::app::jobs::Derived;
use crate::app::workspace::{Content, EntryId, Game, GameKind};
use crate::app::{AfterConfirm, JobKind, Jobs, OpenDocument, Owner, Request};

const FAILURE: Phrase = tr!("could-not-make-a-puzzle");
const DEAL: JobKind = JobKind::new(Owner::Holder, &FAILURE).labelled(&tr!("making-a-puzzle"));
const DEAL_AHEAD: JobKind = JobKind::new(Owner::Background, &FAILURE);

pub type Dealt = Result<Generated, GenerateError>;

pub struct Dealer {
    /// The source of the seed for every random puzzle, so that a test can fix them all.
    rng: fastrand::Rng,
    /// The seed of the games' series.
    series: u64,
    /// The next game of each level, and of each other kind that has been asked for.
    spares: Vec<SpareGame>,
}

/// A game that is made in advance. It is the same puzzle whether or not it is ready when it is asked for.
struct SpareGame {
    kind: GameKind,
    /// Its number in the series.
    number: u64,
    puzzle: Derived<u64, Dealt>,
}

impl SpareGame {
    fn first(kind: GameKind) -> Self {
        Self { kind, number: 0, puzzle: Derived::default() }
    }
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        let spares = Level::ALL.map(|level| SpareGame::first(GameKind::at(level))).into();
        Self { rng: fastrand::Rng::with_seed(seed), series: seed, spares }
    }

    pub fn seed(&mut self) -> u64 {
        self.rng.u64(..)
    }

    /// The seed that `seed` will give next.
    pub fn next_seed(&self) -> u64 {
        self.rng.clone().u64(..)
    }

    /// Makes the games that are not ready, one at a time, so as to leave the other cores to the user.
    pub fn deal_ahead(&mut self, jobs: &Jobs) {
        let series = self.series;
        for SpareGame { kind, number, puzzle } in &mut self.spares {
            let kind = *kind;
            puzzle.update(Some(*number), jobs, DEAL_AHEAD, move |number, job| {
                kind.generate((series, number), &job.cancel)
            });
            if puzzle.is_running() {
                return;
            }
        }
    }

    /// Takes the next game of a kind: its seed and number, and the puzzle if that is ready.
    fn take(&mut self, kind: GameKind) -> ((u64, u64), Option<Dealt>) {
        let Some(spare) = self.spares.iter_mut().find(|spare| spare.kind == kind) else {
            return ((self.seed(), 0), None);
        };
        spare.number += 1;
        ((self.series, spare.number - 1), std::mem::take(&mut spare.puzzle).into_value())
    }

    /// Returns the request to open a puzzle that has been dealt.
    pub fn hand_over(&mut self, kind: GameKind, puzzle: Dealt) -> Request {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(failure) => return Request::fail(FAILURE, failure.in_words()),
        };
        // A kind may be too rare to make, so it gets a spare only once a game of it has been found.
        let next = kind.next();
        if self.spares.iter().all(|spare| spare.kind != next) {
            self.spares.push(SpareGame::first(next));
        }
        let mut open_document =
            OpenDocument::new(Board::from_clue_grid(&puzzle.clues).into(), None);
        open_document.game =
            Some(Game { kind: Some(kind), level: Some(kind.level()), ..Game::NEW });
        // A random puzzle is not worth keeping until it is played, since another would do as well. A day
        // has only one puzzle, so that goes into the library at once.
        if !matches!(kind, GameKind::Daily(..)) {
            return Request::open(Content::Single(open_document));
        }
        open_document.entry = Some(EntryId::random());
        Request::Leave(AfterConfirm::OpenAndKeep(Box::new(Content::Single(open_document))))
    }
}

impl GameKind {
    /// A game at `level`, with the rotational symmetry of most printed puzzles.
    pub const fn at(level: Level) -> Self {
        Self::Level(level, Some(Symmetry::Rotational))
    }

    /// What to deal after a game of this kind.
    pub fn next(self) -> Self {
        if let Self::Daily(_, level) = self { Self::at(level) } else { self }
    }

    fn level(self) -> Level {
        match self {
            Self::Level(level, _) | Self::Daily(_, level) => level,
            Self::Needing(technique) => Level::of(technique),
        }
    }

    fn generate(self, seed_and_number: (u64, u64), cancel: &Cancel) -> Result<Dealt, Cancelled> {
        let (level, techniques, symmetry) = match self {
            Self::Daily(date, level) => {
                let clues = daily::puzzle(date.num_days_from_ce().unsigned_abs(), level);
                return Ok(Ok(Generated { clues, difficulty: None, exercise: None }));
            }
            Self::Level(level, symmetry) => (Some(level), None, symmetry),
            // A beginner's game should have plenty of clues, as Easy does.
            Self::Needing(technique) if Level::of(technique) == Level::Easy => {
                (Some(Level::Easy), None, Some(Symmetry::Rotational))
            }
            Self::Needing(technique) => {
                (None, Some(TechniqueSet::only(technique)), Some(Symmetry::Rotational))
            }
        };
        let request = PuzzleRequest { level, techniques, symmetry, ..PuzzleRequest::default() };
        let puzzle = request.generate(seed_and_number, cancel, &unwatched);
        cancel.check().map(|()| puzzle)
    }
}

impl Session {
    pub(in crate::app) fn deal(&mut self, kind: GameKind, jobs: &Jobs) -> Option<Request> {
        let (seed, ready) = self.dealer.take(kind);
        if let Some(puzzle) = ready {
            self.stop_opening();
            return Some(self.dealer.hand_over(kind, puzzle));
        }
        self.opening = jobs
            .start(DEAL, move |job| Ok(Arrival::Dealt(kind, kind.generate(seed, &job.cancel)?)));
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    use ninefold_logic::techniques::Technique;

    use super::*;
    use crate::app::{Action, App, Environment, GameAction};

    fn app(folder: &tempfile::TempDir) -> App {
        App::new(&Environment::self_contained(folder.path(), 1), None, Arc::new(|| {}))
    }

    fn wait_until(app: &mut App, is_done: impl Fn(&App) -> bool) {
        let started = Instant::now();
        while !is_done(app) {
            assert!(started.elapsed() < Duration::from_secs(120), "no puzzle was made");
            app.poll(0.0);
        }
    }

    fn has_all_spares(app: &App) -> bool {
        app.session.dealer.spares.iter().all(|spare| spare.puzzle.value().is_some())
    }

    #[test]
    fn a_new_game_of_any_level_is_there_without_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let (mut app, mut dealt) = (app(&folder), Vec::new());
        for level in Level::ALL.into_iter().chain([Level::Hard]) {
            wait_until(&mut app, has_all_spares);
            app.apply(GameAction::New(GameKind::at(level)));
            assert!(app.clues().grid.clue_count() > 16 && !dealt.contains(&app.clues()));
            dealt.push(app.clues());
        }
    }

    #[test]
    fn a_game_is_the_same_whether_or_not_it_was_ready() {
        let [hurried, patient] = [false, true].map(|waits| {
            let folder = tempfile::tempdir().unwrap();
            let mut app = app(&folder);
            wait_until(&mut app, |app| !waits || has_all_spares(app));
            app.apply(GameAction::New(GameKind::at(Level::Expert)));
            wait_until(&mut app, |app| !app.clues().is_empty());
            app.clues()
        });
        assert_eq!(hurried, patient);
    }

    #[test]
    fn a_request_that_would_take_ages_can_be_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = app(&folder);
        app.apply(GameAction::New(GameKind::Needing(Technique::SkLoop)));
        let job = app.jobs.foreground().unwrap();
        assert_eq!(job.kind, DEAL);
        app.apply(Action::Cancel);
        assert!(job.cancel.is_cancelled() && app.workspace().board().is_blank());
    }
}
