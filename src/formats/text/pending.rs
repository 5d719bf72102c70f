//! A puzzle that has been read as a grid, while the lines after it may still add to it.

use super::token::{self, Token};
use crate::board::{Cell, Digit, Grid, Sheet, Source};
use crate::formats::Document;

/// With fewer clues, a grid could contain the one before it by chance.
const MIN_CLUES_TO_MATCH: usize = 12;

/// The part of a SadMan file that the rows belong to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Puzzle,
    State,
    PencilMarks,
    Colours,
}

impl Section {
    pub fn from_heading(line: &str) -> Option<Self> {
        match line.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }
}

/// Whether `later` is the solution of `givens`, progress on them, or the same puzzle again.
pub fn continues(givens: &Grid, later: &Grid) -> bool {
    later.extends(givens) && givens.clue_count() >= MIN_CLUES_TO_MATCH
}

/// What a later grid that [`continues`] the puzzle is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LaterGrids {
    PlayerProgress,
    /// Prose has come since the puzzle, so they are a solver's steps and are ignored.
    SolverLog,
}

#[derive(Debug)]
pub struct PendingGrid {
    pub document: Document,
    later_grids: LaterGrids,
}

impl PendingGrid {
    pub fn new(document: Document) -> Self {
        Self { document, later_grids: LaterGrids::PlayerProgress }
    }

    pub fn expect_solver_log(&mut self) {
        self.later_grids = LaterGrids::SolverLog;
    }

    /// Whether `sheet` is the same puzzle listed again. In a solver's log it is only a step.
    pub fn is_repeated_by(&self, sheet: &Sheet) -> bool {
        self.later_grids == LaterGrids::PlayerProgress && self.document.sheet == *sheet
    }

    /// Adds a grid of a later section.
    pub fn add(&mut self, section: Section, tokens: &[Token]) {
        let sheet = &mut self.document.sheet;
        for (cell, token) in Cell::all().zip(tokens) {
            match (section, token) {
                (Section::PencilMarks, _) => sheet[cell].notes.centre = token.digits(),
                (Section::Colours, _) => sheet[cell].notes.colours = token.digits(),
                (_, &Token::Candidates(set)) => sheet[cell].notes.centre = set,
                (_, &Token::Digit(digit, _)) if sheet[cell].entry.is_none() => {
                    sheet[cell].entry = Some((digit, Source::Player));
                }
                _ => {}
            }
        }
    }

    /// Adds a grid that [`continues`] this puzzle. A solution is ignored: it is not the player's work.
    pub fn add_progress(&mut self, tokens: &[Token]) {
        if self.later_grids == LaterGrids::PlayerProgress
            && !token::sheet(tokens).values().is_full()
        {
            self.add(Section::State, tokens);
        }
    }

    /// Plays a Simple Sudoku move, `I` with a cell's index and a digit. Its `E` moves are skipped.
    /// Returns whether the line was a move of either kind.
    pub fn play(&mut self, line: &str) -> bool {
        let Some(numbers) = line.trim().strip_prefix(['I', 'E']) else { return false };
        let Ok(number) = numbers.parse::<usize>() else { return false };
        if let (3, Some(cell)) = (numbers.len(), Cell::new(number / 90, number / 10 % 9))
            && line.trim().starts_with('I')
            && self.document.sheet[cell].source() != Some(Source::Given)
        {
            self.document.sheet[cell].entry =
                Digit::new((number % 10) as u8).map(|digit| (digit, Source::Player));
        }
        true
    }
}
