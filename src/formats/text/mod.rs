//! Plain text: a puzzle on each line, or grids of nine rows, among titles, rules and comments.

mod line;

use std::collections::VecDeque;

pub use line::cell_from_char;
use line::{Cells, Line};

use super::{Puzzle, ReadError};
use crate::board::Grid;
use crate::words::counted;

/// Gathers lines into puzzles.
#[derive(Debug, Default)]
pub struct Assembler {
    /// The rows of the grid being read, each with its line number.
    rows: Vec<(u64, Result<Cells, String>)>,
    /// Whether the last puzzle was on one line, so that a short line is likelier a stump than a row.
    among_lines: bool,
    ready: VecDeque<Result<Puzzle, ReadError>>,
}

impl Assembler {
    pub fn push(&mut self, number: u64, text: &str) {
        match Line::classify(text) {
            Line::Ignored => {}
            // Bands are often set apart by empty lines.
            Line::Blank if self.rows.len().is_multiple_of(3) => {}
            Line::Blank | Line::Prose => self.finish(),
            Line::Puzzle(grid) => self.push_line(number, grid),
            Line::Row(Err(_)) if self.among_lines && self.rows.is_empty() => {
                self.push_line(number, Err(line::miscounted(text, 81)));
            }
            Line::Row(cells) => {
                self.among_lines = false;
                self.rows.push((number, cells));
                if self.rows.len() == 9 {
                    self.finish();
                }
            }
        }
    }

    /// Whether nothing is half read or waiting, so that a plain puzzle line may bypass `push`.
    pub fn is_between_lines(&self) -> bool {
        self.among_lines && self.ready.is_empty()
    }

    /// Ends the grid being read, if there is one.
    pub fn finish(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        if let Some(&(first_line, _)) = rows.first() {
            self.ready.push_back(grid(first_line, rows).map(Puzzle::from));
        }
    }

    pub fn pop(&mut self) -> Option<Result<Puzzle, ReadError>> {
        self.ready.pop_front()
    }

    fn push_line(&mut self, number: u64, grid: Result<Grid, String>) {
        self.finish();
        self.among_lines = true;
        let puzzle = grid.map(Puzzle::from);
        self.ready.push_back(puzzle.map_err(|problem| ReadError::broken(number, problem)));
    }
}

fn grid(first_line: u64, rows: Vec<(u64, Result<Cells, String>)>) -> Result<Grid, ReadError> {
    let count = rows.len();
    let mut cells = Cells::new();
    for (line, row) in rows {
        cells.extend(row.map_err(|problem| ReadError::broken(line, problem))?);
    }
    if count != 9 {
        let problem = format!("starts a grid of {}, expected 9", counted(count, "row"));
        return Err(ReadError::broken(first_line, problem));
    }
    Ok(Grid::from_fn(|cell| cells[cell.index()]))
}
