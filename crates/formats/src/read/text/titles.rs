//! The titles of puzzles: the text beside one on its line, in a column of titles, or in the line above it.
//!
//! They are taken from the line as it was written, before any symbol is made plain.

use std::borrow::Cow;

use ninefold_core::Grid;
use ninefold_language::excerpt;

use super::fields;
use crate::read::symbols::Symbol;
use crate::write::table;

const MAX_CHARACTERS: usize = 200;
/// A line of more words than this above a grid is a sentence.
const MAX_HEADING_WORDS: usize = 8;
/// A run of this many cells is a grid.
const MIN_GRID_BYTES: usize = 60;

const TITLE_COLUMNS: [&str; 9] =
    ["title", "name", "titel", "titre", "nom", "título", "nombre", "标题", "名称"];
const PUZZLE_COLUMNS: [&str; 10] = [
    "puzzle", "puzzles", "quizzes", "question", "grid", "givens", "sudoku", "board", "r1c1", "题目",
];

/// The titles that one line gives, from left to right.
#[derive(Debug)]
pub struct Titles {
    pub line: u64,
    pub texts: Vec<String>,
    pub place: TitlePlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitlePlace {
    /// The line has cells too.
    Beside,
    Above,
    /// The line directly follows a line of cells, so it may as well be a caption below that grid.
    Between,
}

/// What the header of a table has said about its columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Columns {
    #[default]
    Unnamed,
    Untitled,
    TitleAt(usize),
    /// The columns of `convert --to table`.
    Own,
}

#[derive(Debug, Default)]
pub struct TitleReader {
    columns: Columns,
    is_after_cells: bool,
    /// The lines so far of a title in our own table that has line breaks in it.
    unfinished: String,
}

impl TitleReader {
    /// The line with any earlier lines of its title before it, or `None` if the title goes on in the next.
    pub fn whole_row<'a>(&mut self, line: &'a str) -> Option<Cow<'a, str>> {
        let is_open = !self.unfinished.is_empty() || line.starts_with('"');
        if self.columns != Columns::Own || !is_open {
            return Some(line.into());
        }
        self.unfinished += line;
        if self.unfinished.matches('"').count() % 2 == 1
            && !has_cells(line)
            && self.unfinished.len() < 10 * MAX_CHARACTERS
        {
            self.unfinished.push(' ');
            return None;
        }
        Some(std::mem::take(&mut self.unfinished).into())
    }

    /// Splits a line into the fields that may be titles. It gives none if the line has no words, or is only a link.
    pub fn fields(&self, line: &str) -> Vec<String> {
        let line = line.trim_matches(' ');
        let is_bare_link = line.starts_with("http")
            && line.contains("://")
            && !line.contains([' ', ',', ';', '|', '\t']);
        if (is_bare_link || !line.contains('#') && !has_word(line))
            && matches!(self.columns, Columns::Unnamed | Columns::Untitled)
        {
            return Vec::new();
        }
        let split = |delimiter: u8| fields::unquoted_fields(line, delimiter).unwrap_or_default();
        let Some(grid) = first_grid(line) else {
            let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
            let delimiter =
                b";,|\t".iter().max_by_key(|delimiter| count(delimiter)).copied().unwrap_or(b',');
            let fields = split(delimiter);
            let is_table = count(&delimiter) >= 5
                || delimiter == b'\t' && fields.len() > 1
                || columns_named(&fields).is_some();
            return if is_table { fields } else { line.split("   ").map(str::to_owned).collect() };
        };
        let start = grid.as_ptr().addr() - line.as_ptr().addr();
        let (before, after) = (&line[..start], &line[start + grid.len()..]);
        let beside = [
            after.trim_start_matches(['"', ' ']).bytes().next(),
            before.trim_end_matches(['"', ' ']).bytes().last(),
        ];
        match beside.into_iter().flatten().find(|byte| b",;|\t".contains(byte)) {
            Some(delimiter) => split(delimiter),
            // Words before a puzzle are more often a sentence or code than its name.
            None => {
                let (remark, comment) = after.split_at(after.find('#').unwrap_or(0));
                let starts_in_remark =
                    has_word(remark) && (title_in(remark).is_some() || title_in(comment).is_none());
                let words = if starts_in_remark { after } else { comment };
                vec![grid.to_owned(), words.to_owned()]
            }
        }
    }

    /// The puzzle in a row of our own table. Nothing else in such a row is read as a puzzle, whatever its title.
    pub fn own_puzzle<'a>(&self, fields: &'a [impl AsRef<str>]) -> Option<&'a str> {
        let puzzle = fields.get(1)?.as_ref();
        (self.columns == Columns::Own && puzzle.len() >= MIN_GRID_BYTES).then_some(puzzle)
    }

    /// Takes each line or row in turn. `has_cells` says whether it holds a puzzle, or a row of one.
    pub fn read(
        &mut self,
        line: u64,
        fields: &[impl AsRef<str>],
        has_cells: bool,
    ) -> Option<Titles> {
        let was_after_cells = std::mem::replace(&mut self.is_after_cells, has_cells);
        if let Some(columns) = columns_named(fields) {
            self.columns = columns;
            return None;
        }
        let fields = || fields.iter().map(|field| field.as_ref().trim());
        let named = |column: usize| fields().nth(column).map(table::unmarked).map(shortened);
        let texts: Vec<String> = match self.columns {
            _ if !has_cells => fields().filter_map(heading_in).collect(),
            Columns::Own => Vec::from_iter(named(0)),
            Columns::TitleAt(column) => Vec::from_iter(named(column)),
            Columns::Untitled => Vec::new(),
            Columns::Unnamed => fields().filter_map(title_in).collect(),
        };
        let place = match (has_cells, was_after_cells) {
            (true, _) => TitlePlace::Beside,
            (false, true) => TitlePlace::Between,
            (false, false) => TitlePlace::Above,
        };
        (!texts.is_empty()).then_some(Titles { line, texts, place })
    }
}

