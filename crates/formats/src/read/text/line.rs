//! What a line of text is: a row of cells, a drawn line, or prose.

use super::{fields, words};
use crate::read::symbols::RULE;
use crate::read::table::{Row, RowKind};
use crate::read::token::{self, Token};

#[derive(Debug)]
pub enum LineContent {
    Empty,
    /// A drawn line, a frame, or a lone bracket of an array.
    Drawing,
    /// The line under the header of a Markdown table.
    UnderHeader,
    Link,
    Prose,
    /// One row, which may have labels among its cells.
    Row(Row),
    /// The rows of an array, or one run of characters.
    Lists(Vec<Row>),
    /// One cell, as an item of a YAML list. In a list of lists, the first item of each row has two dashes.
    Item {
        token: Token,
        starts_row: bool,
    },
}

#[derive(Debug, Default)]
pub struct LineReader {
    /// Whether the last row wrote its blanks as dots or zeros. If so, nine hyphens are a drawn line.
    are_blanks_dots: bool,
    /// The last line, if it would be whole rows but for one cell too many.
    overlong: String,
}

impl LineReader {
    /// `is_after_header` says that the line before was the first row of a framed table.
    pub fn classify(&mut self, line: &str, is_after_header: bool) -> LineContent {
        let trimmed = line.trim();
        if trimmed.is_empty() && line.matches('\t').count() < 8 {
            let may_be_blanks =
                token::with_spaces_for_blanks(line).is_some_and(|row| row.len() == 9);
            return if may_be_blanks { self.rule_or_blanks() } else { LineContent::Empty };
        }
        if trimmed.starts_with("http") && trimmed.contains("://") && !trimmed.contains(' ') {
            return LineContent::Link;
        }
        if let Some(item) = list_item(trimmed) {
            return item;
        }
        if is_after_header && trimmed.contains('-') && trimmed.chars().all(|c| "|-: ".contains(c)) {
            return LineContent::UnderHeader;
        }
        let lists = bracketed(line);
        if !lists.is_empty() {
            return LineContent::Lists(lists);
        }
        let line = without_code(line);
        if is_rule(line) {
            let may_be_blanks = words::split(line).len() == 9 && !line.contains(['+', '=', RULE]);
            return if may_be_blanks { self.rule_or_blanks() } else { LineContent::Drawing };
        }
        match fields::row(line).or_else(|| words::row(line)) {
            Some(row) if row.kind == RowKind::Prose => LineContent::Prose,
            Some(row) => self.row(line, row),
            None if line.chars().any(char::is_alphanumeric) => LineContent::Prose,
            None => LineContent::Drawing,
        }
    }

    /// Classifies a line of just nine cells, either run together or between commas, and gives `None` for any other.
    /// Large collections are made of such lines, and this saves testing each for everything else that it might be.
    pub fn classify_if_plain(&mut self, line: &str) -> Option<LineContent> {
        let is_cell = |byte: &u8| matches!(byte, b'.' | b'0'..=b'9');
        let fields = || line.as_bytes().split(|&byte| byte == b',');
        let is_field = |field: &[u8]| field.len() <= 1 && field.iter().all(is_cell);
        let row = if line.len() == 9 && line.as_bytes().iter().all(is_cell) {
            Row::new(
                RowKind::Written,
                line.bytes().map(|byte| Token::from_char(byte.into())).collect(),
            )
        } else if fields().all(is_field) && fields().count() == 9 {
            let token = |field: &[u8]| {
                field.first().map_or(Token::Gap, |&byte| Token::from_char(byte.into()))
            };
            let mut tokens = Vec::with_capacity(9);
            tokens.extend(fields().map(token));
            Row::new(RowKind::Commas, tokens)
        } else {
            return None;
        };
        self.overlong.clear();
        Some(self.row(line, row))
    }

    /// The cells of the line before `line`, if its first word stands in the margin that `line` leaves
    /// free, and so was a label.
    pub fn previous_without_label(&mut self, line: &str) -> Option<Vec<Token>> {
        let previous = std::mem::take(&mut self.overlong);
        let (label, cells) = previous.split_at_checked(line.len() - line.trim_start().len())?;
        let is_label = is_short_number(label) && label.ends_with(' ') && !line.trim().is_empty();
        let tokens = is_label.then(|| words::split(cells))?;
        (!tokens.is_empty() && tokens.len().is_multiple_of(9)).then_some(tokens)
    }

    fn row(&mut self, line: &str, row: Row) -> LineContent {
        if row.tokens.len() >= 9 && row.tokens.contains(&Token::Blank) {
            self.are_blanks_dots = !line.contains(['-', '*']) && line.contains(['.', '0']);
        }
        if row.kind == RowKind::Written && row.tokens.len() % 9 == 1 {
            line.clone_into(&mut self.overlong);
        }
        let is_one_run = row.kind == RowKind::Written && row.tokens.len() == line.trim().len();
        if is_one_run { LineContent::Lists(vec![row]) } else { LineContent::Row(row) }
    }

