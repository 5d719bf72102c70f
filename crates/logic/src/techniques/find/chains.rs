//! The shortest alternating chain for each conclusion.

use ninefold_core::{Candidate, CandidateSet, CellSet};

use super::breadth_first::{BreadthFirst, LANES, LaneSet};
use super::context::{FinderContext, Scope};
use super::graph::{Graph, LinkKinds, NodeId};
use crate::techniques::conclusions::common_exclusions;
use crate::techniques::pattern::{Chain, Link, LinkBasis, Pattern};
use crate::techniques::proof::MAX_FACTS;
use crate::techniques::technique::Technique;

pub fn remote_pairs(context: &FinderContext) {
    let position = context.position;
    let mut left = position.cells_with_count(2);
    while let Some(first) = left.first() {
        let pair = position.digits(first);
        let cells: CellSet = left.iter().filter(|&cell| position.digits(cell) == pair).collect();
        left -= cells;
        if cells.len() < 4 {
            continue;
        }
        let graph = Graph::of_cells(position, cells);
        open_chains(context, &graph, position.candidates(), |chain| {
            // The same cells make a chain for the other digit.
            let swap = |link: &Link| link.reversed();
            let twin = Chain::open(chain.links.iter().map(swap).collect());
            chain.links.len() >= 4
                && context.offer(Technique::RemotePair, Pattern::Dual([chain, twin]))
        });
    }
}

pub fn x_chains(context: &FinderContext) {
    if !context.single_digit_eliminations().is_empty() {
        open_chains(
            context,
            context.graph(LinkKinds::Houses),
            *context.single_digit_eliminations(),
            |chain| context.offer(Technique::XChain, Pattern::Chain(chain)),
        );
    }
}

pub fn xy_chains(context: &FinderContext) {
    open_chains(context, context.graph(LinkKinds::Cells), context.position.candidates(), |chain| {
        chain.links.len() >= 3 && context.offer(Technique::XyChain, Pattern::Chain(chain))
    });
}

pub fn als_chains(context: &FinderContext) {
    open_chains(context, context.graph(LinkKinds::Sets), context.position.candidates(), |chain| {
        let is_wing = chain.links.len() == 3 && context.wants(Technique::AlsXyWing);
        let technique = if is_wing { Technique::AlsXyWing } else { Technique::AlsChain };
        chain.links.len() >= 3
            && chain.links.iter().any(|link| matches!(link.by, LinkBasis::Set(_)))
            && context.offer(technique, Pattern::Chain(chain))
    });
}

pub fn alternating(context: &FinderContext, kinds: LinkKinds, open: Technique, closed: Technique) {
    let graph = context.graph(kinds);
    let offer = |mut chain: Chain| {
        chain.is_loop = context.wants(closed) && chain.can_close();
        context.offer(if chain.is_loop { closed } else { open }, Pattern::Chain(chain))
    };
    if context.wants(open) {
        open_chains(context, graph, context.position.candidates(), offer);
    }
    // Anything that a loop removes is also removed by an open chain of at most its length.
    if context.wants(closed) && (context.scope == Scope::Every || !context.wants(open)) {
        loops(context, graph, offer);
    }
}

/// Supposes each target true, and looks for a chain that then makes it false.
fn open_chains(
    context: &FinderContext,
    graph: &Graph,
    targets: CandidateSet,
    offer: impl Fn(Chain) -> bool,
) {
    let targets: Vec<Candidate> = targets.iter().collect();
    let batches = targets.chunks(LANES).map(|targets| {
        let search = BreadthFirst::supposing(graph, targets);
        ChainBatch { goals: search.supposed_off().to_vec(), search, live: LaneSet::ALL }
    });
    run(context, batches.collect(), offer);
}

/// Looks for a chain between the ends of each weak link that would remove something if it were strong.
fn loops(context: &FinderContext, graph: &Graph, offer: impl Fn(Chain) -> bool) {
    let count = graph.vertices.len();
    let is_useful = |&(a, b): &(NodeId, NodeId)| {
        let ends = [a, b].map(|id| graph.vertices[id].node);
        a < b && !(common_exclusions(ends) & context.position.candidates()).is_empty()
    };
    let weak = (0..count).flat_map(|a| graph.weak_links(a).iter().map(move |&b| (a, b)));
    let weak: Vec<(NodeId, NodeId)> = weak.filter(is_useful).collect();
    let batches = weak.chunks(LANES).map(|weak| {
        let (mut off, mut goals) = (vec![LaneSet::EMPTY; count], vec![LaneSet::EMPTY; count]);
        for (lane, &(a, b)) in weak.iter().enumerate() {
            off[a].insert(lane);
            goals[b].insert(lane);
        }
        ChainBatch { search: BreadthFirst::new(graph, off), goals, live: LaneSet::ALL }
    });
    run(context, batches.collect(), offer);
}

/// Up to `LANES` searches for a chain, run together.
struct ChainBatch<'a> {
    search: BreadthFirst<'a>,
    /// For each node, the lanes that are looking for it to be true.
    goals: Vec<LaneSet>,
    /// The lanes that have not found a chain yet.
    live: LaneSet,
}

/// Deepens all the searches together, so that the shortest chains are offered first.
fn run(context: &FinderContext, mut batches: Vec<ChainBatch>, offer: impl Fn(Chain) -> bool) {
    for depth in 0..MAX_FACTS {
        batches.retain_mut(|batch| batch.search.advance(batch.live));
        for ChainBatch { search, goals, live } in &mut batches {
            let mut done = LaneSet::EMPTY;
            for (end, (on, goal)) in search.on()[depth].iter().zip(goals).enumerate() {
                for lane in (*on & *goal & *live).iter() {
                    // A chain needs at least two links.
                    if depth > 0 && offer(Chain::open(search.trace(lane, depth, end))) {
                        done.insert(lane);
                    }
                }
            }
            *live -= done;
        }
        if batches.is_empty() || context.has_enough() {
            return;
        }
    }
}