/// The first run of cells that is long enough to be a whole grid.
fn first_grid(line: &str) -> Option<&str> {
    let any_run = || line.split(|c: char| !is_cell(c)).find(|run| run.len() >= MIN_GRID_BYTES);
    plain_grid_at_start(line).or_else(any_run)
}

/// The 81 digits and dots that a line starts with, if they are a word of their own. Most lines of a large collection
/// start so, and this test is many times quicker than going through the characters.
fn plain_grid_at_start(line: &str) -> Option<&str> {
    let (cells, rest) = line.as_bytes().split_first_chunk()?;
    let is_whole_word = rest.first().is_none_or(|byte| b" \t,;|#".contains(byte));
    (is_whole_word && Grid::from_ascii(cells).is_some()).then(|| &line[..cells.len()])
}

/// Whether a line holds a puzzle or a row of one, to judge by how many of its characters could be cells.
pub fn has_cells(line: &str) -> bool {
    if plain_grid_at_start(line).is_some() {
        return true;
    }
    let mut cells = 0;
    for word in line
        .as_bytes()
        .split(|&byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && !is_cell_byte(byte))
    {
        // A word of two or four digits is a number or a year.
        if word.len() != 2 && word.len() != 4 && word.iter().all(|&byte| is_cell_byte(byte)) {
            cells += word.len();
        }
        if cells >= 9 {
            return true;
        }
    }
    let separators = line.bytes().filter(|byte| matches!(byte, b',' | b';' | b'\t')).count();
    separators >= 8 && (cells > 0 || !has_word(line))
}

/// Whether programs or newspapers give this name to a level.
#[rustfmt::skip]
pub fn is_level(word: &str) -> bool {
    matches!(
        word.to_ascii_lowercase().as_str(),
        "beginner" | "simple" | "gentle" | "easy" | "moderate" | "medium" | "intermediate" | "tricky" | "tough"
            | "hard" | "difficult" | "challenging" | "advanced" | "expert" | "master" | "fiendish" | "diabolical"
            | "evil" | "unfair" | "extreme" | "unknown" | "简单" | "中等" | "困难" | "专家"
    )
}

/// Whether a word says something about a puzzle, but does not name it.
#[rustfmt::skip]
fn is_remark(word: &str) -> bool {
    matches!(
        word.to_ascii_lowercase().as_str(),
        "puzzle" | "puzzles" | "sudoku" | "grid" | "board" | "input" | "output" | "solution" | "solutions"
            | "solved" | "answer" | "unique" | "multiple" | "no" | "one" | "unsolvable" | "valid" | "invalid"
            | "error" | "true" | "false" | "null" | "none" | "count" | "clue" | "clues" | "given" | "givens"
            | "very" | "level" | "difficulty" | "rating" | "rated" | "score" | "se" | "er" | "ep" | "ed" | "ms"
            | "题目" | "答案"
    )
}

