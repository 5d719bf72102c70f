//! Plain text: a puzzle on each line, or grids of nine rows, among titles, rules and comments.
//!
//! A puzzle on one line is read at once, by `one_line`. Any other line is split into cells by `line`,
//! and waits in `rows` until its table ends. `reading` then makes puzzles of the table's grids, and
//! gives them their `titles`.

mod fields;
mod line;
mod one_line;
mod pending;
mod reading;
mod rows;
mod section;
mod sequence;
mod titles;
mod words;

use ninefold_core::Grid;
use ninefold_language::tr;

use super::table::{self, Divider, Row, RowKind};
use super::token::{self, LineResult, MAX_FRAGMENT_LEN, Token};
use super::variant::Variant;
use super::{link, symbols};
use crate::{ReadError, ReadResult};
use line::{LineContent, LineReader};
use reading::Reading;
use rows::{Note, Rows};
use section::Section;
use titles::TitleReader;

/// The longest line that is read. No puzzle needs more, and a line's tokens take far more memory than its
/// text.
const MAX_LINE_BYTES: usize = 1 << 20;
/// The most cells that are gathered at a time from a list that has one cell on each line.
const MAX_LISTED_CELLS: usize = 81_000;

/// A comment which says that the next grid is a puzzle of its own, even if it has all the clues of the one
/// before.
pub const SEPARATOR: &str = "# Another puzzle";

/// The puzzles of a whole text, which may be none.
pub fn read_all(text: &str) -> Vec<ReadResult> {
    let mut assembler = Assembler::default();
    for (number, line) in (1..).zip(text.lines()) {
        assembler.push(number, line);
    }
    assembler.finish();
    std::iter::from_fn(|| assembler.pop()).collect()
}

/// Gathers lines into puzzles.
#[derive(Debug, Default)]
pub struct Assembler {
    lines: LineReader,
    titles: TitleReader,
    rows: Rows,
    /// The cells of a list that has one on each line, until it ends.
    listed: Vec<ListedCell>,
    /// Whether the last row was a whole puzzle of exactly 81 cells, as the next is then likely to be.
    is_after_whole_row: bool,
    /// The error for a link that held no puzzle. It is reported only if the whole text has no puzzle.
    empty_link_error: Option<ReadError>,
    reading: Reading,
}

#[derive(Debug)]
struct ListedCell {
    line: u64,
    token: Token,
    starts_row: bool,
}

impl Assembler {
    pub fn push(&mut self, number: u64, text: &str) {
        if text.len() > MAX_LINE_BYTES {
            self.push_puzzles(number, "", vec![Err(tr!("problem-long-line"))]);
            return;
        }
        let Some(row) = self.titles.whole_row(text) else { return };
        let text = &*row;
        let fields = self.titles.fields(text);
        self.note_titles(number, &fields, titles::has_cells(text));
        match self.titles.own_puzzle(&fields) {
            Some(puzzle) => self.push_own_puzzle(number, puzzle),
            None => self.push_line(number, text),
        }
    }

    fn note_titles(&mut self, number: u64, fields: &[impl AsRef<str>], has_cells: bool) {
        if let Some(titles) = self.titles.read(number, fields, has_cells) {
            self.note(Note::Titles(titles));
        }
    }

    fn push_own_puzzle(&mut self, number: u64, puzzle: &str) {
        self.push_line(number, &puzzle.replace('/', ""));
    }

    fn push_line(&mut self, number: u64, text: &str) {
        match self.lines.classify_if_plain(text) {
            Some(content) => {
                self.end_list();
                self.push_content(number, text, content);
            }
            None => self.push_any_line(number, text),
        }
        self.limit_memory(text.len());
    }

