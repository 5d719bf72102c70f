//! Plain text: a puzzle on each line, or grids of nine rows, among titles, rules and comments.

mod block;
mod held;
mod one_line;
mod row;
mod symbols;
mod token;

use std::collections::VecDeque;

pub use one_line::{LONGEST_STUMP, Reading, from_tokens};
pub use token::{Token, sheet};

use super::{Document, Puzzle, ReadError, link};
use crate::board::Grid;
use block::Block;
use held::{Held, Section, continues};
use row::Row;

/// A row with more cells than this was meant as a whole puzzle.
const LONGEST_ROW: usize = 27;
/// How many rows are gathered before the first grids are let go, to keep memory bounded.
const MOST_ROWS: usize = 900;
/// No puzzle needs a longer line, and tokenizing one would take far more memory than it has.
const LONGEST_LINE: usize = 1 << 20;

/// Gathers lines into puzzles.
#[derive(Debug, Default)]
pub struct Assembler {
    rows: Block,
    /// Whether the rows so far have had an empty line after each.
    double_spaced: bool,
    /// How many of the rows came before the last empty line.
    before_blank: usize,
    section: Section,
    /// The title, author and rating for the next grid.
    header: Document,
    held: Option<Held>,
    /// The last puzzle, if it was on one line. A short line is then a stump rather than a row.
    last_line: Option<Grid>,
    /// A link that held no puzzle, which matters only if nothing else does.
    empty_link: Option<ReadError>,
    ready: VecDeque<Result<Puzzle, ReadError>>,
}

impl Assembler {
    pub fn push(&mut self, number: u64, text: &str) {
        let line = symbols::normalise(text);
        let trimmed = line.trim();
        if line.len() > LONGEST_LINE {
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
        } else if let Some(section) = Section::headed(trimmed) {
            self.end_block();
            self.section = section;
        } else if let Some(reading) = one_line::read(&line) {
            self.push_line(number, reading);
        } else if trimmed.starts_with("http") && trimmed.contains("://") && !trimmed.contains(' ') {
            self.empty_link = Some(ReadError::broken(number, link::NO_PUZZLE));
            self.prose(trimmed);
        } else if !self.play_move(trimmed) {
            match row::rows(&line) {
                None => {}
                Some(rows) if rows.is_empty() => self.prose(trimmed),
                Some(rows) => rows.into_iter().for_each(|row| self.push_row(number, row)),
            }
        }
    }

    /// Takes a puzzle that another parser read from one line, unless it only solves the last one.
    pub fn push_parsed(&mut self, entry: Result<Puzzle, ReadError>) {
        self.finish();
        let givens = entry.as_ref().map_or(Grid::EMPTY, |puzzle| *puzzle.givens());
        let last = self.last_line.replace(givens);
        if !(givens.is_full()
            && last.is_some_and(|last| last != givens && continues(&last, &givens)))
        {
            self.ready.push_back(entry);
        }
    }

    /// Whether nothing is half read or waiting, so that a plain puzzle line may bypass `push`.
    pub fn is_between_lines(&self) -> bool {
        self.is_among_lines() && self.ready.is_empty()
    }

    /// Hears of a puzzle that bypassed `push`, since its solution may follow.
    #[inline]
    pub fn note_line(&mut self, givens: Grid) {
        self.last_line = Some(givens);
    }

    /// Lets go of whatever is half read.
    pub fn finish(&mut self) {
        self.end_block();
        self.release();
    }

    /// Why the text held no puzzle at all.
    pub fn excuse(&mut self) -> ReadError {
        self.empty_link.take().unwrap_or(ReadError::NoPuzzle)
    }

    pub fn pop(&mut self) -> Option<Result<Puzzle, ReadError>> {
        self.ready.pop_front()
    }

    fn blank_line(&mut self) {
        let rows = self.rows.len();
        self.double_spaced |= rows == 1;
        self.before_blank = rows;
        // Bands are often set apart by empty lines, and some editors double every line break.
        if rows >= 9 || !rows.is_multiple_of(3) && !self.double_spaced {
            self.end_block();
        }
    }

    /// Keeps the author, description and level of an .sdk header.
    fn comment(&mut self, line: &str) {
        if self.rows.len() >= 9 {
            self.end_block();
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
        if let Some(held) = &mut self.held {
            held.in_log |= line.chars().any(char::is_alphabetic);
        }
    }

    fn play_move(&mut self, line: &str) -> bool {
        if line.starts_with(['I', 'E']) && self.rows.len() >= 9 {
            self.end_block();
        }
        self.held.as_mut().is_some_and(|held| held.play(line))
    }

    fn push_row(&mut self, number: u64, row: Row) {
        let cells = row.tokens.len();
        let is_stump = self.is_among_lines() && cells != 9 && row.delimiter.is_none();
        if (cells > LONGEST_ROW || is_stump) && !row.is_spacer() {
            return self.push_line(number, one_line::from_tokens(&row.tokens));
        }
        self.rows.push((number, row));
        // Nine rows together are a grid, so the empty line before them was not between its bands.
        if self.before_blank > 0 && self.rows.len() == self.before_blank + 9 {
            let grid = self.rows.split_off(self.before_blank);
            self.end_block();
            self.rows = grid;
        } else if self.rows.len() == MOST_ROWS {
            self.end_block();
        }
    }

    fn is_among_lines(&self) -> bool {
        self.last_line.is_some() && self.rows.is_empty()
    }

    fn push_line(&mut self, number: u64, reading: Reading) {
        if let [(line, row)] = &self.rows[..]
            && row.is_stump()
        {
            let (line, stump) = (*line, one_line::from_tokens(&row.tokens));
            self.rows.clear();
            self.push_line(line, stump);
        }
        self.end_block();
        if let (Some(held), Ok(puzzle)) = (&self.held, &reading)
            && continues(&held.document.sheet.givens(), puzzle.givens())
        {
            return;
        }
        self.release();
        self.last_line = Some(reading.as_ref().map_or(Grid::EMPTY, |puzzle| *puzzle.givens()));
        self.ready.push_back(reading.map_err(|problem| ReadError::broken(number, problem)));
    }

    fn end_block(&mut self) {
        (self.double_spaced, self.before_blank) = (false, 0);
        if self.rows.is_empty() {
            return;
        }
        let section = std::mem::take(&mut self.section);
        for grid in block::grids(std::mem::take(&mut self.rows), section == Section::PencilMarks) {
            match (grid, &mut self.held) {
                (Ok(tokens), Some(held)) if section != Section::Puzzle => {
                    held.add(section, &tokens)
                }
                (Ok(tokens), _) => self.push_grid(&tokens),
                (Err(error), _) => {
                    self.release();
                    self.ready.push_back(Err(error));
                }
            }
        }
    }

    fn push_grid(&mut self, tokens: &[Token]) {
        let sheet = token::sheet(tokens);
        let values = sheet.values();
        match &mut self.held {
            // The very same grid straight after itself is a collection with a repeat.
            Some(held) if !held.in_log && held.document.sheet == sheet => {}
            Some(held) if continues(&held.document.sheet.givens(), &values) => {
                return held.add_progress(tokens);
            }
            None if self.last_line.is_some_and(|givens| continues(&givens, &values)) => return,
            _ => {}
        }
        self.release();
        self.last_line = None;
        let document = Document { sheet, ..std::mem::take(&mut self.header) };
        self.held = Some(Held { document, in_log: false });
    }

    fn release(&mut self) {
        self.ready.extend(self.held.take().map(|held| Ok(held.document.into())));
    }
}
