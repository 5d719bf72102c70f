//! Practice: finding a technique in a position of its own.

mod exercise;

pub use exercise::{Exercise, Feedback};

use super::{BoardAction, BoardView, ScreenRequest, ScreenState};
use crate::app::{Action, App, HintAction, OpenDocument};
use crate::board::{Candidate, Cell, CellSet, Sheet};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Leave,
}

pub struct Practice {
    pub exercise: Exercise,
    cursor: Cell,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        Self { exercise, cursor: Cell::FIRST }
    }

    pub(super) fn handle(&mut self, action: Action) -> Option<ScreenRequest> {
        let (exercise, cursor) = (&mut self.exercise, self.cursor);
        match action {
            Action::Board(action) => {
                self.cursor = action.destination(cursor).unwrap_or(cursor);
                match action {
                    BoardAction::Tap(candidate) => exercise.toggle(candidate),
                    BoardAction::Type(Some(digit)) | BoardAction::Mark(_, digit) => {
                        exercise.toggle(Candidate::new(cursor, digit));
                    }
                    BoardAction::Type(None) | BoardAction::Erase | BoardAction::Backspace => {
                        let marked = exercise.answer.iter().filter(|one| one.cell == cursor);
                        marked.for_each(|one| exercise.toggle(one));
                    }
                    _ => {}
                }
            }
            Action::Hint(HintAction::CheckWork) => exercise.check(),
            Action::Hint(HintAction::Next) => exercise.reveal(),
            Action::Hint(HintAction::Read(how)) => exercise.explanation.as_mut()?.read(how),
            Action::Practice(PracticeAction::Leave) | Action::Cancel => {
                return Some(ScreenRequest::Close);
            }
            _ => {}
        }
        None
    }
}

impl ScreenState for Practice {
    fn can(&self, action: &Action, _: &App) -> bool {
        let is_explained = self.exercise.explanation.is_some();
        match *action {
            Action::Board(
                BoardAction::Type(_)
                | BoardAction::Mark(..)
                | BoardAction::Erase
                | BoardAction::Backspace,
            ) => true,
            Action::Board(action) => action.destination(self.cursor).is_some(),
            Action::Hint(HintAction::CheckWork) => {
                !is_explained && !self.exercise.answer.is_empty()
            }
            Action::Hint(HintAction::Next) => !is_explained,
            Action::Hint(HintAction::Read(_)) => is_explained,
            Action::Practice(_) | Action::Cancel => true,
            _ => false,
        }
    }

    fn board<'a>(&'a self, _: &'a App) -> BoardView<'a> {
        let Exercise { sheet, answer, places, explanation, .. } = &self.exercise;
        let scene = match explanation {
            Some(step) => step.scene(),
            None => Scene::plain(sheet)
                .with_answer(*answer, *places)
                .with_selection(CellSet::only(self.cursor)),
        };
        BoardView {
            step: explanation.as_ref(),
            ..BoardView::new(sheet.clone(), scene).with_cursor(self.cursor)
        }
    }

    fn own_board(&self) -> Option<&Sheet> {
        Some(&self.exercise.sheet)
    }

    fn cursor(&self, _: &OpenDocument) -> Option<Cell> {
        Some(self.cursor)
    }
}
