//! Chains whose links are whole patterns: what one pattern rules out turns the next into a single, an
//! intersection, a subset or a fish. As in any chain, each link depends only on the link just before
//! it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

use ninefold_core::{
    Candidate, CandidateSet, Digit, House, HouseKind, Position, count_of_nine, set_bits,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::context::FinderContext;
use crate::bit_array::BitArray;
use crate::techniques::numbering::{FACT_COUNT, TABLES};
use crate::techniques::pattern::{AlmostPattern, Pattern};
use crate::techniques::proof::{Fact, MAX_FACTS};
use crate::techniques::technique::Technique;

/// The largest patterns used are triples and Swordfish. Larger ones add little, and double the time.
const MAX_SIZE: usize = 3;
/// About how many patterns a hard position has. Making room for them at once saves much copying.
const USUAL_PATTERNS: usize = 1_500;

pub fn chains(context: &FinderContext) {
    let mut graph = PatternGraph::new(context.position, context.all_options());
    for target in context.position.each_candidate() {
        if let Some(links) = graph.shortest_chain(target).filter(|links| links.len() > 1) {
            context.offer(Technique::AlmostPatternChain, Pattern::AlmostChain(links));
        }
    }
}

/// Nine base facts and nine cover facts that share the same candidates: option `n` of every base fact
/// belongs to cover fact `n`.
struct FactMatrix {
    base: [Fact; 9],
    cover: [Fact; 9],
}

impl FactMatrix {
    /// Cells against digits in each house, and rows against columns for each digit, both ways round.
    fn all() -> impl Iterator<Item = Self> {
        use std::array::from_fn;
        let subsets = House::all().map(|house| {
            let digits = from_fn(|nth| Fact::House(Digit::from_index(nth), house));
            [from_fn(|nth| Fact::Cell(house.cell(nth))), digits]
        });
        let fish = Digit::all().map(|digit| {
            let lines = |kind| from_fn(|nth| Fact::House(digit, House::new(kind, nth)));
            [HouseKind::Row, HouseKind::Column].map(lines)
        });
        subsets
            .chain(fish)
            .flat_map(|[a, b]| [Self { base: a, cover: b }, Self { base: b, cover: a }])
    }
}

static MATRICES: LazyLock<Vec<FactMatrix>> = LazyLock::new(|| FactMatrix::all().collect());

/// A fact's place in the base of a matrix.
#[derive(Clone, Copy)]
struct MatrixRow {
    matrix: u8,
    nth: usize,
    /// The indices of the matrix's base facts.
    base: [u16; 9],
}

/// For each fact, the matrices that have it in their base.
static ROWS_OF: LazyLock<Vec<Vec<MatrixRow>>> = LazyLock::new(|| {
    let mut rows_of = vec![Vec::new(); FACT_COUNT];
    for (matrix, facts) in (0..).zip(&*MATRICES) {
        let base = facts.base.map(|fact| fact.index() as u16);
        for (nth, fact) in facts.base.iter().enumerate() {
            rows_of[fact.index()].push(MatrixRow { matrix, nth, base });
        }
    }
    rows_of
});

/// Identifies a pattern by indices and bit masks, so that it is cheap to look up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PatternKey {
    Single {
        fact: usize,
        candidate: Candidate,
    },
    Intersection {
        fact: usize,
        other: House,
    },
    /// A subset or a fish. `base` and `cover` have a bit for each of the matrix's facts that it uses.
    Subset {
        matrix: u8,
        base: u16,
        cover: u16,
    },
}

/// The patterns met so far, and which of them each makes true. It grows as the search needs.
struct PatternGraph<'a> {
    position: &'a Position,
    options: [u16; FACT_COUNT],
    /// The edge of each known pattern, or `None` if the pattern is of no use in a chain.
    edges: FxHashMap<PatternKey, Option<PatternEdge>>,
    patterns: Vec<PatternKey>,
    removals: Vec<PatternRemoval>,
    removal_ids: FxHashMap<CandidateSet, usize>,
    /// For each removal that the last search reached, the removal and the pattern just before it.
    reached_by: Vec<(u32, u32)>,
}

