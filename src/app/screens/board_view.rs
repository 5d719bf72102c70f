//! The board on show. Drawing, the screen reader, copying, printing and exporting all start here.

use ninefold_core::{Board, Cell, CellSet, Document, IndexBase, Source};
use ninefold_formats::Format;
use ninefold_language::CellNames;
use ninefold_render::print::{self, Page};
use ninefold_render::scene::{BoardOptions, Scene};

use crate::app::StepView;

/// What to copy or export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPart {
    Clues,
    /// Every digit and mark, as shown.
    Whole,
}

pub struct BoardView<'a> {
    pub board: Board,
    pub scene: Scene,
    /// The document that the board belongs to, for its title and author.
    pub document: Option<&'a Document>,
    /// The step of logic that is drawn on the board.
    pub step: Option<&'a StepView>,
    pub selection: CellSet,
    /// The cell whose row and column numbers stand out.
    pub focus: Option<Cell>,
    pub index_base: IndexBase,
    /// Set while a game is paused. The board is then neither drawn nor given to a screen reader.
    pub is_hidden: bool,
    /// The player has solved the puzzle.
    pub is_won: bool,
    pub guessed: CellSet,
    pub wrong: CellSet,
    pub doubtful: CellSet,
    /// The doubtful cells of a picture in which the rules of Sudoku overruled the likeliest reading.
    pub corrected: CellSet,
    /// The clues that break the setter's symmetry.
    pub unmatched: CellSet,
    /// The cells where the setter wants clues to go, while that pattern is shown in place of the digits.
    pub pattern: Option<CellSet>,
}

impl<'a> BoardView<'a> {
    pub(super) fn new(board: Board, scene: Scene) -> Self {
        Self {
            board,
            scene,
            document: None,
            step: None,
            selection: CellSet::EMPTY,
            focus: None,
            index_base: IndexBase::One,
            is_hidden: false,
            is_won: false,
            guessed: CellSet::EMPTY,
            wrong: CellSet::EMPTY,
            doubtful: CellSet::EMPTY,
            corrected: CellSet::EMPTY,
            unmatched: CellSet::EMPTY,
            pattern: None,
        }
    }

    pub(super) fn with_cursor(self, cursor: Cell) -> Self {
        Self { selection: CellSet::only(cursor), focus: Some(cursor), ..self }
    }

    /// The board as a document to write in `format`. If the format cannot tell clues from answers, every
    /// digit becomes a clue.
    pub fn to_document(&self, part: BoardPart, format: Format) -> Document {
        let mut board = self.board.clone();
        match part {
            BoardPart::Clues => board = board.restarted(),
            BoardPart::Whole if format.spec().keeps_progress => {}
            BoardPart::Whole => {
                for (cell, digit) in board.values().digits() {
                    board[cell].entry = Some((digit, Source::Clue));
                }
            }
        }
        let mut document = Document::from(board);
        if let Some(shown) = self.document {
            document.copy_header(shown);
        }
        // These formats need the moves, to tell which candidates the player has rubbed out.
        if matches!(format, Format::PencilMarks | Format::Hodoku)
            && let Some(shown) = self.document.filter(|shown| shown.board == document.board)
        {
            document.history.clone_from(&shown.history);
        }
        document
    }

    /// The board as a picture to export: without the selection, and with the step's explanation if there is
    /// one.
    pub fn picture(&self, names: CellNames) -> Page {
        match self.step {
            Some(step) => step.picture(names),
            None if self.selection.is_empty() => print::of_board(&self.scene),
            None => print::of_board(&Scene::of_board(&self.board, BoardOptions::default())),
        }
    }
}
