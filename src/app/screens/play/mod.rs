//! Play: the clues are locked, and typing answers.

mod board;
mod hints;
mod pens;
mod timer;

use std::time::Duration;

pub use board::Highlight;
pub use pens::Pen;

use super::editing::{self, ChosenTab};
use super::{
    BoardAction, BoardView, Context, DiagnosisTab, EditAction, Mode, ScreenRequest, ScreenState,
    Selection, SelectionChange,
};
use crate::app::advice::Adviser;
use crate::app::{Action, Advice, App, HintAction, OpenDocument, Switch, Workspace};
use crate::board::{CandidateSet, Cell, CellSet, Digit, Sheet, Source};
use crate::formats::Edit;
use crate::logic::PlayerPosition;
use timer::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    SetPen(Pen),
    /// Turns a highlight on, or off if it is on.
    Highlight(Highlight),
    /// Picks a digit up for digit-first entry, or puts it down if it is in hand.
    Hold(Digit),
    FillCandidates,
    Restart,
    /// Pauses the timer, or resumes it.
    Pause,
}

/// They last as long as the puzzle, through any visits to other screens.
#[derive(Default)]
pub struct PlayTools {
    pub pen: Pen,
    pub highlight: Option<Highlight>,
    /// What a click writes in digit-first entry.
    pub held: Option<Digit>,
    pub timer: Timer,
    /// The board that the last hint was counted for.
    hinted_board: Option<Sheet>,
}

#[derive(Default)]
pub struct Play {
    pub tools: PlayTools,
    selection: Selection,
    adviser: Adviser,
    tab: ChosenTab,
}

impl Play {
    pub(super) fn new(tools: PlayTools) -> Self {
        Self { tools, ..Self::default() }
    }

    pub(super) fn take_tools(&mut self) -> PlayTools {
        self.tools.timer.stop_counting();
        std::mem::take(&mut self.tools)
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice()
    }

    pub fn diagnosis_tab(&self, app: &App) -> DiagnosisTab {
        self.tab.get(&app.clues().givens)
    }

    pub fn is_won(&self, app: &App) -> bool {
        let sheet = app.workspace().sheet();
        sheet.values().is_solved()
            && app.analysis().verdict().only_solution().is_some()
            && !sheet.cells_from(Source::Player).is_empty()
            && sheet.cells_from(Source::Solver).is_empty()
    }

    pub(super) fn handle(
        &mut self,
        action: Action,
        workspace: &mut Workspace,
        context: &Context,
    ) -> Option<ScreenRequest> {
        let mut remark = None;
        match action {
            Action::Board(BoardAction::Undo | BoardAction::Redo) => {}
            Action::Board(action) => remark = self.use_board(action, workspace, context),
            Action::Play(action) => self.use_tool(action, workspace),
            Action::Hint(action) => remark = self.use_hint(action, workspace, context),
            // The board can show only one of them.
            Action::Edit(EditAction::ShowDiagnosis(_)) => self.adviser.dismiss(),
            Action::Cancel => {
                self.selection = Selection::default();
                self.adviser.dismiss();
            }
            _ => {}
        }
        editing::handle(&action, workspace, &mut self.tab);
        remark.map(ScreenRequest::Say)
    }

    /// Gives a remark if nothing could be written, or if clues changed.
    fn use_board(
        &mut self,
        action: BoardAction,
        workspace: &mut Workspace,
        context: &Context,
    ) -> Option<String> {
        let is_digit_first = context.settings.is_on(Switch::DigitFirst);
        let (pen, digit) = match action {
            // In digit-first entry a click also writes, or takes the same digit out again.
            BoardAction::Tap(tapped) if is_digit_first && let Some(digit) = self.tools.held => {
                self.select(tapped.cell, workspace);
                let is_there = self.tools.pen == Pen::Digit
                    && workspace.sheet()[tapped.cell].digit() == Some(digit);
                (self.tools.pen, (!is_there).then_some(digit))
            }
            BoardAction::Type(digit) => (self.tools.pen, digit),
            BoardAction::Mark(pen, digit) => (pen, Some(digit)),
            BoardAction::Backspace | BoardAction::Erase => (self.tools.pen, None),
            // In digit-first entry, each click of a double click has already written.
            BoardAction::ChangeSelection(SelectionChange::Alike(_)) if is_digit_first => {
                return None;
            }
            BoardAction::SwitchSource => {
                return editing::switch_source(workspace, self.selection(workspace.open()));
            }
            _ => {
                let open = workspace.open();
                workspace.set_cursor(self.selection.follow(action, open.sheet(), open.cursor)?);
                return None;
            }
        };
        let (sheet, cells) = (workspace.sheet(), self.selection(workspace.open()));
        let written = match digit {
            Some(digit) => {
                pen.write(digit, cells, sheet, context.settings.is_on(Switch::TidyMarks))
            }
            None => pen.erase(cells, sheet).map(|sheet| (Edit::Erase, sheet)),
        };
        let Some((edit, next)) = written else { return why_not_written(workspace.open()) };
        let solution = context.analysis.verdict().only_solution();
        let wrong =
            solution.map_or(CellSet::EMPTY, |solution| next.values().wrong_cells(&solution));
        let is_mistake = wrong.intersects(next.values().differences(&sheet.values()));
        self.edit(workspace, edit, |sheet| *sheet = next);
        if is_mistake {
            workspace.count_mistake();
        }
        None
    }

