//! One search of one position: what is wanted, what has been found, and what finders share.

use std::cell::{OnceCell, RefCell};

use super::graph::{Graph, Ties};
use super::sets::AlmostLocked;
use super::{Rules, fish, ladder};
use crate::board::{CandidateSet, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::pattern::Pattern;
use crate::logic::proof::MOST_FACTS;
use crate::logic::step::Step;
use crate::logic::technique::{Family, Technique, TechniqueSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Finders may stop once they have the shortest proofs.
    Easiest,
    Every,
}

pub struct Hunt<'a> {
    pub position: &'a Position,
    pub is_unique: bool,
    pub scope: Scope,
    pub cancel: &'a Cancel,
    wanted: TechniqueSet,
    found: RefCell<Vec<Step>>,
    doomed: OnceCell<CandidateSet>,
    sets: OnceCell<Vec<AlmostLocked>>,
    graphs: [OnceCell<Graph>; Ties::COUNT],
}

impl<'a> Hunt<'a> {
    pub fn new(position: &'a Position, rules: Rules, scope: Scope, cancel: &'a Cancel) -> Self {
        let Rules { mut techniques, is_unique } = rules;
        if !is_unique {
            techniques -= Family::Uniqueness.techniques();
        }
        Self {
            position,
            is_unique,
            scope,
            cancel,
            wanted: techniques,
            found: RefCell::default(),
            doomed: OnceCell::new(),
            sets: OnceCell::new(),
            graphs: Default::default(),
        }
    }

    pub fn run(self) -> Result<Vec<Step>, Cancelled> {
        for (techniques, find) in ladder::RUNGS {
            if techniques.iter().any(|&technique| self.wants(technique)) {
                find(&self);
            }
            self.cancel.check()?;
            if self.has_enough() {
                break;
            }
        }
        Ok(self.found.into_inner())
    }

    pub fn wants(&self, technique: Technique) -> bool {
        self.wanted.contains(technique)
    }

    /// Whether there is no point in looking for anything harder or longer.
    pub fn has_enough(&self) -> bool {
        self.scope == Scope::Easiest && !self.found.borrow().is_empty()
    }

    /// Keeps the pattern if it is wanted and changes something, and says whether it did.
    pub fn offer(&self, technique: Technique, pattern: Pattern) -> bool {
        let step = self.wants(technique).then(|| Step::new(technique, pattern, self.position));
        let step = step
            .flatten()
            .filter(|step| technique.family() == Family::Forcing || step.uses.len() <= MOST_FACTS);
        step.map(|step| self.found.borrow_mut().push(step)).is_some()
    }

    /// The candidates that an argument about one digit could remove. Mostly there are none, which
    /// saves every such search.
    pub fn doomed(&self) -> &CandidateSet {
        self.doomed.get_or_init(|| fish::doomed(self.position))
    }

    /// The almost locked sets, smallest first.
    pub fn sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| AlmostLocked::all(self.position))
    }

    pub fn graph(&self, ties: Ties) -> &Graph {
        self.graphs[ties as usize].get_or_init(|| Graph::new(self, ties))
    }
}
