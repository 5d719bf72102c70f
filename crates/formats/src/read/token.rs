//! One cell, as it is written in any text layout.

use std::fmt;

use ninefold_core::{Board, Cell, Digit, DigitSet, Grid, Source};
use ninefold_language::{Phrase, excerpt, tr};

use super::symbols::{Symbol, is_separator};
use crate::Puzzle;
use crate::error::other_size;

/// A run of cells longer than this was meant as a whole puzzle.
pub const MAX_FRAGMENT_LEN: usize = 54;
/// The side lengths of other Sudokus. The error for one of them names its size.
pub const OTHER_SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// A puzzle, or what is wrong with one as a clause to follow "line 4".
pub type LineResult = Result<Puzzle, Phrase>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Nothing at all between two delimiters: a blank, or a margin around the puzzle.
    Gap,
    /// A blank that is written out, for example as `0` or `.`.
    Blank,
    Digit(Digit, Source),
    Candidates(DigitSet),
    /// Not a cell. It holds enough of the text to quote.
    Invalid(String),
}

impl Token {
    pub fn clue(digit: Digit) -> Self {
        Self::Digit(digit, Source::Clue)
    }

    #[inline]
    pub fn from_char(character: char) -> Self {
        match Symbol::of(character) {
            Symbol::Digit(digit) => Self::clue(digit),
            Symbol::Blank => Self::Blank,
            Symbol::Other => Self::Invalid(character.into()),
        }
    }

    pub fn from_word(word: &str) -> Self {
        // Nearly every word is a single cell, which needs none of the work below.
        match *word.as_bytes() {
            [] => return Self::Gap,
            [cell @ (b'.' | b'0'..=b'9')] => return Self::from_char(cell.into()),
            _ => {}
        }
        let word = word.trim_matches([' ', '"', '\'']);
        if let Ok(character) = word.parse() {
            return Self::from_char(character);
        }
        match word {
            "" => Self::Gap,
            "-1" | "0." | "0.0" | "__" | "--" | ".." | "None" | "null" | "nil" | "NaN" | "nan" => {
                Self::Blank
            }
            _ => Self::marked_digits(word)
                .or_else(|| Self::decimal(word))
                .unwrap_or_else(|| Self::text(word)),
        }
    }

    /// Reads a field of a table. Unlike a word in a row, it may well be a label such as `P1`, `#3` or `21`.
    pub fn from_field(field: &str) -> Self {
        let token = Self::from_word(field);
        let digits = || field.bytes().filter(u8::is_ascii_digit);
        let is_label = match token {
            Self::Candidates(_) if !digits().is_sorted() => true,
            Self::Digit(..) | Self::Candidates(_) if field.len() > 1 => {
                field.contains(|c: char| c.is_ascii_alphabetic() || c == '#')
                    && Self::decimal(field.trim()).is_none()
            }
            _ => false,
        };
        if is_label { Self::text(field.trim()) } else { token }
    }

    fn text(text: &str) -> Self {
        Self::Invalid(excerpt(text, 12))
    }

    /// A digit as numerical programs write it: `5.00`, `5.000e+00` or `5E+00`.
    fn decimal(word: &str) -> Option<Self> {
        let number = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
        let (whole, zeros) = number.split_once('.').unwrap_or((number, ""));
        let character = whole.parse().ok().filter(char::is_ascii_digit)?;
        zeros.bytes().all(|byte| byte == b'0').then(|| Self::from_char(character))
    }

    /// Digits, with the marks that programs and forum posters put against them.
    fn marked_digits(word: &str) -> Option<Self> {
        let word = word.strip_suffix(".0").unwrap_or(word);
        let is_mark = |c: char| c.is_ascii_alphabetic() || "*#^@~$%&+-.()<>".contains(c);
        let digits = word.trim_matches(is_mark);
        // A poster may also strike a candidate out in the middle of a group: `12-5`.
        let struck = digits.matches('-').count();
        let set: DigitSet =
            digits.chars().filter(|&c| c != '-').map(Digit::from_char).collect::<Option<_>>()?;
        if set.len() + struck != digits.len() || word.len() - digits.len() > 2 {
            return None;
        }
        let played = word.starts_with('u') || word.contains('+');
        match set.first() {
            _ if word.starts_with('(') && word.ends_with(')') => Some(Self::Candidates(set)),
            Some(_) if set.len() > 1 => Some(Self::Candidates(set)),
            // A negative number must not pass for its digit. (`-1`, a blank, was dealt with in
            // `from_word`.)
            Some(_) if word.starts_with('-') => None,
            Some(digit) => {
                Some(Self::Digit(digit, if played { Source::Player } else { Source::Clue }))
            }
            None => None,
        }
    }

    pub fn is_invalid(&self) -> bool {
        matches!(self, Self::Invalid(_))
    }

