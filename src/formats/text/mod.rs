//! Plain text: a puzzle on each line, or grids of nine rows, among titles, rules and comments.

mod block;
mod one_line;
mod pending;
mod row;
mod symbols;
mod token;

use std::collections::VecDeque;

pub use one_line::{LineResult, MAX_FRAGMENT_LEN, from_tokens};
pub use token::{Token, sheet};

use super::{Document, Puzzle, ReadError, link};
use crate::board::Grid;
use block::Block;
use pending::{PendingGrid, Section, continues};
use row::{Delimiter, LineContent, Row};

/// A row with more cells than this was meant as a whole puzzle.
const MAX_ROW_CELLS: usize = 27;
/// How many rows are gathered before their grids are read, to keep memory bounded.
const MAX_BLOCK_ROWS: usize = 900;
/// No puzzle needs a longer line, and tokenizing one would take far more memory than it has.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The empty lines seen among the rows of the current block.
#[derive(Clone, Copy, Debug, Default)]
enum Spacing {
    #[default]
    Unbroken,
    /// They came after whole bands of three rows.
    BetweenBands { rows_before_last: usize },
    /// One came straight after the first row, as when an editor doubles every line break.
    Double { rows_before_last: usize },
}

/// The puzzle read last, which affects how the next lines are understood.
#[derive(Debug, Default)]
enum Previous {
    #[default]
    Nothing,
    /// A puzzle on one line. A short line after it is a truncated puzzle rather than a row.
    Line(Grid),
    /// A line that was meant as a whole puzzle but could not be read.
    BrokenLine,
    /// A grid of nine rows. It is not emitted yet, because later lines may add to it.
    Grid(Box<PendingGrid>),
}

impl Previous {
    fn from_line<E>(result: &Result<Puzzle, E>) -> Self {
        result.as_ref().map_or(Self::BrokenLine, |puzzle| Self::Line(*puzzle.givens()))
    }
}

/// Says that the next grid is a puzzle of its own, though it has all the clues of the one before.
pub const SEPARATOR: &str = "# Another puzzle";

/// Gathers lines into puzzles.
#[derive(Debug, Default)]
pub struct Assembler {
    /// The rows since the last block ended.
    rows: Block,
    spacing: Spacing,
    section: Section,
    /// The title, author and rating for the next grid.
    header: Document,
    previous: Previous,
    /// A link that held no puzzle, which matters only if nothing else does.
    empty_link_error: Option<ReadError>,
    ready: VecDeque<Result<Puzzle, ReadError>>,
}

impl Assembler {
    pub fn push(&mut self, number: u64, text: &str) {
        let line = symbols::normalise(text);
        let trimmed = line.trim();
        if line.len() > MAX_LINE_BYTES {
            self.push_line(
                number,
                Err("is longer than the limit of 1 MiB for a line of text".to_owned()),
            );
        } else if trimmed.is_empty() && line.matches('\t').count() < 8 {
            self.blank_line();
        } else if let Some(grid) = one_line::gnome_share(trimmed) {
            self.push_line(number, Ok(grid.into()));
        } else if trimmed.starts_with('#') || trimmed.starts_with("//") {
            self.comment(text.trim());
        } else if let Some(section) = Section::from_heading(trimmed) {
            self.end_block();
            self.section = section;
        } else if let Some(result) = one_line::read(&line) {
            self.push_line(number, result);
        } else if trimmed.starts_with("http") && trimmed.contains("://") && !trimmed.contains(' ') {
            self.empty_link_error = Some(ReadError::broken(number, link::NO_PUZZLE));
            self.prose(trimmed);
        } else if !self.play_move(trimmed) {
            match row::classify(&line) {
                LineContent::Rule => {}
                LineContent::Prose => self.prose(trimmed),
                LineContent::Rows(rows) => {
                    rows.into_iter().for_each(|row| self.push_row(number, row))
                }
            }
        }
    }

    /// Takes a puzzle that another parser read from one line, unless it only solves the last one.
    pub fn push_parsed(&mut self, entry: Result<Puzzle, ReadError>) {
        self.finish();
        let solves_previous = match (&self.previous, &entry) {
            (Previous::Line(previous), Ok(puzzle)) => {
                let givens = puzzle.givens();
                givens.is_full() && previous != givens && continues(previous, givens)
            }
            _ => false,
        };
        self.previous = Previous::from_line(&entry);
        if !solves_previous {
            self.ready.push_back(entry);
        }
    }

    /// Whether nothing is half read or waiting, so that a plain puzzle line may bypass `push`.
    pub fn is_between_lines(&self) -> bool {
        self.follows_one_line_puzzle() && self.ready.is_empty()
    }

    /// Records a puzzle that bypassed `push`, since its solution may follow. Call it only when
    /// [`is_between_lines`](Self::is_between_lines).
    #[inline]
    pub fn note_line(&mut self, givens: Grid) {
        self.previous = Previous::Line(givens);
    }

    /// Emits whatever is half read.
    pub fn finish(&mut self) {
        self.end_block();
        self.emit_pending();
    }

