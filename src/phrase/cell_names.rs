//! How a sentence names cells: as `r4c1`, or spelt out.

use super::{Conjunction, Part, Phrase, capitalise};
use crate::board::{Cell, CellSet};
use crate::words::list;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellNames {
    /// `row 4, column 1`
    #[default]
    Long,
    /// `r4c1`
    Short,
}

impl CellNames {
    pub fn write(self, phrase: &Phrase) -> String {
        self.runs(phrase).into_iter().map(|(text, _)| text).collect()
    }

    /// Each stretch of the text with what it stands for. A list of cells may take several.
    pub fn runs(self, phrase: &Phrase) -> Vec<(String, Option<Part>)> {
        let mut runs: Vec<(String, Option<Part>)> = Vec::new();
        for part in phrase.parts() {
            let &Part::Cells(cells, conjunction) = part else {
                runs.push((part.to_string(), Some(part.clone())));
                continue;
            };
            let (cells, word) = (Vec::from_iter(cells.iter()), conjunction.word());
            let mut names = match self {
                Self::Long => spelt_out(&cells, conjunction),
                Self::Short => {
                    cells.iter().map(|&it| (it.to_string(), CellSet::only(it))).collect()
                }
            };
            if self == Self::Long && runs.last().is_none_or(|(before, _)| before.ends_with(". ")) {
                names.iter_mut().take(1).for_each(|(name, _)| capitalise(name));
            }
            // Long names have commas of their own.
            let has_commas = self == Self::Long && cells.len() > 2;
            for (after, (name, cells)) in (0..names.len()).rev().zip(names) {
                runs.push((name, Some(Part::Cells(cells, conjunction))));
                match (after, has_commas) {
                    (0, _) => {}
                    (1, true) => runs.push((format!("; {word} "), None)),
                    (1, false) => runs.push((format!(" {word} "), None)),
                    _ => runs.push((if has_commas { "; " } else { ", " }.to_owned(), None)),
                }
            }
        }
        runs
    }
}

/// Cells of one line share its name, as in `row 1, columns 2 and 3`.
fn spelt_out(cells: &[Cell], conjunction: Conjunction) -> Vec<(String, CellSet)> {
    type Axis = (&'static str, fn(Cell) -> usize);
    let [rows, columns]: [Axis; 2] = [("row", Cell::row), ("column", Cell::column)];
    let group = |(_, line): Axis| cells.chunk_by(move |&a, &b| line(a) == line(b));
    let (along, across) = match group(columns).count() < group(rows).count() {
        true => (columns, rows),
        false => (rows, columns),
    };
    let name = |line: &[Cell]| {
        let plural = if line.len() > 1 && conjunction == Conjunction::And { "s" } else { "" };
        let places = list(line.iter().map(|&cell| across.1(cell) + 1), conjunction.word());
        let name = format!("{} {}, {}{plural} {places}", along.0, along.1(line[0]) + 1, across.0);
        (name, line.iter().copied().collect())
    };
    group(along).map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrase::{all_cells, any_cell, phrase};

    #[test]
    fn names_are_spelt_out_and_lists_are_grouped_by_line() {
        let cells = |names: &str| names.split(' ').filter_map(Cell::from_name).collect();
        let (all, any) = (|names| all_cells(cells(names)), |names| any_cell(cells(names)));
        let inside = |cells: Phrase| phrase!("in {cells}", cells);
        for (phrase, short, long) in [
            (
                phrase!("{a} is 5. {b} is not.", a = all("r4c1"), b = all("r4c2")),
                "r4c1 is 5. r4c2 is not.",
                "Row 4, column 1 is 5. Row 4, column 2 is not.",
            ),
            (
                inside(all("r1c2 r1c3 r1c7")),
                "in r1c2, r1c3 and r1c7",
                "in row 1, columns 2, 3 and 7",
            ),
            (inside(any("r2c6 r8c6")), "in r2c6 or r8c6", "in column 6, row 2 or 8"),
            (
                inside(all("r2c6 r3c9")),
                "in r2c6 and r3c9",
                "in row 2, column 6 and row 3, column 9",
            ),
            (
                inside(all("r1c1 r1c2 r5c5")),
                "in r1c1, r1c2 and r5c5",
                "in row 1, columns 1 and 2; and row 5, column 5",
            ),
            (inside("r1c1.ron {cells}".into()), "in r1c1.ron {cells}", "in r1c1.ron {cells}"),
        ] {
            assert_eq!(CellNames::Long.write(&phrase), long);
            assert_eq!([CellNames::Short.write(&phrase), phrase.to_string()], [short; 2]);
        }
    }
}
