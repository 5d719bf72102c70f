//! Play's tools: what is in hand, and the actions that pick one up or use it on the whole board.

use ninefold_core::{Board, CandidateColour, CellSet, Digit, DigitSet, Edit};

use super::{CandidateTool, Highlights, Pen, Play, PlayAction, WhatIf, singles};
use crate::app::{Settings, Switch, Workspace};

/// Play's tools. They last as long as the puzzle is open, through any visits to other screens.
#[derive(Default)]
pub struct PlayTools {
    pub pen: Pen,
    /// While a candidate tool is in hand, clicks and digit keys use it instead of the pen.
    pub candidate_tool: Option<CandidateTool>,
    pub highlights: Highlights,
    /// Whether the pad picks digits to highlight, instead of writing them.
    pub is_highlighting: bool,
    /// What a click writes in digit-first entry.
    pub held: Option<Digit>,
    /// The board that the last hint was counted for.
    pub(super) hinted_board: Option<Board>,
    pub(super) branch: Option<Box<WhatIf>>,
}

impl PlayTools {
    pub fn writes_notes(&self) -> bool {
        self.candidate_tool.is_none() && matches!(self.pen, Pen::Corner | Pen::Centre)
    }

    /// Whether the tools are on show. A tool that was picked up by its shortcut opens them too, so that it is
    /// plain why clicks do something else.
    pub fn are_open(&self, settings: &Settings) -> bool {
        settings.is_on(Switch::Tools)
            || self.candidate_tool.is_some()
            || self.is_highlighting
            || self.pen == Pen::Colour
    }

    pub(super) fn put_down(&mut self) {
        (self.candidate_tool, self.is_highlighting) = (None, false);
        self.highlights = Highlights::default();
        if self.pen == Pen::Colour {
            self.pen = Pen::Digit;
        }
    }
}

impl Play {
    pub(super) fn use_tool(&mut self, action: PlayAction, workspace: &mut Workspace) {
        let tool = &mut self.tools.candidate_tool;
        let colour = if let Some(CandidateTool::Colour(it)) = *tool { Some(it) } else { None };
        let colouring = |colour: Option<_>| Some(CandidateTool::Colour(colour.unwrap_or_default()));
        match action {
            PlayAction::SetPen(pen) => (self.tools.pen, *tool) = (pen, None),
            PlayAction::SwitchNotes => {
                let pen = if self.tools.writes_notes() { Pen::Digit } else { Pen::Centre };
                (self.tools.pen, self.tools.candidate_tool) = (pen, None);
            }
            PlayAction::UseTool(chosen) => {
                *tool = if *tool == Some(chosen) { None } else { Some(chosen) };
            }
            PlayAction::SwitchColour => *tool = colouring(colour.map(CandidateColour::partner)),
            PlayAction::NextColourPair => *tool = colouring(colour.map(CandidateColour::next_pair)),
            PlayAction::Highlight(what) => self.tools.highlights.toggle(what),
            PlayAction::SwitchHighlighting => {
                self.tools.is_highlighting ^= true;
                if !self.tools.is_highlighting {
                    self.tools.highlights.digits = DigitSet::EMPTY;
                }
            }
            PlayAction::FillCandidates => workspace.edit(Edit::Candidates, fill_candidates),
            PlayAction::Finish => {
                if let Some(finished) = singles::finished(workspace.board()) {
                    workspace.edit(Edit::Digit, |board| *board = finished);
                }
            }
            PlayAction::Restart => {
                workspace.restart();
                self.tools.hinted_board = None;
            }
            // These were taken before they could get here.
            PlayAction::SwitchTools | PlayAction::FillSingles | PlayAction::Pause => {}
        }
    }
}

/// Writes the candidates of the empty cells. A cell that has notes has been narrowed down by the player, so
/// it gains none, and only loses those that a digit rules out.
fn fill_candidates(board: &mut Board) {
    let values = board.values();
    for cell in (CellSet::ALL - values.filled()).iter() {
        let legal = values.candidates(cell) & board[cell].allowed();
        let kept = board[cell].notes.centre & legal;
        board[cell].notes.centre = if kept.is_empty() { legal } else { kept };
    }
}
