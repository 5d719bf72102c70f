//! The player's tools: the selection, the pens, and highlights.

use super::{App, Direction, Mode, Switch};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Notes, Sheet, Source};
use crate::formats::Edit;
use crate::logic::Standing;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Digit,
    Corner,
    Centre,
    Colour,
}

impl Pen {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    /// The notes that it writes. A digit is not a note.
    fn layer(self, notes: &mut Notes) -> Option<&mut DigitSet> {
        match self {
            Self::Digit => None,
            Self::Corner => Some(&mut notes.corner),
            Self::Centre => Some(&mut notes.centre),
            Self::Colour => Some(&mut notes.colours),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selecting {
    Add(Cell),
    Toggle(Cell),
    /// Adds the next cell in a direction.
    Extend(Direction),
    All,
    /// The cells with the same digit as this one, or else the same notes.
    Alike(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where it is and where it could go. In digit-first entry it is also what a click writes.
    Digit(Digit),
    /// The cells with two candidates.
    Pairs,
}

impl Highlight {
    /// The empty cells that it lights.
    pub fn cells(self, sheet: &Sheet) -> CellSet {
        let values = sheet.values();
        let is_lit = |&cell: &Cell| {
            let candidates = sheet.candidates(cell) & values.candidates(cell);
            match self {
                Self::Digit(digit) => candidates.contains(digit),
                Self::Pairs => candidates.len() == 2,
            }
        };
        (CellSet::ALL - values.filled()).iter().filter(is_lit).collect()
    }
}

#[derive(Default)]
pub struct Tools {
    pub pen: Pen,
    pub highlight: Option<Highlight>,
    /// The selection, apart from the cursor.
    pub also_selected: CellSet,
}

impl App {
    pub fn pen(&self) -> Pen {
        if self.mode() == Mode::Play && self.exercise().is_none() {
            self.tools.pen
        } else {
            Pen::Digit
        }
    }

    pub fn highlight(&self) -> Option<Highlight> {
        self.tools.highlight.filter(|_| self.mode() == Mode::Play)
    }

    pub fn selection(&self) -> CellSet {
        self.tools.also_selected | CellSet::only(self.cursor())
    }

    pub(super) fn select(&mut self, cell: Cell) {
        self.workspace.set_cursor(cell);
        self.tools.also_selected = CellSet::EMPTY;
    }

    /// A click on a cell, which in digit-first entry also writes, or takes the same digit out again.
    pub(super) fn tap(&mut self, cell: Cell) {
        self.select(cell);
        match self.highlight().filter(|_| self.settings.is_on(Switch::DigitFirst)) {
            Some(Highlight::Digit(digit))
                if self.pen() == Pen::Digit && self.sheet()[cell].digit() == Some(digit) =>
            {
                self.rub_out()
            }
            Some(Highlight::Digit(digit)) => self.mark(self.pen(), digit),
            _ => {}
        }
    }

    /// Only Play has a use for more than one cell.
    pub(super) fn change_selection(&mut self, how: Selecting) {
        let (before, sheet) = (self.selection(), self.sheet());
        let (cursor, all) = match how {
            Selecting::Toggle(cell) if before.contains(cell) => {
                let rest = before - CellSet::only(cell);
                (
                    if cell == self.cursor() {
                        rest.first().unwrap_or(cell)
                    } else {
                        self.cursor()
                    },
                    rest,
                )
            }
            Selecting::Add(cell) | Selecting::Toggle(cell) => (cell, before),
            Selecting::Extend(direction) => (direction.step_from(self.cursor()), before),
            Selecting::All => (self.cursor(), CellSet::ALL),
            Selecting::Alike(cell) => (
                cell,
                match sheet[cell].digit() {
                    Some(digit) => sheet.values().cells_with(digit),
                    None if sheet[cell].notes == Notes::default() => CellSet::EMPTY,
                    None => Cell::all().filter(|&other| sheet[other] == sheet[cell]).collect(),
                },
            ),
        };
        self.select(cursor);
        if self.mode() == Mode::Play {
            self.tools.also_selected = all;
        }
    }

    /// Writes into the selection. A note that all of it has already is taken out instead.
    pub(super) fn mark(&mut self, pen: Pen, digit: Digit) {
        let (selected, sheet) = (self.selection(), self.sheet());
        let cells = match pen {
            Pen::Digit => selected - sheet.cells_from(Source::Given),
            Pen::Corner | Pen::Centre => selected - sheet.values().filled(),
            Pen::Colour => selected,
        };
        if cells.is_empty() {
            return self.say_why_not_written();
        }
        let tidies = self.settings.is_on(Switch::TidyMarks);
        let has_it = |cell: Cell| {
            pen.layer(&mut { sheet[cell].notes }).is_some_and(|set| set.contains(digit))
        };
        let all_have_it = cells.iter().all(has_it);
        let edit = match pen {
            Pen::Digit => Edit::Digit,
            Pen::Corner | Pen::Centre => Edit::Mark,
            Pen::Colour => Edit::Colour,
        };
        self.edit(edit, |sheet| {
            for cell in cells.iter() {
                match pen.layer(&mut sheet[cell].notes) {
                    Some(set) if all_have_it => set.remove(digit),
                    Some(set) => set.insert(digit),
                    None if tidies => sheet.answer(Candidate::new(cell, digit), Source::Player),
                    None => sheet[cell].entry = Some((digit, Source::Player)),
                }
            }
        });
    }

    /// Erases one kind of thing from the selection: what the pen writes, or else the topmost.
    pub(super) fn rub_out(&mut self) {
        let erased = |pen: Pen| {
            let mut sheet = self.sheet().clone();
            for cell in self.selection().iter() {
                let square = &mut sheet[cell];
                let is_covered = square.entry.is_some() && pen != Pen::Colour;
                match pen.layer(&mut square.notes) {
                    Some(_) if is_covered => {}
                    Some(set) => *set = DigitSet::EMPTY,
                    None => {
                        square.entry = square.entry.filter(|(_, source)| *source == Source::Given)
                    }
                }
            }
            sheet
        };
        match [self.pen()]
            .into_iter()
            .chain(Pen::ALL)
            .map(erased)
            .find(|sheet| sheet != self.sheet())
        {
            Some(erased) => self.edit(Edit::Erase, |sheet| *sheet = erased),
            None if self.sheet()[self.cursor()].entry.is_some() => self.say_why_not_written(),
            None => {}
        }
    }

    /// What has already been ruled out of full marks stays out.
    pub(super) fn fill_candidates(&mut self) {
        let position = Standing::of(self.sheet(), None, CandidateSet::EMPTY).position;
        self.edit(Edit::Candidates, |sheet| {
            position.write_candidates(sheet, position.empty_cells())
        });
    }

    pub(super) fn restart(&mut self) {
        self.edit(Edit::Restart, |sheet| *sheet = Sheet::from_givens(&sheet.givens()));
        self.reset_timer();
    }

    fn say_why_not_written(&mut self) {
        let cell = self.cursor();
        self.remark = Some(match self.sheet()[cell].source() {
            Some(Source::Given) => format!("{cell} is a clue. Switch to Enter to change it."),
            _ => format!("{cell} has a digit. Erase it to make room for pencil marks."),
        });
    }
}
