//! The rows of a text, gathered into one table so that its grids can be judged together.

use std::collections::VecDeque;

use super::titles::Titles;
use crate::ReadError;
use crate::read::table::{self, Divider, Row, RowKind};
use crate::read::token::Token;
use crate::read::variant::Variant;

/// A longer table is read in parts, to keep memory bounded.
const MAX_ROWS: usize = 30_000;
const MAX_BYTES: usize = 2 << 20;
/// How many rows are looked at on each side of a cut between parts, so that the cut does not change which
/// grids are found.
const CONTEXT_ROWS: usize = 300;

/// What a line between the rows says about the grids around it.
#[derive(Debug)]
pub enum Note {
    Prose,
    /// A title that names a kind of Sudoku. `None` is the classic kind.
    Kind(Option<Variant>),
    Title(String),
    /// Words that may be the titles of the grids beside or below them.
    Titles(Titles),
    Author(String),
    Rating(String),
    /// The next grid is a puzzle of its own.
    Separator,
    /// The next row says that it is a solution.
    Solution,
}

/// What a table held, in the order of the text.
pub enum Piece {
    Note(Note),
    /// A grid of nine rows.
    Block {
        line: u64,
        tokens: Result<Vec<Token>, ReadError>,
    },
    /// The grids that lie in one long row.
    Row {
        line: u64,
        grids: Vec<Result<Vec<Token>, ReadError>>,
    },
}

#[derive(Debug, Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// The notes between the rows, each with the index of the row after it.
    notes: VecDeque<(usize, Note)>,
    /// The strongest divider since the last row.
    divider: Divider,
    /// How much text the rows and notes were read from.
    bytes: usize,
    /// The grids that start before this row were taken with the last part.
    taken_until: usize,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn all(&self) -> &[Row] {
        &self.rows
    }

    pub fn push(&mut self, line: u64, row: Row) {
        let is_prose = |row: &Row| row.kind == RowKind::Prose;
        if !is_prose(&row) || !self.rows.last().is_none_or(is_prose) {
            self.rows.push(Row { line, above: std::mem::take(&mut self.divider), ..row });
        }
    }

    /// Replaces the cells of the last row, if that row came from `line`.
    pub fn replace_cells(&mut self, line: u64, tokens: Vec<Token>) {
        if let Some(last) = self.rows.last_mut().filter(|last| last.line == line) {
            last.tokens = tokens;
        }
    }

    pub fn note(&mut self, note: Note) {
        self.notes.push_back((self.rows.len(), note));
    }

    pub fn divide(&mut self, divider: Divider) {
        self.divider = self.divider.max(divider);
    }

    pub fn count_bytes(&mut self, bytes: usize) {
        self.bytes = if self.is_empty() { 0 } else { self.bytes + bytes };
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() >= MAX_ROWS || self.bytes >= MAX_BYTES
    }

    /// Whether the current paragraph consists of exactly `count` rows so far, and `fits` accepts each of
    /// them.
    pub fn ends_with_paragraph(&self, count: usize, fits: impl Fn(&Row) -> bool) -> bool {
        let Some(start) = self.rows.len().checked_sub(count) else { return false };
        let (before, own) = self.rows.split_at(start);
        (own[0].above == Divider::Break
            || before.last().is_none_or(|row| row.kind == RowKind::Prose))
            && own[1..].iter().all(|row| row.above == Divider::Nothing)
            && own.iter().all(fits)
    }

    /// Reads the whole table, and empties it.
    pub fn take_all(&mut self, are_pencil_marks: bool) -> Vec<Piece> {
        let found = table::find(&self.rows, self.taken_until..self.rows.len(), are_pencil_marks);
        let pieces = self.pieces(found, self.rows.len());
        *self = Self::default();
        pieces
    }

    /// Reads the first part of a table that has not ended yet, and keeps its last rows for the next part.
    pub fn take_part(&mut self) -> Vec<Piece> {
        let context = CONTEXT_ROWS.min(self.rows.len() / 4);
        if context < 9 {
            return self.take_all(false);
        }
        let found = table::find(&self.rows, self.taken_until..self.rows.len() - 9, false);
        let starts: Vec<usize> = found.iter().map(|grid| grid.row).collect();
        let last_start_before =
            |row: usize| starts[..starts.partition_point(|&at| at < row)].last();
        // The cut lies between two starts, so that no grid is taken twice or not at all if the next
        // part places it a row higher or lower.
        let wanted = self.rows.len() - context;
        let next = starts.iter().find(|&&start| start >= wanted);
        let cut = match last_start_before(wanted).zip(next) {
            Some((last, next)) => (last + next).div_ceil(2).max(wanted - 4),
            None => wanted,
        };
        let pieces = self.pieces(found, cut);

        let dropped = cut - context;
        self.bytes -= self.bytes * dropped / self.rows.len();
        self.rows.drain(..dropped);
        for (row, _) in &mut self.notes {
            *row -= dropped;
        }
        self.taken_until = context;
        pieces
    }

    /// The grids that start before row `end`, and the notes among them.
    fn pieces(&mut self, found: Vec<table::Found>, end: usize) -> Vec<Piece> {
        let wanted = self.taken_until..end;
        let mut found = found.into_iter().filter(|grid| wanted.contains(&grid.row)).peekable();
        let mut pieces = Vec::new();
        while let Some(grid) = found.next() {
            self.take_notes(grid.row, &mut pieces);
            let line = self.rows[grid.row].line;
            if grid.is_one_row {
                let mut grids = vec![grid.tokens];
                while let Some(next) = found.next_if(|next| next.row == grid.row) {
                    grids.push(next.tokens);
                }
                pieces.push(Piece::Row { line, grids });
            } else {
                pieces.push(Piece::Block { line, tokens: grid.tokens });
            }
        }
        self.take_notes(end, &mut pieces);
        pieces
    }

    fn take_notes(&mut self, up_to_row: usize, pieces: &mut Vec<Piece>) {
        let count = self.notes.partition_point(|(row, _)| *row <= up_to_row);
        pieces.extend(self.notes.drain(..count).map(|(_, note)| Piece::Note(note)));
    }
}
