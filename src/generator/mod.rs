//! Making puzzles. A seed and a number always give the same puzzle, on any machine.

pub mod games;
mod minimal;
mod rng;

use crate::board::{Grid, Position, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{self, Family, Path, Rules, Step, Technique, TechniqueSet};
use crate::rating::{self, Level, Rating};
use rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenerateOptions {
    pub level: Option<Level>,
    pub symmetry: Option<Symmetry>,
    /// One of these must be the easiest step at some point.
    pub techniques: Option<TechniqueSet>,
    /// How many puzzles to try before giving up.
    pub attempts: u64,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { level: None, symmetry: None, techniques: None, attempts: 50_000 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Grid,
    /// Known if a level was asked for.
    pub rating: Option<Rating>,
    /// If a technique was asked for, where it is the easiest step.
    pub exercise: Option<(Position, Step)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("none of {} puzzles was of the kind asked for", crate::words::number(*.0))]
    NotFound(u64),
    #[error("{} is never the easiest step, because an easier technique always does as much", .0.title())]
    NeverEasiest(Technique),
    #[error("no {} puzzle needs that technique", .0.name())]
    TooEasy(Level),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Techniques whose every instance contains an easier one.
const NEVER_EASIEST: [Technique; 4] = [
    Technique::DualTwoStringKite,
    Technique::DualEmptyRectangle,
    Technique::FrankenXWing,
    Technique::FinnedFrankenXWing,
];

impl GenerateOptions {
    /// The puzzle with this `number` in the series of a `seed`. No clue can be taken from it, or
    /// with a symmetry no matching pair.
    pub fn generate(
        &self,
        seed: u64,
        number: u64,
        cancel: &Cancel,
    ) -> Result<Generated, GenerateError> {
        let only = self.techniques.and_then(TechniqueSet::sole);
        if let Some(technique) = only.filter(|only| NEVER_EASIEST.contains(only)) {
            return Err(GenerateError::NeverEasiest(technique));
        }
        let easiest = self.techniques.and_then(TechniqueSet::first);
        if let Some(level) = self.level.filter(|&level| easiest > Some(hardest_technique_at(level)))
        {
            return Err(GenerateError::TooEasy(level));
        }
        let mut rng = Rng::new(seed, number);
        for _ in 0..self.attempts {
            cancel.check()?;
            if let Some(found) = self.accept(minimal::puzzle(&mut rng, self.symmetry, 0), cancel)? {
                return Ok(found);
            }
        }
        Err(GenerateError::NotFound(self.attempts))
    }

    fn accept(&self, givens: Grid, cancel: &Cancel) -> Result<Option<Generated>, Cancelled> {
        let mut generated = Generated { givens, rating: None, exercise: None };
        if let Some(level) = self.level {
            generated.rating = rating::rate_up_to(&givens, *level.scores().end(), cancel)?;
            if generated.rating.is_none_or(|rating| rating.level() != level) {
                return Ok(None);
            }
        }
        if let Some(wanted) = self.techniques {
            generated.exercise = exercise(&givens, wanted, cancel)?;
        }
        Ok(Some(generated).filter(|found| found.exercise.is_some() == self.techniques.is_some()))
    }
}

/// No puzzle of this level needs a technique that comes later in the catalogue.
fn hardest_technique_at(level: Level) -> Technique {
    match level {
        Level::Easy | Level::Medium => Technique::HiddenTriple,
        Level::Hard => Technique::Jellyfish,
        Level::Expert | Level::Extreme => Technique::NestedChain,
    }
}

/// The first position on the puzzle's path whose easiest step is one of `wanted`, and is needed.
fn exercise(
    givens: &Grid,
    wanted: TechniqueSet,
    cancel: &Cancel,
) -> Result<Option<(Position, Step)>, Cancelled> {
    let later = Family::Exotic.techniques() | TechniqueSet::only(Technique::AlmostPatternChain);
    // A seed must give the puzzles that it gave before there were those techniques.
    let unused = if wanted.is_subset(later) { TechniqueSet::EMPTY } else { later };
    let rules = Rules { techniques: TechniqueSet::ALL - unused, is_unique: true };
    let path = Path::opening(&givens.into()).easiest_first(rules, cancel)?;
    for (position, _) in path.walk().filter(|(_, step)| wanted.contains(step.technique)) {
        if let Some(step) =
            logic::easiest(&position, rules, cancel)?.filter(|step| wanted.contains(step.technique))
        {
            return Ok(Some((position, step)));
        }
    }
    Ok(None)
}
