//! What typing and the editing commands do to the sheet.

use super::{App, Mode};
use crate::board::{Cell, Digit, Sheet, Source};
use crate::formats::Edit;

impl App {
    pub(super) fn type_in(&mut self, digit: Option<Digit>, just_typed: Option<Cell>) {
        let cell = self.cursor();
        match (self.mode(), digit) {
            (Mode::Enter, _) => {}
            (Mode::Play, Some(digit)) => return self.mark(self.pen(), digit),
            _ => return self.erase(),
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
        if self.mode() != Mode::Enter {
            return self.erase();
        }
        let cursor = self.cursor();
        let steps_back = self.sheet()[cursor].entry.is_none();
        let cell = just_typed.or(cursor.previous().filter(|_| steps_back)).unwrap_or(cursor);
        self.workspace.set_cursor(cell);
        self.write(cell, None);
    }

    pub(super) fn erase(&mut self) {
        match self.mode() {
            Mode::Enter => self.write(self.cursor(), None),
            Mode::Play => self.rub_out(),
            Mode::StepThrough | Mode::Review => {}
        }
    }

    fn write(&mut self, cell: Cell, clue: Option<Digit>) {
        let edit = if clue.is_some() { Edit::Digit } else { Edit::Erase };
        self.edit(edit, |sheet| sheet[cell].entry = clue.map(|digit| (digit, Source::Given)));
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
        } else {
            self.timer.has_started |= self.mode() == Mode::Play && sheet != *self.sheet();
        }
        self.workspace.edit(edit, sheet);
    }
}
