//! Every chain of two links on one digit, since each shape has a name of its own.

use super::graph::{group_links, pair_links};
use super::hunt::Hunt;
use crate::board::HouseKind::{self, Box, Column, Row};
use crate::logic::pattern::{Chain, Link, Pattern, Support};
use crate::logic::proof::Fact;
use crate::logic::reading::common_rivals;
use crate::logic::technique::Technique::{self, *};

pub fn find(hunt: &Hunt) {
    let position = hunt.position;
    for digit in hunt.doomed().digits().iter() {
        let in_boxes =
            group_links(position, digit).into_iter().filter(|link| kind(link) == Some(Box));
        let links: Vec<Link> = (pair_links(position, digit).chain(in_boxes))
            .flat_map(|link| [link, link.reversed()])
            .collect();
        let mut found: Vec<(Technique, Chain)> = Vec::new();
        for (first, second) in links.iter().flat_map(|a| links.iter().map(move |b| (*a, *b))) {
            let (near, far) =
                (first.from.cells | first.to.cells, second.from.cells | second.to.cells);
            if !near.meets(far)
                && second.from.cells.is_within(first.to.cells.common_peers())
                && common_rivals([first.from, second.to])[digit].meets(position.places(digit))
            {
                let chain = Chain::open(vec![first, second]);
                found.extend(names(first, second).iter().map(|&name| (name, chain.clone())));
            }
        }
        for (index, (name, chain)) in found.iter().enumerate() {
            for (_, other) in found[..index].iter().filter(|(other, _)| other == name) {
                if let Some(dual) = dual(*name, chain, other) {
                    hunt.offer(dual, Pattern::Dual([other.clone(), chain.clone()]));
                }
            }
            hunt.offer(*name, Pattern::Chain(chain.clone()));
        }
    }
}

fn kind(link: &Link) -> Option<HouseKind> {
    match link.by {
        Support::Fact(Fact::House(_, house)) => Some(house.kind()),
        _ => None,
    }
}

/// Each chain is met from both ends, and is named from only one.
fn names(first: Link, second: Link) -> &'static [Technique] {
    let is_grouped = |link: Link| link.from.cells.len() + link.to.cells.len() > 2;
    let is_bent = |link: Link| (link.from.cells | link.to.cells).common_houses().count() == 1;
    let is_level =
        (first.to.cells | second.from.cells).common_houses().any(|house| house.kind() != Box);
    match (kind(&first), kind(&second)) {
        (Some(Row), Some(Row)) | (Some(Column), Some(Column)) if is_level => &[Skyscraper],
        (Some(Row), Some(Column)) => &[TwoStringKite],
        (Some(Column), Some(Row)) => &[],
        (Some(Row | Column), Some(Box)) if is_grouped(second) => &[EmptyRectangle],
        (Some(Row | Column), Some(Box)) if is_bent(second) => &[TurbotFish, EmptyRectangle],
        _ if is_grouped(first) || is_grouped(second) => &[],
        _ => &[TurbotFish],
    }
}

/// Two kites that are tied in the same two cells, or two empty rectangles that cross one box in
/// opposite directions.
fn dual(name: Technique, a: &Chain, b: &Chain) -> Option<Technique> {
    let knot = |chain: &Chain| chain.links[0].to.cells | chain.links[1].from.cells;
    match name {
        TwoStringKite if knot(a) == knot(b) => Some(DualTwoStringKite),
        EmptyRectangle
            if a.links[1].by == b.links[1].by
                && !a.links[1].from.cells.meets(b.links[1].from.cells)
                && a.links[0].by != b.links[0].by =>
        {
            Some(DualEmptyRectangle)
        }
        _ => None,
    }
}
