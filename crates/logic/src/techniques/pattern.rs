//! The shapes that an argument can take. A step's conclusions, proof, explanation and drawing are all
//! derived from its pattern.

use ninefold_core::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position};

use super::exotic::{Exocet, Tridagon};
use super::proof::Fact;
use super::refutation::Refutation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The fact has one option left.
    Single(Fact, Candidate),
    Cover(Cover),
    Chain(Chain),
    /// Two chains that share a link.
    Dual([Chain; 2]),
    /// A chain of patterns, each of which rules out the fins of the next. So either a fin of the first
    /// pattern is true, or the last pattern holds.
    AlmostChain(Vec<AlmostPattern>),
    Fork(Fork),
    Colouring(Colouring),
    SueDeCoq(SueDeCoq),
    Deadly(Deadly),
    /// Without this candidate, every fact would have two options: a bivalue universal grave.
    BugPlusOne(Candidate),
    Tridagon(Tridagon),
    Exocet(Exocet),
    Refutation(Refutation),
}

/// A counting argument, such as a subset or a fish. The base facts need as many true candidates as the
/// cover facts can hold. Every option of the base lies in the cover, except for the *fins*. So unless a
/// fin is true, the cover's other options are false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub base: Vec<Fact>,
    pub cover: Vec<Fact>,
    pub fins: Option<Node>,
}

/// A digit in one or more cells, as a node of a chain. It is true if any of the cells holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    /// Groups `candidates` into one node for each digit.
    pub fn split(candidates: CandidateSet) -> impl Iterator<Item = Self> + Clone {
        candidates.digits().iter().map(move |digit| Self { digit, cells: candidates[digit] })
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    pub fn sole(self) -> Option<Candidate> {
        self.cells.sole().map(|cell| Candidate::new(cell, self.digit))
    }

    /// The candidates that are false if this node is true.
    pub fn exclusions(self) -> CandidateSet {
        match self.sole() {
            Some(candidate) => candidate.exclusions(),
            None => CandidateSet::of_digit(self.digit, self.cells.common_peers()),
        }
    }

    pub fn excludes(self, other: Self) -> bool {
        other.cells.is_subset(self.exclusions()[other.digit])
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::only(cell) }
    }
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkBasis {
    /// The two nodes together are all the options of this fact.
    Fact(Fact),
    /// These cells of one house have one more candidate than their number, so only one digit can be
    /// missing: an almost locked set.
    Set(CellSet),
}

impl LinkBasis {
    pub fn of_cells(cells: CellSet) -> Self {
        cells.sole().map_or(Self::Set(cells), |cell| Self::Fact(Fact::Cell(cell)))
    }

    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let (fact, cells) = match self {
            Self::Fact(fact) => (Some(fact), CellSet::EMPTY),
            Self::Set(cells) => (None, cells),
        };
        fact.into_iter().chain(cells.iter().map(Fact::Cell))
    }
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub by: LinkBasis,
}

impl Link {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, by: self.by }
    }

    /// For a link through an almost locked set, a node for each digit of the set that is at neither end
    /// of the link. Any other link has none.
    pub fn other_digits(self, position: &Position) -> impl Iterator<Item = Node> {
        let cells = if let LinkBasis::Set(cells) = self.by { cells } else { CellSet::EMPTY };
        let ends = DigitSet::only(self.from.digit) | DigitSet::only(self.to.digit);
        let digits = position.digits_among(cells) - ends;
        digits.iter().map(move |digit| Node { digit, cells: cells & position.places(digit) })
    }
}

/// A sequence of strong links, in which the end of each excludes the start of the next. At least one of
/// the chain's two ends is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub links: Vec<Link>,
    /// Whether the last node also excludes the first, so that the chain can be cut between any two
    /// links.
    pub is_loop: bool,
}

impl Chain {
    pub fn open(links: Vec<Link>) -> Self {
        Self { links, is_loop: false }
    }

    pub fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    pub fn can_close(&self) -> bool {
        let [first, last] = self.ends();
        last.excludes(first)
    }
}

