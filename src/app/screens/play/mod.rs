//! Play: the clues are locked, and typing answers.

mod board;
mod branch;
mod candidate_tool;
mod highlights;
mod hints;
mod pens;
mod singles;
mod tools;
mod writing;

pub use branch::{WhatIf, WhatIfAction};
pub use candidate_tool::CandidateTool;
pub use highlights::{Highlight, Highlights};
pub use pens::Pen;
pub use tools::PlayTools;

use ninefold_core::{Cell, CellSet, Digit, Edit, Source};
use ninefold_language::tr;

use super::editing::{self, ChosenTab};
use super::{
    BoardAction, BoardView, DiagnosisTab, EditAction, LinkAction, Linker, Mode, ScreenRequest,
    ScreenState, Selection, Services,
};
use crate::app::advice::Adviser;
use crate::app::{
    Action, Advice, Context, HintAction, OpenDocument, SettingsAction, Switch, Workspace,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    SetPen(Pen),
    /// Switches between writing digits and writing notes.
    SwitchNotes,
    /// Opens the tools, or closes them and puts down any that is in hand.
    SwitchTools,
    /// Picks a tool up, or puts it down if it is in hand.
    UseTool(CandidateTool),
    /// Picks up the first colour for candidates, or if a colour is in hand, changes to the other colour of
    /// its pair.
    SwitchColour,
    NextColourPair,
    /// Turns a highlight on, or off if it is on.
    Highlight(Highlight),
    /// Has the pad pick digits to highlight, or has it write them again.
    SwitchHighlighting,
    FillCandidates,
    /// Writes singles until there are no more.
    FillSingles,
    /// Writes the lone candidate of every empty cell.
    Finish,
    Restart,
    /// Pauses the timer, or resumes it.
    Pause,
}

#[derive(Default)]
pub struct Play {
    pub tools: PlayTools,
    pub linker: Linker,
    selection: Selection,
    /// The digit that was pressed on the pad where it could not be written. Its copies are lit until the next
    /// click or key on the board.
    glanced: Option<Digit>,
    adviser: Adviser,
    tab: ChosenTab,
}

impl Play {
    pub(super) fn new(tools: PlayTools) -> Self {
        Self { tools, ..Self::default() }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.adviser.advice()
    }

    pub fn diagnosis_tab(&self, context: &Context) -> DiagnosisTab {
        self.tab.get(&context.clues().grid)
    }

    pub fn is_won(&self, context: &Context) -> bool {
        let board = context.workspace.board();
        let has_win = context.workspace.open_document().game.is_some_and(|game| game.win.is_some());
        board.values().is_solved()
            && context.analysis.verdict().only_solution().is_some()
            && !board.cells_from(Source::Player).is_empty()
            && (has_win || board.cells_from(Source::Solver).is_empty())
    }

    pub(super) fn handle(
        &mut self,
        action: Action,
        workspace: &mut Workspace,
        services: &Services,
    ) -> Option<ScreenRequest> {
        // An action such as Hint can come straight from Enter, where a move may have closed the branch.
        self.follow_branch(workspace.open_document());
        if self.branch().is_some() && self.tools.candidate_tool == Some(CandidateTool::Link) {
            self.tools.candidate_tool = None;
        }
        // These concern the game itself, even while a branch is open.
        match action {
            Action::WhatIf(action) => {
                return self.use_branch(action, workspace).map(ScreenRequest::Say);
            }
            Action::Play(PlayAction::FillSingles) => {
                return self.fill_singles(workspace, services).map(ScreenRequest::Say);
            }
            Action::Play(PlayAction::Pause) => {
                self.adviser.dismiss();
                if workspace.is_timing() {
                    workspace.pause();
                } else {
                    workspace.start_timer();
                }
                return None;
            }
            _ => {}
        }
        let Some(mut branch) = self.tools.branch.take() else {
            return self.play(action, workspace, services);
        };
        branch.workspace.set_cursor(workspace.open_document().cursor);
        let request = self.play(action, &mut branch.workspace, services);
        workspace.set_cursor(branch.workspace.open_document().cursor);
        if branch.has_moves() {
            workspace.start_timer();
        }
        branch.refresh();
        workspace.set_branch(Some(branch.to_branch()));
        self.tools.branch = Some(branch);
        request
    }

    fn play(
        &mut self,
        action: Action,
        workspace: &mut Workspace,
        services: &Services,
    ) -> Option<ScreenRequest> {
        let mut remark = None;
        let is_linking = self.tools.candidate_tool == Some(CandidateTool::Link);
        if matches!(action, Action::Board(_) | Action::Cancel) {
            self.glanced = None;
        }
        match action {
            Action::Board(BoardAction::Undo | BoardAction::Redo) => {}
            Action::Board(BoardAction::Press(digit)) if self.tools.is_highlighting => {
                self.tools.highlights.toggle(Highlight::Digit(digit));
            }
            // A link is made when the button is let go, so pressing and dragging only move the cursor.
            Action::Board(action @ (BoardAction::Tap(_) | BoardAction::ChangeSelection(_)))
                if is_linking =>
            {
                self.select(action.destination(workspace.open_document().cursor)?, workspace);
            }
            Action::Board(BoardAction::Drag(ends)) => remark = self.link(ends, workspace),
            Action::Link(LinkAction::Copy) => return self.linker.copy(),
            Action::Link(LinkAction::EraseAll) => workspace.set_links(Vec::new()),
            Action::Link(LinkAction::Apply) => {
                hints::apply(self.linker.step.as_ref()?, Edit::Chain, workspace);
            }
            Action::Board(BoardAction::Tap(tapped))
                if let Some(tool) = self.tools.candidate_tool =>
            {
                self.select(tapped.cell, workspace);
                remark = self.use_on_candidate(tool, tapped.digit, workspace, services);
            }
            Action::Board(BoardAction::Type(Some(digit)) | BoardAction::Press(digit))
                if let Some(tool) = self.tools.candidate_tool =>
            {
                remark = self.use_on_candidate(tool, digit, workspace, services);
            }
            Action::Board(action) => remark = self.use_board(action, workspace, services),
            Action::Play(PlayAction::SwitchTools) => {
                let opens = !self.tools.are_open(services.settings);
                if !opens {
                    self.tools.put_down();
                }
                if opens != services.settings.is_on(Switch::Tools) {
                    return Some(ScreenRequest::Do(SettingsAction::Toggle(Switch::Tools).into()));
                }
            }
            Action::Play(action) => self.use_tool(action, workspace),
            Action::Hint(action) => remark = self.use_hint(action, workspace, services),
            // The board cannot show a diagnosis and advice at the same time.
            Action::Edit(EditAction::ShowDiagnosis(_)) => self.adviser.dismiss(),
            Action::Cancel => {
                self.selection = Selection::default();
                self.tools.candidate_tool = None;
                self.adviser.dismiss();
            }
            _ => {}
        }
        editing::handle(&action, workspace, &mut self.tab);
        remark.map(ScreenRequest::Say)
    }

