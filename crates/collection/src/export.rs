//! The formats of a list.

use ninefold_core::{Cancel, Cancelled, Solver};
use ninefold_formats::{Capacity, Format, FormatSpec, Puzzle, table};
use ninefold_language::tr;

use crate::{Entry, Grade, Hardness, Precision};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListFormat {
    Puzzles(Format),
    /// A row for each puzzle, with its solution and how hard it is.
    Table,
}

impl ListFormat {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL.map(Self::Puzzles).into_iter().chain([Self::Table])
    }

    pub fn spec(self) -> FormatSpec {
        match self {
            Self::Puzzles(format) => format.spec(),
            Self::Table => FormatSpec {
                name: "table",
                label: tr!("format-table"),
                extension: "csv",
                capacity: Capacity::Many,
                keeps_progress: false,
            },
        }
    }

    /// The format that keeps as much of each puzzle as this does.
    pub fn of_each_puzzle(self) -> Format {
        match self {
            Self::Puzzles(format) => format,
            Self::Table => Format::Line,
        }
    }
}

pub fn table_header(titles: impl Iterator<Item = String>) -> String {
    table::header(titles.filter(|title| !title.is_ascii()).count() == 0)
}

/// Solves and rates a puzzle, as far as that is not `known`, and gives its row of the table.
pub fn table_row(puzzle: &Puzzle, known: &Hardness, cancel: &Cancel) -> Result<String, Cancelled> {
    let outcome = Solver::of(&puzzle.clues()).cancel_on(cancel).solve()?;
    let entry = Entry { puzzle, grade: Grade::of(&outcome), hardness: known };
    let hardness = entry.difficulty(cancel)?.zip(entry.score(Precision::Exact, cancel)?);
    let hardness = hardness.map(|(difficulty, score)| {
        [
            difficulty.level().name().to_owned(),
            score.to_string(),
            difficulty.minutes().to_string(),
            difficulty.technique.name().to_owned(),
        ]
    });
    Ok(table::row(puzzle, outcome.only_solution(), hardness.unwrap_or_default()))
}