    fn push_any_line(&mut self, number: u64, text: &str) {
        let line = symbols::normalise(text);
        let trimmed = line.trim();
        if !trimmed.starts_with('-') {
            self.end_list();
        }
        if let Some(grid) = one_line::gnome_share(trimmed) {
            self.push_puzzles(number, "", vec![Ok(grid.into())]);
        } else if line::is_comment(trimmed) {
            self.comment(text.trim());
        } else if let Some(section) = Section::from_heading(trimmed) {
            self.end_table();
            self.reading.section = section;
        } else if !self.push_if_puzzles(number, &line) && !self.play_if_move(trimmed) {
            self.push_other(number, &line);
        }
    }

    /// Takes a row of a spreadsheet or of a web page's table, with the text of each cell.
    pub(super) fn push_fields(&mut self, number: u64, kind: RowKind, fields: &[&str]) {
        let is_plain = |field: &&str| field.len() <= 1;
        if fields.iter().all(is_plain) {
            self.note_titles(number, &[""; 0], fields.iter().any(|field| !field.is_empty()));
            self.push_row(number, "", Row::of_fields(kind, fields.iter().copied()));
            self.limit_memory(fields.len());
            return;
        }
        let is_cells = |field: &&str| field.len() == 1 || titles::has_cells(field);
        self.note_titles(number, fields, fields.iter().any(is_cells));
        if let Some(puzzle) = self.titles.own_puzzle(fields) {
            self.push_own_puzzle(number, puzzle);
            return;
        }
        let fields: Vec<_> = fields.iter().map(|field| symbols::normalise_lines(field)).collect();
        let written: Vec<&str> =
            fields.iter().map(|f| f.trim()).filter(|f| !f.is_empty()).collect();
        let text = written.join("\t");
        if text.starts_with(SEPARATOR) || text.len() > MAX_LINE_BYTES {
            self.push(number, &text);
        } else if let Some(lines) = fields::as_lines(&written) {
            for line in lines.lines() {
                self.push_line(number, line);
            }
        } else if !self.push_if_puzzles(number, &text.replace('\n', " ")) {
            self.push_row(number, &text, Row::of_fields(kind, fields.iter().map(|f| f.trim())));
            self.limit_memory(fields.len() + text.len());
        }
    }

    /// Says what lies between the last row and the next.
    pub(super) fn divide(&mut self, divider: Divider) {
        // Nine whole rows by themselves are surely a grid. Reading them at once lets a file of such grids
        // stream.
        let is_whole = |row: &Row| row.kind == RowKind::Written && row.tokens.len() == 9;
        if divider == Divider::Break && self.rows.ends_with_paragraph(9, is_whole) {
            self.end_table();
        }
        self.rows.divide(divider);
    }

    /// Takes the puzzles that another parser read from `line`.
    pub fn push_parsed(&mut self, number: u64, line: &str, entries: Vec<ReadResult>) {
        self.end_table();
        if names_solution(line) {
            self.note(Note::Solution);
        }
        self.reading.add_line(number, entries, Variant::in_title(line.trim()));
    }

    /// Whether nothing is half read or waiting, so that a plain puzzle line may bypass `push`.
    pub fn is_between_lines(&self) -> bool {
        self.reading.sequence.has_emitted_line()
            && self.rows.is_empty()
            && self.reading.variant.is_none()
    }

    /// Records a puzzle that bypassed `push`. Call it only when
    /// [`is_between_lines`](Self::is_between_lines).
    #[inline]
    pub fn note_line(&mut self, clues: Grid) {
        self.reading.sequence.note_line(clues);
    }

    /// Emits a puzzle on one line without waiting for more of what follows. `is_before_puzzle` says that the
    /// next line is another.
    pub fn stop_waiting(&mut self, is_before_puzzle: bool) {
        if is_before_puzzle {
            self.reading.expect_line();
        }
        if let [row] = self.rows.all()
            && row.tokens.len() > MAX_FRAGMENT_LEN
            && row.tokens.len() <= 81
        {
            self.end_table();
        }
        if self.rows.is_empty() {
            self.reading.sequence.emit_line();
        }
    }