    fn select(&mut self, cell: Cell, workspace: &mut Workspace) {
        workspace.set_cursor(cell);
        self.selection = Selection::default();
    }

    fn selection(&self, open_document: &OpenDocument) -> CellSet {
        self.selection.with(open_document.cursor)
    }
}

impl ScreenState for Play {
    fn can(&self, action: &Action, context: &Context) -> bool {
        let (open_document, board) = (context.workspace.open_document(), context.workspace.board());
        let is_proper = context.analysis.verdict().only_solution().is_some();
        match action {
            Action::WhatIf(action) => self.can_branch(*action, board),
            Action::Board(BoardAction::Undo) if let Some(branch) = self.branch() => {
                branch.has_moves()
            }
            Action::Board(BoardAction::Redo) if let Some(branch) = self.branch() => {
                branch.workspace.next_redo().is_some()
            }
            // These are about the real board, which a branch hides.
            Action::Edit(_)
            | Action::Hint(_)
            | Action::Link(_)
            | Action::Board(BoardAction::SwitchSource)
            | Action::Play(
                PlayAction::Restart
                | PlayAction::UseTool(CandidateTool::WhyNot | CandidateTool::Link),
            ) if self.branch().is_some() => false,
            Action::Link(action) => self.linker.can(*action),
            Action::Board(BoardAction::Drag(_)) => {
                self.tools.candidate_tool == Some(CandidateTool::Link)
            }
            Action::Play(PlayAction::UseTool(CandidateTool::WhyNot)) => editing::can_hint(board),
            Action::Board(BoardAction::Undo | BoardAction::Redo) | Action::Edit(_) => {
                editing::can(action, context)
            }
            Action::Play(PlayAction::Restart) => {
                board.has_work() || !open_document.document.elapsed.is_zero()
            }
            Action::Hint(HintAction::OfferRewind) => is_proper,
            Action::Hint(HintAction::Reveal) => {
                is_proper
                    && !board.values().is_solved()
                    && board[open_document.cursor].source() != Some(Source::Clue)
            }
            Action::Hint(HintAction::WhyWrong) => {
                !self.known_mistakes(board, context.analysis, context.settings).is_empty()
            }
            Action::Play(PlayAction::FillSingles) if let Some(branch) = self.branch() => {
                branch.has_singles()
            }
            Action::Play(PlayAction::FillSingles) => editing::can_hint(board),
            Action::Play(PlayAction::Finish) => {
                self.branch().is_none() && singles::finished(board).is_some()
            }
            Action::Play(PlayAction::FillCandidates | PlayAction::Pause) => {
                !board.values().is_solved()
            }
            Action::Board(BoardAction::SwitchSource) => {
                board.other_source(self.selection(open_document)).is_some()
            }
            Action::Hint(HintAction::Next | HintAction::ListSteps) => editing::can_hint(board),
            Action::Hint(HintAction::ShowStep) => matches!(self.advice(), Some(Advice::Hint(_))),
            Action::Hint(HintAction::Apply | HintAction::Read(_)) => self.adviser.step().is_some(),
            Action::Board(_) | Action::Play(_) | Action::Hint(_) => true,
            Action::Cancel => {
                self.advice().is_some()
                    || self.tools.candidate_tool.is_some()
                    || self.selection(open_document).len() > 1
                    || self.diagnosis_tab(context) != DiagnosisTab::default()
            }
            _ => false,
        }
    }

    fn board<'a>(&'a self, context: &Context<'a>) -> BoardView<'a> {
        board::of(self, context)
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Play)
    }

    fn wants_diagnosis(&self, _: &Context) -> bool {
        true
    }

    fn wants_coach(&self, context: &Context) -> bool {
        self.is_won(context)
    }

    fn poll(&mut self, open_document: &OpenDocument, services: &Services) -> Option<ScreenRequest> {
        self.adviser.poll(Some(open_document.board()), services);
        self.linker.refresh(open_document.board(), &open_document.document.links);
        if self.tools.candidate_tool != Some(CandidateTool::Link) {
            self.linker.start = None;
        }
        if self.follow_branch(open_document) {
            return Some(ScreenRequest::Say(tr!("branch-was-dropped")));
        }
        if let Some(technique) = self.new_hint(open_document.board()) {
            return Some(ScreenRequest::CountHint(technique));
        }
        let placed = self.adviser.step()?.step.place?;
        Some(ScreenRequest::CountShown(CellSet::only(placed.cell)))
    }
}
