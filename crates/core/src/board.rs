//! The board as a player sees it: each digit with who wrote it, and the pencil marks and colours.

use std::ops::{Index, IndexMut};

use crate::{
    Candidate, CandidateColour, CandidateSet, Cell, CellSet, Clues, Digit, DigitSet, Grid,
};

/// Who put a digit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Clue,
    Player,
    Solver,
}

/// Pencil marks and colours. The nine colours are numbered like the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub corner: DigitSet,
    pub centre: DigitSet,
    pub colours: DigitSet,
    /// The colour of each candidate, indexed by digit. A colour shows only while its candidate is written
    /// as a pencil mark.
    pub candidate_colours: [Option<CandidateColour>; 9],
}

impl Notes {
    pub const NONE: Self = Self {
        corner: DigitSet::EMPTY,
        centre: DigitSet::EMPTY,
        colours: DigitSet::EMPTY,
        candidate_colours: [None; 9],
    };

    pub fn candidates(self) -> DigitSet {
        self.corner | self.centre
    }

    /// Clears the colours of the candidates that are not written, so that a candidate that was rubbed out
    /// has no colour when it is written again.
    pub fn forget_unwritten_colours(&mut self) {
        let unwritten = DigitSet::ALL - self.candidates();
        for digit in unwritten.iter() {
            self.candidate_colours[digit.index()] = None;
        }
    }

    /// The candidates that are written and have a colour.
    pub fn coloured_candidates(self) -> impl Iterator<Item = (Digit, CandidateColour)> {
        let with_colour = move |digit: Digit| Some((digit, self.candidate_colours[digit.index()]?));
        self.candidates().iter().filter_map(with_colour)
    }
}

/// Everything written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub entry: Option<(Digit, Source)>,
    pub notes: Notes,
    /// In a Sukaku, the candidates that the puzzle allows in this cell. It is empty in any other puzzle.
    pub clue_candidates: DigitSet,
}

impl Square {
    const BLANK: Self = Self { entry: None, notes: Notes::NONE, clue_candidates: DigitSet::EMPTY };

    /// The digits that the cell's own clue leaves open.
    pub fn allowed(self) -> DigitSet {
        if self.clue_candidates.is_empty() { DigitSet::ALL } else { self.clue_candidates }
    }

    /// What the cell might hold, given what the digits on the board leave `legal` for it.
    fn candidates(self, legal: DigitSet) -> DigitSet {
        match self.entry {
            Some(_) => legal,
            None if self.notes.centre.is_empty() => legal & self.allowed(),
            None => self.notes.centre,
        }
    }

    pub fn digit(self) -> Option<Digit> {
        self.entry.map(|(digit, _)| digit)
    }

    pub fn source(self) -> Option<Source> {
        self.entry.map(|(_, source)| source)
    }
}

/// A change to a board: the cells that differ, each with the square to put there.
pub type Patch = Vec<(Cell, Square)>;

/// Everything written in the 81 cells, indexed by `Cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board([Square; 81]);

impl Board {
    pub const BLANK: Self = Self([Square::BLANK; 81]);

    pub fn from_clue_grid(clues: &Grid) -> Self {
        let clue = |value| Square {
            entry: Digit::new(value).map(|digit| (digit, Source::Clue)),
            ..Square::BLANK
        };
        Self(clues.values().map(clue))
    }

    /// Makes a board from each cell's candidates, in reading order. A cell with only one candidate
    /// becomes a clue, and the others get centre marks.
    pub fn from_candidates(candidates: &[DigitSet]) -> Self {
        let mut board = Self::default();
        for (cell, &digits) in Cell::all().zip(candidates) {
            match digits.sole() {
                Some(digit) => board[cell].entry = Some((digit, Source::Clue)),
                None => board[cell].notes.centre = digits,
            }
        }
        board
    }

