//! One-click Solve.

use super::{App, Job, JobKind, Notice, Owner};
use crate::board::{Cell, CellSet, Clues, Grid, Source};
use crate::cancel::{Cancel, Cancelled};
use crate::formats::Edit;
use crate::phrase::{CellNames, all_cells, phrase};
use crate::solver::{Outcome, Solver};
use crate::words::counted;

const SOLVE: JobKind = JobKind::new(Owner::Board, "Could not solve").labelled("Solving…");

impl App {
    pub(super) fn solve(&mut self) {
        if !self.screen.edits_document() {
            self.show_document();
        }
        self.analysis.resume();
        self.refresh();
        let mut attempt = self.workspace.sheet().clone();
        attempt.erase_all_from(Source::Solver);
        let (clues, attempt) = (attempt.clues(), attempt.values());
        let work =
            move |job: &Job| job.progress(0, 1).and_then(|()| solve(&clues, &attempt, &job.cancel));
        self.jobs.run(SOLVE, work, Self::show_solution);
    }

    fn show_solution(&mut self, solution: Option<Grid>) {
        let sheet = self.workspace.sheet();
        let Some(solution) = solution else {
            return self.messages.say(match sheet.givens().has_conflict() {
                true => "Not solved: fix the duplicate clues first.",
                false => "Not solved: these clues have no solution.",
            });
        };
        let played = sheet.digits_from(Source::Player);
        let differs = |&cell: &Cell| played.get(cell) != solution.get(cell);
        let replaced: CellSet = played.filled().iter().filter(differs).collect();
        self.workspace.edit(Edit::Solve, |sheet| sheet.fill(&solution, Source::Solver));
        // A notice about the board must come after the change, which takes the older ones away.
        self.refresh();
        let names = self.settings().cell_names();
        self.messages.notify((!replaced.is_empty()).then(|| blocked_notice(replaced, names)));
    }
}

/// A solution that keeps the player's digits if there is one, and otherwise any.
fn solve(clues: &Clues, attempt: &Grid, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    let outcome = Solver::of(clues).cancel_on(cancel).solve()?;
    let mut solution = outcome.solution().copied();
    if matches!(outcome, Outcome::Multiple(_)) && *attempt != clues.givens {
        let keeping = Solver::of(&clues.with_givens(*attempt)).cancel_on(cancel).solve()?;
        solution = keeping.solution().copied().or(solution);
    }
    Ok(solution)
}

fn blocked_notice(replaced: CellSet, names: CellNames) -> Notice {
    let which = match replaced.len() {
        1 => phrase!("your digit in {cell}", cell = all_cells(replaced)),
        2..=6 => phrase!("your digits in {cells}", cells = all_cells(replaced)),
        count => phrase!("{digits} of yours", digits = counted(count, "digit")),
    };
    let text = phrase!(
        "So it was solved from the clues alone, which replaced {which}. Undo goes back.",
        which
    );
    Notice::about_board("Your digits blocked the solution", names.write(&text))
}