    /// Why the text held no puzzle at all.
    pub fn no_puzzle_error(&mut self) -> ReadError {
        self.empty_link_error.take().unwrap_or(ReadError::NoPuzzle)
    }

    pub fn pop(&mut self) -> Option<Result<Puzzle, ReadError>> {
        self.ready.pop_front()
    }

    fn blank_line(&mut self) {
        let rows = self.rows.len();
        let is_double = rows == 1 || matches!(self.spacing, Spacing::Double { .. });
        self.spacing = match rows {
            0 => Spacing::Unbroken,
            _ if is_double => Spacing::Double { rows_before_last: rows },
            _ => Spacing::BetweenBands { rows_before_last: rows },
        };
        if rows >= 9 || !rows.is_multiple_of(3) && !is_double {
            self.end_block();
        }
    }

    /// Keeps the author, description and level of an .sdk header.
    fn comment(&mut self, line: &str) {
        if self.rows.len() >= 9 {
            self.end_block();
        }
        if line == SEPARATOR {
            self.finish();
        }
        let field = match line.get(..2) {
            Some("#A") => &mut self.header.author,
            Some("#D") => &mut self.header.title,
            Some("#L") => &mut self.header.rating,
            _ => return,
        };
        *field = line[2..].trim().to_owned();
    }

    fn prose(&mut self, line: &str) {
        // A lone bracket or comma is part of an array.
        if line.chars().any(char::is_alphanumeric) || self.rows.len() >= 9 {
            self.end_block();
        }
        if let Previous::Grid(pending) = &mut self.previous
            && line.chars().any(char::is_alphabetic)
        {
            pending.expect_solver_log();
        }
    }

    fn play_move(&mut self, line: &str) -> bool {
        if line.starts_with(['I', 'E']) && self.rows.len() >= 9 {
            self.end_block();
        }
        match &mut self.previous {
            Previous::Grid(pending) => pending.play(line),
            _ => false,
        }
    }

    fn push_row(&mut self, number: u64, row: Row) {
        let cells = row.tokens.len();
        let is_truncated_line =
            self.follows_one_line_puzzle() && cells != 9 && row.delimiter == Delimiter::None;
        if (cells > MAX_ROW_CELLS || is_truncated_line) && !row.is_spacer() {
            return self.push_line(number, one_line::from_tokens(&row.tokens));
        }
        self.rows.push((number, row));
        // Nine rows together are a grid, so the empty line before them was not between its bands.
        if let Spacing::BetweenBands { rows_before_last } | Spacing::Double { rows_before_last } =
            self.spacing
            && self.rows.len() == rows_before_last + 9
        {
            let grid = self.rows.split_off(rows_before_last);
            self.end_block();
            self.rows = grid;
        } else if self.rows.len() == MAX_BLOCK_ROWS {
            self.end_block();
        }
    }

    fn follows_one_line_puzzle(&self) -> bool {
        matches!(self.previous, Previous::Line(_) | Previous::BrokenLine) && self.rows.is_empty()
    }

    fn push_line(&mut self, number: u64, result: LineResult) {
        if let [(line, row)] = &self.rows[..]
            && row.is_truncated_line()
        {
            let (line, truncated) = (*line, one_line::from_tokens(&row.tokens));
            self.rows.clear();
            self.push_line(line, truncated);
        }
        self.end_block();
        if let (Previous::Grid(pending), Ok(puzzle)) = (&self.previous, &result)
            && continues(&pending.document.sheet.givens(), puzzle.givens())
        {
            return;
        }
        self.emit_pending();
        self.previous = Previous::from_line(&result);
        self.ready.push_back(result.map_err(|problem| ReadError::broken(number, problem)));
    }

    fn end_block(&mut self) {
        self.spacing = Spacing::Unbroken;
        if self.rows.is_empty() {
            return;
        }
        let section = std::mem::take(&mut self.section);
        for grid in block::grids(std::mem::take(&mut self.rows), section) {
            match (grid, &mut self.previous) {
                (Ok(tokens), Previous::Grid(pending)) if section != Section::Puzzle => {
                    pending.add(section, &tokens)
                }
                (Ok(tokens), _) => self.push_grid(&tokens),
                (Err(error), _) => {
                    self.emit_pending();
                    self.ready.push_back(Err(error));
                }
            }
        }
    }

    fn push_grid(&mut self, tokens: &[Token]) {
        let sheet = token::sheet(tokens);
        let values = sheet.values();
        match &mut self.previous {
            // The very same grid straight after itself is a collection with a repeat.
            Previous::Grid(pending) if pending.is_repeated_by(&sheet) => {}
            Previous::Grid(pending) if continues(&pending.document.sheet.givens(), &values) => {
                return pending.add_progress(tokens);
            }
            Previous::Line(givens) if continues(givens, &values) => return,
            _ => {}
        }
        self.emit_pending();
        let document = Document { sheet, ..std::mem::take(&mut self.header) };
        self.previous = Previous::Grid(Box::new(PendingGrid::new(document)));
    }

    fn emit_pending(&mut self) {
        match std::mem::take(&mut self.previous) {
            Previous::Grid(pending) => self.ready.push_back(Ok(pending.document.into())),
            other => self.previous = other,
        }
    }
}