    /// The digits that a cell might hold. For a filled cell that is its digit. For an empty cell it is
    /// the centre marks or, if there are none, the allowed digits that no peer holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self[cell].candidates(self.values().candidates(cell))
    }

    /// The [`candidates`](Self::candidates) of every cell, which is far quicker than asking for each.
    pub fn all_candidates(&self) -> [DigitSet; 81] {
        let legal = self.values().all_candidates();
        std::array::from_fn(|at| self.0[at].candidates(legal[at]))
    }

    /// The centre marks of all the cells.
    pub fn centre_marks(&self) -> CandidateSet {
        Cell::all()
            .map(|cell| CandidateSet::of(self[cell].notes.centre, CellSet::only(cell)))
            .collect()
    }

    /// The digit of an empty cell that has just one centre mark.
    pub fn lone_candidate(&self, cell: Cell) -> Option<Digit> {
        if self[cell].entry.is_some() { None } else { self[cell].notes.centre.sole() }
    }

    /// Whether the centre marks are a full set of candidates, rather than a few notes. They are if every
    /// empty cell has some, or if at least two thirds of the legal candidates are written. The second
    /// test keeps the answer the same when a few cells have no marks, as after a digit is erased.
    pub fn has_all_candidates(&self) -> bool {
        let values = self.values();
        let candidates = values.all_candidates();
        let (mut legal, mut written, mut is_in_every_cell) = (0, 0, true);
        for cell in (CellSet::ALL - values.filled()).iter() {
            let marks = self[cell].notes.centre;
            let open = candidates[cell.index()] & self[cell].allowed();
            (legal, written) = (legal + open.len(), written + (open & marks).len());
            is_in_every_cell &= !marks.is_empty();
        }
        is_in_every_cell || written * 3 >= legal * 2
    }

    /// Writes the candidates of each empty cell as its centre marks.
    pub fn fill_candidates(&mut self) {
        let candidates = self.all_candidates();
        for cell in (CellSet::ALL - self.values().filled()).iter() {
            self[cell].notes.centre = candidates[cell.index()];
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::BLANK
    }

    /// Every digit, whoever wrote it.
    pub fn values(&self) -> Grid {
        Grid::from_values(self.0.each_ref().map(|square| square.digit().map_or(0, Digit::get)))
    }

    pub fn clue_grid(&self) -> Grid {
        self.digits_from(Source::Clue)
    }

    pub fn clues(&self) -> Clues {
        let open = (CellSet::ALL - self.cells_from(Source::Clue)).iter();
        let limited = open.filter(|&cell| !self[cell].clue_candidates.is_empty());
        let excluded = |cell: Cell| {
            CandidateSet::of(DigitSet::ALL - self[cell].allowed(), CellSet::only(cell))
        };
        Clues { grid: self.clue_grid(), excluded: limited.map(excluded).collect() }
    }

    /// The puzzle without any of the work on it.
    pub fn restarted(&self) -> Self {
        Self::from(self.clues())
    }

    pub fn has_work(&self) -> bool {
        *self != self.restarted()
    }

    pub fn digits_from(&self, source: Source) -> Grid {
        let value = |square: &Square| match square.entry {
            Some((digit, its_source)) => digit.get() * u8::from(its_source == source),
            None => 0,
        };
        Grid::from_values(self.0.each_ref().map(value))
    }

    pub fn cells_from(&self, source: Source) -> CellSet {
        CellSet::from_fn(|cell| self[cell].source() == Some(source))
    }

    /// Writes the digits of `grid`. A cell that already holds its digit keeps its source.
    pub fn fill(&mut self, grid: &Grid, source: Source) {
        for (cell, digit) in grid.digits() {
            if self[cell].digit() != Some(digit) {
                self[cell].entry = Some((digit, source));
            }
        }
    }

    /// Writes a digit, and takes it out of the pencil marks of the cell's peers.
    pub fn answer(&mut self, Candidate { cell, digit }: Candidate, source: Source) {
        self[cell].entry = Some((digit, source));
        for peer in cell.peers().iter() {
            self[peer].notes.centre.remove(digit);
            self[peer].notes.corner.remove(digit);
        }
    }

    /// The source that `switch_source` would give the digits in `cells`: the player if any of them is a
    /// clue, and otherwise `Source::Clue`. Returns `None` if the cells hold neither a clue nor a player's
    /// answer.
    pub fn other_source(&self, cells: CellSet) -> Option<Source> {
        let has = |source| self.cells_from(source).intersects(cells);
        if has(Source::Clue) {
            Some(Source::Player)
        } else {
            has(Source::Player).then_some(Source::Clue)
        }
    }

    /// Turns clues into answers, or answers into clues.
    pub fn switch_source(&mut self, cells: CellSet) {
        let Some(source) = self.other_source(cells) else { return };
        for cell in (cells - self.cells_from(Source::Solver)).iter() {
            self[cell].entry = self[cell].digit().map(|digit| (digit, source));
        }
    }

    pub fn erase_all_from(&mut self, source: Source) {
        for cell in self.cells_from(source).iter() {
            self[cell].entry = None;
        }
    }

    /// Opens a blank at `cell` by moving the squares from there on one place later.
    /// The last square falls off.
    pub fn insert_blank(&mut self, cell: Cell) {
        self.0[cell.index()..].rotate_right(1);
        self[cell] = Square::default();
    }

    /// Takes `cell` out by moving the squares after it one place earlier.
    pub fn remove(&mut self, cell: Cell) {
        self[cell] = Square::default();
        self.0[cell.index()..].rotate_left(1);
    }

    /// The patch that turns this board into `target`.
    pub fn patch_to(&self, target: &Self) -> Patch {
        let differing = Cell::all().filter(|&cell| self[cell] != target[cell]);
        differing.map(|cell| (cell, target[cell])).collect()
    }

    /// Applies `patch` to the board, and replaces `patch` with its inverse. So the same call serves for
    /// both undo and redo.
    pub fn exchange(&mut self, patch: &mut Patch) {
        for (cell, square) in patch {
            std::mem::swap(&mut self[*cell], square);
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::BLANK
    }
}

impl From<Clues> for Board {
    /// The board at the start of the puzzle. A Sukaku's candidates are also written as centre marks.
    fn from(clues: Clues) -> Self {
        let mut board = Self::from_clue_grid(&clues.grid);
        if !clues.is_sukaku() {
            return board;
        }
        let empty = CellSet::ALL - clues.grid.filled();
        for cell in empty.iter() {
            let digits = DigitSet::ALL - clues.excluded.digits_in(cell);
            (board[cell].clue_candidates, board[cell].notes.centre) = (digits, digits);
        }
        board
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
