//! Breadth-first search along alternating links, from 256 suppositions at once. Each supposition has a
//! *lane*: one bit position in every mask.

use ninefold_core::Candidate;

use super::graph::{Graph, NodeId};
use crate::bit_array::BitArray;
use crate::techniques::pattern::Link;

pub const LANES: usize = 256;

/// A set of lanes, and so of the suppositions in them.
pub type LaneSet = BitArray<{ LANES / 64 }>;

pub struct BreadthFirst<'a> {
    pub graph: &'a Graph,
    /// For each depth and node, the lanes in which the node is first found false there.
    off: Vec<Vec<LaneSet>>,
    /// For each depth and node, the lanes in which the node is first found true there. Depth 0 is one
    /// strong link from the start.
    on: Vec<Vec<LaneSet>>,
    ever_off: Vec<LaneSet>,
    ever_on: Vec<LaneSet>,
}

impl<'a> BreadthFirst<'a> {
    /// Starts a search. `off` gives, for each node, the lanes that suppose it false.
    pub fn new(graph: &'a Graph, off: Vec<LaneSet>) -> Self {
        Self {
            graph,
            on: Vec::new(),
            ever_on: vec![LaneSet::EMPTY; off.len()],
            ever_off: off.clone(),
            off: vec![off],
        }
    }

    /// Starts a search in which lane `n` supposes that `targets[n]` is true.
    pub fn supposing(graph: &'a Graph, targets: &[Candidate]) -> Self {
        let mut lane_of = [None; Candidate::COUNT];
        for (target, lane) in targets.iter().zip(0..=u8::MAX) {
            lane_of[target.index()] = Some(lane);
        }
        let mut off = vec![LaneSet::EMPTY; graph.vertices.len()];
        for (vertex, lanes) in graph.vertices.iter().zip(&mut off) {
            for lane in
                graph.eliminations(vertex).iter().filter_map(|&target| lane_of[usize::from(target)])
            {
                lanes.insert(lane);
            }
        }
        Self::new(graph, off)
    }

    /// For each node, the lanes in which it is false from the start.
    pub fn supposed_off(&self) -> &[LaneSet] {
        &self.off[0]
    }

    /// For each depth so far and each node, the lanes in which it is first found true there.
    pub fn on(&self) -> &[Vec<LaneSet>] {
        &self.on
    }

    /// Goes one strong link further in the `live` lanes. Returns whether that found anything.
    pub fn advance(&mut self, live: LaneSet) -> bool {
        let count = self.graph.vertices.len();
        if let Some(on) = self.on.last() {
            let mut off = vec![LaneSet::EMPTY; count];
            for (id, lanes) in on.iter().map(|&lanes| lanes & live).enumerate() {
                if !lanes.is_empty() {
                    for &excluded in self.graph.weak_links(id) {
                        off[excluded] |= lanes;
                    }
                }
            }
            keep_new(&mut off, &mut self.ever_off);
            self.off.push(off);
        }
        let off = &self.off[self.on.len()];
        let mut on = vec![LaneSet::EMPTY; count];
        for set in &self.graph.strong_sets {
            let members = self.graph.members(set);
            let (mut once, mut twice) = (LaneSet::EMPTY, LaneSet::EMPTY);
            for &id in members {
                twice |= once & off[id];
                once |= off[id];
            }
            if !once.is_empty() {
                for &id in members {
                    on[id] |= twice | (once - off[id]);
                }
            }
        }
        let found = keep_new(&mut on, &mut self.ever_on);
        self.on.push(on);
        found
    }

    /// The links that make `end` true at `depth`, through the simplest strong sets.
    pub fn trace(&self, lane: usize, depth: usize, end: NodeId) -> Vec<Link> {
        let graph = self.graph;
        let mut links = Vec::with_capacity(depth + 1);
        let mut to = end;
        for depth in (0..=depth).rev() {
            let (by, from) = graph
                .sets_with(to)
                .find_map(|set| {
                    let is_cause = |&&id: &&NodeId| id != to && self.off[depth][id].contains(lane);
                    Some((set.by, *graph.members(set).iter().find(is_cause)?))
                })
                .expect("a node is true only through a strong set");
            links.push(Link { from: graph.vertices[from].node, to: graph.vertices[to].node, by });
            if depth > 0 {
                let causes = graph
                    .weak_links(from)
                    .iter()
                    .filter(|&&id| self.on[depth - 1][id].contains(lane));
                // Nodes are numbered from the simplest.
                let digit = graph.vertices[from].node.digit;
                let cause = causes.min_by_key(|&&id| (graph.vertices[id].node.digit != digit, id));
                to = *cause.expect("a node is false only through a weak link");
            }
        }
        links.reverse();
        links
    }
}

/// Drops from `found` the lanes that `ever` already has, and adds the rest to `ever`. Returns whether there are any.
fn keep_new(found: &mut [LaneSet], ever: &mut [LaneSet]) -> bool {
    let mut any = LaneSet::EMPTY;
    for (found, ever) in found.iter_mut().zip(ever) {
        *found -= *ever;
        *ever |= *found;
        any |= *found;
    }
    !any.is_empty()
}
