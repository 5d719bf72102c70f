//! Showing a player's mistakes, and taking them back.

use super::{App, Mode, Switch};
use crate::board::{CandidateSet, CellSet, Grid, Position, Sheet, Source};
use crate::formats::{Document, Edit, Move};
use crate::logic::{Obstacle, Standing};

impl App {
    /// The wrong digits, if the player wants to see them at once.
    pub fn shown_mistakes(&self) -> CellSet {
        let is_wanted = self.mode() == Mode::Play && self.settings.is_on(Switch::ShowMistakes);
        let solution = self.verdict().only_solution().filter(|_| is_wanted);
        solution.map_or(CellSet::EMPTY, |solution| self.sheet().values().wrong_cells(&solution))
    }

    pub fn is_solved_by_player(&self) -> bool {
        let sheet = self.sheet();
        self.mode() == Mode::Play
            && sheet.values().is_solved()
            && self.verdict().only_solution().is_some()
            && !sheet.cells_from(Source::Player).is_empty()
            && sheet.cells_from(Source::Solver).is_empty()
    }

    /// It is a move like any other, so Undo brings the later work back.
    pub(super) fn rewind(&mut self) {
        let Some(solution) = self.verdict().only_solution() else { return };
        let earlier = before_first_mistake(&self.draft().document, &solution);
        let remark = match earlier != *self.sheet() {
            true => "Back before your first mistake. Undo brings the rest back.",
            false => "There is no mistake to go back to.",
        };
        self.remark = Some(remark.to_owned());
        self.edit(Edit::Rewind, |sheet| *sheet = earlier);
    }
}

/// Every centre mark that a cell has had. Those that it lacks now were rubbed out.
pub fn erased_marks(history: &[Move]) -> CandidateSet {
    let earlier = history.iter().flat_map(|step| &step.patch);
    earlier
        .map(|(cell, square)| CandidateSet::of(square.notes.centre, CellSet::only(*cell)))
        .collect()
}

/// All of a cell's candidates come back, so as not to tell which one is right.
pub fn put_right(sheet: &mut Sheet, obstacle: Obstacle) {
    let cells = obstacle.mistakes();
    match obstacle {
        Obstacle::LostCandidates(_) => {
            Position::from_givens(&sheet.values()).write_candidates(sheet, cells)
        }
        _ => cells.iter().for_each(|cell| sheet[cell].entry = None),
    }
}

/// The board as it last was with no mistake on it. If the moves do not reach back that far, the
/// mistakes are taken off the earliest board that they do reach.
fn before_first_mistake(document: &Document, solution: &Grid) -> Sheet {
    let (givens, mut sheet) = (document.sheet.givens(), document.sheet.clone());
    let mut moves = document.history.clone();
    loop {
        let obstacle = Standing::of(&sheet, Some(solution), erased_marks(&moves)).obstacle;
        let Some(obstacle) = obstacle else { return sheet };
        let mut before = sheet.clone();
        match moves.pop().map(|mut last| before.exchange(&mut last.patch)) {
            Some(()) if before.givens() == givens => sheet = before,
            _ => {
                moves.clear();
                put_right(&mut sheet, obstacle);
            }
        }
    }
}
