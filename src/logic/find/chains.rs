//! The shortest alternating chain for each conclusion.

use super::graph::{Graph, NodeId, Ties};
use super::hunt::{Hunt, Scope};
use super::sweep::{LANES, Lanes, Sweep, each_lane};
use crate::board::{Candidate, CandidateSet, CellSet};
use crate::logic::pattern::{Chain, Link, Pattern, Support};
use crate::logic::proof::MOST_FACTS;
use crate::logic::reading::common_rivals;
use crate::logic::technique::Technique;

pub fn remote_pairs(hunt: &Hunt) {
    let position = hunt.position;
    let mut left = position.cells_with(2);
    while let Some(first) = left.first() {
        let pair = position.digits(first);
        let cells: CellSet = left.iter().filter(|&cell| position.digits(cell) == pair).collect();
        left -= cells;
        if cells.len() < 4 {
            continue;
        }
        let graph = Graph::of_cells(position, cells);
        open_chains(hunt, &graph, position.candidates(), |chain| {
            // The same cells make a chain for the other digit.
            let swap = |link: &Link| link.reversed();
            let twin = Chain::open(chain.links.iter().map(swap).collect());
            chain.links.len() >= 4
                && hunt.offer(Technique::RemotePair, Pattern::Dual([chain, twin]))
        });
    }
}

pub fn x_chains(hunt: &Hunt) {
    if !hunt.doomed().is_empty() {
        open_chains(hunt, hunt.graph(Ties::Houses), *hunt.doomed(), |chain| {
            hunt.offer(Technique::XChain, Pattern::Chain(chain))
        });
    }
}

pub fn xy_chains(hunt: &Hunt) {
    open_chains(hunt, hunt.graph(Ties::Cells), hunt.position.candidates(), |chain| {
        chain.links.len() >= 3 && hunt.offer(Technique::XyChain, Pattern::Chain(chain))
    });
}

pub fn of_sets(hunt: &Hunt) {
    open_chains(hunt, hunt.graph(Ties::Sets), hunt.position.candidates(), |chain| {
        let is_wing = chain.links.len() == 3 && hunt.wants(Technique::AlsXyWing);
        let technique = if is_wing { Technique::AlsXyWing } else { Technique::AlsChain };
        chain.links.len() >= 3
            && chain.links.iter().any(|link| matches!(link.by, Support::Set(_)))
            && hunt.offer(technique, Pattern::Chain(chain))
    });
}

pub fn alternating(hunt: &Hunt, ties: Ties, open: Technique, closed: Technique) {
    let graph = hunt.graph(ties);
    let offer = |mut chain: Chain| {
        chain.is_loop = hunt.wants(closed) && chain.can_close();
        hunt.offer(if chain.is_loop { closed } else { open }, Pattern::Chain(chain))
    };
    if hunt.wants(open) {
        open_chains(hunt, graph, hunt.position.candidates(), offer);
    }
    // Whatever a loop removes, some chain that is no longer removes too.
    if hunt.wants(closed) && (hunt.scope == Scope::Every || !hunt.wants(open)) {
        loops(hunt, graph, offer);
    }
}

/// Supposes each target true, and looks for a chain that then makes it false.
fn open_chains(hunt: &Hunt, graph: &Graph, targets: CandidateSet, offer: impl Fn(Chain) -> bool) {
    let targets: Vec<Candidate> = targets.iter().collect();
    let searches = targets.chunks(LANES).map(|targets| {
        let sweep = Sweep::supposing(graph, targets);
        Search { goals: sweep.supposed_off().to_vec(), sweep, live: Lanes::MAX }
    });
    run(hunt, searches.collect(), offer);
}

/// Looks for a chain between the ends of each weak link that would remove something if it were strong.
fn loops(hunt: &Hunt, graph: &Graph, offer: impl Fn(Chain) -> bool) {
    let count = graph.vertices.len();
    let is_useful = |&(a, b): &(NodeId, NodeId)| {
        let ends = [a, b].map(|id| graph.vertices[id].node);
        a < b && !(common_rivals(ends) & hunt.position.candidates()).is_empty()
    };
    let weak = (0..count).flat_map(|a| graph.rivals(a).iter().map(move |&b| (a, b)));
    let weak: Vec<(NodeId, NodeId)> = weak.filter(is_useful).collect();
    let searches = weak.chunks(LANES).map(|weak| {
        let (mut off, mut goals) = (vec![0; count], vec![0; count]);
        for (lane, &(a, b)) in weak.iter().enumerate() {
            off[a] |= 1 << lane;
            goals[b] |= 1 << lane;
        }
        Search { sweep: Sweep::new(graph, off), goals, live: Lanes::MAX }
    });
    run(hunt, searches.collect(), offer);
}

struct Search<'a> {
    sweep: Sweep<'a>,
    /// For each node, the lanes that are looking for it to be true.
    goals: Vec<Lanes>,
    live: Lanes,
}

fn run(hunt: &Hunt, mut searches: Vec<Search>, offer: impl Fn(Chain) -> bool) {
    for depth in 0..MOST_FACTS {
        searches.retain_mut(|search| search.sweep.advance(search.live));
        for Search { sweep, goals, live } in &mut searches {
            let mut done = 0;
            for (end, (on, goal)) in sweep.on()[depth].iter().zip(goals).enumerate() {
                for lane in each_lane(on & *goal & *live) {
                    // One link is no chain.
                    if depth > 0 && offer(Chain::open(sweep.trace(lane, depth, end))) {
                        done |= 1 << lane;
                    }
                }
            }
            *live &= !done;
        }
        if searches.is_empty() || hunt.has_enough() {
            return;
        }
    }
}