    /// Reads the rows gathered so far, as at the end of a spreadsheet's sheet. A later grid may still add
    /// to the last puzzle among them.
    pub fn end_part(&mut self) {
        self.end_list();
        self.end_table();
    }

    /// Emits whatever is half read.
    pub fn finish(&mut self) {
        self.end_part();
        self.reading.sequence.emit();
    }

    /// Why the text held no puzzle at all.
    pub fn no_puzzle_error(&mut self) -> ReadError {
        self.empty_link_error.take().unwrap_or(ReadError::NoPuzzle)
    }

    pub fn pop(&mut self) -> Option<ReadResult> {
        self.reading.sequence.pop()
    }

    /// Returns whether the line held any whole puzzle.
    fn push_if_puzzles(&mut self, number: u64, line: &str) -> bool {
        let results = one_line::read(line);
        let has_puzzles = !results.is_empty();
        if has_puzzles {
            self.push_puzzles(number, line, results);
        }
        has_puzzles
    }

    /// Returns whether the line was a move on the grid before it.
    fn play_if_move(&mut self, line: &str) -> bool {
        if !pending::is_move(line) {
            return false;
        }
        self.end_table();
        let Some(pending) = self.reading.sequence.pending() else { return false };
        pending.play(line);
        true
    }

    /// Takes a line that is neither a comment nor a whole puzzle.
    fn push_other(&mut self, number: u64, line: &str) {
        if let Some(tokens) = self.lines.previous_without_label(line) {
            self.rows.replace_cells(number - 1, tokens);
        }
        let is_after_header = self.rows.ends_with_paragraph(1, |row| row.kind == RowKind::Framed);
        let content = self.lines.classify(line, is_after_header);
        self.push_content(number, line, content);
    }

    fn push_content(&mut self, number: u64, line: &str, content: LineContent) {
        match content {
            LineContent::Empty => self.divide(Divider::Break),
            LineContent::Drawing => {}
            LineContent::UnderHeader => self.divide(Divider::Remark),
            LineContent::Link => {
                self.empty_link_error = Some(ReadError::broken(number, link::NO_PUZZLE));
                self.prose(number, line);
            }
            LineContent::Prose => self.prose(number, line),
            LineContent::Row(row) => self.push_row(number, line, row),
            LineContent::Lists(rows) => self.push_lists(number, line, rows),
            LineContent::Item { token, starts_row } => {
                self.listed.push(ListedCell { line: number, token, starts_row });
                if self.listed.len() == MAX_LISTED_CELLS {
                    self.end_list();
                }
            }
        }
    }

    /// Keeps the author, description and level of an .sdk header.
    fn comment(&mut self, line: &str) {
        self.divide(Divider::Remark);
        self.title(line.trim_start_matches("#D"));
        let text = || line[2..].trim().to_owned();
        match line.get(..2) {
            Some("#A") => self.note(Note::Author(text())),
            Some("#D") => self.note(Note::Title(text())),
            Some("#L") => self.note(Note::Rating(text())),
            // A spreadsheet that saves the line adds empty fields to it.
            _ if line.starts_with(SEPARATOR) => self.note(Note::Separator),
            _ => {}
        }
    }

    fn prose(&mut self, number: u64, line: &str) {
        self.divide(Divider::Break);
        self.rows.push(number, Row::new(RowKind::Prose, Vec::new()));
        if line.chars().any(char::is_alphabetic) {
            self.note(Note::Prose);
        }
        self.title(line.trim());
    }

    fn title(&mut self, line: &str) {
        if Variant::may_be_named_in(line) {
            self.note(Note::Kind(Variant::in_title(line)));
        }
    }

    fn note(&mut self, note: Note) {
        if self.rows.is_empty() {
            self.reading.add_note(note);
        } else {
            self.rows.note(note);
        }
    }

