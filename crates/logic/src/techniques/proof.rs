//! What a step claims and what it rests on, with nothing about how it was found.

use std::fmt;

use ninefold_core::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position};

use super::technique::Technique;

/// A step outside the forcing family may rest on this many facts. With no limit, a proof could
/// list the whole puzzle, which would pass the checker but explain nothing.
pub const MAX_FACTS: usize = 24;

/// How deep suppositions may be nested.
pub const MAX_SUPPOSITIONS: usize = 4;

/// Something that every solution must satisfy. It displays as `r4c1` or `9r4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit goes in one of its places in the house.
    House(Digit, House),
}

impl Fact {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let of_digit = |digit| House::all().map(move |house| Self::House(digit, house));
        Cell::all().map(Self::Cell).chain(Digit::all().flat_map(of_digit))
    }

    /// The fact's index in [`all`](Self::all).
    pub fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(digit, house) => 81 + digit.index() * 27 + house.index(),
        }
    }

    /// The first fact that can no longer be satisfied.
    pub fn first_broken(position: &Position) -> Option<Self> {
        let mut possible = position.candidates();
        for (cell, digit) in position.values().digits() {
            possible[digit].insert(cell);
        }
        let bare = (CellSet::ALL - possible.cells()).first().map(Self::Cell);
        bare.or_else(|| {
            Digit::all().find_map(|digit| {
                let house =
                    House::all().find(|house| !house.cell_set().intersects(possible[digit]))?;
                Some(Self::House(digit, house))
            })
        })
    }

    pub fn house(self) -> Option<House> {
        if let Self::House(_, house) = self { Some(house) } else { None }
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::House(_, house) => house.cell_set(),
        }
    }

    /// The nine candidates that could satisfy the fact on an empty board. Exactly one of them is true.
    pub fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(_) => CandidateSet::of(DigitSet::ALL, self.cells()),
            Self::House(digit, _) => CandidateSet::of_digit(digit, self.cells()),
        }
    }

    pub fn scope_of(facts: &[Self]) -> CandidateSet {
        let mut scope = CandidateSet::EMPTY;
        for &fact in facts {
            match fact {
                Self::Cell(_) => scope |= fact.scope(),
                Self::House(digit, house) => scope[digit] |= house.cell_set(),
            }
        }
        scope
    }

    /// Adds to `ruled_out` what is false if the fact is satisfied by one of `among`, whichever that is.
    pub fn add_common_exclusions(self, among: &CandidateSet, ruled_out: &mut CandidateSet) {
        match self {
            // The usual case is done apart, since it concerns only one digit.
            Self::House(digit, house)
                if let places = among[digit] & house.cell_set()
                    && !places.is_empty()
                    && places.sole().is_none() =>
            {
                ruled_out[digit] |= places.common_peers();
            }
            _ => *ruled_out |= (self.scope() & *among).common_exclusions(),
        }
    }

    /// The candidates that could still satisfy the fact. A fact that is already satisfied has none.
    pub fn options(self, position: &Position) -> CandidateSet {
        self.scope() & position.candidates()
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::House(digit, house) => write!(f, "{digit}{house}"),
        }
    }
}

/// A claim that a candidate is true, which displays as `r1c2=5`, or false, which displays as `r1c2-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    pub fn placed(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub fn removed(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub fn denied(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell}{}{digit}", if self.holds { '=' } else { '-' })
    }
}

/// All that the checker is told about a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub conclusions: Vec<Claim>,
    pub uses: Vec<Fact>,
    /// For a forcing step: the lemmas that it takes from exotic patterns.
    pub lemmas: Vec<LemmaProof>,
    /// For a forcing step: lists of suppositions, each of which leads to a contradiction. An inner
    /// supposition is listed before the one that contains it.
    pub refutes: Vec<Vec<Claim>>,
    /// For a uniqueness step: the cells whose digits could be swapped.
    pub deadly: CellSet,
}

/// A lemma as the checker sees it: the facts in `uses` prove that at least one claim in `any` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LemmaProof {
    pub technique: Technique,
    pub uses: Vec<Fact>,
    pub any: Vec<Claim>,
}
