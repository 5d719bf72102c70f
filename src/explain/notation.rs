//! Steps in Eureka notation, as experts write them: `=` is a strong link, and `-` a weak one.

use crate::board::{Cell, CellSet, House, HouseKind};
use crate::logic::pattern::{Chain, Inference, Link, LinkBasis, Node, Pattern, Refutation};
use crate::logic::{Fact, Step};

pub fn eureka(step: &Step) -> String {
    let argument = match &step.pattern {
        Pattern::Chain(one) => chain(one),
        Pattern::Dual(two) => join(two.iter().map(chain), "; "),
        Pattern::Fork(fork) => {
            let branches = fork.branches.iter().map(|branch| {
                join(
                    [node(branch.option.into())].into_iter().chain(branch.links.iter().map(link)),
                    " - ",
                )
            });
            join(branches, " || ")
        }
        Pattern::Cover(cover) => {
            let fins = cover.fins.map_or(String::new(), |fins| format!(" + fin {}", node(fins)));
            format!("{} \\ {}{fins}", join(&cover.base, " "), join(&cover.cover, " "))
        }
        Pattern::Deadly(deadly) => format!("not ({}){}", deadly.pair, cells(deadly.cells)),
        Pattern::Refutation(refutation) => supposition(refutation),
        _ => join(&step.uses, " "),
    };
    let placed = step.place.map(|placed| format!("{}={}", placed.cell, placed.digit));
    let removed =
        step.remove.digits().iter().map(|digit| format!("{}<>{digit}", cells(step.remove[digit])));
    format!("{argument} => {}", placed.unwrap_or_else(|| join(removed, ", ")))
}

fn join(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn chain(chain: &Chain) -> String {
    join(chain.links.iter().map(link).chain(chain.is_loop.then(|| "loop".into())), " - ")
}

fn link(&Link { from, to, by }: &Link) -> String {
    match by {
        LinkBasis::Fact(Fact::House(..)) => format!("{} = {}", node(from), node(to)),
        _ => {
            format!("({}={}){}", from.digit, to.digit, cells(by.facts().map(Fact::cells).collect()))
        }
    }
}

/// Inner suppositions are only named. Their proofs are in the sentences.
fn supposition(refutation: &Refutation) -> String {
    let inferences = refutation.inferences.iter().map(|inference| match inference {
        Inference::Forced(_, forced) => node((*forced).into()),
        Inference::RuledOut(inner) => format!("[not {}]", node(inner.supposed.into())),
    });
    let start = [node(refutation.supposed.into())].into_iter();
    join(start.chain(inferences).chain([format!("{} empty", refutation.broken)]), " -> ")
}

fn node(node: Node) -> String {
    format!("({}){}", node.digit, cells(node.cells))
}

/// `r1c2`, `r1c23`, `r12c3`, or several of them with commas.
fn cells(cells: CellSet) -> String {
    let numbers =
        |cells: CellSet, of: fn(Cell) -> usize| join(cells.iter().map(|cell| of(cell) + 1), "");
    if let Some(column) = cells.common_houses().find(|house| house.kind() == HouseKind::Column) {
        return format!("r{}{column}", numbers(cells, Cell::row));
    }
    let rows = House::of_kind(HouseKind::Row).filter(|row| row.cell_set().intersects(cells));
    join(rows.map(|row| format!("{row}c{}", numbers(cells & row.cell_set(), Cell::column))), ",")
}
