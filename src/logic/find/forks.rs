//! A fact whose every option leads to the same conclusion: wings, Death Blossoms and forcing chains.

use super::graph::{Graph, Ties};
use super::hunt::Hunt;
use super::sweep::{LANES, Lanes, Sweep, each_lane};
use crate::board::{Candidate, CandidateSet, Position};
use crate::logic::pattern::{Branch, Fork, Link, Pattern, Support};
use crate::logic::proof::Fact;
use crate::logic::technique::Technique;

/// A branch with more links than this is no easier to follow than a dynamic chain.
const LONGEST_BRANCH: usize = 8;

pub fn wings(hunt: &Hunt) {
    let is_stem = |fact, options| options == 2 || (options == 3 && matches!(fact, Fact::Cell(_)));
    forks(hunt, Ties::Cells, is_stem, 1, |fork| {
        let mut wings: Vec<Support> = links(fork).map(|link| link.by).collect();
        wings.dedup();
        match (fork.stem, fork.branches.len(), wings.len()) {
            (Fact::Cell(_), 2, 2) => Some(Technique::XyWing),
            (Fact::Cell(_), 3, 2) => Some(Technique::XyzWing),
            (Fact::House(..), 2, 2) => Some(Technique::WWing),
            _ => None,
        }
    });
}

pub fn blossoms(hunt: &Hunt) {
    let is_stem = |fact, options| options >= 2 && matches!(fact, Fact::Cell(_));
    forks(hunt, Ties::Sets, is_stem, 1, |fork| {
        (links(fork).count() >= 2).then_some(Technique::DeathBlossom)
    });
}

pub fn forcing_chains(hunt: &Hunt) {
    let technique = |stem| match stem {
        Fact::Cell(_) => Technique::CellForcingChain,
        Fact::House(..) => Technique::HouseForcingChain,
    };
    let is_stem = |fact, options| options >= 3 && hunt.wants(technique(fact));
    forks(hunt, Ties::Plain, is_stem, LONGEST_BRANCH, |fork| Some(technique(fork.stem)));
}

fn links(fork: &Fork) -> impl Iterator<Item = &Link> {
    fork.branches.iter().flat_map(|branch| &branch.links)
}

/// Supposes each candidate true, and looks for a stem that then loses every option. The chains
/// that removed them, read backwards, are the branches.
fn forks(
    hunt: &Hunt,
    ties: Ties,
    is_stem: impl Fn(Fact, usize) -> bool,
    longest: usize,
    name: impl Fn(&Fork) -> Option<Technique>,
) {
    let (position, graph) = (hunt.position, hunt.graph(ties));
    let stems = Stems::new(position, is_stem);
    let targets: Vec<Candidate> = position.candidates().iter().collect();
    let mut searches: Vec<Search> =
        targets.chunks(LANES).map(|targets| Search::new(position, graph, targets)).collect();
    for _ in 0..longest {
        searches.retain_mut(Search::advance);
        for search in &mut searches {
            let mut done = 0;
            for (stem, options) in stems.iter() {
                let lost = |lanes, option: &Candidate| lanes & search.ruled_out[option.index()];
                for lane in each_lane(options.iter().fold(search.live, lost)) {
                    let branches = options.iter().map(|&option| search.branch(lane, option));
                    let fork = Fork { stem, branches: branches.collect() };
                    if name(&fork).is_some_and(|name| hunt.offer(name, Pattern::Fork(fork))) {
                        done |= 1 << lane;
                    }
                }
            }
            search.live &= !done;
        }
        if hunt.has_enough() {
            return;
        }
    }
}

/// Facts with their options, which are all kept in one list.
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

struct Search<'a> {
    sweep: Sweep<'a>,
    /// What each lane's supposition rules out by itself.
    direct: Vec<CandidateSet>,
    /// For each candidate, the lanes in which it is false so far.
    ruled_out: Vec<Lanes>,
    live: Lanes,
}

impl<'a> Search<'a> {
    fn new(position: &Position, graph: &'a Graph, targets: &[Candidate]) -> Self {
        let mut ruled_out = vec![0; Candidate::COUNT];
        let mut direct = Vec::with_capacity(targets.len());
        for (lane, target) in targets.iter().enumerate() {
            let mut rivals = target.rivals() & position.candidates();
            if !graph.links_in_cells {
                rivals = CandidateSet::of_digit(target.digit, rivals[target.digit]);
            }
            for digit in position.digits(target.cell).iter() {
                rivals[digit]
                    .iter()
                    .for_each(|cell| ruled_out[Candidate::new(cell, digit).index()] |= 1 << lane);
            }
            direct.push(rivals);
        }
        Self { sweep: Sweep::supposing(graph, targets), direct, ruled_out, live: Lanes::MAX }
    }

    fn advance(&mut self) -> bool {
        let found = self.sweep.advance(self.live);
        let newest = self.sweep.on().last().into_iter().flatten();
        for (vertex, &lanes) in
            self.sweep.graph.vertices.iter().zip(newest).filter(|(_, lanes)| **lanes != 0)
        {
            vertex.victims().for_each(|victim| self.ruled_out[victim.index()] |= lanes);
        }
        found
    }

    fn branch(&self, lane: usize, option: Candidate) -> Branch {
        if self.direct[lane].contains(option) {
            return Branch { option, links: Vec::new() };
        }
        let vertices = &self.sweep.graph.vertices;
        let shortest = self.sweep.on().iter().enumerate().find_map(|(depth, on)| {
            let causes = (0..on.len())
                .filter(|&id| on[id] >> lane & 1 == 1 && vertices[id].excludes(option.into()));
            let chains = causes.map(|id| self.sweep.trace(lane, depth, id));
            chains.min_by_key(|links| links.iter().flat_map(|link| link.by.facts()).count())
        });
        let links = shortest.expect("something ruled the option out");
        Branch { option, links: links.into_iter().rev().map(Link::reversed).collect() }
    }
}
