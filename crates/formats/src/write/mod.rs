//! The formats that we write. Each reads back to the same clues.

mod layouts;
pub mod table;

use std::borrow::Borrow;

use ninefold_core::{Board, Cell, DigitSet, Grid, Source, Square};
use ninefold_language::{Phrase, tr};

use crate::read::text::SEPARATOR;
use crate::{Puzzle, native, related, sukaku};

/// Defines `Format` together with `Format::ALL`, so that a new format cannot be left out of the menus, the commands
/// or the tests.
macro_rules! formats {
    ($($variant:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Format {
            $($variant,)*
        }

        impl Format {
            pub const ALL: [Self; [$(Format::$variant,)*].len()] = [$(Self::$variant,)*];
        }
    };
}

// In the order of the menus.
formats! {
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
    SudokuPad,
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

pub struct FormatSpec {
    /// The format's name on the command line.
    pub name: &'static str,
    /// The format's name in menus.
    pub label: Phrase,
    pub extension: &'static str,
    pub capacity: Capacity,
    /// Whether it keeps the player's digits and the candidates, as well as the clues.
    pub keeps_progress: bool,
}

impl Format {
    pub fn spec(self) -> FormatSpec {
        use Capacity::*;
        let (name, label, extension, capacity, keeps_progress) = match self {
            Self::Line => ("line", tr!("format-line"), "txt", Stream, false),
            Self::Grid => ("grid", tr!("format-grid"), "txt", Stream, false),
            Self::PencilMarks => ("pencilmarks", tr!("format-pencilmarks"), "txt", Stream, true),
            Self::Sdk => ("sdk", tr!("format-sdk"), "sdk", One, true),
            Self::Ss => ("ss", tr!("format-ss"), "ss", One, false),
            Self::Sdm => ("sdm", tr!("format-sdm"), "sdm", Stream, false),
            Self::Csv => ("csv", tr!("format-csv"), "csv", Stream, false),
            Self::Json => ("json", tr!("format-json"), "json", Stream, false),
            Self::Ipuz => ("ipuz", tr!("format-ipuz"), "ipuz", One, true),
            Self::OpenSudoku => ("opensudoku", tr!("format-opensudoku"), "opensudoku", Many, false),
            Self::Hodoku => ("hodoku", tr!("format-hodoku"), "txt", Stream, true),
            Self::SudokuWiki => ("sudokuwiki", tr!("format-sudokuwiki"), "txt", Stream, false),
            Self::SudokuExchange => {
                ("sudokuexchange", tr!("format-sudokuexchange"), "txt", Stream, false)
            }
            Self::SudokuPad => ("sudokupad", tr!("format-sudokupad"), "txt", Stream, false),
            Self::Native => ("ron", tr!("format-ron"), native::EXTENSION, One, true),
        };
        FormatSpec { name, label, extension, capacity, keeps_progress }
    }

    /// The puzzles as text that ends in a newline. The caller must keep within the format's [`Capacity`].
    pub fn write(self, puzzles: &[Puzzle]) -> String {
        self.pieces(puzzles.iter(), None).collect()
    }

    /// Like `write`, but yields the text a puzzle at a time, for a list that is too long to hold in memory.
    /// If the puzzles continue a stream, `previous` is the clues of the last puzzle written to it.
    pub fn pieces(
        self,
        mut puzzles: impl Iterator<Item = impl Borrow<Puzzle>>,
        mut previous: Option<Grid>,
    ) -> impl Iterator<Item = String> {
        let [first, second] = [puzzles.next(), puzzles.next()];
        let (header, footer) =
            self.frame([&first, &second].map(|one| one.as_ref().map(Borrow::borrow)));
        let body = first.into_iter().chain(second).chain(puzzles).map(move |puzzle| {
            let puzzle = puzzle.borrow();
            let text = self.write_one(puzzle);
            match previous.replace(*puzzle.clue_grid()) {
                Some(clues) if self.would_continue(&clues, puzzle) => {
                    format!("{SEPARATOR}\n{text}")
                }
                _ => text,
            }
        });
        [header].into_iter().chain(body).chain([footer])
    }

    /// Whether `puzzle` would be read back as progress on one with these `clues` before it.
    fn would_continue(self, clues: &Grid, puzzle: &Puzzle) -> bool {
        match self {
            Self::Grid | Self::Csv => related::continues(clues, puzzle.clue_grid()),
            Self::PencilMarks => related::continues(clues, &puzzle.values()),
            _ => false,
        }
    }

    /// The text before the puzzles and after them.
    fn frame(self, [first, second]: [Option<&Puzzle>; 2]) -> (String, String) {
        if self == Self::OpenSudoku {
            layouts::opensudoku_frame(first, second)
        } else {
            Default::default()
        }
    }

    fn write_one(self, puzzle: &Puzzle) -> String {
        let link = |start: &str| format!("{start}{}\n", layouts::with_zeros(puzzle));
        match self {
            Self::Line if puzzle.is_sukaku() => sukaku::line(&puzzle.clues()) + "\n",
            Self::Line => format!("{}\n", puzzle.clue_grid()),
            // The empty line sets each grid apart from the next.
            Self::Grid => puzzle.clue_grid().rows().join("\n") + "\n\n",
            Self::PencilMarks => layouts::pencil_marks(puzzle),
            Self::Sdk => layouts::sdk(puzzle),
            Self::Ss => layouts::simple_sudoku(puzzle),
            Self::Sdm => layouts::with_zeros(puzzle) + "\n",
            Self::Csv => layouts::csv(puzzle),
            Self::Json => layouts::json(puzzle),
            Self::Ipuz => layouts::ipuz(puzzle),
            Self::OpenSudoku => format!("  <game data=\"{}\"/>\n", layouts::with_zeros(puzzle)),
            Self::Hodoku => layouts::hodoku(puzzle),
            Self::SudokuWiki => link("https://www.sudokuwiki.org/sudoku.htm?bd="),
            Self::SudokuExchange => link("https://sudokuexchange.com/play/?s="),
            Self::SudokuPad => layouts::sudokupad(puzzle),
            Self::Native => native::write(&puzzle.to_document()),
        }
    }

    /// Whether the format can hold a Sukaku, whose clues are candidates.
    pub fn holds_sukaku(self) -> bool {
        self == Self::Line || self.spec().keeps_progress
    }

    /// Whether writing `board` would leave out any of its digits or notes.
    pub fn drops_work_of(self, board: &Board) -> bool {
        let is_dropped = |cell: Cell| {
            let Square { entry, notes, clue_candidates } = board[cell];
            let is_played = entry.is_some_and(|(_, source)| source != Source::Clue);
            // Marks under a digit are not on show, so nobody misses them.
            let has = |marks: DigitSet| entry.is_none() && !marks.is_empty();
            let are_clues_kept = self.holds_sukaku() && notes.centre == clue_candidates;
            has(notes.corner)
                || !notes.colours.is_empty()
                || has(notes.coloured_candidates().map(|(digit, _)| digit).collect())
                || !self.spec().keeps_progress
                    && (is_played || has(notes.centre) && !are_clues_kept)
        };
        self != Self::Native && Cell::all().any(is_dropped)
    }
}

/// A puzzle on one line, with ` # ` and its title after it if it has one.
pub fn titled_line(puzzle: &Puzzle) -> String {
    let line = Format::Line.write_one(puzzle);
    match layouts::on_one_line(&puzzle.title()).trim() {
        "" => line,
        title => format!("{} # {title}\n", line.trim_end()),
    }
}
