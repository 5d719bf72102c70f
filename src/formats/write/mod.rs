//! The formats that we write. Each reads back to the same givens.

mod layouts;

use super::{Puzzle, native};
use crate::board::{Cell, Sheet, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Line,
    Grid,
    PencilMarks,
    Sdk,
    Ss,
    Sdm,
    Csv,
    Json,
    Ipuz,
    OpenSudoku,
    Hodoku,
    SudokuWiki,
    SudokuExchange,
    Native,
}

/// How many puzzles a format holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capacity {
    One,
    /// Any number, inside one document.
    Many,
    /// Any number, each written without regard to the others.
    Stream,
}

pub struct Spec {
    /// For the command line.
    pub name: &'static str,
    /// For menus.
    pub label: &'static str,
    pub extension: &'static str,
    pub capacity: Capacity,
    /// Whether it keeps the player's digits and the candidates, as well as the givens.
    pub progress: bool,
}

impl Format {
    pub const ALL: [Self; 14] = {
        use Format::*;
        [
            Line,
            Grid,
            Native,
            PencilMarks,
            Sdk,
            Ss,
            Sdm,
            Csv,
            Json,
            Ipuz,
            OpenSudoku,
            Hodoku,
            SudokuWiki,
            SudokuExchange,
        ]
    };

    pub fn spec(self) -> Spec {
        use Capacity::*;
        let (name, label, extension, capacity, progress) = match self {
            Self::Line => ("line", "One line", "txt", Stream, false),
            Self::Grid => ("grid", "Grid", "txt", Stream, false),
            Self::PencilMarks => ("pencilmarks", "Pencil-mark grid", "txt", Stream, true),
            Self::Sdk => ("sdk", "SadMan .sdk", "sdk", One, true),
            Self::Ss => ("ss", "Simple Sudoku .ss", "ss", One, false),
            Self::Sdm => ("sdm", "SadMan .sdm", "sdm", Stream, false),
            Self::Csv => ("csv", "Spreadsheet .csv", "csv", Stream, false),
            Self::Json => ("json", "JSON array", "json", Stream, false),
            Self::Ipuz => ("ipuz", "ipuz", "ipuz", One, true),
            Self::OpenSudoku => ("opensudoku", "OpenSudoku", "opensudoku", Many, false),
            Self::Hodoku => ("hodoku", "HoDoKu line", "txt", Stream, true),
            Self::SudokuWiki => ("sudokuwiki", "SudokuWiki link", "txt", Stream, false),
            Self::SudokuExchange => {
                ("sudokuexchange", "Sudoku Exchange link", "txt", Stream, false)
            }
            Self::Native => ("ron", "Ninefold document", native::EXTENSION, One, true),
        };
        Spec { name, label, extension, capacity, progress }
    }

    /// The puzzles as text that ends in a newline. The caller minds the format's [`Capacity`].
    pub fn write(self, puzzles: &[Puzzle]) -> String {
        let each = |write: fn(&Puzzle) -> String| puzzles.iter().map(write).collect();
        match self {
            Self::Line => each(|puzzle| format!("{}\n", puzzle.givens())),
            // The empty line sets each grid apart from the next.
            Self::Grid => each(|puzzle| puzzle.givens().rows().join("\n") + "\n\n"),
            Self::PencilMarks => each(layouts::pencil_marks),
            Self::Sdk => each(layouts::sdk),
            Self::Ss => each(layouts::simple_sudoku),
            Self::Sdm => each(|puzzle| layouts::with_zeros(puzzle) + "\n"),
            Self::Csv => each(layouts::csv),
            Self::Json => each(layouts::json),
            Self::Ipuz => each(layouts::ipuz),
            Self::OpenSudoku => layouts::opensudoku(puzzles),
            Self::Hodoku => each(layouts::hodoku),
            Self::SudokuWiki => each(|p| {
                format!("https://www.sudokuwiki.org/sudoku.htm?bd={}\n", layouts::with_zeros(p))
            }),
            Self::SudokuExchange => {
                each(|p| format!("https://sudokuexchange.com/play/?s={}\n", layouts::with_zeros(p)))
            }
            Self::Native => each(|puzzle| native::write(&puzzle.to_document())),
        }
    }

    /// Whether writing `sheet` would leave out any of its digits or notes.
    pub fn drops_work_of(self, sheet: &Sheet) -> bool {
        let is_dropped = |cell: Cell| {
            let (notes, played) =
                (sheet[cell].notes, sheet[cell].source().is_some_and(|s| s != Source::Given));
            !(notes.corner | notes.colours).is_empty()
                || !self.spec().progress && (played || !notes.centre.is_empty())
        };
        self != Self::Native && Cell::all().any(is_dropped)
    }
}
