//! How a sentence names cells. All are written with `r4c1`, which the window can spell out.

use std::borrow::Cow;

use crate::board::{Cell, CellSet};
use crate::words::list;

const SHORT_LENGTH: usize = "r4c1".len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellNames {
    /// `row 4, column 1`
    #[default]
    Long,
    /// `r4c1`
    Short,
}

/// A stretch of a sentence, with the cells that it is the name of.
pub type Phrase<'a> = (Cow<'a, str>, CellSet);

impl CellNames {
    /// For our own sentences only, since a title or a file name must stay as it is.
    pub fn apply(self, sentence: &str) -> String {
        self.phrases(sentence).into_iter().map(|(text, _)| text).collect()
    }

    pub fn phrases(self, sentence: &str) -> Vec<Phrase<'_>> {
        let (mut phrases, mut end) = (Vec::new(), 0);
        for (start, _) in sentence.match_indices('r') {
            let (before, rest) = sentence.split_at(start);
            let is_word_start = start >= end && !before.ends_with(char::is_alphanumeric);
            let Some(cell) = leading_cell(rest).filter(|_| is_word_start) else { continue };
            phrases.push((before[end..].into(), CellSet::EMPTY));
            if self == Self::Short {
                phrases.push((rest[..SHORT_LENGTH].into(), CellSet::only(cell)));
                end = start + SHORT_LENGTH;
                continue;
            }
            let (cells, conjunction, length) =
                leading_list(rest).unwrap_or((vec![cell], "and", SHORT_LENGTH));
            let mut names = spelt_out(&cells, conjunction);
            if before.is_empty() || before.ends_with(". ") {
                names[0].0.to_mut()[..1].make_ascii_uppercase();
            }
            phrases.extend(names);
            end = start + length;
        }
        phrases.push((sentence[end..].into(), CellSet::EMPTY));
        phrases
    }
}

fn leading_cell(text: &str) -> Option<Cell> {
    let (name, rest) = text.split_at_checked(SHORT_LENGTH)?;
    Cell::from_name(name).filter(|_| !rest.starts_with(char::is_alphanumeric))
}

/// The cells of `r1c2, r1c3 and r1c4`, the word before the last, and the length of it all.
fn leading_list(text: &str) -> Option<(Vec<Cell>, &'static str, usize)> {
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        cells.push(leading_cell(rest)?);
        rest = &rest[SHORT_LENGTH..];
        for conjunction in [" and ", " or "] {
            if let Some(last) = rest.strip_prefix(conjunction) {
                cells.push(leading_cell(last)?);
                return Some((cells, conjunction.trim(), text.len() - last.len() + SHORT_LENGTH));
            }
        }
        rest = rest.strip_prefix(", ")?;
    }
}

/// Cells of one line share its name, as in `row 1, columns 2 and 3`.
fn spelt_out(cells: &[Cell], conjunction: &str) -> Vec<Phrase<'static>> {
    type Axis = (&'static str, fn(Cell) -> usize);
    let [rows, columns]: [Axis; 2] = [("row", Cell::row), ("column", Cell::column)];
    let group = |(_, line): Axis| cells.chunk_by(move |&a, &b| line(a) == line(b));
    let (along, across) = match group(columns).count() < group(rows).count() {
        true => (columns, rows),
        false => (rows, columns),
    };
    let (count, mut phrases) = (group(along).count(), Vec::new());
    for (index, line) in group(along).enumerate() {
        let separator = match count - index {
            _ if index == 0 => None,
            1 if cells.len() == 2 => Some(format!(" {conjunction} ")),
            // The names have commas of their own.
            1 => Some(format!("; {conjunction} ")),
            _ => Some("; ".to_owned()),
        };
        phrases.extend(separator.map(|text| (text.into(), CellSet::EMPTY)));
        let plural = if line.len() > 1 && conjunction == "and" { "s" } else { "" };
        let places = list(line.iter().map(|&cell| across.1(cell) + 1), conjunction);
        let name = format!("{} {}, {}{plural} {places}", along.0, along.1(line[0]) + 1, across.0);
        phrases.push((name.into(), line.iter().copied().collect()));
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_spelt_out_and_lists_are_grouped_by_line() {
        for (short, long) in [
            ("r4c1 is 5. r4c2 is not.", "Row 4, column 1 is 5. Row 4, column 2 is not."),
            ("in r1c2, r1c3 and r1c7.", "in row 1, columns 2, 3 and 7."),
            ("in r2c6 or r8c6", "in column 6, row 2 or 8"),
            ("from r2c6 and r3c9", "from row 2, column 6 and row 3, column 9"),
            ("in r1c1, r1c2 and r5c5", "in row 1, columns 1 and 2; and row 5, column 5"),
            ("If not r1c1, r2c2 is", "If not row 1, column 1, row 2, column 2 is"),
            ("is r1c1 and 7 in r2c2", "is row 1, column 1 and 7 in row 2, column 2"),
            ("r1c12, xr1c1, r0c1 and rée", "r1c12, xr1c1, r0c1 and rée"),
        ] {
            assert_eq!(CellNames::Long.apply(short), long);
            assert_eq!(CellNames::Short.apply(short), short);
        }
    }
}
