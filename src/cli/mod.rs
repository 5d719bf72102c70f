//! The console program. `docs/command-line.md` is its contract.

mod check;
mod convert;
mod count;
mod events;
mod explain;
mod generate;
mod hints;
mod inputs;
mod manual;
mod print;
mod progress;
mod rate;
mod report;
mod run;
mod solve;
mod steps;
mod trace;
mod validate;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::batch;
use crate::solver::InstructionSet;

/// Check, solve, explain, rate, generate and print 9×9 Sudoku puzzles.
#[derive(Parser)]
#[command(
    name = "ninefold-cli",
    version = version(),
    after_help = "Exit status: 0 if every puzzle passed, 1 if one did not, \
                  2 for wrong usage or unreadable input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object for each puzzle, each on its own line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the duplicates in rows, columns and boxes
    Validate(run::WithNumbering<validate::Validate>),
    /// Print the solution, and say if it is not the only one
    Solve(run::WithNumbering<solve::Solve>),
    /// Count the solutions
    Count(run::WithNumbering<count::Count>),
    /// Run a search step by step and summarise it
    Trace(run::WithNumbering<trace::TraceCommand>),
    /// Say what is wrong with a puzzle, and how it could be repaired
    Check(run::WithNumbering<check::Check>),
    /// Solve by logic, and give the reason for every step
    Explain(run::WithNumbering<explain::Explain>),
    /// Give the easiest next step in a position, or every step of one technique
    Hints(run::WithNumbering<hints::HintsCommand>),
    /// Rate difficulty on the scale of Sudoku Explainer
    Rate(run::WithNumbering<rate::Rate>),
    /// Make puzzles that have exactly one solution
    Generate(generate::Generate),
    /// Lay puzzles out on pages, as PDF, SVG or PNG
    Print(print::Print),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Print the script with which a shell completes these commands
    Completions(manual::Completions),
    /// Write the manual pages of these commands into a folder
    ManPages(manual::ManPages),
}

/// The arguments of every command that reads puzzles.
#[derive(Args)]
struct InputArgs {
    /// A file, a puzzle as text, or - for standard input, which is also the default
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    fn get(&self) -> NonZeroUsize {
        self.threads.and_then(|n| NonZeroUsize::new(n.into())).unwrap_or_else(batch::all_cores)
    }
}

/// Reads one of some names as the value beside it.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (impl Into<PossibleValue>, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(PossibleValue, T)> =
        choices.into_iter().map(|(name, value)| (name.into(), value)).collect();
    let names = PossibleValuesParser::new(choices.iter().map(|(name, _)| name.clone()));
    names.try_map(move |name| {
        choices
            .iter()
            .find(|(known, _)| known.get_name() == name)
            .map(|(_, value)| *value)
            .ok_or("unknown name")
    })
}

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    let exit = InstructionSet::requested().map_or_else(run::fail, |_| run(Arguments::parse()));
    ExitCode::from(exit as u8)
}

fn version() -> String {
    format!("{} ({})", env!("CARGO_PKG_VERSION"), InstructionSet::in_use().name())
}

fn run(Arguments { command, json }: Arguments) -> report::Exit {
    match command {
        Command::Validate(command) => command.run(json),
        Command::Solve(command) => command.run(json),
        Command::Count(command) => command.run(json),
        Command::Trace(command) => command.run(json),
        Command::Check(command) => command.run(json),
        Command::Explain(command) => command.run(json),
        Command::Hints(command) => command.run(json),
        Command::Rate(command) => command.run(json),
        Command::Generate(command) => command.run(json),
        Command::Print(command) => command.run(),
        Command::Convert(command) => command.run(json),
        Command::Completions(command) => command.run(),
        Command::ManPages(command) => command.run(),
    }
}
