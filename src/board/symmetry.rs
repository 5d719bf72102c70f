use super::{Cell, CellSet};

/// A way in which a pattern of clues can match itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A half turn.
    Rotational,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the diagonal from r1c1.
    Diagonal,
    /// About the diagonal from r1c9.
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::Rotational, Self::Mirror, Self::Flip, Self::Diagonal, Self::AntiDiagonal];

    /// The symmetries of a pattern of cells.
    pub fn of(cells: CellSet) -> Vec<Self> {
        Self::ALL.into_iter().filter(|symmetry| symmetry.unmatched(cells).is_empty()).collect()
    }

    /// As in commands and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }

    pub const fn partner(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::Rotational => (8 - row, 8 - column),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (8 - column, 8 - row),
        };
        Cell::from_index(row * 9 + column)
    }

    /// Those of `cells` whose partner is not among them.
    pub fn unmatched(self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| !cells.contains(self.partner(cell))).collect()
    }
}
