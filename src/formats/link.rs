//! Links that hold a puzzle. They are only decoded: nothing here uses the network.

use super::text::{LineResult, Token, from_tokens};
use crate::board::{Digit, DigitSet, Source};

const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const COMPRESSED: &str =
    "is a compressed sudoku.coach state, which cannot be read; copy the 81 digits there instead";

/// `None` if the line has no link, or one that holds no puzzle.
pub fn read(line: &str) -> Option<LineResult> {
    if line.contains("SCv7_32") {
        return Some(Err(COMPRESSED.to_owned()));
    }
    let is_link = |word: &&str| {
        word.contains("://") || word.contains("sudoku") && word.contains('/') && word.contains('.')
    };
    let link = line.split([' ', '\t', '"', '<', '>', '(', ')']).find(is_link)?;
    let is_cells = |part: &&str| {
        part.len() > super::text::MAX_FRAGMENT_LEN
            && part.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
    };
    let value = |name: &str| link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name));
    let tokens = match (value("bd="), value("s=")) {
        (Some(packed), _) if packed.starts_with("S9B") => pairs(&packed[3..], 36, sudokuwiki_cell),
        (Some(packed), _) if packed.len() == 162 => pairs(packed, 32, older_sudokuwiki_cell),
        (_, Some(packed))
            if link.contains("sudokuexchange")
                && packed.len() < 81
                && !packed.bytes().all(|b| b.is_ascii_digit()) =>
        {
            exchange(packed)
        }
        _ => link
            .split(['/', '?', '&', '=', '#'])
            .find(is_cells)?
            .chars()
            .map(Token::from_char)
            .collect(),
    };
    Some(from_tokens(&tokens))
}

/// The problem with a link that is all there is on its line.
pub const NO_PUZZLE: &str =
    "is a link that holds no puzzle, and Ninefold does not use the network; copy the puzzle itself";

/// Two characters for each cell.
fn pairs(packed: &str, radix: u32, cell: fn(u16) -> Token) -> Vec<Token> {
    let token = |pair: &[u8]| {
        let pair = String::from_utf8_lossy(pair);
        u16::from_str_radix(&pair, radix).map_or_else(|_| Token::Invalid(pair.to_string()), cell)
    };
    packed.as_bytes().chunks(2).map(token).collect()
}

fn sudokuwiki_cell(value: u16) -> Token {
    let digit = |value: u16, source| {
        Digit::new(value as u8).map_or(Token::Blank, |digit| Token::Digit(digit, source))
    };
    match value {
        0..=9 => digit(value, Source::Given),
        10..=18 => digit(value - 9, Source::Player),
        _ => Token::Candidates(DigitSet::from_mask(value - 18)),
    }
}

/// The lowest bit flags a clue, and the rest are its digits.
fn older_sudokuwiki_cell(value: u16) -> Token {
    let digits = DigitSet::from_mask(value >> 1);
    match digits.first() {
        Some(digit) if digits.len() == 1 => {
            Token::Digit(digit, if value & 1 == 1 { Source::Given } else { Source::Player })
        }
        Some(_) => Token::Candidates(digits),
        None => Token::Blank,
    }
}

/// Each character is a digit in its units, and a run of blanks in its tens.
fn exchange(packed: &str) -> Vec<Token> {
    let cells = |character: char| match BASE_62.find(character) {
        Some(value) => {
            let digit = Token::from_char(char::from(b'0' + (value % 10) as u8));
            [vec![digit], vec![Token::Blank; value / 10]].concat()
        }
        None => vec![Token::Invalid(character.into())],
    };
    packed.chars().flat_map(cells).collect()
}
