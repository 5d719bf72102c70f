//! The pieces that sentences share.

use crate::board::{Candidate, CandidateSet, Cell, House};
use crate::logic::Fact;
use crate::logic::pattern::Node;
use crate::phrase::Conjunction;
pub(super) use crate::phrase::phrase;
pub use crate::phrase::{Phrase, all_cells, all_digits, any_cell, any_digit};
use crate::words::list;

/// `rows 2 and 7`, or `row 2 and box 5`.
pub fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let plural = if first.noun().ends_with('x') { "es" } else { "s" };
            let numbers = list(houses.iter().map(|house| house.offset() + 1), "and");
            format!("{}{plural} {numbers}", first.noun())
        }
        _ => list(houses.iter().map(|house| house.in_words()), "and"),
    }
}

pub fn houses_of(facts: &[Fact]) -> Vec<House> {
    let mut houses: Vec<House> = facts.iter().filter_map(|fact| fact.house()).collect();
    houses.dedup();
    houses
}

pub fn box_of(cell: Cell) -> House {
    cell.houses()[2]
}

/// `two`, for a count from 1 to 9.
pub fn number_word(count: usize) -> &'static str {
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count - 1]
}

/// `both`, or `all three`.
pub fn all_of(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", number_word(count)) }
}

/// `r1c2 is 5`, or `r1c2 or r1c3 is 5`.
pub fn is_true(Node { digit, cells }: Node) -> Phrase {
    phrase!("{cells} is {digit}", cells = any_cell(cells), digit)
}

/// `r1c2 is not 5`, or `r1c2 and r1c3 are not 5`.
pub fn is_false(Node { digit, cells }: Node) -> Phrase {
    let verb = if cells.len() == 1 { "is" } else { "are" };
    phrase!("{cells} {verb} not {digit}", cells = all_cells(cells), verb, digit)
}

/// `r1c2 is 5 or 7`, or `r1c2 is 5, or r3c4 is 7`.
pub fn any_is_true(candidates: CandidateSet) -> Phrase {
    match candidates.cells().sole() {
        Some(cell) => phrase!("{cell} is {digits}", cell, digits = any_digit(candidates.digits())),
        None => Phrase::join(Node::split(candidates).map(is_true).collect(), ", or "),
    }
}

/// `r1c2 is not 5 or 7`, or `r1c2 is not 5, and r3c4 is not 7`.
pub fn all_are_false(candidates: CandidateSet) -> Phrase {
    match candidates.cells().sole() {
        Some(cell) => {
            phrase!("{cell} is not {digits}", cell, digits = any_digit(candidates.digits()))
        }
        None => Phrase::join(Node::split(candidates).map(is_false).collect(), ", and "),
    }
}

/// `5 in r1c2 and 7 in r3c4`.
pub fn all_candidates(candidates: CandidateSet) -> Phrase {
    listed(candidates, Conjunction::And)
}

pub fn any_candidate(candidates: CandidateSet) -> Phrase {
    listed(candidates, Conjunction::Or)
}

fn listed(candidates: CandidateSet, conjunction: Conjunction) -> Phrase {
    let name = |Candidate { cell, digit }| phrase!("{digit} in {cell}", digit, cell);
    Phrase::list(candidates.iter().map(name), conjunction)
}

/// `r1c2 has no candidate left`, or `5 has no place left in row 1`.
pub fn is_broken(fact: Fact) -> Phrase {
    match fact {
        Fact::Cell(cell) => phrase!("{cell} has no candidate left", cell),
        Fact::House(digit, house) => phrase!("{digit} has no place left in {house}", digit, house),
    }
}
