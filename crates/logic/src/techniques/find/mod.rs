//! The finders, and the choice among what they find.
//!
//! Five methods cover the catalogue:
//! - base and cover sets: `cover`, `fish` and `locked_sets`;
//! - a `graph` of links with a `breadth_first` search, read by `chains` and `forks`; `two_links`,
//!   `colouring` and `sets` work on the same links, and `almost_patterns` on wider ones;
//! - `deadly` patterns;
//! - two shapes of their own: `tridagon` and `exocet`;
//! - supposing a candidate and following the singles: `forcing` and `nested`.

mod almost_patterns;
mod breadth_first;
mod chains;
mod colouring;
mod context;
mod cover;
mod deadly;
mod exocet;
mod finder_order;
mod fish;
mod forcing;
mod forks;
mod graph;
mod locked_sets;
mod nested;
mod set_partners;
mod sets;
mod singles;
mod tridagon;
mod two_links;

use std::cmp::Reverse;

use ninefold_core::{Cancel, Cancelled, Candidate, CandidateSet, Clues, Position};

use super::derivation::Derivation;
use super::propagator::Propagator;
use super::step::Step;
use super::technique::{Family, Technique, TechniqueSet};
use context::{FinderContext, Scope};
pub(crate) use fish::single_digit_eliminations;

/// What a search for steps may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub techniques: TechniqueSet,
    /// Whether the clues are known to have exactly one solution.
    pub is_unique: bool,
}

impl Rules {
    /// Turns off the uniqueness techniques for a Sukaku, a puzzle that is given as candidates. Its
    /// missing candidates can be what rules out a deadly pattern's second solution, so those techniques
    /// would be unsound.
    pub fn for_clues(self, clues: &Clues) -> Self {
        Self { is_unique: self.is_unique && !clues.is_sukaku(), ..self }
    }

    pub fn limited_to(self, techniques: TechniqueSet) -> Self {
        Self { techniques: self.techniques & techniques, ..self }
    }
}

/// The steps of the first finder that has any. One of them is the easiest step, and the rest are about as easy.
pub fn all_easiest(
    position: &Position,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    FinderContext::new(position, rules, Scope::Easiest, cancel).run()
}

/// Finds the step with the easiest technique. Ties go to the shortest proof, and then to the step that
/// leads to the most singles.
pub fn easiest(
    position: &Position,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let mut steps = all_easiest(position, rules, cancel)?;
    let effort = |step: &Step| (step.technique, step.length());
    let Some(least) = steps.iter().map(effort).min() else { return Ok(None) };
    steps.retain(|step| effort(step) == least);
    if steps.len() == 1 || least.0.family() == Family::Singles {
        return Ok(steps.into_iter().next());
    }
    let propagator = Propagator::new(position);
    let unlocks = |step: &Step| {
        let mut singles = 0;
        let breaks = propagator.clone().eliminate(step.remove.iter(), |_, _| singles += 1).is_err();
        (breaks, singles, step.remove.len())
    };
    Ok(steps.into_iter().min_by_key(|step| Reverse(unlocks(step))))
}

/// For each technique, finds the shortest proof of each conclusion that it reaches. The easiest step
/// comes first.
pub fn every(position: &Position, rules: Rules, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
    let mut steps = FinderContext::new(position, rules, Scope::Every, cancel).run()?;
    steps.sort_by_key(|step| (step.technique, step.length(), Reverse(step.remove.len())));
    let mut kept: Vec<Step> = Vec::new();
    for same in steps.chunk_by(|a, b| a.technique == b.technique) {
        let (mut placed, mut removed) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for step in same {
            let is_new = step.place.is_some_and(|candidate| !placed.contains(candidate))
                || !step.remove.is_subset(&removed);
            if is_new && !kept.iter().any(|easier| repeats(step, easier)) {
                kept.push(step.clone());
            }
            placed |= step.place.into_iter().collect();
            removed |= step.remove;
        }
    }
    Ok(kept)
}

/// Finds a step that supposes `candidate` and reaches a contradiction, with as little nesting as it
/// can.
pub fn refute(
    position: &Position,
    candidate: Candidate,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let start = Derivation::new(&Propagator::new(position), &[]);
    let refutation = nested::refute_shallowest(&start, candidate, cancel);
    cancel.check()?;
    Ok(refutation.and_then(|refutation| Step::refuting(refutation, position)))
}

/// Finds the step that removes `candidate` in the fewest words. Nested chains are not tried.
pub fn shortest_against(
    position: &Position,
    candidate: Candidate,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let rules = rules.limited_to(TechniqueSet::up_to(Technique::DynamicChain));
    let steps = choices(position, rules, cancel)?.into_iter();
    Ok(steps.filter(|step| step.removes(candidate)).min_by_key(Step::cost))
}

/// Finds a wide range of steps for the caller to choose from. Several may have the same conclusion.
pub(super) fn choices(
    position: &Position,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    FinderContext::new(position, rules, Scope::Choices, cancel).run()
}

/// Whether `step` is only `easier` again, under the name of a more general technique.
fn repeats(step: &Step, easier: &Step) -> bool {
    let family = step.technique.family();
    matches!(family, Family::Chains | Family::Als | Family::Forcing)
        && family == easier.technique.family()
        && (step.place, step.remove) == (easier.place, easier.remove)
        && step.uses == easier.uses
}
