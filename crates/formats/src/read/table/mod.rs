//! Finding the grids in a table. Every layout of rows comes here: drawn grids, CSV, Markdown, spreadsheets
//! and web pages.
//!
//! A grid is a block of 9×9 cells or a row of 81. It is "proper" if it has exactly one solution, and
//! "improper" or "faulty" otherwise. Grids that stand side by side in the same rows form a "tier". The
//! method has three steps:
//!
//! 1. `evidence` gives a cost to each place where a grid could lie, and to each cell that would be left
//!    outside all grids.
//! 2. `layout` finds the cheapest set of places, and holds each grid to the spacing and the columns that
//!    the others keep. It works on one `axis` at a time.
//! 3. `audit` turns into an error each grid whose place is not certain or that shows signs of `slips` (a
//!    missing or doubled cell, row or column), and each group of `leftovers` (cells in no grid) that is not
//!    a label.
//!
//! So a proper puzzle is read unless the layout speaks against it, and a faulty one is read, as it was
//! written, only where the layout leaves no doubt. A `tidy` table gets the same answer without these steps.

mod audit;
mod axis;
mod cells;
mod damage;
mod evidence;
mod layout;
mod leftovers;
mod other_sizes;
mod row;
mod slips;
mod tidy;

pub use row::{Divider, Row, RowKind};

use std::cmp::Ordering;
use std::ops::Range;

use super::token::{self, Token};
use crate::ReadError;
use cells::Cells;
use layout::Shape;

/// A grid, or the error that stands in the place of one.
#[derive(Debug)]
pub struct Found {
    /// The index of its first row.
    pub row: usize,
    /// Whether its 81 cells are all in that one row.
    pub is_one_row: bool,
    pub tokens: Result<Vec<Token>, ReadError>,
}

/// The grids in `rows`, in reading order. Those outside the `wanted` rows may be left out. `are_pencil_marks` says
/// that `12` is two candidates even among empty cells, where it would otherwise be a typo.
pub fn find(rows: &[Row], wanted: Range<usize>, are_pencil_marks: bool) -> Vec<Found> {
    tidy::grids(rows, wanted).unwrap_or_else(|| find_by_layout(rows, are_pencil_marks))
}

fn find_by_layout(rows: &[Row], are_pencil_marks: bool) -> Vec<Found> {
    let cells = Cells::new(rows, are_pencil_marks);
    let found = find_in(&cells);
    if found.iter().all(|grid| grid.tokens.is_ok()) {
        return found;
    }
    find_staggered(&cells).unwrap_or(found)
}

/// Whether these are 81 cells with exactly one solution.
pub fn is_proper_puzzle(tokens: &[Token]) -> bool {
    tokens.len() == 81
        && !tokens.iter().any(Token::is_invalid)
        && evidence::is_proper(&token::digits(tokens.iter()))
}

fn find_in(cells: &Cells) -> Vec<Found> {
    let mut layout = layout::cheapest(cells, Shape::Block);
    if cells.width() > token::MAX_FRAGMENT_LEN {
        let in_rows = layout::cheapest(cells, Shape::Row);
        let are_rows_better = match in_rows.proper_count().cmp(&layout.proper_count()) {
            Ordering::Equal => layout.grids.is_empty() || in_rows.is_mostly_sound(cells),
            order => order == Ordering::Greater,
        };
        if are_rows_better {
            layout = in_rows;
        }
    }
    audit::results(cells, &layout)
}

/// Reads grids that stand side by side at different heights, by splitting the table at its empty columns.
/// Returns `None` unless that finds several grids, all proper, and no errors.
fn find_staggered(cells: &Cells) -> Option<Vec<Found>> {
    let strips = cells.strips();
    if strips.len() < 2 {
        return None;
    }
    let mut found = Vec::new();
    for columns in strips {
        let rows: Vec<Row> = cells.rows.iter().map(|row| row.only_in(columns.clone())).collect();
        let in_strip = find_in(&Cells::new(&rows, cells.are_pencil_marks));
        let is_proper =
            |grid: &Found| grid.tokens.as_ref().is_ok_and(|tokens| is_proper_puzzle(tokens));
        if !in_strip.iter().all(is_proper) {
            return None;
        }
        found.extend(in_strip);
    }
    found.sort_by_key(|grid| grid.row);
    (found.len() > 1).then_some(found)
}
