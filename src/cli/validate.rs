use serde::Serialize;

use super::InputArgs;
use super::report::Report;
use super::run::PuzzleCommand;
use crate::board::Conflict;
use crate::formats::Puzzle;
use crate::words::list;

#[derive(clap::Args)]
pub struct Validate {
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
struct Json {
    valid: bool,
    conflicts: Vec<JsonConflict>,
}

#[derive(Serialize)]
pub struct JsonConflict {
    digit: u8,
    house: String,
    cells: Vec<String>,
}

pub fn conflicts(conflicts: &[Conflict]) -> Vec<JsonConflict> {
    let to_json = |conflict: &Conflict| JsonConflict {
        digit: conflict.digit().get(),
        house: conflict.house().to_string(),
        cells: conflict.cells().map(|cell| cell.to_string()).collect(),
    };
    conflicts.iter().map(to_json).collect()
}

pub fn describe(conflict: &Conflict) -> String {
    format!("{conflict} ({})", list(conflict.cells(), "and"))
}

impl PuzzleCommand for Validate {
    const CHUNK: usize = 1024;

    fn input(&self) -> &InputArgs {
        &self.input
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        for puzzle in puzzles {
            let conflicts = puzzle.givens().conflicts();
            let valid = conflicts.is_empty();
            report.fail_unless(valid);
            if report.json {
                report.object(&Json { valid, conflicts: self::conflicts(&conflicts) });
            } else if valid {
                report.line("valid");
            } else {
                let duplicates: Vec<String> = conflicts.iter().map(describe).collect();
                report.line(format_args!("invalid: {}", duplicates.join("; ")));
            }
        }
    }
}