    /// Classifies nine hyphens, asterisks or spaces. Unless they are surely a drawn line, they become a
    /// `RowKind::Rule` row, and the rows around them decide whether they are blanks.
    fn rule_or_blanks(&self) -> LineContent {
        if self.are_blanks_dots {
            return LineContent::Drawing;
        }
        LineContent::Row(Row::new(RowKind::Rule, vec![Token::Gap; 9]))
    }
}

/// Whether the line is a comment. A `#` that starts the label of a row, as in `#12,5,3,,,7,,,,`, does not
/// make it one.
pub fn is_comment(line: &str) -> bool {
    let is_labelled_row = || {
        let after_number = line[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        after_number.len() + 1 < line.len()
            && after_number.starts_with([',', ';', '\t'])
            && fields::row(line).is_some_and(|row| row.tokens.len() > 9)
    };
    line.starts_with('#') && !is_labelled_row() || line.starts_with("//")
}

/// Whether the line is a puzzle's number or rating, such as `12`, `12.` or `2.6`.
pub fn is_short_number(line: &str) -> bool {
    let number = line.trim().trim_end_matches([':', ')']);
    number.len() <= 4 && number.parse::<f32>().is_ok()
}

fn list_item(line: &str) -> Option<LineContent> {
    let item = line.strip_prefix("- ")?;
    let (word, starts_row) = item.strip_prefix("- ").map_or((item, false), |word| (word, true));
    let token = Token::from_word(word);
    let is_cell = word != "-" && matches!(token, Token::Blank | Token::Gap | Token::Digit(..));
    is_cell.then_some(LineContent::Item { token, starts_row })
}

/// The line without any declaration that opens an array of several lines, and without any comment after its
/// row.
fn without_code(line: &str) -> &str {
    let declared = line.rsplit_once(['{', '[']).filter(|(before, _)| before.contains('='));
    let line = declared.map_or(line, |(_, rest)| rest);
    [" //", " # "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line))
}

fn is_rule(line: &str) -> bool {
    let runs = ["--", "==", "-+", "- -", "|-|", "____", "~~", "***", "* *"];
    let is_blanks = line.chars().filter(|&c| c == '_').count() == 9;
    line.chars().all(|c| c == RULE || "-=+*|:.'`!_~#/\\ \t".contains(c))
        && (line.contains(RULE) || runs.iter().any(|run| line.contains(run)))
        && !is_blanks
}

/// The innermost lists of an array in any programming language.
pub fn bracketed(line: &str) -> Vec<Row> {
    let lists =
        line.split(['[', '{', '(']).skip(1).filter_map(|rest| rest.split_once([']', '}', ')']));
    let tokens = |list: &str| {
        if !list.contains(',') {
            return words::split(list);
        }
        // One final comma is ignored, as in JavaScript, unless it leaves the ninth cell.
        let list = match list.trim_end().strip_suffix(',') {
            Some(shorter) if list.matches(',').count() != 8 => shorter,
            _ => list,
        };
        list.split(',').map(Token::from_word).collect()
    };
    // A short list is a size, such as `[9][9]`, or one cell's candidates.
    let is_number =
        |list: &str| list.bytes().all(|byte| byte.is_ascii_digit()) && !list.starts_with('0');
    let lists =
        lists.map(|(list, _)| list).filter(|list| !is_number(list) && !words::is_date(list));
    let rows: Vec<Row> = lists
        .map(tokens)
        .filter(|tokens| tokens.len() >= 4 && words::are_mostly_cells(tokens))
        .map(|tokens| Row::new(RowKind::Written, tokens))
        .collect();
    // A few digits in brackets after a row are a remark on it, such as `(10.5)`.
    let before = line.split(['[', '{', '(']).next().unwrap_or_default();
    let is_remark = rows.iter().all(|row| row.tokens.len() < 9)
        && words::split(before).iter().filter(|token| token.is_cell()).count() >= 4;
    if is_remark { Vec::new() } else { rows }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_row_is_classified_as_it_would_be_without_the_shortcut() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..4_000 {
            let blanks = [[".", "."], ["0", "0"], [".", "0"], ["", ""], ["", "0"]][round % 5];
            let share = random.f32();
            let cells = [(); 9].map(|()| {
                if random.f32() < share {
                    blanks[random.usize(..2)].to_owned()
                } else {
                    random.u8(1..=9).to_string()
                }
            });
            let line = cells.join(if blanks[0].is_empty() || random.bool() { "," } else { "" });
            let (mut quick, mut general) = (LineReader::default(), LineReader::default());
            let content = quick.classify_if_plain(&line).expect("the line is plain");
            assert_eq!(
                format!("{content:?}"),
                format!("{:?}", general.classify(&line, false)),
                "{line}"
            );
            assert_eq!(format!("{quick:?}"), format!("{general:?}"), "{line}");
        }
    }
}
