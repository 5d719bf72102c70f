//! The formats that put a whole puzzle on one line, perhaps with other text around it.

use super::row::OTHER_SIZES;
use super::symbols::{Symbol, is_separator};
use super::token::{self, Token};
use crate::board::{Cell, Digit, DigitSet, Grid, Sheet, Source};
use crate::formats::error::other_size;
use crate::formats::{Puzzle, link};
use crate::words::{counted, excerpt};

/// A puzzle, or what is wrong with one as a clause to follow "line 4".
pub type LineResult = Result<Puzzle, String>;

/// A run of cells longer than this was meant as a whole puzzle.
pub const MAX_FRAGMENT_LEN: usize = 54;

pub fn read(line: &str) -> Option<LineResult> {
    let line = line.trim();
    // The plainest form is tried first, because big collections are made of it.
    if let Some((cells, tail)) = line.split_at_checked(81)
        && let Some(grid) = cells.as_bytes().try_into().ok().and_then(Grid::from_ascii)
        && !grid.is_full()
        && (tail.is_empty() || tail.starts_with(is_tail_separator))
    {
        return Some(Ok(with_rating(grid, tail)));
    }
    link::read(line).or_else(|| hodoku(line)).or_else(|| solo(line)).or_else(|| long_word(line))
}

/// A whole puzzle's cells, however they were set apart.
pub fn from_tokens(tokens: &[Token]) -> LineResult {
    if let Some(side) =
        OTHER_SIZES.into_iter().find(|&side| side > 9 && side * side == tokens.len())
    {
        return Err(other_size(side));
    }
    let miscounted =
        (tokens.len() != 81).then(|| format!("has {}, expected 81", counted(tokens.len(), "cell")));
    match token::first_invalid(tokens, token::infer_digit_groups(tokens.iter())).or(miscounted) {
        Some(problem) => Err(problem),
        None => Ok(token::sheet(tokens).into()),
    }
}

fn is_tail_separator(character: char) -> bool {
    is_separator(character) || "#=()<>`".contains(character)
}

/// The first long run of cells: 81 of them, or nine slots for each.
fn long_word(line: &str) -> Option<LineResult> {
    let is_puzzle = |word: &&str| {
        let cells = word.chars().filter(|&c| Symbol::of(c) != Symbol::Other).count();
        let larger = [144, 256, 625].contains(&word.len()) && cells * 2 > word.len();
        let drawn = word.chars().all(|c| "-_*+.".contains(c)) && !word.chars().all(|c| c == '.');
        !drawn && (larger || cells > MAX_FRAGMENT_LEN && cells * 8 >= word.len() * 7)
    };
    let mut words = line.split(is_tail_separator).filter(is_puzzle);
    let mut word = words.next()?;
    // A table may give the solution before the puzzle.
    if let Ok(solution) = word.parse::<Grid>()
        && let Some(other) = words
            .find(|other| other.parse().is_ok_and(|g| solution.is_full() && solution.extends(&g)))
    {
        word = other;
    }
    if word.len() == 729 {
        return Some(sukaku(word));
    }
    let tokens: Vec<Token> = word.chars().map(Token::from_char).collect();
    let tail = line.split_once(word).map_or("", |(_, tail)| tail);
    Some(from_tokens(&tokens).map(|puzzle| with_rating(*puzzle.givens(), tail)))
}

/// Keeps a rating such as `ED=9.6/9.4/2.6`, `7.2` or `#Easy` from what follows the cells.
fn with_rating(givens: Grid, tail: &str) -> Puzzle {
    let tail = tail.trim();
    let rating = match tail.split_once("ED=") {
        Some((_, ratings)) => ratings.split(['/', ' ']).next(),
        None if tail.len() <= 4 && tail.contains('.') && tail.parse::<f32>().is_ok() => Some(tail),
        None => tail.strip_prefix('#').filter(|level| level.chars().all(char::is_alphabetic)),
    };
    rating.map_or(givens.into(), |rating| Puzzle::rated(givens, excerpt(rating, 20)))
}

