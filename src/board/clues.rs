use super::{CandidateSet, Grid};
use crate::words::counted;

/// All that a puzzle comes with: its given digits and, in a Sukaku, the candidates that it rules out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clues {
    pub givens: Grid,
    pub excluded: CandidateSet,
}

impl Clues {
    /// No classic puzzle with fewer has exactly one solution.
    pub const MIN_GIVENS: usize = 17;

    pub fn is_sukaku(&self) -> bool {
        !self.excluded.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn with_givens(self, givens: Grid) -> Self {
        Self { givens, ..self }
    }

    /// `30 clues`, or for a Sukaku `312 candidates`.
    pub fn count_in_words(&self) -> String {
        if !self.is_sukaku() {
            return counted(self.givens.clue_count(), "clue");
        }
        let open = (CandidateSet::ALL - self.excluded).iter();
        let in_empty_cells = open.filter(|one| self.givens.get(one.cell).is_none()).count();
        counted(in_empty_cells + self.givens.clue_count(), "candidate")
    }
}

impl From<&Grid> for Clues {
    fn from(givens: &Grid) -> Self {
        Self { givens: *givens, excluded: CandidateSet::EMPTY }
    }
}