/// A pattern that would be a single, an intersection, a subset or a fish if a few extra candidates, its
/// *fins*, were false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlmostPattern {
    pub base: Vec<Fact>,
    /// Empty for a single.
    pub cover: Vec<Fact>,
    /// The options of the base that make the pattern.
    pub body: CandidateSet,
    /// The other options of the base, which must be false for the pattern to hold.
    pub fins: CandidateSet,
}

impl AlmostPattern {
    /// The candidates that are false if all the fins are false.
    pub fn rules_out(&self) -> CandidateSet {
        let mut ruled_out = CandidateSet::EMPTY;
        // Each of these facts has a true candidate in the body.
        for fact in self.base.iter().chain(&self.cover) {
            fact.add_common_exclusions(&self.body, &mut ruled_out);
        }
        ruled_out
    }
}

/// A chain from each option of one fact, the *stem*. One option is true, so the end of at least one
/// branch is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    pub stem: Fact,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub option: Candidate,
    /// The links that follow from the option, which excludes the start of the first link. If there are
    /// no links, the option itself is the end of the branch.
    pub links: Vec<Link>,
}

impl Branch {
    pub fn end(&self) -> Node {
        self.links.last().map_or(self.option.into(), |link| link.to)
    }
}

/// Places of one digit, joined by houses where it has only two. One colour is all true, and the
/// other all false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [CellSet; 2],
    pub links: Vec<Link>,
}

impl Cluster {
    /// The cells that share a house with a cell of the colour.
    pub fn seen_by(&self, colour: usize) -> CellSet {
        self.colours[colour].iter().map(Cell::peers).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub digit: Digit,
    pub first: Cluster,
    /// The second cluster of a multi-colouring. Its first colour sees the first colour of `first`.
    pub second: Option<Cluster>,
    /// Whether the argument shows that the first colour of `first` is false (a wrap). Otherwise it
    /// shows that one of two colours is true, so a cell that sees both loses the digit (a trap).
    pub is_wrap: bool,
}

impl Colouring {
    /// The cells that lose the digit. There are none if the colours do not see each other as the
    /// argument requires.
    pub fn eliminations(&self) -> CellSet {
        let Self { first, second, is_wrap, .. } = self;
        let sees =
            |cluster: &Cluster, colour: usize| first.seen_by(0).intersects(cluster.colours[colour]);
        match (second, is_wrap) {
            (None, false) => first.seen_by(0) & first.seen_by(1),
            (None, true) if sees(first, 0) => first.colours[0],
            (Some(second), false) if sees(second, 0) => first.seen_by(1) & second.seen_by(1),
            (Some(second), true) if sees(second, 0) && sees(second, 1) => first.colours[0],
            _ => CellSet::EMPTY,
        }
    }
}

/// Cells where a line crosses a box, with more cells from the line and from the box (the *wings*).
/// Together they have only as many digits as cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    pub crossing: CellSet,
    /// The line and then the box, each with the cells that it adds to the crossing.
    pub wings: [(House, CellSet); 2],
}

impl SueDeCoq {
    pub fn cells(&self) -> CellSet {
        self.crossing | self.wings[0].1 | self.wings[1].1
    }

    /// The digits that the pattern must supply to one of its houses.
    pub fn digits_for(&self, wing: usize, position: &Position) -> DigitSet {
        let [own, other] = [wing, 1 - wing].map(|wing| position.digits_among(self.wings[wing].1));
        own | (position.digits_among(self.crossing) - other)
    }
}

/// Cells that cannot all be filled with the digits of `pair`, because the two digits could then be
/// swapped to give a second solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadly {
    pub cells: CellSet,
    pub pair: DigitSet,
    pub escape: Escape,
}

/// What keeps a deadly pattern from being completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Only this cell has candidates outside the pair.
    Cell(Cell),
    /// This digit is the pattern's only candidate outside the pair, so one of these cells holds it.
    Digit(Node),
    /// One cell of `roof` must hold a digit outside the pair. That cell and `partners` then form a
    /// naked subset of `digits` in their house.
    Subset { roof: CellSet, partners: CellSet, digits: DigitSet },
    /// If any of `eliminations` were true, it would force the whole deadly pattern. That is because the
    /// cells of `floor` have only the pair, and in `houses` the `digit` has no place outside the
    /// pattern.
    Confined { floor: CellSet, digit: Digit, houses: Vec<House>, eliminations: Node },
}
