//! The pages that have no board: My games, Statistics and Learn.

use super::{BoardAction, BoardView, ScreenRequest, ScreenState};
use crate::app::{Action, App, GameAction, OpenDocument};
use crate::board::{Cell, Sheet};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Games,
    Statistics,
    Learn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    /// Lists the finished games, or those in progress.
    ShowFinished(bool),
}

pub struct Library {
    pub page: Page,
    pub shows_finished: bool,
}

impl Library {
    pub(super) fn handle(&mut self, action: Action) -> Option<ScreenRequest> {
        match action {
            Action::Library(LibraryAction::ShowFinished(is_wanted)) => {
                self.shows_finished = is_wanted;
                None
            }
            Action::Board(BoardAction::Undo) => {
                Some(ScreenRequest::Do(GameAction::UndoDelete.into()))
            }
            _ => Some(ScreenRequest::Close),
        }
    }
}

impl ScreenState for Library {
    fn can(&self, action: &Action, app: &App) -> bool {
        match action {
            Action::Board(BoardAction::Undo) => {
                self.page == Page::Games && app.deleted_game().is_some()
            }
            Action::Library(_) | Action::Cancel => true,
            _ => false,
        }
    }

    fn board<'a>(&'a self, _: &'a App) -> BoardView<'a> {
        BoardView::new(Sheet::BLANK, Scene::plain(&Sheet::BLANK))
    }

    fn own_board(&self) -> Option<&Sheet> {
        Some(&Sheet::BLANK)
    }

    fn cursor(&self, _: &OpenDocument) -> Option<Cell> {
        None
    }
}