/// Sukaku: nine characters for each cell, one for each candidate.
fn sukaku(slots: &str) -> LineResult {
    let mut masks = Vec::new();
    for (cell, slots) in Cell::all().zip(slots.as_bytes().chunks(9)) {
        let mut mask = DigitSet::EMPTY;
        for (digit, &slot) in Digit::all().zip(slots) {
            match Symbol::of(slot.into()) {
                Symbol::Blank => {}
                Symbol::Digit(found) if found == digit => mask.insert(digit),
                _ => {
                    return Err(format!(
                        "has {:?} in the slot for {digit} of {cell}",
                        char::from(slot)
                    ));
                }
            }
        }
        masks.push(mask);
    }
    Ok(Sheet::from_candidates(&masks).into())
}

/// HoDoKu's `:technique:digits:grid:removed:…`, where `+` marks a digit as placed.
fn hodoku(line: &str) -> Option<LineResult> {
    let fields: Vec<&str> = line.strip_prefix(':')?.splitn(5, ':').collect();
    let grid = fields.get(2).filter(|grid| grid.len() > MAX_FRAGMENT_LEN)?;
    let mut tokens = Vec::new();
    let mut characters = grid.chars();
    while let Some(character) = characters.next() {
        let placed =
            (character == '+').then(|| characters.next().and_then(Digit::from_char)).flatten();
        tokens.push(
            placed.map_or(Token::from_char(character), |digit| Token::Digit(digit, Source::Player)),
        );
    }
    Some(from_tokens(&tokens).and_then(|puzzle| {
        let removed = fields.get(3).map_or("", |removed| removed.trim());
        let mut sheet = puzzle.to_document().sheet;
        if !removed.is_empty() {
            sheet.fill_candidates();
        }
        for triple in removed.split_whitespace() {
            let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
            let Some(&[digit, row, column]) = digits.as_deref() else {
                return Err(format!(
                    "removes {:?}, expected a digit, a row and a column",
                    excerpt(triple, 12)
                ));
            };
            sheet[Cell::from_index(row.index() * 9 + column.index())].notes.centre.remove(digit);
        }
        Ok(sheet.into())
    }))
}

/// The game ID of Simon Tatham's Solo: `3x3:5_3b7d6…`, where a letter is a run of blanks.
fn solo(line: &str) -> Option<LineResult> {
    let (shape, cells) = line.split_once(':')?;
    let is_code = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
    let [across @ b'2'..=b'5', b'x', down @ b'2'..=b'5', options @ ..] = shape.as_bytes() else {
        return None;
    };
    if cells.is_empty() || !cells.chars().all(is_code) {
        return None;
    }
    let side = (across - b'0') * (down - b'0');
    if side != 9 {
        return Some(Err(other_size(side)));
    }
    if options.iter().any(|option| b"xjk".contains(option)) {
        return Some(Err("is a variant with extra rules, not a classic Sudoku".to_owned()));
    }
    let tokens = cells.bytes().flat_map(|byte| match byte {
        b'_' => Vec::new(),
        b'a'..=b'z' => vec![Token::Blank; usize::from(byte - b'a') + 1],
        _ => vec![Token::from_char(byte.into())],
    });
    Some(from_tokens(&tokens.take(1000).collect::<Vec<_>>()))
}

/// GNOME Sudoku's share string: `#`, how often each digit occurs, then the cells of each in turn.
/// It looks like a comment, so anything that does not add up exactly is one.
pub fn gnome_share(line: &str) -> Option<Grid> {
    let codes =
        line.trim().strip_prefix('#')?.bytes().map(|byte| byte.checked_sub(33).map(usize::from));
    let codes: Vec<usize> = codes.take(100).collect::<Option<_>>()?;
    let (counts, mut places) =
        codes.split_at_checked(5).filter(|(_, places)| places.len() >= 17)?;
    let mut grid = Grid::EMPTY;
    for (digit, count) in Digit::all().zip(counts.iter().flat_map(|pair| [pair % 9, pair / 9])) {
        for place in places.split_off(..count)? {
            let cell = Cell::new(place % 9, place / 9).filter(|&cell| grid.get(cell).is_none())?;
            grid.set(cell, Some(digit));
        }
    }
    (places.is_empty() && !grid.has_conflict()).then_some(grid)
}
