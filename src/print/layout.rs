//! Where boards and words go on a page.

use super::page::{Anchor, BLACK, GREY, Page};
use super::typeface;
use crate::board::{Grid, Sheet, Source};
use crate::cancel::{Cancel, Cancelled};
use crate::formats::Document;
use crate::rating::{self, Level};
use crate::scene::{FontFace, Scene, SheetOptions};
use crate::solver::{Outcome, Solver};

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// About 15 mm, which every printer can reach.
const MARGIN: f32 = 42.0;
const GAP: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// A puzzle that is ready to print.
pub struct PrintedPuzzle {
    title: String,
    /// Its level, or what is wrong with it.
    remark: &'static str,
    sheet: Sheet,
    solution: Option<Grid>,
}

impl PrintedPuzzle {
    /// One without a title goes by its `number`.
    pub fn of(document: Document, number: usize, cancel: &Cancel) -> Result<Self, Cancelled> {
        let clues = document.sheet.clues();
        let outcome = Solver::of(&clues).cancel_on(cancel).solve()?;
        let remark = match outcome {
            Outcome::Unique(_) if clues.givens.is_full() => "Already solved",
            Outcome::Unique(_) => {
                let rating = rating::rate_up_to(clues, *Level::Expert.scores().end(), cancel)?;
                rating.map_or(Level::Extreme, |rating| rating.level()).title()
            }
            Outcome::Multiple(_) => "Several solutions",
            Outcome::Unsolvable | Outcome::Conflict => "No solution",
        };
        let title =
            if document.title.is_empty() { format!("Puzzle {number}") } else { document.title };
        Ok(Self {
            title,
            remark,
            sheet: document.sheet,
            solution: outcome.only_solution().copied(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageLayout {
    pub paper: Paper,
    /// One of `PER_PAGE`.
    pub per_page: usize,
    /// The player's digits and pencil marks, or every candidate where there are none.
    pub marks: bool,
    /// Pages of solutions at the end.
    pub solutions: bool,
}

impl PageLayout {
    pub fn pages(self, puzzles: &[PrintedPuzzle]) -> impl Iterator<Item = Page> {
        let unsolved =
            puzzles.chunks(self.per_page).map(move |puzzles| {
                self.page(puzzles.iter().map(|puzzle| {
                    (puzzle.title.as_str(), puzzle.remark, self.puzzle(&puzzle.sheet))
                }))
            });
        let solved: Vec<&PrintedPuzzle> =
            puzzles.iter().filter(|puzzle| self.solutions && puzzle.solution.is_some()).collect();
        let solutions = (0..solved.len()).step_by(self.per_page).map(move |first| {
            self.page(solved[first..].iter().take(self.per_page).map(|puzzle| {
                let mut sheet = Sheet::from_givens(&puzzle.sheet.givens());
                sheet.fill(&puzzle.solution.unwrap_or_default(), Source::Solver);
                (puzzle.title.as_str(), "Solution", Scene::plain(&sheet))
            }))
        });
        unsolved.chain(solutions)
    }

    fn puzzle(self, sheet: &Sheet) -> Scene {
        let mut bare = sheet.restarted();
        if self.marks && *sheet != bare {
            return Scene::of_sheet(sheet, SheetOptions::default());
        }
        if self.marks {
            bare.fill_candidates();
        }
        Scene::plain(&bare)
    }

    fn page<'a>(self, boards: impl Iterator<Item = (&'a str, &'a str, Scene)>) -> Page {
        let size = match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let counts = [columns, self.per_page / columns];
        let slot = [0, 1].map(|axis| (size[axis] - 2.0 * MARGIN + GAP) / counts[axis] as f32);
        let font = if self.per_page > 2 { 11.0 } else { 15.0 };
        let side = (slot[0] - GAP).min(slot[1] - GAP - font * 1.6);
        let mut page = Page::new(size);
        for (index, (title, remark, scene)) in boards.enumerate() {
            let left = MARGIN + (index % columns) as f32 * slot[0] + (slot[0] - GAP - side) / 2.0;
            let baseline = MARGIN
                + (index / columns) as f32 * slot[1]
                + font
                + (slot[1] - GAP - side - font * 1.6) * 0.3;
            let (plain, bold) = ((FontFace::Regular, font * 0.9), (FontFace::Bold, font));
            let room = side - typeface::width(remark, plain) - font;
            let (title, bold) = typeface::fit(title, bold, room);
            page.text(title, ([left, baseline], Anchor::Start), bold, BLACK);
            page.text(remark, ([left + side, baseline], Anchor::End), plain, GREY);
            page.board(&scene, [left, baseline + font * 0.6], side);
        }
        page
    }
}
