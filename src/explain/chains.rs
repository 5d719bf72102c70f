//! Chains and forks, one sentence for each strong link.

use super::phrases::*;
use super::{Explanation, Figure, Tint};
use crate::board::{CandidateSet, CellSet, DigitSet, Position};
use crate::logic::pattern::{Branch, Chain, Fork, Link, LinkBasis, Node};
use crate::logic::{Fact, Technique, common_exclusions};
use crate::words::{counted, list};

/// A chain with more links than this folds under a heading.
const MAX_UNFOLDED_LINKS: usize = 3;

/// What a link makes true, once its start is false. Unless it `is_alone`, the start has just been
/// named.
fn consequence(position: &Position, Link { from, to, by }: Link, is_alone: bool) -> String {
    match by {
        LinkBasis::Fact(Fact::Cell(_)) => format!("it must be {}", to.digit),
        LinkBasis::Fact(Fact::House(digit, house)) => {
            format!("the {digit} of {} must be in {}", house.in_words(), any_cell(to.cells))
        }
        LinkBasis::Set(cells) => {
            let digits = position.digits_among(cells) - DigitSet::only(from.digit);
            let cells =
                if cells == from.cells && !is_alone { "they".into() } else { all_cells(cells) };
            let (digits, places) = (all_digits(digits), any_cell(to.cells));
            format!("{cells} must hold {digits}, with the {} in {places}", to.digit)
        }
    }
}

/// A link, reached from `before`. No line is drawn for a link inside one cell.
fn figures(before: Option<Node>, link: Link, tint: Tint) -> Vec<Figure> {
    let mut figures = vec![Figure::node(link.from, Tint::Off), Figure::node(link.to, tint)];
    figures.extend(before.map(|before| Figure::weak(before, link.from, tint)));
    figures.push(Figure::Link { from: link.from, to: link.to, is_strong: true, tint });
    figures
}

/// `r1c2 or r4c5 is 5`, or `r1c2 is 5 or r1c7 is 3`.
fn either([a, b]: [Node; 2]) -> String {
    match a.digit == b.digit {
        true => is_true(Node { digit: a.digit, cells: a.cells | b.cells }),
        false => format!("{} or {}", is_true(a), is_true(b)),
    }
}

