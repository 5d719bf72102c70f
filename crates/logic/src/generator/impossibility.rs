//! The requests that no puzzle can meet, which are refused without a search.

use ninefold_core::{CellSet, Clues, House, Symmetry};
use ninefold_language::{Phrase, tr};

use super::{Bounds, PuzzleRequest};
use crate::difficulty::Level;
use crate::rating::Score;
use crate::techniques::{Technique, TechniqueSet};

/// Techniques whose every instance contains an easier one. Asking for one is refused at once, where the
/// generator would otherwise search until it gave up.
const NEVER_EASIEST: &[Technique] = &[
    Technique::DualTwoStringKite,
    Technique::DualEmptyRectangle,
    Technique::FrankenXWing,
    Technique::FinnedFrankenXWing,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words())]
pub enum Impossibility {
    NeverEasiest(Technique),
    /// The technique belongs to a higher level than this.
    TooEasy(Level),
    /// The technique is never needed by a puzzle that is rated so low.
    RatedTooLow(Bounds<Score>),
    TooFewClues,
    /// The range is empty, or lies above 81.
    NoSuchClueCount,
    NoSuchRating(Bounds<Score>),
    OutsideLevel(Level, Bounds<Score>),
    UnevenClues(Symmetry, Bounds<usize>),
    PatternSize(usize, Bounds<usize>),
    PatternSymmetry(Symmetry),
    EmptyLines([House; 2]),
}

impl Impossibility {
    pub fn in_words(&self) -> Phrase {
        match *self {
            Self::NeverEasiest(technique) => tr!("never-easiest", technique = technique.title()),
            Self::TooEasy(level) => tr!("level-too-easy", level = level.in_sentence()),
            Self::RatedTooLow(rating) => tr!("rating-too-low", rating),
            Self::TooFewClues => tr!("too-few-clues-to-make", count = Clues::FEWEST),
            Self::NoSuchClueCount => tr!("expected-clue-count"),
            Self::NoSuchRating(rating) => tr!("no-such-rating", rating),
            Self::OutsideLevel(level, rating) => {
                tr!("rating-outside-level", level = level.in_sentence(), rating)
            }
            Self::UnevenClues(symmetry, clues) => {
                tr!("uneven-clues", symmetry = Phrase::from(symmetry), clues)
            }
            Self::PatternSize(count, wanted) => tr!("pattern-size", count, wanted),
            Self::PatternSymmetry(symmetry) => {
                tr!("pattern-symmetry", symmetry = Phrase::from(symmetry))
            }
            Self::EmptyLines([a, b]) => tr!("pattern-empty-lines", a, b),
        }
    }
}

impl PuzzleRequest {
    /// Tells why no puzzle can meet the request, if that is known without a search.
    pub fn check(&self) -> Result<(), Impossibility> {
        let first = self
            .technique_impossibility()
            .or(self.rating_impossibility())
            .or(self.clues_impossibility());
        first.or_else(|| self.pattern_impossibility(self.pattern?)).map_or(Ok(()), Err)
    }

    fn technique_impossibility(&self) -> Option<Impossibility> {
        let only = self.techniques.and_then(TechniqueSet::sole);
        if let Some(technique) = only.filter(|only| NEVER_EASIEST.contains(only)) {
            return Some(Impossibility::NeverEasiest(technique));
        }
        let easiest = self.techniques?.first()?;
        if let Some(level) = self.level.filter(|level| easiest > level.hardest()) {
            return Some(Impossibility::TooEasy(level));
        }
        let rating = self.rating?;
        (easiest > hardest_technique_rated(rating.max))
            .then_some(Impossibility::RatedTooLow(rating))
    }

    fn rating_impossibility(&self) -> Option<Impossibility> {
        let rating = self.rating?;
        if !Score::on_scale().any(|score| rating.contains(score)) {
            return Some(Impossibility::NoSuchRating(rating));
        }
        let level = self.level?;
        rating
            .overlap(possible_ratings(level))
            .is_none()
            .then_some(Impossibility::OutsideLevel(level, rating))
    }

    fn clues_impossibility(&self) -> Option<Impossibility> {
        let clues = self.clues?;
        if clues.min > clues.max.min(81) {
            return Some(Impossibility::NoSuchClueCount);
        }
        if clues.max < Clues::FEWEST {
            return Some(Impossibility::TooFewClues);
        }
        // Only the centre is without three partners.
        let is_uneven = (clues.min..=clues.max).all(|count| count % 4 > 1);
        let symmetry = self.symmetry.filter(|&symmetry| symmetry == Symmetry::QuarterTurn)?;
        is_uneven.then_some(Impossibility::UnevenClues(symmetry, clues))
    }

    fn pattern_impossibility(&self, pattern: CellSet) -> Option<Impossibility> {
        if pattern.len() < Clues::FEWEST {
            return Some(Impossibility::TooFewClues);
        }
        if let Some(clues) = self.clues.filter(|clues| !clues.contains(pattern.len())) {
            return Some(Impossibility::PatternSize(pattern.len(), clues));
        }
        let broken = self.symmetry.filter(|symmetry| !symmetry.holds(pattern));
        broken
            .map(Impossibility::PatternSymmetry)
            .or(pattern.missed_neighbouring_lines().map(Impossibility::EmptyLines))
    }
}

/// No puzzle with a rating up to `score` needs a technique that comes later in the catalogue than this one.
fn hardest_technique_rated(score: Score) -> Technique {
    match score.tenths() {
        ..=15 => Technique::HiddenSingle,
        16..30 => Technique::HiddenTriple,
        30..55 => Technique::Jellyfish,
        _ => Technique::NestedChain,
    }
}

/// No puzzle of a level has a rating outside this range. The ranges overlap, because the Explainer knows
/// other techniques than ours and puts them in another order.
fn possible_ratings(level: Level) -> Bounds<Score> {
    let [min, max] = match level {
        Level::Easy => [0, 15],
        Level::Medium => [17, 34],
        Level::Hard => [25, u8::MAX],
        Level::Expert | Level::Extreme => [45, u8::MAX],
    };
    Bounds { min: Score::from_tenths(min), max: Score::from_tenths(max) }
}
