//! The live verdict on the givens, and one-click Solve.

use std::time::Duration;

use super::task::{Task, Wake};
use super::{App, Notice};
use crate::board::{Cell, CellSet, Grid, Source};
use crate::cancel::{Cancel, Cancelled};
use crate::formats::Edit;
use crate::solver::{Outcome, Solver};
use crate::words::{counted, list, sentence};

/// Nearly every verdict is ready in this time, and waiting for it saves a flash of "Checking".
const VERDICT_PATIENCE: Duration = Duration::from_millis(3);

/// What is known about the givens. It never looks at the player's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Checking,
    /// The check was cancelled.
    Unknown,
    Known(Outcome),
}

impl Verdict {
    pub fn only_solution(self) -> Option<Grid> {
        if let Self::Known(Outcome::Unique(solution)) = self { Some(solution) } else { None }
    }
}

pub struct Solving {
    /// The givens that `outcome` and `checking` are about.
    givens: Option<Grid>,
    outcome: Option<Outcome>,
    pub checking: Task<Result<Outcome, Cancelled>>,
    pub solving: Task<Result<Solved, Cancelled>>,
}

pub struct Solved {
    /// For the givens alone.
    outcome: Outcome,
    /// A solution that keeps the player's digits if there is one, and otherwise any.
    solution: Option<Grid>,
}

impl Solving {
    pub fn new(wake: &Wake) -> Self {
        Self { givens: None, outcome: None, checking: Task::new(wake), solving: Task::new(wake) }
    }

    pub fn verdict(&self) -> Verdict {
        match self.outcome {
            Some(outcome) => Verdict::Known(outcome),
            None if self.checking.is_running() => Verdict::Checking,
            None => Verdict::Unknown,
        }
    }
}

impl App {
    /// Starts on the verdict, if the givens have changed since the last one.
    pub(super) fn check_givens(&mut self) {
        let givens = self.sheet().givens();
        let solving = &mut self.solving;
        if solving.givens.replace(givens) == Some(givens) {
            return;
        }
        solving.checking.stop();
        solving.outcome = givens.has_conflict().then_some(Outcome::Conflict);
        if solving.outcome.is_none() {
            solving.checking.start(move |job| Solver::new(&givens).cancel_on(&job.cancel).solve());
            self.collect_verdict(VERDICT_PATIENCE);
        }
    }

    pub(super) fn solve(&mut self) {
        let mut attempt = self.sheet().clone();
        attempt.erase_all_from(Source::Solver);
        let (givens, attempt) = (attempt.givens(), attempt.values());
        self.solving.solving.start(move |job| solve(&givens, &attempt, &job.cancel));
    }

    pub(super) fn poll_solving(&mut self) {
        self.collect_verdict(Duration::ZERO);
        match self.solving.solving.poll() {
            Some(Ok(Ok(solved))) => self.show_solution(&solved),
            Some(Err(crash)) => self.notify(Notice::lasting("Could not solve", sentence(crash))),
            Some(Ok(Err(Cancelled))) | None => {}
        }
    }

    fn collect_verdict(&mut self, patience: Duration) {
        match self.solving.checking.wait(patience) {
            Some(Ok(outcome)) => self.solving.outcome = outcome.ok(),
            Some(Err(crash)) => self.notify(Notice::lasting("Could not check", sentence(crash))),
            None => {}
        }
    }

    fn show_solution(&mut self, solved: &Solved) {
        self.solving.checking.stop();
        self.solving.outcome = Some(solved.outcome);
        let Some(solution) = solved.solution else {
            let why = match solved.outcome {
                Outcome::Conflict => "Not solved: fix the duplicate clues first.",
                _ => "Not solved: these clues have no solution.",
            };
            self.remark = Some(why.to_owned());
            return;
        };
        let played = self.sheet().digits_from(Source::Player);
        let differs = |&cell: &Cell| played.get(cell) != solution.get(cell);
        let replaced: CellSet = played.filled().iter().filter(differs).collect();
        self.playback = None;
        self.track(|app| app.edit(Edit::Solve, |sheet| sheet.fill(&solution, Source::Solver)));
        if !replaced.is_empty() {
            self.notify(blocked_notice(replaced));
        }
    }
}

fn solve(givens: &Grid, attempt: &Grid, cancel: &Cancel) -> Result<Solved, Cancelled> {
    let outcome = Solver::new(givens).cancel_on(cancel).solve()?;
    let mut solution = outcome.solution().copied();
    if matches!(outcome, Outcome::Multiple(_)) && attempt != givens {
        let keeping = Solver::new(attempt).cancel_on(cancel).solve()?;
        solution = keeping.solution().copied().or(solution);
    }
    Ok(Solved { outcome, solution })
}

fn blocked_notice(replaced: CellSet) -> Notice {
    let which = match replaced.len() {
        1 => format!("your digit in {}", list(replaced.iter(), "and")),
        2..=6 => format!("your digits in {}", list(replaced.iter(), "and")),
        count => format!("{} of yours", counted(count, "digit")),
    };
    Notice::passing(
        "Your digits blocked the solution",
        format!("So it was solved from the clues alone, which replaced {which}. Undo goes back."),
    )
}