fn is_cell_byte(byte: u8) -> bool {
    // A table, because every byte of every line is looked at, and a branch would often be mispredicted.
    static IS_CELL: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] =
                byte == b'+' || !matches!(Symbol::of(byte as char), Symbol::Other);
            byte += 1;
        }
        table
    };
    IS_CELL[usize::from(byte)]
}

fn is_cell(character: char) -> bool {
    u8::try_from(character).is_ok_and(is_cell_byte)
}

fn has_word(text: &str) -> bool {
    text.chars().any(|c| !is_cell(c) && c.is_alphabetic())
}

fn columns_named(fields: &[impl AsRef<str>]) -> Option<Columns> {
    if fields.len() < 2 || fields.iter().any(|field| field.as_ref().len() >= MIN_GRID_BYTES) {
        return None;
    }
    let find = |names: &[&str]| {
        let mut fields = fields.iter().map(|field| field.as_ref().trim());
        fields.position(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
    };
    let is_own = fields.iter().map(AsRef::as_ref).take(3).eq(table::COLUMNS[..3].iter().copied());
    match (find(&TITLE_COLUMNS), find(&PUZZLE_COLUMNS)) {
        _ if is_own => Some(Columns::Own),
        (Some(column), _) => Some(Columns::TitleAt(column)),
        (None, puzzle) => puzzle.and(Some(Columns::Untitled)),
    }
}

fn shortened(title: &str) -> String {
    excerpt(title, MAX_CHARACTERS)
}

/// The title in some text beside a puzzle, unless it is only a solution, a count, a rating or the like.
fn title_in(text: &str) -> Option<String> {
    let text = text.trim();
    let is_all_cells = text.bytes().fold(true, |all, byte| all & is_cell_byte(byte));
    if text.len() >= MIN_GRID_BYTES && is_all_cells {
        return None;
    }
    let comment = text.strip_prefix('#').or(text.strip_prefix("//"));
    let text = comment
        .unwrap_or(text.trim_start_matches([':', '-', '–', '—', '=', '"', '\'', ')', ']', '`']))
        .trim();
    let is_rating =
        |word: &str| word.contains("ED=") || word.contains('.') && word.parse::<f32>().is_ok();
    let mut words = text.split_whitespace();
    // This is how `rate` starts its answer.
    if words.next().is_some_and(is_rating) && words.next().is_some_and(is_level) {
        return None;
    }
    let is_fact = |word: &str| {
        word.contains("ED=") || word.len() >= MIN_GRID_BYTES && word.chars().all(is_cell)
    };
    let facts = text.split(' ').filter(|word| is_fact(word));
    let title = facts.fold(text.to_owned(), |title, fact| title.replace(fact, ""));
    let title = title.trim();
    let mut words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| has_word(word));
    let is_numbered = || matches!(title.split_once(' '), Some(("Puzzle" | "Grid" | "Sudoku", number)) if !has_word(number));
    let is_sign = |c: char| !c.is_alphanumeric() && !" .,:;/()-%".contains(c);
    let is_all_signs = comment.is_some() && !has_word(title) && title.contains(is_sign);
    let is_name =
        is_all_signs || words.any(|word| !is_level(word) && !is_remark(word)) || is_numbered();
    (is_name && !title.contains("://")).then(|| shortened(title))
}

/// The title in a line of its own, unless it is a sentence, code or a header of a program's own.
fn heading_in(text: &str) -> Option<String> {
    let is_sdk_header = matches!(text.as_bytes(), [b'#', b'A'..=b'Z', ..]);
    let is_letters = text
        .split_whitespace()
        .all(|word| word.len() == 1 || word.len() == 2 && word.ends_with(char::is_numeric));
    let is_heading = text.split_whitespace().count() <= MAX_HEADING_WORDS
        && !text.ends_with([':', '.', ',', '?', '：', '。'])
        && !text.contains(['=', '{', '}', '[', ']', ';', '`', '<'])
        && !text.starts_with(super::SEPARATOR);
    if is_heading && !is_sdk_header && !is_letters {
        title_in(text.trim_start_matches('#'))
    } else {
        None
    }
}
