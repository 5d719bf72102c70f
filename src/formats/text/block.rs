//! From a run of rows to grids of nine by nine, leaving out what only surrounds them.

use super::pending::Section;
use super::row::{Delimiter, OTHER_SIZES, Row};
use super::token::{self, DigitGroups, Token};
use crate::formats::ReadError;
use crate::formats::error::other_size;
use crate::words::counted;

/// Rows, each with the number of its line.
pub type Block = Vec<(u64, Row)>;

/// The 81 tokens of each grid.
pub fn grids(mut block: Block, section: Section) -> Vec<Result<Vec<Token>, ReadError>> {
    if let Err(error) = trim(&mut block) {
        return vec![Err(error)];
    }
    block.chunks(9).map(|rows| grid(rows, section)).collect()
}

fn grid(rows: &[(u64, Row)], section: Section) -> Result<Vec<Token>, ReadError> {
    let mut rows = rows.to_vec();
    crop(&mut rows)?;
    let tokens = || rows.iter().flat_map(|(_, row)| &row.tokens);
    let groups = match section {
        Section::PencilMarks => DigitGroups::Candidates,
        _ => token::infer_digit_groups(tokens()),
    };
    for (line, Row { tokens, .. }) in &rows {
        let miscounted = (tokens.len() != 9)
            .then(|| format!("has {}, expected 9", counted(tokens.len(), "cell")));
        if let Some(problem) = miscounted.or_else(|| token::first_invalid(tokens, groups)) {
            return Err(ReadError::broken(*line, problem));
        }
    }
    Ok(tokens().cloned().collect())
}

/// Leaves a multiple of nine rows, or says why that cannot be done.
fn trim(block: &mut Block) -> Result<(), ReadError> {
    let is_written = |(_, row): &(u64, Row)| !row.is_spacer();
    let written = block.iter().filter(|row| is_written(row)).count();
    for side in OTHER_SIZES {
        if (block.len() == side || written == side)
            && block.iter().filter(|row| is_written(row)).all(|(_, row)| row.tokens.len() == side)
            && written * 2 > side
        {
            return Err(ReadError::broken(block[0].0, other_size(side)));
        }
    }
    if block.len().is_multiple_of(9) {
        return Ok(());
    }
    // A date or a number above or below the grid, or the numbers of its columns.
    let is_stray = |(_, row): &(u64, Row)| {
        let counts_up = is_numbering(row.tokens.iter().filter(|&token| *token != Token::Gap));
        counts_up || row.tokens.len() != 9 && !row.is_spacer() && row.delimiter == Delimiter::None
    };
    for (top, bottom) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let Some(inner) = block.get(top..block.len() - bottom) else { continue };
        if !block[..top].iter().chain(&block[block.len() - bottom..]).all(is_stray) {
            continue;
        }
        let without_spacers: Block = inner.iter().filter(|row| is_written(row)).cloned().collect();
        if inner.len().is_multiple_of(9) || without_spacers.len().is_multiple_of(9) {
            *block = if inner.len().is_multiple_of(9) { inner.to_vec() } else { without_spacers };
            return Ok(());
        }
    }

    let first = block.iter().position(is_written).unwrap_or(0);
    let last = block.iter().rposition(is_written).unwrap_or(0);
    let line = block[first].0;
    if block.len() < 9 || last - first >= 9 {
        let rows = counted(block.len().min(last - first + 1).max(written), "row");
        return Err(ReadError::broken(line, format!("starts a grid of {rows}, expected 9")));
    }
    let start = unique_start(first, last, block.len()).ok_or_else(|| {
        ReadError::broken(line, "starts a grid with empty rows above and below, so its first row is unclear; write 0 in its blank cells")
    })?;
    *block = block[start..start + 9].to_vec();
    Ok(())
}

/// Whether these are 1 to 9, or 0 to 8 as programs count.
fn is_numbering<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    ["123456789", "012345678"]
        .iter()
        .any(|numbers| tokens.clone().cloned().eq(numbers.chars().map(Token::from_char)))
}

/// The start of the nine places in `0..length` that cover `first..=last`, if only one is possible.
fn unique_start(first: usize, last: usize, length: usize) -> Option<usize> {
    let (earliest, latest) = (last.saturating_sub(8), first.min(length.checked_sub(9)?));
    (earliest == latest).then_some(earliest)
}

/// Takes off the numbers of the rows, and a spreadsheet's empty columns.
fn crop(rows: &mut [(u64, Row)]) -> Result<(), ReadError> {
    if rows.iter().all(|(_, row)| row.tokens.len() == 10)
        && is_numbering(rows.iter().map(|(_, row)| &row.tokens[0]))
    {
        rows.iter_mut().for_each(|(_, row)| drop(row.tokens.remove(0)));
    }
    let width = rows.iter().map(|(_, row)| row.tokens.len()).max().unwrap_or(0);
    // Editors strip the tabs at the end of a line, and the last row of a list has no comma.
    for (_, row) in rows.iter_mut() {
        let last_of_list =
            width == 10 && row.tokens.len() == 9 && !row.tokens.contains(&Token::Gap);
        if row.delimiter == Delimiter::Tab
            || row.delimiter == Delimiter::CommaOrSemicolon && last_of_list
        {
            row.tokens.resize(width.max(9), Token::Gap);
        }
    }
    if width <= 9
        || rows.iter().any(|(_, row)| row.delimiter == Delimiter::None || row.tokens.len() != width)
    {
        return Ok(());
    }
    let is_used = |column: &usize| rows.iter().any(|(_, row)| row.tokens[*column] != Token::Gap);
    let (first, last) =
        ((0..width).find(is_used).unwrap_or(0), (0..width).rfind(is_used).unwrap_or(0));
    if last - first < 9 {
        let start = unique_start(first, last, width).ok_or_else(|| {
            ReadError::broken(rows[0].0, "starts a grid with empty columns on both sides, so its first column is unclear; write 0 in its blank cells")
        })?;
        rows.iter_mut().for_each(|(_, row)| row.tokens = row.tokens[start..start + 9].to_vec());
    }
    Ok(())
}
