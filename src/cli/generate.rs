use std::io::{self, Write};

use serde_json::json;

use super::progress::Progress;
use super::report::{Exit, Report};
use super::steps::techniques_named;
use super::{Threads, one_of, run};
use crate::batch;
use crate::board::Symmetry;
use crate::cancel::{Cancel, uncancelled};
use crate::generator::{GenerateOptions, Generated};
use crate::logic::TechniqueSet;
use crate::rating::{self, Level};

#[derive(clap::Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed always gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard they must be [default: as they come]
    #[arg(long, value_parser = one_of(Level::ALL.map(|level| (level.name(), level))))]
    level: Option<Level>,
    /// The symmetry of the clues
    #[arg(long, default_value = "none", value_parser = one_of(symmetries()))]
    symmetry: std::option::Option<Symmetry>,
    /// A technique, or a family, that must be the easiest step at some point
    #[arg(long, value_name = "NAME", value_parser = techniques_named)]
    technique: Option<TechniqueSet>,
    #[command(flatten)]
    threads: Threads,
}

fn symmetries() -> impl IntoIterator<Item = (&'static str, Option<Symmetry>)> {
    [("none", None)]
        .into_iter()
        .chain(Symmetry::ALL.map(|symmetry| (symmetry.name(), Some(symmetry))))
}

impl Generate {
    pub fn run(&self, json: bool) -> Exit {
        let request = GenerateOptions {
            level: self.level,
            symmetry: self.symmetry,
            techniques: self.technique,
            ..GenerateOptions::default()
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let size = if self.level.is_none() && self.technique.is_none() { 64 } else { 1 };
        let chunks = (0..self.count)
            .step_by(size)
            .map(|first| first..self.count.min(first.saturating_add(size as u64)));
        let work = |numbers: std::ops::Range<u64>| {
            let mut report = Report::new(json);
            let mut made =
                numbers.clone().map(|number| request.generate(seed, number, &Cancel::new()));
            let failure =
                made.try_for_each(|puzzle| puzzle.map(|puzzle| print(&puzzle, &mut report))).err();
            (numbers, report, failure)
        };
        let (progress, mut exit) = (Progress::up_to(Some(self.count)), Exit::Passed);
        let result = batch::run(chunks, self.threads.get(), work, |(numbers, report, failure)| {
            progress.advance(numbers.clone().count(), numbers.end);
            progress.suspend(|| {
                io::stdout().write_all(&report.results).map_err(Some)?;
                let Some(failure) = failure else { return Ok(()) };
                run::print_error(failure);
                exit = Exit::Failed;
                Err(None)
            })
        });
        run::written(result.or_else(|error| error.map_or(Ok(()), Err)), exit)
    }
}

fn print(Generated { givens, rating, .. }: &Generated, report: &mut Report) {
    if !report.json {
        return report.line(givens);
    }
    let rating = rating.unwrap_or_else(|| uncancelled(|cancel| rating::rate(givens, cancel)));
    report.object(&json!({ "puzzle": givens.to_string(), "rating": rating.score.number(), "level": rating.level().name() }));
}
