//! Difficulty on the scale of Sudoku Explainer 1.2.1. `docs/rating.md` gives its rules.
//!
//! A rating depends on the scale's own greedy order of techniques, so it is worked out apart from
//! the path that `logic` teaches. It borrows the finders that agree with the scale.

mod chains;
mod direct;
mod exclusion;
mod findings;
mod implications;
mod level;
mod loops;
mod patterns;
mod uniqueness;

use std::fmt;

pub use level::Level;

use crate::board::{Candidate, CandidateSet, Grid, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{self, Rules, Technique, TechniqueSet};
use chains::Search;

/// From here up, all the steps that cannot raise the rating are taken at once. That is many times
/// quicker, and published ratings vary between versions here anyway.
const TAKEN_TOGETHER_FROM: u8 = 100;

/// The hardest step of a solve. It displays as its number: `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub tenths: u8,
    pub technique: &'static str,
}

impl Rating {
    /// For a puzzle that the scale's techniques cannot finish.
    const BEYOND: Self = Self { tenths: 200, technique: "Beyond the scale" };

    pub fn level(self) -> Level {
        Level::of(self.tenths)
    }

    pub fn number(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

/// One step, with what it is worth.
struct Move {
    rating: Rating,
    remove: CandidateSet,
    place: Option<Candidate>,
}

impl Move {
    fn placing(tenths: u8, technique: &'static str, candidate: Candidate) -> Self {
        Self {
            rating: Rating { tenths, technique },
            remove: CandidateSet::EMPTY,
            place: Some(candidate),
        }
    }

    /// `None` if there is nothing to remove.
    fn removing(
        tenths: u8,
        technique: &'static str,
        remove: CandidateSet,
        position: &Position,
    ) -> Option<Self> {
        let remove = remove & position.candidates();
        (!remove.is_empty()).then_some(Self {
            rating: Rating { tenths, technique },
            remove,
            place: None,
        })
    }
}

enum Finder {
    Own(fn(&Position) -> Option<Move>),
    Shared(Technique),
    Chains(Search),
}

/// In the order in which they are tried, each with the least that its steps are worth.
const FINDERS: &[(u8, Finder)] = {
    use Finder::{Chains, Own, Shared};
    use Technique::*;
    &[
        (10, Own(direct::hidden_single)),
        (17, Own(direct::intersection)),
        (20, Own(|position| direct::hidden_set(position, 2))),
        (23, Own(direct::naked_single)),
        (25, Own(|position| direct::hidden_set(position, 3))),
        (26, Shared(Pointing)),
        (28, Shared(Claiming)),
        (30, Shared(NakedPair)),
        (32, Shared(XWing)),
        (34, Shared(HiddenPair)),
        (36, Shared(NakedTriple)),
        (38, Shared(Swordfish)),
        (40, Shared(HiddenTriple)),
        (42, Shared(XyWing)),
        (44, Shared(XyzWing)),
        (45, Own(uniqueness::unique_loop)),
        (50, Shared(NakedQuad)),
        (52, Shared(Jellyfish)),
        (54, Shared(HiddenQuad)),
        (56, Own(uniqueness::grave)),
        (62, Own(exclusion::pair)),
        (65, Chains(Search::Single)),
        (75, Own(exclusion::triple)),
        (75, Chains(Search::Nishio)),
        (80, Chains(Search::Multiple)),
        (85, Chains(Search::Dynamic(0))),
        (90, Chains(Search::Dynamic(1))),
        (95, Chains(Search::Dynamic(2))),
        (100, Chains(Search::Dynamic(3))),
        (105, Chains(Search::Dynamic(4))),
        (105, Chains(Search::Dynamic(5))),
        (105, Chains(Search::Dynamic(6))),
        (105, Chains(Search::Dynamic(7))),
    ]
};

/// Rates a puzzle, which must have exactly one solution.
pub fn rate(givens: &Grid, cancel: &Cancel) -> Result<Rating, Cancelled> {
    Ok(rate_up_to(givens, u8::MAX, cancel)?.unwrap_or(Rating::BEYOND))
}

/// The same, but it gives up as soon as the rating is sure to be above `most` tenths.
pub fn rate_up_to(givens: &Grid, most: u8, cancel: &Cancel) -> Result<Option<Rating>, Cancelled> {
    let mut position = Position::from_givens(givens);
    let mut hardest = Rating { tenths: 0, technique: "None" };
    while !position.empty_cells().is_empty() {
        let moves = next_moves(&position, hardest.tenths, most, cancel)?;
        if moves.first().is_none_or(|first| first.rating.tenths > most) {
            return Ok(None);
        }
        for Move { rating, remove, place } in moves {
            hardest = if rating.tenths > hardest.tenths { rating } else { hardest };
            position.remove(remove);
            place.into_iter().for_each(|candidate| position.place(candidate));
        }
    }
    Ok(Some(hardest))
}

fn next_moves(
    position: &Position,
    so_far: u8,
    most: u8,
    cancel: &Cancel,
) -> Result<Vec<Move>, Cancelled> {
    for (least, finder) in FINDERS.iter().take_while(|(least, _)| *least <= most) {
        let moves = match *finder {
            Finder::Own(find) => Vec::from_iter(find(position)),
            Finder::Shared(technique) => {
                let rules = Rules { techniques: TechniqueSet::only(technique), is_unique: true };
                let step = logic::easiest(position, rules, cancel)?;
                Vec::from_iter(step.and_then(|step| {
                    Move::removing(*least, technique.title(), step.remove, position)
                }))
            }
            Finder::Chains(search) => {
                let together = (so_far.max(*least) >= TAKEN_TOGETHER_FROM).then_some(so_far);
                chains::moves(position, search, together, cancel)?
            }
        };
        if !moves.is_empty() {
            return Ok(moves);
        }
    }
    Ok(Vec::new())
}
