//! A shortcut for the commonest table: one whose every paragraph is a faultless grid of nine rows of nine.
//!
//! Such a table has only one possible layout, and searching for it would take most of the time of reading it.

use std::ops::Range;

use ninefold_core::Clues;

use super::{Divider, Found, Row, RowKind};
use crate::read::token::{self, Token};

/// The grids that have any of the `wanted` rows, or `None` if those rows are not all in faultless grids.
pub fn grids(rows: &[Row], wanted: Range<usize>) -> Option<Vec<Found>> {
    let (mut found, mut start) = (Vec::new(), 0);
    for paragraph in rows.chunk_by(|_, below| below.above != Divider::Break) {
        if start < wanted.end && start + paragraph.len() > wanted.start {
            found.push(Found { row: start, is_one_row: false, tokens: Ok(cells(paragraph)?) });
        }
        start += paragraph.len();
    }
    Some(found)
}

/// The cells of a paragraph, if it is a faultless grid.
fn cells(paragraph: &[Row]) -> Option<Vec<Token>> {
    let is_whole = |row: &Row| {
        matches!(row.kind, RowKind::Written | RowKind::Commas | RowKind::Tabs)
            && row.tokens.len() == 9
            && row.above != Divider::Remark
            && !row.is_number_in_text
    };
    if paragraph.len() != 9 || !paragraph.iter().all(is_whole) {
        return None;
    }
    let mut cells = Vec::with_capacity(81);
    let (mut has_gap, mut has_blank) = (false, false);
    for row in paragraph {
        for token in &row.tokens {
            if matches!(token, Token::Candidates(_) | Token::Invalid(_)) {
                return None;
            }
            has_gap |= matches!(token, Token::Gap);
            has_blank |= matches!(token, Token::Blank);
        }
        cells.extend_from_slice(&row.tokens);
    }
    let grid = token::digits(cells.iter());
    // Where other blanks are written out, a gap may be a lost cell.
    let is_in_doubt =
        has_gap && has_blank || grid.has_conflict() || grid.clue_count() < Clues::FEWEST;
    (!is_in_doubt).then_some(cells)
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Cell, Grid};

    use super::*;

    #[test]
    fn it_finds_what_the_search_for_a_layout_finds() {
        let solution = *ninefold_core::solve(&Grid::EMPTY).solution().unwrap();
        let (mut random, mut tidy) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..600 {
            let (kind, blank) = random
                .choice([
                    (RowKind::Written, Token::Blank),
                    (RowKind::Commas, Token::Gap),
                    (RowKind::Tabs, Token::Blank),
                ])
                .unwrap();
            let mut rows = Vec::new();
            for _ in 0..random.usize(1..5) {
                let share = 0.25 + 0.75 * random.f32();
                for row in 0..9 {
                    let is_empty = random.u8(..8) == 0;
                    let tokens =
                        (0..9).map(|column| match solution.get(Cell::new(row, column).unwrap()) {
                            Some(digit) if !is_empty && random.f32() < share => Token::clue(digit),
                            _ => blank.clone(),
                        });
                    let above = if row == 0 { Divider::Break } else { Divider::Nothing };
                    rows.push(Row { above, ..Row::new(kind, tokens.collect()) });
                }
            }
            if let Some(found) = grids(&rows, 0..rows.len()) {
                assert_eq!(
                    format!("{found:?}"),
                    format!("{:?}", super::super::find_by_layout(&rows, false))
                );
                tidy += 1;
            }
        }
        assert!(tidy > 400, "{tidy}");
    }
}
