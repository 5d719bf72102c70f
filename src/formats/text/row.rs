//! The one tolerant tokenizer: from a line of any text layout to its rows of cells.

use std::collections::HashSet;

use super::symbols::{RULE, is_separator};
use super::token::{MAX_FRAGMENT_LEN, Token};

/// The side lengths of other Sudokus. The error for one of them names its size.
pub const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// What stood between a row's fields, if it came from a spreadsheet or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    None,
    Tab,
    CommaOrSemicolon,
}

/// A row with more cells than this is not a row of any Sudoku.
const MAX_ROW_CELLS: usize = 27;

#[derive(Clone, Debug)]
pub struct Row {
    pub tokens: Vec<Token>,
    pub delimiter: Delimiter,
}

impl Row {
    pub fn plain(tokens: Vec<Token>) -> Self {
        Self { tokens, delimiter: Delimiter::None }
    }

    /// Whether this, found alone above a puzzle on one line, is the start of another that was cut
    /// short. A title's number has no run of blanks, and a date has eight to ten characters.
    pub fn is_truncated_line(&self) -> bool {
        let has_run = self.tokens.windows(2).any(|pair| pair == [Token::Blank, Token::Blank]);
        has_run && self.delimiter == Delimiter::None && matches!(self.tokens.len(), 5..=7 | 11..)
    }

    /// Whether it was meant as a whole puzzle. A spreadsheet's row also has margins.
    pub fn is_whole_puzzle(&self) -> bool {
        let has_gaps = self.tokens.contains(&Token::Gap);
        self.tokens.len() > if has_gaps { MAX_FRAGMENT_LEN } else { MAX_ROW_CELLS }
    }

    /// Whether it has only gaps, and so may be either a margin or an empty row of the puzzle.
    pub fn is_spacer(&self) -> bool {
        self.tokens.iter().all(|token| *token == Token::Gap)
    }
}

pub enum LineContent {
    /// A drawn line or a frame.
    Rule,
    Prose,
    /// One row, or several for an array.
    Rows(Vec<Row>),
    /// One cell, as YAML writes a list. In a list of lists, the first of a row has two dashes.
    Item {
        token: Token,
        starts_row: bool,
    },
}

