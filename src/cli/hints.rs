use serde::Serialize;

use super::Collection;
use super::report::Report;
use super::run::Answer;
use super::steps::{StepJson, Style, Techniques, strings, techniques_named};
use crate::board::{CandidateSet, Sheet};
use crate::cancel::uncancelled;
use crate::explain;
use crate::formats::Puzzle;
use crate::logic::{self, Obstacle, Rules, Standing, TechniqueSet};
use crate::solver;

#[derive(clap::Args)]
pub struct Hints {
    #[command(flatten)]
    collection: Collection,
    /// List every step of this technique or family, and not just the easiest step
    #[arg(long, value_name = "NAME", value_parser = techniques_named)]
    technique: Option<TechniqueSet>,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    style: Style,
}

#[derive(Serialize)]
struct Json {
    steps: Vec<StepJson>,
    /// Cells with a wrong digit, or whose marks lack the right one.
    mistakes: Vec<String>,
    /// What to know before the steps, or why there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl Answer for Hints {
    const CHUNK: usize = 1;
    const IS_PARAGRAPH: bool = true;

    fn collection(&self) -> &Collection {
        &self.collection
    }

    fn answer(&self, puzzles: &[Puzzle], report: &mut Report) {
        puzzles.iter().for_each(|puzzle| self.hint(&puzzle.to_document().sheet, report));
    }
}

impl Hints {
    fn hint(&self, sheet: &Sheet, report: &mut Report) {
        let outcome = solver::solve(&sheet.givens());
        let solution = outcome.only_solution();
        let mut standing = Standing::of(sheet, solution, CandidateSet::EMPTY);
        let techniques = self.techniques.allowed() & self.technique.unwrap_or(TechniqueSet::ALL);
        let rules = Rules { techniques, is_unique: solution.is_some() };
        let steps = uncancelled(|cancel| match (standing.obstacle, self.technique) {
            (Some(_), _) => Ok(Vec::new()),
            (None, Some(_)) => logic::every(&standing.position, rules, cancel),
            (None, None) => standing.next_step(rules, cancel).map(Vec::from_iter),
        });
        let Standing { position, obstacle, .. } = &standing;
        let text = match obstacle {
            Some(obstacle) => Some(explain::obstacle(*obstacle)),
            None if position.empty_cells().is_empty() => Some("The board is full.".into()),
            None => explain::caveat(&outcome)
                .or(steps.is_empty().then_some("There is no such step here."))
                .map(Into::into),
        };
        if report.json {
            let steps = steps.iter().map(|step| StepJson::of(step, position)).collect();
            let mistakes = strings(obstacle.iter().flat_map(|one| Obstacle::mistakes(*one).iter()));
            return report.object(&Json { steps, mistakes, text });
        }
        text.inspect(|text| report.line(text));
        for (number, step) in (1..).zip(&steps) {
            self.style.print(number, step, position, report);
        }
        report.line("");
    }
}