    fn use_tool(&mut self, action: PlayAction, workspace: &mut Workspace) {
        match action {
            PlayAction::SetPen(pen) => self.tools.pen = pen,
            PlayAction::Highlight(what) => what.toggle(&mut self.tools.highlight),
            PlayAction::Hold(digit) => {
                self.tools.held = Some(digit).filter(|_| self.tools.held != Some(digit));
                // The places of another digit would pass for this one's.
                self.tools.highlight.take_if(|shown| *shown != Highlight::Pairs);
            }
            PlayAction::FillCandidates => self.edit(workspace, Edit::Candidates, |sheet| {
                // What has already been ruled out of full marks stays out.
                let position = PlayerPosition::of(sheet, None, CandidateSet::EMPTY).position;
                position.write_candidates(sheet, position.empty_cells());
            }),
            PlayAction::Restart => {
                workspace.restart();
                (self.tools.timer, self.tools.hinted_board) = Default::default();
            }
            PlayAction::Pause => {
                self.tools.timer.pause_or_resume(workspace.sheet());
                self.adviser.dismiss();
            }
        }
    }

    /// A move of the player's own, which starts the timer.
    fn edit(&mut self, workspace: &mut Workspace, edit: Edit, change: impl FnOnce(&mut Sheet)) {
        let before = workspace.revision();
        workspace.edit(edit, change);
        if workspace.revision() != before {
            self.tools.timer.start();
        }
    }

    fn select(&mut self, cell: Cell, workspace: &mut Workspace) {
        workspace.set_cursor(cell);
        self.selection = Selection::default();
    }

    fn selection(&self, open: &OpenDocument) -> CellSet {
        self.selection.with(open.cursor)
    }
}

impl ScreenState for Play {
    fn can(&self, action: &Action, app: &App) -> bool {
        let (open, sheet) = (app.workspace().open(), app.workspace().sheet());
        let is_proper = app.analysis().verdict().only_solution().is_some();
        match action {
            Action::Board(BoardAction::Undo | BoardAction::Redo) | Action::Edit(_) => {
                editing::can(action, app)
            }
            Action::Play(PlayAction::Restart) => {
                sheet.has_work() || !open.document.elapsed.is_zero()
            }
            Action::Hint(HintAction::OfferRewind) => is_proper,
            Action::Hint(HintAction::Reveal) => {
                is_proper
                    && !sheet.values().is_solved()
                    && sheet[open.cursor].source() != Some(Source::Given)
            }
            Action::Hint(HintAction::WhyWrong) => {
                !self.known_mistakes(sheet, app.analysis(), app.settings()).is_empty()
            }
            Action::Play(PlayAction::FillCandidates | PlayAction::Pause) => {
                !sheet.values().is_solved()
            }
            Action::Board(BoardAction::SwitchSource) => {
                sheet.other_source(self.selection(open)).is_some()
            }
            Action::Hint(HintAction::Next | HintAction::ListSteps) => editing::can_hint(sheet),
            Action::Hint(HintAction::Apply | HintAction::Read(_)) => self.adviser.step().is_some(),
            Action::Board(_) | Action::Play(_) | Action::Hint(_) => true,
            Action::Cancel => {
                self.advice().is_some()
                    || self.selection(open).len() > 1
                    || self.diagnosis_tab(app) != DiagnosisTab::default()
            }
            _ => false,
        }
    }

    fn board<'a>(&'a self, app: &'a App) -> BoardView<'a> {
        board::of(self, app)
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Play)
    }

    fn wants_diagnosis(&self, _: &App) -> bool {
        true
    }

    fn poll(&mut self, open: &OpenDocument, context: &Context) -> Option<ScreenRequest> {
        self.adviser.poll(Some(open.sheet()), context);
        let hint = self.new_hint(open.sheet()).map(ScreenRequest::CountHint);
        hint.or_else(|| {
            self.tools.timer.tick(open.sheet(), context.now).map(ScreenRequest::AddTime)
        })
    }

    fn next_poll(&self, app: &App) -> Option<Duration> {
        self.tools.timer.until_next_second(&app.workspace().open().document)
    }
}

fn why_not_written(open: &OpenDocument) -> Option<String> {
    let cell = open.cursor;
    Some(match open.sheet()[cell].source()? {
        Source::Given => format!("{cell} is a clue. Switch to Enter to change it."),
        _ => format!("{cell} has a digit. Erase it to make room for candidates."),
    })
}