/// A set of candidates that a pattern or a supposition rules out. These sets are the nodes of the
/// search.
struct PatternRemoval {
    candidates: CandidateSet,
    /// The patterns that hold once `candidates` are gone, or `None` until they have been looked for.
    leads_to: Option<Vec<PatternEdge>>,
}

/// A pattern, as a step of the search. It is small, since the search goes through each many times.
#[derive(Clone, Copy)]
struct PatternEdge {
    /// Its index in `PatternGraph::patterns`.
    pattern: u32,
    /// What it rules out, as an index into `PatternGraph::removals`.
    removal: u32,
    facts: u8,
}

impl<'a> PatternGraph<'a> {
    fn new(position: &'a Position, options: &[u16; FACT_COUNT]) -> Self {
        Self {
            position,
            options: *options,
            edges: FxHashMap::with_capacity_and_hasher(USUAL_PATTERNS, FxBuildHasher),
            patterns: Vec::with_capacity(USUAL_PATTERNS),
            removals: Vec::with_capacity(USUAL_PATTERNS),
            removal_ids: FxHashMap::with_capacity_and_hasher(USUAL_PATTERNS / 2, FxBuildHasher),
            reached_by: Vec::new(),
        }
    }

    /// Supposes the target true, and finds the chain of fewest facts that then makes it false.
    fn shortest_chain(&mut self, target: Candidate) -> Option<Vec<AlmostPattern>> {
        let start = self.removal_id(target.exclusions() & self.position.candidates());
        // For each removal, the fewest facts that reach it.
        let mut fewest = vec![u8::MAX; self.removals.len()];
        fewest[start] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, start as u32))]);
        while let Some(Reverse((facts, removal))) = queue.pop() {
            let at = removal as usize;
            if facts > fewest[at] {
                continue;
            }
            if self.removals[at].candidates.contains(target) {
                return Some(self.way_back(start, at));
            }
            if self.removals[at].leads_to.is_none() {
                self.removals[at].leads_to =
                    Some(self.made_true_without(self.removals[at].candidates));
                fewest.resize(self.removals.len(), u8::MAX);
            }
            for edge in self.removals[at].leads_to.iter().flatten() {
                let facts = facts + edge.facts;
                if facts < fewest[edge.removal as usize] && usize::from(facts) <= MAX_FACTS {
                    fewest[edge.removal as usize] = facts;
                    self.reached_by[edge.removal as usize] = (removal, edge.pattern);
                    queue.push(Reverse((facts, edge.removal)));
                }
            }
        }
        None
    }

    /// The patterns by which the last search got from one removal to the other.
    fn way_back(&self, start: usize, mut end: usize) -> Vec<AlmostPattern> {
        let mut links = Vec::new();
        while end != start {
            let (before, pattern) = self.reached_by[end];
            links.push(self.pattern(self.patterns[pattern as usize]));
            end = before as usize;
        }
        links.reverse();
        links
    }

    fn removal_id(&mut self, ruled_out: CandidateSet) -> usize {
        *self.removal_ids.entry(ruled_out).or_insert_with(|| {
            self.removals.push(PatternRemoval { candidates: ruled_out, leads_to: None });
            self.reached_by.push((0, 0));
            self.removals.len() - 1
        })
    }

    /// The patterns that come to hold when the candidates in `gone` are removed.
    fn made_true_without(&mut self, gone: CandidateSet) -> Vec<PatternEdge> {
        let mut options = self.options;
        let mut changed = BitArray::<{ FACT_COUNT.div_ceil(64) }>::EMPTY;
        for digit in gone.digits().iter() {
            for cell in gone[digit].iter() {
                for (fact, bit) in TABLES.facts_of[Candidate::new(cell, digit).index()] {
                    options[usize::from(fact)] &= !bit;
                    changed.insert(fact);
                }
            }
        }
        let mut found = Vec::with_capacity(32);
        for fact in changed.iter() {
            let left = options[fact];
            let count = count_of_nine(left);
            if count == 1 {
                let candidate = Candidate::from_index(
                    TABLES.options[fact][left.trailing_zeros() as usize].into(),
                );
                found.extend(self.edge(PatternKey::Single { fact, candidate }));
            }
            if !(2..=MAX_SIZE).contains(&count) {
                continue;
            }
            if let Fact::House(digit, house) = TABLES.facts[fact] {
                let places = self.position.places_in(digit, house) - gone[digit];
                if let Some(other) = places.common_houses().find(|&other| other != house) {
                    found.extend(self.edge(PatternKey::Intersection { fact, other }));
                }
            }
            for &MatrixRow { matrix, nth, ref base } in &ROWS_OF[fact] {
                let mut rows = [0; 9];
                for (row, &fact) in rows.iter_mut().zip(base) {
                    *row = options[usize::from(fact)];
                }
                subsets_with(&rows, nth, |base, cover| {
                    found.extend(self.edge(PatternKey::Subset { matrix, base, cover }));
                });
            }
        }
        found
    }

    fn edge(&mut self, key: PatternKey) -> Option<PatternEdge> {
        if let Some(&known) = self.edges.get(&key) {
            return known;
        }
        let pattern = self.pattern(key);
        let ruled_out = pattern.rules_out() & self.position.candidates();
        let edge = (!pattern.fins.is_empty() && !ruled_out.is_empty()).then(|| {
            let (removal, facts) = (self.removal_id(ruled_out) as u32, pattern.base.len() as u8);
            self.patterns.push(key);
            PatternEdge { pattern: self.patterns.len() as u32 - 1, removal, facts }
        });
        self.edges.insert(key, edge);
        edge
    }

    fn pattern(&self, key: PatternKey) -> AlmostPattern {
        let chosen = |facts: &[Fact; 9], bits: u16| -> Vec<Fact> {
            set_bits(bits).map(|nth| facts[nth]).collect()
        };
        let (base, cover, single) = match key {
            PatternKey::Single { fact, candidate } => {
                (vec![TABLES.facts[fact]], Vec::new(), Some(candidate))
            }
            PatternKey::Intersection { fact, other } => {
                let digit = Candidate::from_index(TABLES.options[fact][0].into()).digit;
                (vec![TABLES.facts[fact]], vec![Fact::House(digit, other)], None)
            }
            PatternKey::Subset { matrix, base, cover } => {
                let matrix = &MATRICES[usize::from(matrix)];
                (chosen(&matrix.base, base), chosen(&matrix.cover, cover), None)
            }
        };
        let options = Fact::scope_of(&base) & self.position.candidates();
        let body = single.map_or(options & Fact::scope_of(&cover), CandidateSet::only);
        AlmostPattern { base, cover, body, fins: options - body }
    }
}

/// Finds the pairs and triples of rows that include the `first`, and that have as many columns between them as
/// there are rows. `found` is given a mask of the rows and one of the columns.
#[inline]
fn subsets_with(rows: &[u16; 9], first: usize, mut found: impl FnMut(u16, u16)) {
    let mut untried = 0;
    for (nth, &row) in rows.iter().enumerate() {
        untried |= u16::from((row != 0) & (count_of_nine(row | rows[first]) <= MAX_SIZE)) << nth;
    }
    untried &= !(1 << first);
    for second in set_bits(untried).filter(|&second| rows[second] & rows[first] != 0) {
        untried &= !(1 << second);
        let (pair, columns) = (1 << first | 1 << second, rows[first] | rows[second]);
        if count_of_nine(columns) == 2 {
            found(pair, columns);
            continue;
        }
        for third in set_bits(untried).filter(|&third| rows[third] & !columns == 0) {
            found(pair | 1 << third, columns);
        }
    }
}