/// What follows from knowing that one of `ends` is true.
fn conclusion_from_ends(position: &Position, ends: &[Node]) -> String {
    let digit = ends[0].digit;
    if ends.iter().any(|end| end.digit != digit) {
        let eliminations = common_exclusions(ends.iter().copied()) & position.candidates();
        let eliminations =
            eliminations.iter().map(|target| format!("{} in {}", target.digit, target.cell));
        return format!("each case rules out {}", list(eliminations, "and"));
    }
    let cells: CellSet = ends.iter().map(|end| end.cells).collect();
    let them = match cells.len() {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    format!("no cell that sees {them} can be {digit}")
}

impl Explanation {
    pub(super) fn chain(&mut self, position: &Position, chain: &Chain) {
        let ends @ [first, last] = chain.ends();
        if chain.links.len() > MAX_UNFOLDED_LINKS {
            self.say(format!(
                "If {}, then {}, by {}.",
                is_false(first),
                is_true(last),
                counted(chain.links.len(), "link")
            ));
            self.in_detail(|out| out.links(position, None, &chain.links, Tint::First));
        } else {
            self.links(position, None, &chain.links, Tint::First);
        }
        let start = Figure::node(first, Tint::Second);
        if chain.is_loop {
            self.close_loop(position, chain);
        } else if first == last && first.sole().is_some() {
            self.say(format!("That is a contradiction, so {}.", is_true(first))).draw([start]);
        } else {
            self.say(format!(
                "So {}, and {}.",
                either(ends),
                conclusion_from_ends(position, &ends)
            ))
            .bullet(Tint::Second)
            .draw([start, Figure::node(last, Tint::Second)]);
        }
    }

    fn close_loop(&mut self, position: &Position, chain: &Chain) {
        let [first, last] = chain.ends();
        self.say(format!(
            "Then again {}, so the chain is a loop. It can be cut between any two links, and the ends there cannot both be false.",
            is_false(first)
        ))
        .draw([Figure::weak(last, first, Tint::First)]);
        let has_eliminations = |nodes: &[Node]| {
            !(common_exclusions(nodes.iter().copied()) & position.candidates()).is_empty()
        };
        let cuts =
            chain.links.windows(2).map(|two| [two[0].to, two[1].from]).chain([[last, first]]);
        for ends in cuts.filter(|ends| has_eliminations(ends)) {
            self.say(format!("{}.", either(ends)))
                .bullet(Tint::Second)
                .draw(ends.map(|end| Figure::node(end, Tint::Second)));
        }
        let locked = chain.links.iter().flat_map(|link| link.other_digits(position));
        for node in locked.filter(|&node| has_eliminations(&[node])) {
            self.say(format!("{}, as its set is locked either way.", is_true(node)))
                .bullet(Tint::Third)
                .draw([Figure::node(node, Tint::Third)]);
        }
    }

    /// `before` is the true node that rules out the start, if the start is not just supposed false.
    fn links(&mut self, position: &Position, mut before: Option<Node>, links: &[Link], tint: Tint) {
        let mut set_tints =
            [Tint::Key, Tint::Third, Tint::Fourth, Tint::Second].into_iter().cycle();
        for &link in links {
            let (off, on) = (is_false(link.from), consequence(position, link, false));
            let text = match before {
                None => format!("If {off}, then {on}."),
                Some(_) => format!("Then {off}, so {on}."),
            };
            let sentence = self.say(text).bullet(tint).draw(figures(before, link, tint));
            match link.by {
                LinkBasis::Fact(Fact::House(_, house)) => {
                    sentence.focus_figures.push(Figure::House(house, tint))
                }
                LinkBasis::Fact(Fact::Cell(_)) => {}
                LinkBasis::Set(cells) => {
                    let tint = set_tints.next().unwrap_or(tint);
                    sentence.bullet(tint).draw([Figure::Cells(cells, tint)]);
                }
            }
            before = Some(link.to);
        }
    }

    pub(super) fn dual(&mut self, position: &Position, technique: Technique, chains: &[Chain; 2]) {
        if technique == Technique::RemotePair {
            return self.remote_pair(position, &chains[0]);
        }
        self.chain(position, &chains[0]);
        self.say("The same box also works the other way round.");
        self.chain(position, &chains[1]);
    }

    fn remote_pair(&mut self, position: &Position, chain: &Chain) {
        let [first, last] = chain.ends();
        let pair = position.digits_among(first.cells);
        let weak =
            chain.links.windows(2).map(|two| Figure::weak(two[0].to, two[1].from, Tint::Off));
        self.say(format!(
            "Each of these cells is {}, and sees the next, so they take turns.",
            any_digit(pair)
        ))
        .draw(weak);
        for (turn, which) in ["one digit", "the other"].into_iter().enumerate() {
            let cells: CellSet =
                chain.links.iter().skip(turn).step_by(2).map(|link| link.to.cells).collect();
            let tint = Tint::nth(turn);
            self.say(format!("{} hold {which}.", all_cells(cells))).bullet(tint).draw([
                Figure::Cells(cells, tint),
                Figure::Candidates(CandidateSet::of(pair, cells), tint),
            ]);
        }
        self.say(format!(
            "So {} hold both digits, and no cell that sees both can be either.",
            all_cells(first.cells | last.cells)
        ));
    }

    pub(super) fn fork(&mut self, position: &Position, fork: &Fork) {
        let options = fork.stem.options(position);
        let either = if fork.branches.len() == 2 { "either " } else { "" };
        match fork.stem {
            Fact::Cell(cell) => {
                self.say(format!("{cell} is {either}{}.", any_digit(options.digits())))
            }
            Fact::House(digit, house) => self
                .say(format!(
                    "The {digit} of {} is in {either}{}.",
                    house.in_words(),
                    any_cell(options.cells())
                ))
                .draw([Figure::House(house, Tint::Key)]),
        }
        .draw([Figure::Cells(options.cells(), Tint::Key)]);
        for (index, branch) in fork.branches.iter().enumerate() {
            self.branch(position, fork.stem, branch, Tint::nth(index));
        }
        let ends: Vec<Node> = fork.branches.iter().map(Branch::end).collect();
        let always = if ends.len() == 2 { "Either way" } else { "In every case" };
        self.say(if ends.iter().all(|&end| end == ends[0]) {
            format!("{always} {}.", is_true(ends[0]))
        } else if ends.iter().all(|end| end.digit == ends[0].digit) {
            format!(
                "{always} one of those is {}, so {}.",
                ends[0].digit,
                conclusion_from_ends(position, &ends)
            )
        } else {
            format!("One of those cases must hold, and {}.", conclusion_from_ends(position, &ends))
        });
    }

    fn branch(&mut self, position: &Position, stem: Fact, branch: &Branch, tint: Tint) {
        let Branch { option, links } = branch;
        let case = match stem {
            Fact::Cell(_) => option.digit.to_string(),
            Fact::House(..) => format!("in {}", option.cell),
        };
        let end = branch.end();
        let text = match links[..] {
            [] => format!("It may be {case}."),
            [link @ Link { by: LinkBasis::Set(_), .. }] => {
                format!("If it is {case}, then {}.", consequence(position, link, true))
            }
            _ => format!("If it is {case}, then {} must be {}.", any_cell(end.cells), end.digit),
        };
        let sentence = self.say(text).bullet(tint).draw([Figure::node(*option, tint)]);
        match links[..] {
            [] => {}
            [link @ Link { by: LinkBasis::Set(_) | LinkBasis::Fact(Fact::Cell(_)), .. }] => {
                let cells = link.by.facts().map(Fact::cells).collect();
                sentence.draw([Figure::Cells(cells, tint)]).draw(figures(
                    Some((*option).into()),
                    link,
                    tint,
                ));
            }
            _ => {
                sentence.draw([Figure::Cells(end.cells, tint)]);
                self.in_detail(|out| out.links(position, Some((*option).into()), links, tint));
            }
        }
    }
}
