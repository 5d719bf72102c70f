use super::pattern::{Inference, Pattern, Refutation};
use super::proof::{Claim, Fact, Proof};
use super::technique::{Family, Technique};
use crate::board::{Candidate, CandidateSet, CellSet, Position};

/// One deduction in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    pub place: Option<Candidate>,
    /// A placed digit also leaves its cell's peers, which is not listed here.
    pub remove: CandidateSet,
    pub uses: Vec<Fact>,
}

impl Step {
    /// `None` if the pattern changes nothing here.
    pub(super) fn new(technique: Technique, pattern: Pattern, position: &Position) -> Option<Self> {
        let place = pattern.placement();
        let remove = match (place, &pattern) {
            (_, Pattern::Single(..)) => CandidateSet::EMPTY,
            (Some(placed), _) => Fact::Cell(placed.cell).options(position) & placed.exclusions(),
            (None, _) => pattern.rules_out(position) & position.candidates(),
        };
        (place.is_some() || !remove.is_empty()).then(|| Self {
            technique,
            uses: pattern.uses(position),
            pattern,
            place,
            remove,
        })
    }

    pub fn is_single(&self) -> bool {
        self.technique.family() == Family::Singles
    }

    pub fn assumes_unique(&self) -> bool {
        self.technique.family() == Family::Uniqueness
    }

    pub fn apply(&self, position: &mut Position) {
        position.remove(self.remove);
        if let Some(candidate) = self.place {
            position.place(candidate);
        }
    }

    pub fn conclusions(&self) -> impl Iterator<Item = Claim> + use<> {
        self.place.map(Claim::placed).into_iter().chain(self.remove.iter().map(Claim::removed))
    }

    pub fn proof(&self, position: &Position) -> Proof {
        let mut refutes = Vec::new();
        match &self.pattern {
            Pattern::Refutation(refutation) => list_refuted(refutation, &[], &mut refutes),
            _ if self.technique.family() == Family::Forcing => {
                refutes.extend(self.conclusions().map(|claim| vec![claim.denied()]));
            }
            _ => {}
        }
        let deadly = match &self.pattern {
            Pattern::Deadly(deadly) => deadly.cells,
            Pattern::BugPlusOne(_) => position.empty_cells(),
            _ => CellSet::EMPTY,
        };
        Proof {
            conclusions: self.conclusions().collect(),
            uses: self.uses.clone(),
            refutes,
            deadly,
        }
    }

    /// The size of the argument, for choosing the shortest.
    pub fn length(&self) -> usize {
        match &self.pattern {
            Pattern::Refutation(refutation) => refutation.length(),
            // A cell in two sets has to be read twice.
            Pattern::Chain(chain) => chain.links.iter().flat_map(|link| link.by.facts()).count(),
            _ => self.uses.len(),
        }
    }
}

fn list_refuted(refutation: &Refutation, outer: &[Claim], refutes: &mut Vec<Vec<Claim>>) {
    let suppositions = [outer, &[Claim::placed(refutation.supposed)]].concat();
    for inference in &refutation.inferences {
        if let Inference::RuledOut(inner) = inference {
            list_refuted(inner, &suppositions, refutes);
        }
    }
    refutes.push(suppositions);
}
