//! Cells in words, for a screen reader.

use crate::app::BoardView;
use crate::board::{Cell, Conflict, DigitSet, Source};
use crate::words::list;

pub struct ScreenReader<'a> {
    board: &'a BoardView<'a>,
    conflicts: Vec<Conflict>,
}

impl<'a> ScreenReader<'a> {
    pub fn new(board: &'a BoardView) -> Self {
        Self { board, conflicts: board.sheet.values().conflicts() }
    }

    /// `5, clue, repeats in row 1`, or `empty, candidates 1 and 7`.
    pub fn describe(&self, cell: Cell) -> String {
        if self.board.is_hidden {
            return "hidden".to_owned();
        }
        if let Some(pattern) = self.board.pattern {
            return if pattern.contains(cell) { "in the pattern" } else { "empty" }.to_owned();
        }
        let square = self.board.sheet[cell];
        let named = |name: &str, digits: DigitSet| {
            (!digits.is_empty()).then(|| format!("{name} {}", list(digits.iter(), "and")))
        };
        let coloured = square
            .notes
            .coloured_candidates()
            .map(|(digit, colour)| format!("{digit} coloured {colour}"));
        let mut parts = match square.entry {
            None => vec![
                Some("empty".to_owned()),
                named("corner candidates", square.notes.corner),
                named("candidates", square.notes.centre),
                Some(list(coloured, "and")).filter(|colours| !colours.is_empty()),
            ],
            Some((digit, source)) => {
                let author = match source {
                    Source::Given => "clue",
                    Source::Player if self.board.guessed.contains(cell) => "provisional",
                    Source::Player => "yours",
                    Source::Solver if self.board.guessed.contains(cell) => "guess",
                    Source::Solver => "solver",
                };
                let involved = self
                    .conflicts
                    .iter()
                    .filter(|conflict| conflict.cells().any(|other| other == cell));
                let base = self.board.index_base;
                let houses = list(involved.map(|conflict| base.house(conflict.house())), "and");
                vec![
                    Some(format!("{digit}, {author}")),
                    self.board.wrong.contains(cell).then(|| "wrong".to_owned()),
                    (!houses.is_empty()).then(|| format!("repeats in {houses}")),
                ]
            }
        };
        parts.push(named("colour", square.notes.colours));
        parts.push(self.board.unmatched.contains(cell).then(|| "lacks a partner".to_owned()));
        let doubt = if self.board.corrected.contains(cell) { "corrected" } else { "doubtful" };
        parts.push(self.board.doubtful.contains(cell).then(|| doubt.to_owned()));
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
