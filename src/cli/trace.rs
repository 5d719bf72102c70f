use serde::Serialize;

use super::report::Report;
use super::run::PuzzleCommand;
use super::{InputArgs, events};
use crate::board::Grid;
use crate::formats::Puzzle;
use crate::search::{Method, Search, Status};
use crate::solver;
use crate::words::counted;

/// Without `--at`, a search gives up here rather than run for years.
const MAX_PLACEMENTS: u64 = 2_000_000_000;

#[derive(clap::Args)]
pub struct TraceCommand {
    #[command(flatten)]
    input: InputArgs,
    /// How to search
    #[arg(long, value_enum, default_value_t = MethodName::Backtrack)]
    method: MethodName,
    /// Stop just after the Nth placement [default: 2000000000]
    #[arg(long, value_name = "N")]
    at: Option<u64>,
    /// First print a line for each move, such as `place r1c3 1` or `erase r1c3 1`
    #[arg(long)]
    events: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    /// The first empty cell in row order, digits 1 to 9, undo at a dead end
    Backtrack,
    /// Fill forced cells, then guess where there are fewest candidates
    Smart,
}

#[derive(Serialize)]
struct Json {
    solved: bool,
    placements: u64,
    grid: String,
    backtracks: u64,
    guesses: u64,
    finished: bool,
}

impl PuzzleCommand for TraceCommand {
    const CHUNK: usize = 1;

    fn input(&self) -> &InputArgs {
        &self.input
    }

    fn prints_events(&self) -> bool {
        self.events
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        for puzzle in puzzles {
            if puzzle.is_sukaku() {
                report.refuse(
                    "a search starts from digits, and this is a Sukaku; use explain".into(),
                );
            } else {
                self.trace(puzzle.givens(), report);
            }
        }
    }
}

impl TraceCommand {
    fn trace(&self, givens: &Grid, report: &mut Report) {
        let method = match self.method {
            MethodName::Backtrack => Method::Backtracking,
            MethodName::Smart => Method::Smart,
        };
        let last = self.at.unwrap_or(MAX_PLACEMENTS);
        let mut search = Search::new(method, givens);
        if self.events {
            _ = events::trace(&mut search, last);
        } else {
            search.run_until(|search| search.counts().placements >= last);
        }

        // A search stops at its first solution, or earlier, so it cannot tell how many there are.
        let solutions = solver::count(givens, 2);
        report.fail_unless(solutions > 0);
        let (status, counts) = (search.status(), search.counts());
        let placements = counted(counts.placements, "placement");
        if status == Status::Running && counts.placements == last && self.at.is_none() {
            report.messages.push(format!("gave up after {placements}; use --at to go further"));
        }
        if report.json {
            return report.object(&Json {
                solved: status == Status::Solved,
                placements: counts.placements,
                grid: search.grid().to_string(),
                backtracks: counts.backtracks,
                guesses: counts.guesses,
                finished: status != Status::Running,
            });
        }
        let result = match status {
            Status::Solved if solutions > 1 => "found one of several solutions",
            Status::Solved => "solved",
            Status::NoSolution => "no solution",
            Status::Running => "stopped",
        };
        let backtracks = counted(counts.backtracks, "backtrack");
        report
            .line(format_args!("{result} after {placements} and {backtracks}: {}", search.grid()));
    }
}