pub fn classify(line: &str) -> LineContent {
    if let Some(item) = list_item(line) {
        return item;
    }
    let groups = bracketed(line);
    if !groups.is_empty() {
        return LineContent::Rows(groups);
    }
    // Strips the declaration that opens a multi-line array, and any comment after a row.
    let line = line
        .rsplit_once(['{', '['])
        .filter(|(before, _)| before.contains('='))
        .map_or(line, |(_, rest)| rest);
    let line =
        [" //", " # "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    let tokens = split(line);
    if is_rule(line) {
        // Nine hyphens or asterisks may be a rule or a row of blanks. The rows around them decide.
        let may_be_blanks = tokens.len() == 9 && !line.contains(['+', '=', RULE]);
        return if may_be_blanks {
            LineContent::Rows(vec![Row::plain(vec![Token::Gap; 9])])
        } else {
            LineContent::Rule
        };
    }
    let row =
        delimited(line).or_else(|| aligned(line).map(Row::plain)).unwrap_or(Row::plain(tokens));
    let is_heading = row.is_whole_puzzle() && has_distinct_fields(line);
    if is_row(&row) && !is_heading { LineContent::Rows(vec![row]) } else { LineContent::Prose }
}

/// The names of a column for each cell may look like cells, but unlike them they never repeat.
fn has_distinct_fields(line: &str) -> bool {
    let mut seen = HashSet::new();
    let mut fields = line.split([',', ';', '\t']).filter(|field| !field.is_empty());
    fields.all(|field| seen.insert(field)) && seen.len() >= 81
}

fn list_item(line: &str) -> Option<LineContent> {
    let item = line.trim().strip_prefix("- ")?;
    let (word, starts_row) = item.strip_prefix("- ").map_or((item, false), |word| (word, true));
    let token = Token::from_word(word);
    let is_cell = word != "-" && matches!(token, Token::Blank | Token::Gap | Token::Digit(..));
    is_cell.then_some(LineContent::Item { token, starts_row })
}

fn is_rule(line: &str) -> bool {
    let drawn = line.contains(RULE)
        || ["--", "==", "-+", "- -", "____", "~~", "***", "* *"]
            .iter()
            .any(|run| line.contains(run));
    let is_blanks = line.chars().filter(|&c| c == '_').count() == 9;
    drawn && !is_blanks && line.chars().all(|c| c == RULE || "-=+*|:.'`!_~#/\\ \t".contains(c))
}

/// Mostly cells, or else the size of a larger Sudoku, whose cells may be letters or numbers.
fn is_row(row: &Row) -> bool {
    let invalid = row.tokens.iter().filter(|token| token.is_invalid()).count();
    let written = row.tokens.iter().filter(|&token| *token != Token::Gap).count();
    let is_short = |token: &Token| !matches!(token, Token::Invalid(text) if text.len() > 2);
    let larger = [12, 16, 25].contains(&row.tokens.len())
        && invalid * 3 <= written * 2
        && row.tokens.iter().all(is_short);
    larger
        || row.tokens.len() >= 2
            && invalid * 4
                <= written + usize::from(row.delimiter != Delimiter::None && written > 1) * 2
}

/// The innermost lists of an array in any programming language.
fn bracketed(line: &str) -> Vec<Row> {
    let lists =
        line.split(['[', '{', '(']).skip(1).filter_map(|rest| rest.split_once([']', '}', ')']));
    let row = |(list, _): (&str, &str)| match list.contains(',') {
        true => {
            // One final comma is ignored, as in JavaScript, unless it leaves the ninth cell.
            let shorter =
                list.trim_end().strip_suffix(',').filter(|_| list.matches(',').count() != 8);
            shorter.unwrap_or(list).split(',').map(Token::from_word).collect()
        }
        false => split(list),
    };
    // A short list is a size, such as `[9][9]`, or one cell's candidates.
    let lists = lists.filter(|(list, _)| {
        !list.bytes().all(|byte| byte.is_ascii_digit()) || list.starts_with('0')
    });
    lists.map(row).map(Row::plain).filter(|row| row.tokens.len() >= 4 && is_row(row)).collect()
}

/// Cells that stand apart as words, or else one to a character.
fn split(line: &str) -> Vec<Token> {
    let words: Vec<&str> =
        line.split(is_separator).filter(|word| !word.is_empty() && *word != "+").collect();
    // A row's label, as in `A | 5 3 .` or `r1: 53..7....`.
    let is_label = |word: &str| matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9']);
    // A dash or an asterisk is a list's bullet if the row has other blanks.
    let is_bullet = |word: &str| {
        ["-", "*"].contains(&word)
            && line.matches(word).count() == 1
            && line.contains(['0', '.', '_', 'x'])
            || word == "-" && words.len() == 2 && words[1].len() == 9
    };
    let words = match words.split_first() {
        Some((first, rest))
            if (is_label(first) || is_bullet(first)) && [1, 3, 9].contains(&rest.len()) =>
        {
            rest
        }
        _ => &words,
    };
    let characters = || words.iter().flat_map(|word| word.chars());
    let in_runs =
        words.iter().all(|word| word.len() >= 3) && characters().any(|c| c == '.' || c == '0');
    if words.len() >= 6 && !in_runs {
        words.iter().map(|word| Token::from_word(word)).collect()
    } else {
        characters().map(Token::from_char).collect()
    }
}

/// The fields of a spreadsheet's or a table's row, of which the empty ones count.
fn delimited(line: &str) -> Option<Row> {
    let fields = |delimiter: char, line: &str| -> Vec<Token> {
        if !line.contains('"') {
            return line.split(delimiter).map(Token::from_word).collect();
        }
        let mut csv = csv::ReaderBuilder::new();
        let mut reader = csv
            .has_headers(false)
            .buffer_capacity(256)
            .delimiter(delimiter as u8)
            .from_reader(line.as_bytes());
        reader
            .records()
            .next()
            .and_then(Result::ok)
            .iter()
            .flatten()
            .map(Token::from_word)
            .collect()
    };
    let count = |delimiter| line.matches(delimiter).count();
    if let Some(delimiter) =
        [';', ','].into_iter().find(|&c| count(c) >= 5).or(Some('\t').filter(|&c| count(c) > 0))
    {
        let tokens = fields(delimiter, line.trim_matches([' ', '[', ']', '{', '}']));
        // A tab may be no more than an indent.
        if delimiter != '\t'
            || tokens.len() >= 9
            || tokens.iter().all(|t| matches!(t, Token::Gap | Token::Blank | Token::Digit(..)))
        {
            let delimiter =
                if delimiter == '\t' { Delimiter::Tab } else { Delimiter::CommaOrSemicolon };
            return Some(Row { tokens, delimiter });
        }
    }
    let table = line.trim().replace("||", "|");
    let inner = table.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let cells =
        inner.into_iter().chain([table.as_str()]).find(|cells| cells.matches('|').count() == 8)?;
    Some(Row::plain(fields('|', &cells.replace('*', ""))))
}

/// A row whose blanks are spaces, so that only their positions show them: `| 5 3   |   7   |       |`.
fn aligned(line: &str) -> Option<Vec<Token>> {
    let token = |byte: u8| if byte == b' ' { Token::Blank } else { Token::from_char(byte.into()) };
    if [9, 81].contains(&line.len()) && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
    {
        return Some(line.bytes().map(token).collect());
    }
    let boxes: Vec<&str> = line.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let places = match boxes[0].len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |part: &&str| {
        part.len() == boxes[0].len()
            && part.bytes().enumerate().all(|(at, byte)| byte == b' ' || places.contains(&at))
    };
    let cells = boxes.iter().flat_map(|part| places.map(|at| token(part.as_bytes()[at])));
    (boxes.len() == 3 && boxes.iter().all(fits)).then(|| cells.collect())
}
