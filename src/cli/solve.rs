use serde::Serialize;

use super::Collection;
use super::report::Report;
use super::run::{Answer, givens};
use crate::board::Grid;
use crate::formats::Puzzle;
use crate::solver::{self, Outcome};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    collection: Collection,
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    solution: Option<String>,
}

impl Answer for Solve {
    const CHUNK: usize = 512;

    fn collection(&self) -> &Collection {
        &self.collection
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        report.results.reserve(82 * puzzles.len());
        solver::solve_all(&givens(puzzles)).iter().for_each(|outcome| print(outcome, report));
    }
}

fn print(outcome: &Outcome, report: &mut Report) {
    let (status, ending) = match outcome {
        Outcome::Unique(_) => ("unique", "\n"),
        Outcome::Multiple(_) => ("multiple", " multiple solutions\n"),
        Outcome::Unsolvable => ("unsolvable", "no solution\n"),
        Outcome::Conflict => ("conflict", "no solution\n"),
    };
    report.fail_unless(matches!(outcome, Outcome::Unique(_)));
    if report.json {
        return report.object(&Json { status, solution: outcome.solution().map(Grid::to_string) });
    }
    if let Some(solution) = outcome.solution() {
        report.results.extend_from_slice(&solution.to_ascii());
    }
    report.results.extend_from_slice(ending.as_bytes());
}
