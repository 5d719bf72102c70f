//! The requests that no puzzle can meet, which are refused without a search.

use super::{Bounds, GenerateOptions};
use crate::board::{CellSet, Clues, House, IndexBase, Symmetry};
use crate::logic::{Technique, TechniqueSet};
use crate::rating::{Level, Score};

/// Techniques whose every instance contains an easier one.
const NEVER_EASIEST: [Technique; 4] = [
    Technique::DualTwoStringKite,
    Technique::DualEmptyRectangle,
    Technique::FrankenXWing,
    Technique::FinnedFrankenXWing,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("{} is never the easiest step, because an easier technique always does as much", .0.title())]
    NeverEasiest(Technique),
    #[error("no {} puzzle needs that technique", .0.name())]
    TooEasy(Level),
    #[error("no puzzle with fewer than {} clues has just one solution", Clues::MIN_GIVENS)]
    TooFewClues,
    #[error("the scale has no rating of {0}")]
    NoSuchRating(Bounds<Score>),
    #[error("no {} puzzle is rated {}", .0.name(), .1)]
    OutsideLevel(Level, Bounds<Score>),
    #[error("{} symmetry cannot have {} clues", .0.name(), .1)]
    UnevenClues(Symmetry, Bounds<usize>),
    #[error("the pattern has {0} clues, not {1}")]
    PatternSize(usize, Bounds<usize>),
    #[error("the pattern does not have {} symmetry", .0.name())]
    PatternSymmetry(Symmetry),
    #[error("the pattern has no clue in {} or {}, so their digits could always change places", IndexBase::One.house(.0[0]), IndexBase::One.house(.0[1]))]
    EmptyLines([House; 2]),
}

impl GenerateOptions {
    pub fn check(&self) -> Result<(), Obstacle> {
        let first = self.technique_obstacle().or(self.rating_obstacle()).or(self.clues_obstacle());
        first.or_else(|| self.pattern_obstacle(self.pattern?)).map_or(Ok(()), Err)
    }

    fn technique_obstacle(&self) -> Option<Obstacle> {
        let only = self.techniques.and_then(TechniqueSet::sole);
        if let Some(technique) = only.filter(|only| NEVER_EASIEST.contains(only)) {
            return Some(Obstacle::NeverEasiest(technique));
        }
        let level = Level::of(self.scores()?.max);
        (self.techniques?.first()? > hardest_technique_at(level))
            .then_some(Obstacle::TooEasy(level))
    }

    fn rating_obstacle(&self) -> Option<Obstacle> {
        let rating = self.rating?;
        let Some(scores) = self.scores() else {
            return Some(Obstacle::OutsideLevel(self.level?, rating));
        };
        (!Score::on_scale().any(|score| scores.contains(score)))
            .then_some(Obstacle::NoSuchRating(scores))
    }

    fn clues_obstacle(&self) -> Option<Obstacle> {
        let clues = self.clues?;
        if clues.max < Clues::MIN_GIVENS {
            return Some(Obstacle::TooFewClues);
        }
        // Only the centre is without three partners.
        let is_uneven = (clues.min..=clues.max).all(|count| count % 4 > 1);
        let symmetry = self.symmetry.filter(|&symmetry| symmetry == Symmetry::QuarterTurn)?;
        is_uneven.then_some(Obstacle::UnevenClues(symmetry, clues))
    }

    fn pattern_obstacle(&self, pattern: CellSet) -> Option<Obstacle> {
        if pattern.len() < Clues::MIN_GIVENS {
            return Some(Obstacle::TooFewClues);
        }
        if let Some(clues) = self.clues.filter(|clues| !clues.contains(pattern.len())) {
            return Some(Obstacle::PatternSize(pattern.len(), clues));
        }
        let broken = self.symmetry.filter(|symmetry| !symmetry.holds(pattern));
        broken
            .map(Obstacle::PatternSymmetry)
            .or(pattern.missed_neighbouring_lines().map(Obstacle::EmptyLines))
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