    /// Ends a list that has one cell on each line. A list that is too short for a puzzle is dropped.
    fn end_list(&mut self) {
        let cells = std::mem::take(&mut self.listed);
        if cells.len() > MAX_FRAGMENT_LEN {
            for row in cells.chunk_by(|_, next| !next.starts_row) {
                let tokens = row.iter().map(|cell| cell.token.clone()).collect();
                self.push_lists(row[0].line, "", vec![Row::new(RowKind::Written, tokens)]);
            }
        }
    }

    /// Takes rows that hold only cells and no labels, so that a long row is either a whole puzzle or an
    /// error.
    fn push_lists(&mut self, number: u64, line: &str, rows: Vec<Row>) {
        let is_whole_grid = rows.len() >= 7;
        if is_whole_grid {
            self.divide(Divider::Break);
        }
        for row in rows {
            if row.is_long() {
                self.push_puzzles(number, line, vec![token::from_tokens(&row.tokens)]);
            } else {
                self.push_row(number, line, row);
            }
        }
        if is_whole_grid {
            self.divide(Divider::Break);
        }
    }

    fn push_row(&mut self, number: u64, line: &str, row: Row) {
        // After a puzzle on one line, a short line is the next one's number, or it was cut short.
        if self.reading.sequence.is_after_line()
            && self.rows.is_empty()
            && row.kind == RowKind::Written
            && !row.is_long()
            && !row.tokens.len().is_multiple_of(9)
        {
            if !line::is_short_number(line) {
                self.push_puzzles(number, line, vec![token::from_tokens(&row.tokens)]);
            }
            return;
        }
        if self.is_after_whole_row && row.is_empty() && row.is_long() {
            return;
        }
        self.is_after_whole_row = self.is_whole_puzzle(&row);
        if self.is_after_whole_row {
            self.push_puzzles(number, line, vec![token::from_tokens(&row.tokens)]);
            return;
        }
        if row.is_long() && names_solution(line) {
            self.note(Note::Solution);
        }
        if !row.has_cells() && line.chars().any(char::is_alphabetic) {
            self.note(Note::Prose);
        }
        self.title(line);
        self.rows.push(number, row);
    }

    /// Whether a row of text is surely meant as one puzzle, so that it need not wait for the rest of its table.
    fn is_whole_puzzle(&self, row: &Row) -> bool {
        if row.kind == RowKind::Endless || row.tokens.len() <= MAX_FRAGMENT_LEN || !row.has_cells()
        {
            return false;
        }
        if self.is_after_whole_row && self.rows.is_empty() {
            // It may also have a remark, or have had the empty fields at its end left out.
            let may_be_trimmed = row.tokens.len() < 81 && row.tokens.contains(&Token::Gap);
            return row.tokens.len() <= 82
                && !may_be_trimmed
                && !row.tokens.iter().any(Token::is_word);
        }
        let mut above = self.rows.all().iter().rev().take(9);
        !above.any(|row| row.is_long() && row.has_cells()) && table::is_proper_puzzle(&row.tokens)
    }

    fn push_puzzles(&mut self, number: u64, line: &str, results: Vec<LineResult>) {
        if let [row] = self.rows.all()
            && row.is_truncated_line()
        {
            let (number, truncated) = (row.line, token::from_tokens(&row.tokens));
            self.rows = Rows::default();
            self.push_puzzles(number, "", vec![truncated]);
        }
        let placed =
            |result: LineResult| result.map_err(|problem| ReadError::broken(number, problem));
        self.push_parsed(number, line, results.into_iter().map(placed).collect());
    }

    fn end_table(&mut self) {
        if !self.rows.is_empty() {
            let pieces = self.rows.take_all(self.reading.section == Section::PencilMarks);
            for piece in pieces {
                self.reading.add(piece);
            }
        }
    }

    fn limit_memory(&mut self, new_bytes: usize) {
        self.rows.count_bytes(new_bytes);
        if self.rows.is_full() {
            for piece in self.rows.take_part() {
                self.reading.add(piece);
            }
        }
    }
}

fn names_solution(line: &str) -> bool {
    ["olution", "olved", "nswer"].iter().any(|word| line.contains(word))
}