    /// Whether it is a digit, candidates, or a blank that is written out.
    pub fn is_cell(&self) -> bool {
        !matches!(self, Self::Gap | Self::Invalid(_))
    }

    /// Whether it is a number that cannot be a cell, such as 10.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Invalid(text) if text.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Whether it is text that is too long to be a mistyped cell. One Chinese character is a word.
    pub fn is_word(&self) -> bool {
        matches!(self, Self::Invalid(text) if text.len() > 2)
    }

    /// The digits written here, whatever they were written as.
    pub fn digits(&self) -> DigitSet {
        match *self {
            Self::Digit(digit, _) => DigitSet::only(digit),
            Self::Candidates(set) => set,
            _ => DigitSet::EMPTY,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gap => Ok(()),
            Self::Blank => f.write_str("0"),
            Self::Digit(..) | Self::Candidates(_) => self.digits().fmt(f),
            Self::Invalid(text) => f.write_str(text),
        }
    }
}

/// A row or a whole puzzle that has spaces for its blanks, if that is what `text` is.
pub fn with_spaces_for_blanks(text: &str) -> Option<Vec<Token>> {
    let is_cell = |byte: u8| matches!(byte, b' ' | b'1'..=b'9');
    let token = |character| Digit::from_char(character).map_or(Token::Blank, Token::clue);
    ([9, 81].contains(&text.len()) && text.bytes().all(is_cell))
        .then(|| text.chars().map(token).collect())
}

/// Reads one cell from each character. A `+` goes before a digit that the player placed.
pub fn tokens_in(word: &str) -> Vec<Token> {
    let (mut tokens, mut characters) = (Vec::new(), word.chars().peekable());
    while let Some(character) = characters.next() {
        let placed = characters.next_if(|next| character == '+' && matches!(next, '1'..='9'));
        tokens.push(match placed.and_then(Digit::from_char) {
            Some(digit) => Token::Digit(digit, Source::Player),
            None => Token::from_char(character),
        });
    }
    tokens
}

/// Whether this was meant as a whole puzzle, though it may have a typo.
pub fn is_mostly_cells(text: &str) -> bool {
    let written = || text.chars().filter(|&c| c != '+' && !is_separator(c));
    let cells = written().filter(|&c| Symbol::of(c) != Symbol::Other).count();
    cells > MAX_FRAGMENT_LEN && cells * 8 >= written().count() * 7
}

/// What several digits in one cell, such as `12`, are taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitGroups {
    Candidates,
    Typos,
}

/// Describes the first of `tokens` that is not a cell, as a clause to follow "line 4".
pub fn first_invalid(tokens: &[Token], groups: DigitGroups) -> Option<Phrase> {
    (1_usize..).zip(tokens).find_map(|(number, token)| {
        let text = match token {
            Token::Invalid(text) => text.clone(),
            Token::Candidates(set) if groups == DigitGroups::Typos => set.to_string(),
            _ => return None,
        };
        Some(tr!("problem-not-a-cell", text, number))
    })
}

/// Decides what groups of digits mean in these cells. A pencil-mark grid has no blanks, so among blanks
/// `12` is a typo rather than two candidates.
pub fn infer_digit_groups<'a>(tokens: impl Iterator<Item = &'a Token>) -> DigitGroups {
    let weight = |token: &Token| match token {
        Token::Candidates(_) => 1,
        Token::Blank | Token::Gap => -1,
        _ => 0,
    };
    if tokens.map(weight).sum::<i32>() > 0 { DigitGroups::Candidates } else { DigitGroups::Typos }
}

/// The board that 81 tokens make. Candidates become centre marks.
pub fn board(tokens: &[Token]) -> Board {
    let mut board = Board::default();
    for (cell, token) in Cell::all().zip(tokens) {
        match *token {
            Token::Digit(digit, source) => board[cell].entry = Some((digit, source)),
            Token::Candidates(set) => board[cell].notes.centre = set,
            _ => {}
        }
    }
    board
}

/// The digits of 81 tokens, both the clues and the player's.
pub fn digits<'a>(tokens: impl Iterator<Item = &'a Token>) -> Grid {
    let mut values = [0; 81];
    for (value, token) in values.iter_mut().zip(tokens) {
        if let Token::Digit(digit, _) = token {
            *value = digit.get();
        }
    }
    Grid::from_values(values)
}

/// Makes a puzzle from all its cells, or says why they are not the 81 cells of one.
pub fn from_tokens(tokens: &[Token]) -> LineResult {
    if let Some(side) =
        OTHER_SIZES.into_iter().find(|&side| side > 9 && side * side == tokens.len())
    {
        return Err(other_size(side));
    }
    let miscounted = (tokens.len() != 81).then(|| tr!("problem-cell-count", count = tokens.len()));
    match first_invalid(tokens, infer_digit_groups(tokens.iter())).or(miscounted) {
        Some(problem) => Err(problem),
        None => Ok(board(tokens).into()),
    }
}
