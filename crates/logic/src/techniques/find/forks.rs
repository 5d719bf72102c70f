//! A fact whose every option leads to the same conclusion: wings, Death Blossoms and forcing chains.

use ninefold_core::{Candidate, CandidateSet, Position};

use super::breadth_first::{BreadthFirst, LANES, LaneSet};
use super::context::FinderContext;
use super::graph::{Graph, LinkKinds};
use crate::techniques::pattern::{Branch, Fork, Link, LinkBasis, Pattern};
use crate::techniques::proof::Fact;
use crate::techniques::technique::Technique;

/// A branch with more links than this is no easier to follow than a dynamic chain.
const MAX_BRANCH_LINKS: usize = 8;

pub fn wings(context: &FinderContext) {
    let is_stem = |fact, options| options == 2 || (options == 3 && matches!(fact, Fact::Cell(_)));
    forks(context, LinkKinds::Cells, is_stem, 1, |fork| {
        let mut wings: Vec<LinkBasis> = links(fork).map(|link| link.by).collect();
        wings.dedup();
        match (fork.stem, fork.branches.len(), wings.len()) {
            (Fact::Cell(_), 2, 2) => Some(Technique::XyWing),
            (Fact::Cell(_), 3, 2) => Some(Technique::XyzWing),
            (Fact::House(..), 2, 2) => Some(Technique::WWing),
            _ => None,
        }
    });
}

pub fn death_blossoms(context: &FinderContext) {
    let is_stem = |fact, options| options >= 2 && matches!(fact, Fact::Cell(_));
    forks(context, LinkKinds::Sets, is_stem, 1, |fork| {
        // With only one petal, however often it is used, the cells are an ALS-XZ that removes at least as much.
        let mut petals = links(fork).map(|link| link.by);
        let first = petals.next()?;
        petals.any(|petal| petal != first).then_some(Technique::DeathBlossom)
    });
}

pub fn forcing_chains(context: &FinderContext) {
    let technique = |stem| match stem {
        Fact::Cell(_) => Technique::CellForcingChain,
        Fact::House(..) => Technique::HouseForcingChain,
    };
    let is_stem = |fact, options| options >= 3 && context.wants(technique(fact));
    forks(context, LinkKinds::HousesAndCells, is_stem, MAX_BRANCH_LINKS, |fork| {
        Some(technique(fork.stem))
    });
}

fn links(fork: &Fork) -> impl Iterator<Item = &Link> {
    fork.branches.iter().flat_map(|branch| &branch.links)
}

/// Supposes each candidate true, and looks for a stem that then loses every option. The chains
/// that removed them, read backwards, are the branches.
fn forks(
    context: &FinderContext,
    kinds: LinkKinds,
    is_stem: impl Fn(Fact, usize) -> bool,
    max_links: usize,
    name: impl Fn(&Fork) -> Option<Technique>,
) {
    let (position, graph) = (context.position, context.graph(kinds));
    let stems = Stems::new(position, is_stem);
    let targets: Vec<Candidate> = position.each_candidate().collect();
    let mut batches: Vec<ForkBatch> =
        targets.chunks(LANES).map(|targets| ForkBatch::new(position, graph, targets)).collect();
    for _ in 0..max_links {
        batches.retain_mut(ForkBatch::advance);
        for batch in &mut batches {
            let mut done = LaneSet::EMPTY;
            for (stem, options) in stems.iter() {
                let lost =
                    |lanes: LaneSet, option: &Candidate| lanes & batch.ruled_out[option.index()];
                for lane in options.iter().fold(batch.live, lost).iter() {
                    let branches = options.iter().map(|&option| batch.branch(lane, option));
                    let fork = Fork { stem, branches: branches.collect() };
                    if name(&fork).is_some_and(|name| context.offer(name, Pattern::Fork(fork))) {
                        done.insert(lane);
                    }
                }
            }
            batch.live -= done;
        }
        if context.has_enough() {
            return;
        }
    }
}

/// The facts that a fork may start from, each with its number of options. All the options are
/// kept in one list.
struct Stems {
    facts: Vec<(Fact, usize)>,
    options: Vec<Candidate>,
}

impl Stems {
    fn new(position: &Position, is_stem: impl Fn(Fact, usize) -> bool) -> Self {
        let (mut facts, mut options) = (Vec::new(), Vec::new());
        for fact in Fact::all() {
            let start = options.len();
            match fact {
                Fact::Cell(cell) => options
                    .extend(position.digits(cell).iter().map(|digit| Candidate::new(cell, digit))),
                Fact::House(digit, house) => options.extend(
                    position.places_in(digit, house).iter().map(|cell| Candidate::new(cell, digit)),
                ),
            }
            match options.len() - start {
                count if is_stem(fact, count) => facts.push((fact, count)),
                _ => options.truncate(start),
            }
        }
        Self { facts, options }
    }

    fn iter(&self) -> impl Iterator<Item = (Fact, &[Candidate])> {
        self.facts.iter().scan(self.options.as_slice(), |rest, &(fact, count)| {
            Some((fact, rest.split_off(..count)?))
        })
    }
}

/// Up to `LANES` searches for a fork, run together.
struct ForkBatch<'a> {
    search: BreadthFirst<'a>,
    /// What each lane's supposition rules out by itself.
    direct: Vec<CandidateSet>,
    /// For each candidate, the lanes in which it is false so far.
    ruled_out: Vec<LaneSet>,
    /// The lanes that have not found a fork yet.
    live: LaneSet,
}

impl<'a> ForkBatch<'a> {
    fn new(position: &Position, graph: &'a Graph, targets: &[Candidate]) -> Self {
        let mut ruled_out = vec![LaneSet::EMPTY; Candidate::COUNT];
        let mut direct = Vec::with_capacity(targets.len());
        for (lane, target) in targets.iter().enumerate() {
            let mut exclusions = target.exclusions() & position.candidates();
            if !graph.links_in_cells {
                exclusions = CandidateSet::of_digit(target.digit, exclusions[target.digit]);
            }
            for digit in position.digits(target.cell).iter() {
                for cell in exclusions[digit].iter() {
                    ruled_out[Candidate::new(cell, digit).index()].insert(lane);
                }
            }
            direct.push(exclusions);
        }
        Self {
            search: BreadthFirst::supposing(graph, targets),
            direct,
            ruled_out,
            live: LaneSet::ALL,
        }
    }

    fn advance(&mut self) -> bool {
        let found = self.search.advance(self.live);
        let newest = self.search.on().last().into_iter().flatten();
        for (vertex, &lanes) in
            self.search.graph.vertices.iter().zip(newest).filter(|(_, lanes)| !lanes.is_empty())
        {
            for &target in self.search.graph.eliminations(vertex) {
                self.ruled_out[usize::from(target)] |= lanes;
            }
        }
        found
    }

    fn branch(&self, lane: usize, option: Candidate) -> Branch {
        if self.direct[lane].contains(option) {
            return Branch { option, links: Vec::new() };
        }
        let vertices = &self.search.graph.vertices;
        let shortest = self.search.on().iter().enumerate().find_map(|(depth, on)| {
            let causes = (0..on.len())
                .filter(|&id| on[id].contains(lane) && vertices[id].excludes(option.into()));
            let chains = causes.map(|id| self.search.trace(lane, depth, id));
            chains.min_by_key(|links| links.iter().flat_map(|link| link.by.facts()).count())
        });
        let links = shortest.expect("something ruled the option out");
        Branch { option, links: links.into_iter().rev().map(Link::reversed).collect() }
    }
}
