//! What typing and the editing commands do to the sheet.

use super::{App, Direction, Mode};
use crate::board::{Cell, Digit, Sheet, Source};
use crate::formats::Edit;

impl App {
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        // Adding 8 goes back by one, modulo 9.
        let (down, right) = match direction {
            Direction::Up => (8, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, 8),
            Direction::Right => (0, 1),
        };
        let cursor = self.cursor();
        if let Some(cell) = Cell::new((cursor.row() + down) % 9, (cursor.column() + right) % 9) {
            self.workspace.set_cursor(cell);
        }
    }

    pub(super) fn type_in(&mut self, digit: Option<Digit>, just_typed: Option<Cell>) {
        let cell = self.cursor();
        if self.mode() != Mode::Enter {
            return self.write(cell, digit);
        }
        self.just_typed = Some(cell);
        if just_typed == Some(Cell::LAST) {
            self.remark = Some("There is no cell after r9c9. Was one typed twice?".to_owned());
            return;
        }
        // A blank board is in Enter whatever was chosen, and must stay there once it has a clue.
        self.workspace.set_entering(true);
        self.write(cell, digit);
        self.workspace.set_cursor(cell.next().unwrap_or(cell));
    }

    /// While entering, takes back the last keystroke as in a line of text.
    pub(super) fn backspace(&mut self, just_typed: Option<Cell>) {
        let cursor = self.cursor();
        let steps_back = self.mode() == Mode::Enter && self.sheet()[cursor].entry.is_none();
        let cell = just_typed.or(cursor.previous().filter(|_| steps_back)).unwrap_or(cursor);
        self.workspace.set_cursor(cell);
        self.write(cell, None);
    }

    pub(super) fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let source = match self.mode() {
            Mode::Enter => Source::Given,
            Mode::Play if self.sheet()[cell].source() == Some(Source::Given) => {
                self.remark = Some(format!("{cell} is a clue. Switch to Enter to change it."));
                return;
            }
            Mode::Play => Source::Player,
            Mode::StepThrough => return,
        };
        let edit = if digit.is_some() { Edit::Digit } else { Edit::Erase };
        self.edit(edit, |sheet| sheet[cell].entry = digit.map(|digit| (digit, source)));
    }

    pub(super) fn insert_cell(&mut self) {
        let (cursor, last) = (self.cursor(), self.sheet()[Cell::LAST].digit());
        self.edit(Edit::InsertCell, |sheet| sheet.insert_blank(cursor));
        self.remark = last.map(|digit| format!("The last {digit} was pushed off the end."));
    }

    pub(super) fn remove_cell(&mut self) {
        let cursor = self.cursor();
        self.edit(Edit::RemoveCell, |sheet| sheet.remove(cursor));
    }

    /// Makes one undoable move.
    pub(super) fn edit(&mut self, edit: Edit, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = self.sheet().clone();
        change(&mut sheet);
        // The solver's digits answered the old givens, and would pass for an answer to the new.
        if sheet.givens() != self.sheet().givens() {
            sheet.erase_all_from(Source::Solver);
        }
        self.workspace.edit(edit, sheet);
    }
}
