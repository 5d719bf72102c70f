//! Sukaku: a puzzle whose clues are candidates. It is written in the same formats as a position in a
//! classic puzzle, so only the contents tell the two apart.

use ninefold_core::{Board, Cell, CellSet, Clues, Digit, Solver, Source, uncancelled};

/// Returns the board with its candidates as its clues, if it is a Sukaku: its digits are too few for a
/// classic puzzle, or they have one solution only when the candidates are counted too.
pub fn recognise(board: &Board) -> Option<Board> {
    let (clues, values) = (board.clue_grid(), board.values());
    let marks = |cell: Cell| board[cell].notes.centre;
    let empty = CellSet::ALL - values.filled();
    if empty.iter().any(|cell| marks(cell).is_empty()) {
        return None;
    }
    let legal = values.all_candidates();
    if empty.iter().all(|cell| legal[cell.index()].is_subset(marks(cell)))
        || board.clues().is_sukaku()
    {
        return None;
    }
    let mut sukaku = board.clone();
    for cell in (CellSet::ALL - board.cells_from(Source::Clue)).iter() {
        sukaku[cell].clue_candidates = board.candidates(cell);
    }
    let needs_its_candidates = || {
        clues == values
            && ninefold_core::count(&clues, 2) == 2
            && uncancelled(|_| Solver::of(&sukaku.clues()).count(2)) == 1
    };
    (clues.clue_count() < Clues::FEWEST || needs_its_candidates()).then_some(sukaku)
}

/// Writes a Sukaku on one line, with nine characters for each cell, one for each candidate.
pub fn line(clues: &Clues) -> String {
    let board = Board::from(*clues);
    let slots = |cell: Cell| {
        let candidates = board.candidates(cell);
        Digit::all()
            .map(move |digit| if candidates.contains(digit) { digit.to_char() } else { '.' })
    };
    Cell::all().flat_map(slots).collect()
}
