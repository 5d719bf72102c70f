//! The pieces that sentences share.

use crate::board::{Cell, CellSet, DigitSet, House};
use crate::logic::Fact;
use crate::logic::pattern::Node;
use crate::words::list;

pub fn all_cells(cells: CellSet) -> String {
    list(cells.iter(), "and")
}

pub fn any_cell(cells: CellSet) -> String {
    list(cells.iter(), "or")
}

pub fn all_digits(digits: DigitSet) -> String {
    list(digits.iter(), "and")
}

pub fn any_digit(digits: DigitSet) -> String {
    list(digits.iter(), "or")
}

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
pub fn is_true(node: Node) -> String {
    format!("{} is {}", any_cell(node.cells), node.digit)
}

/// `r1c2 is not 5`, or `r1c2 and r1c3 are not 5`.
pub fn is_false(node: Node) -> String {
    let verb = if node.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", all_cells(node.cells), node.digit)
}

/// `r1c2 has no candidate left`, or `5 has no place left in row 1`.
pub fn is_broken(fact: Fact) -> String {
    match fact {
        Fact::Cell(cell) => format!("{cell} has no candidate left"),
        Fact::House(digit, house) => format!("{digit} has no place left in {}", house.in_words()),
    }
}
