//! What a key or a click on the board does with the pen or the tool that is in hand.

use ninefold_core::{Candidate, CellSet, Digit, DigitSet, Edit, Source};
use ninefold_language::{Phrase, tr};

use super::{CandidateTool, Pen, Play};
use crate::app::screens::{BoardAction, SelectionChange, Services, editing};
use crate::app::{OpenDocument, Switch, Workspace};

impl Play {
    /// Handles a key or a click on the board. Returns a remark if nothing could be written, or if clues
    /// changed.
    pub(super) fn use_board(
        &mut self,
        action: BoardAction,
        workspace: &mut Workspace,
        services: &Services,
    ) -> Option<Phrase> {
        let is_digit_first = services.settings.is_on(Switch::DigitFirst);
        let (pen, digit) = match action {
            // In digit-first entry a click also writes, or takes the same digit out again.
            BoardAction::Tap(tapped) if is_digit_first && let Some(digit) = self.tools.held => {
                self.select(tapped.cell, workspace);
                let is_there = self.tools.pen == Pen::Digit
                    && workspace.board()[tapped.cell].digit() == Some(digit);
                (self.tools.pen, (!is_there).then_some(digit))
            }
            BoardAction::Press(digit) if is_digit_first => {
                self.tools.held = if self.tools.held == Some(digit) { None } else { Some(digit) };
                // Clear the highlighted digits, since their places could be mistaken for those of the held
                // digit.
                self.tools.highlights.digits = DigitSet::EMPTY;
                return None;
            }
            BoardAction::Press(digit) => (self.tools.pen, Some(digit)),
            BoardAction::Type(digit) => (self.tools.pen, digit),
            BoardAction::Mark(pen, digit) => (pen, Some(digit)),
            BoardAction::Backspace | BoardAction::Erase => (self.tools.pen, None),
            // Ignore a double click here, since each of its two clicks has already written something or
            // used the tool.
            BoardAction::ChangeSelection(SelectionChange::Alike(_))
                if is_digit_first || self.tools.candidate_tool.is_some() =>
            {
                return None;
            }
            BoardAction::ChangeSelection(SelectionChange::Alike(cell))
                if let Some(digit) = workspace.board().lone_candidate(cell) =>
            {
                self.select(cell, workspace);
                (Pen::Digit, Some(digit))
            }
            BoardAction::SwitchSource => {
                return editing::switch_source(
                    workspace,
                    self.selection(workspace.open_document()),
                );
            }
            _ => {
                let open_document = workspace.open_document();
                workspace.set_cursor(self.selection.follow(
                    action,
                    open_document.board(),
                    open_document.cursor,
                )?);
                return None;
            }
        };
        let (board, cells) = (workspace.board(), self.selection(workspace.open_document()));
        let written = match digit {
            Some(digit) => {
                pen.write(digit, cells, board, services.settings.is_on(Switch::TidyMarks))
            }
            None => pen.erase(cells, board).map(|board| (Edit::Erase, board)),
        };
        let Some((edit, next)) = written else {
            if let BoardAction::Press(digit) = action {
                self.glanced = Some(digit);
                return None;
            }
            return why_not_written(workspace.open_document());
        };
        let solution = services.analysis.verdict().only_solution();
        let wrong =
            solution.map_or(CellSet::EMPTY, |solution| next.values().wrong_cells(&solution));
        let is_mistake = wrong.intersects(next.values().differences(&board.values()));
        workspace.edit(edit, |board| *board = next);
        if is_mistake {
            workspace.count_mistake();
        }
        None
    }

    /// Uses `tool` on `digit` in the selected cells. Returns a remark if they have no such candidate.
    pub(super) fn use_on_candidate(
        &mut self,
        tool: CandidateTool,
        digit: Digit,
        workspace: &mut Workspace,
        services: &Services,
    ) -> Option<Phrase> {
        let (open_document, cell) = (workspace.open_document(), workspace.open_document().cursor);
        let candidates =
            open_document.board().candidates(cell) | open_document.board()[cell].notes.corner;
        if tool == CandidateTool::Link {
            return self.link([Candidate::new(cell, digit); 2], workspace);
        }
        if tool == CandidateTool::WhyNot
            && open_document.board()[cell].entry.is_none()
            && candidates.contains(digit)
        {
            self.ask_why_not(Candidate::new(cell, digit), workspace, services);
            return None;
        }
        let Some((edit, next)) =
            tool.apply(digit, self.selection(open_document), open_document.board())
        else {
            return Some(tr!("no-such-candidate", cell, digit));
        };
        workspace.edit(edit, |board| *board = next);
        None
    }

    /// Links two candidates, or picks one to link. Returns a remark if there is no such candidate.
    pub(super) fn link(
        &mut self,
        ends: [Candidate; 2],
        workspace: &mut Workspace,
    ) -> Option<Phrase> {
        self.adviser.dismiss();
        match self.linker.join(ends, workspace.board(), &workspace.open_document().document.links) {
            Ok(links) => workspace.set_links(links?),
            Err(Candidate { cell, digit }) => return Some(tr!("no-such-candidate", cell, digit)),
        }
        None
    }
}

fn why_not_written(open_document: &OpenDocument) -> Option<Phrase> {
    let cell = open_document.cursor;
    Some(match open_document.board()[cell].source()? {
        Source::Clue => tr!("cell-is-a-clue", cell),
        _ => tr!("cell-has-a-digit", cell),
    })
}
