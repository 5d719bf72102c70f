//! SK loops and multi-sector locked sets: cells spread over many houses, whose candidates are only just
//! enough to fill them.

use std::ops::RangeInclusive;

use ninefold_core::{Cell, CellSet, Digit, House, HouseKind, count_of_nine, set_bits};

use super::context::FinderContext;
use crate::techniques::conclusions::fewest_houses;
use crate::techniques::pattern::{Cover, Pattern};
use crate::techniques::proof::Fact;
use crate::techniques::technique::Technique;

/// How many empty cells one of these patterns may have. Smaller ones are found as chains of almost
/// locked sets.
const SIZES: RangeInclusive<usize> = 12..=20;

/// How many rows and columns cross in a multi-sector locked set.
const SHAPES: [[usize; 2]; 3] = [[4, 4], [4, 5], [5, 4]];

/// How many of the cells where they cross may be filled.
const MAX_FILLED: usize = 2;

/// Using boxes too can cover a set with at most this many fewer houses than rows and columns alone
/// need.
const SAVED_BY_BOXES: usize = 2;

/// Finds SK loops. One starts from four filled cells in different boxes, at the corners of a rectangle.
/// Its cells are the empty ones that share both a box and a line with a corner.
pub fn sk_loops(context: &FinderContext) {
    let empty = context.position.empty_cells();
    let filled = CellSet::ALL - empty;
    for first in filled.iter() {
        let is_opposite = |last: &Cell| {
            last.row() / 3 > first.row() / 3 && last.column() / 3 > first.column() / 3
        };
        for last in filled.iter().filter(is_opposite) {
            let others =
                [(first, last), (last, first)].map(|(a, b)| Cell::new(a.row(), b.column()));
            let corners: CellSet = others.into_iter().flatten().chain([first, last]).collect();
            let arms = corners.iter().map(|corner| {
                let [row, column, block] = corner.houses().map(House::cell_set);
                (row | column) & block
            });
            if corners.is_subset(filled) {
                offer(context, Technique::SkLoop, arms.collect::<CellSet>() & empty);
            }
        }
    }
}

pub fn multi_sector(context: &FinderContext) {
    let empty = context.position.empty_cells();
    // For each row, four bits to a column, so that adding rows counts the filled cells of each column.
    let mut filled_in_row = [0; 9];
    for cell in (CellSet::ALL - empty).iter() {
        filled_in_row[cell.row()] |= 1 << (4 * cell.column());
    }
    for [height, width] in SHAPES {
        for rows in (0..512).filter(|&rows| count_of_nine(rows) == height) {
            let filled = set_bits(rows).map(|row| filled_in_row[row]).sum::<u64>();
            let filled: [usize; 9] =
                std::array::from_fn(|column| (filled >> (4 * column)) as usize % 16);
            // The emptiest columns must do, or no choice will.
            let up_to = |most| filled.iter().filter(|&&count| count <= most).count();
            if (0..=MAX_FILLED).map(|most| width.saturating_sub(up_to(most))).sum::<usize>()
                > MAX_FILLED
            {
                continue;
            }
            let in_rows = lines(HouseKind::Row, rows);
            choose_columns(&filled, width, MAX_FILLED, 0, &mut |columns| {
                let cells = in_rows & lines(HouseKind::Column, columns) & empty;
                // A quick count, with each digit covered by rows alone or by columns alone.
                let crossed = |digit, kind, along, across: u16| {
                    let places =
                        |offset| context.options(Fact::House(digit, House::new(kind, offset)));
                    count_of_nine(
                        set_bits(along).fold(0, |all, offset| all | places(offset)) & across,
                    )
                };
                let links = Digit::all().map(|digit| {
                    crossed(digit, HouseKind::Row, rows, columns).min(crossed(
                        digit,
                        HouseKind::Column,
                        columns,
                        rows,
                    ))
                });
                if links.sum::<usize>() <= cells.len() + SAVED_BY_BOXES {
                    offer(context, Technique::Msls, cells);
                }
            });
        }
    }
}

/// The cells of the lines that `offsets` has a bit for.
fn lines(kind: HouseKind, offsets: u16) -> CellSet {
    set_bits(offsets).map(|offset| House::new(kind, offset).cell_set()).collect()
}

/// Adds `more` later columns to the `chosen` ones, in every way that adds up to at most `allowance` filled cells.
fn choose_columns(
    filled: &[usize; 9],
    more: usize,
    allowance: usize,
    chosen: u16,
    visit: &mut impl FnMut(u16),
) {
    if more == 0 {
        return visit(chosen);
    }
    for column in (u16::BITS - chosen.leading_zeros()) as usize..=9 - more {
        if let Some(allowance) = allowance.checked_sub(filled[column]) {
            choose_columns(filled, more - 1, allowance, chosen | 1 << column, visit);
        }
    }
}

/// Offers the cells if no more houses cover their candidates, digit by digit, than there are cells.
fn offer(context: &FinderContext, technique: Technique, cells: CellSet) {
    if !SIZES.contains(&cells.len()) {
        return;
    }
    let mut cover = Vec::new();
    for digit in Digit::all() {
        let places = context.position.places(digit);
        let removed = |houses: &Vec<House>| {
            (houses.iter().map(|house| house.cell_set()).collect::<CellSet>() & places).len()
        };
        let covers = fewest_houses(cells & places, cells.len() - cover.len());
        let Some(houses) = covers.into_iter().max_by_key(removed) else { return };
        cover.extend(houses.into_iter().map(|house| Fact::House(digit, house)));
    }
    if cover.len() == cells.len() {
        let base = cells.iter().map(Fact::Cell).collect();
        context.offer(technique, Pattern::Cover(Cover { base, cover, fins: None }));
    }
}
