//! What one line of text is.

use crate::board::{Digit, Grid};
use crate::words::counted;

pub type Cells = Vec<Option<Digit>>;

/// A line with more cells than this was meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 27;

/// A line that is nearly a puzzle or a row carries its problem, to follow "line 4".
#[derive(Debug)]
pub enum Line {
    Blank,
    /// A comment, or a rule between bands.
    Ignored,
    Prose,
    Puzzle(Result<Grid, String>),
    Row(Result<Cells, String>),
}

impl Line {
    pub fn classify(text: &str) -> Self {
        if let Some(cells) = spreadsheet_row(text) {
            return Self::Row(Ok(cells));
        }
        let line = text.trim();
        if line.chars().all(|c| is_separator(c) && c != '|') {
            return Self::Blank;
        }
        if line.starts_with('#') || line.starts_with("//") {
            return Self::Ignored;
        }
        let line = line.split('#').next().unwrap_or(line);
        let first_word = line.split(is_separator).find(|word| !word.is_empty()).unwrap_or(line);
        // What follows a whole puzzle (its solution, a count, a rating) is no part of it.
        let line = if first_word.chars().count() > 2 * LONGEST_ROW { first_word } else { line };

        let symbols = symbols(line);
        let cells: Cells = symbols.iter().filter_map(|&symbol| cell_from_char(symbol)).collect();
        let stranger = symbols.iter().position(|&symbol| cell_from_char(symbol).is_none());
        let is_rule = symbols.iter().all(|symbol| "-=+*".contains(*symbol));
        if is_rule && (symbols.len() != 9 || stranger.is_some()) {
            return Self::Ignored;
        }
        let expected = if symbols.len() > LONGEST_ROW { 81 } else { 9 };
        let cells = match stranger {
            None if cells.len() == expected => Ok(cells),
            None => Err(miscounted(line, expected)),
            // Mostly cells, with a slip among them.
            Some(at) if cells.len() >= 7 && cells.len() * 8 >= symbols.len() * 7 => Err(format!(
                "has {:?} as cell {}, expected a digit or a blank",
                symbols[at],
                at + 1
            )),
            Some(_) => return Self::Prose,
        };
        match expected {
            81 => Self::Puzzle(cells.map(|cells| Grid::from_fn(|cell| cells[cell.index()]))),
            _ => Self::Row(cells),
        }
    }
}

/// The cell that a character stands for, if it stands for one.
pub fn cell_from_char(character: char) -> Option<Option<Digit>> {
    match character {
        '1'..='9' => Some(Digit::from_char(character)),
        '0' | '.' | '_' | '-' | '*' | 'x' | 'X' => Some(None),
        _ => None,
    }
}

pub fn miscounted(line: &str, expected: usize) -> String {
    format!("has {}, expected {expected}", counted(symbols(line).len(), "cell"))
}

fn symbols(line: &str) -> Vec<char> {
    line.chars().filter(|&c| !is_separator(c)).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || "|,;:\"".contains(character)
}

/// Nine fields, of which the empty ones are blanks.
fn spreadsheet_row(line: &str) -> Option<Cells> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&c| line.matches(c).count() == 8)?;
    let cell = |field: &str| match field.trim().trim_matches('"') {
        "" => Some(None),
        field => cell_from_char(field.parse().ok()?),
    };
    line.split(delimiter).map(cell).collect()
}
