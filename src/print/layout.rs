//! Where boards and words go on a page.

use super::board::ink;
use super::page::{Anchor, BLACK, GREY, Outline, Page, Spot, Style};
use super::typeface;
use crate::board::{Grid, Sheet, Source};
use crate::cancel::{Cancel, Cancelled};
use crate::explain::Sentence;
use crate::formats::Document;
use crate::rating::{self, Level};
use crate::scene::{Face, Ink, Scene, SheetOptions};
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
pub struct Entry {
    title: String,
    /// Its level, or what is wrong with it.
    remark: &'static str,
    sheet: Sheet,
    solution: Option<Grid>,
}

impl Entry {
    /// One without a title goes by its `number`.
    pub fn of(document: Document, number: usize, cancel: &Cancel) -> Result<Self, Cancelled> {
        let givens = document.sheet.givens();
        let outcome = Solver::new(&givens).cancel_on(cancel).solve()?;
        let remark = match outcome {
            Outcome::Unique(_) => {
                let rating = rating::rate_up_to(&givens, *Level::Expert.tenths().end(), cancel)?;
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
pub struct Layout {
    pub paper: Paper,
    /// One of `PER_PAGE`.
    pub per_page: usize,
    /// The player's digits and pencil marks, or every candidate where there are none.
    pub marks: bool,
    /// Pages of solutions at the end.
    pub solutions: bool,
}

impl Layout {
    pub fn pages(self, entries: &[Entry]) -> impl Iterator<Item = Page> {
        let puzzles = entries.chunks(self.per_page).map(move |entries| {
            self.page(
                entries
                    .iter()
                    .map(|entry| (entry.title.as_str(), entry.remark, self.puzzle(&entry.sheet))),
            )
        });
        let solved: Vec<&Entry> =
            entries.iter().filter(|entry| self.solutions && entry.solution.is_some()).collect();
        let solutions = (0..solved.len()).step_by(self.per_page).map(move |first| {
            self.page(solved[first..].iter().take(self.per_page).map(|entry| {
                let mut sheet = Sheet::from_givens(&entry.sheet.givens());
                sheet.fill(&entry.solution.unwrap_or_default(), Source::Solver);
                (entry.title.as_str(), "Solution", Scene::plain(&sheet))
            }))
        });
        puzzles.chain(solutions)
    }

    fn puzzle(self, sheet: &Sheet) -> Scene {
        let mut bare = Sheet::from_givens(&sheet.givens());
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
            let (plain, bold) = ((Face::Regular, font * 0.9), (Face::Bold, font));
            let room = side - typeface::width(remark, plain) - font;
            let (title, bold) = typeface::fit(title, bold, room);
            page.text(title, ([left, baseline], Anchor::Start), bold, BLACK);
            page.text(remark, ([left + side, baseline], Anchor::End), plain, GREY);
            page.board(&scene, [left, baseline + font * 0.6], side);
        }
        page
    }
}

const PICTURE_SIDE: f32 = 486.0;
const PICTURE_MARGIN: f32 = 22.0;

/// A picture of just a board.
pub fn of_board(scene: &Scene) -> Page {
    let mut page = Page::new([PICTURE_SIDE + 2.0 * PICTURE_MARGIN; 2]);
    page.board(scene, [PICTURE_MARGIN; 2], PICTURE_SIDE);
    page
}

/// A board with numbered lines, and under it an explanation.
pub fn of_step(scene: &Scene, heading: &str, sentences: &[Sentence], conclusion: &str) -> Page {
    const FONT: (Face, f32) = (Face::Regular, 13.0);
    let mut page = of_board(scene);
    for line in 0..9_u8 {
        let along = PICTURE_MARGIN + (f32::from(line) + 0.5) * PICTURE_SIDE / 9.0;
        let spots: [Spot; 2] =
            [[along, PICTURE_MARGIN - 7.0], [PICTURE_MARGIN - 11.0, along + 3.5]];
        spots.into_iter().for_each(|at| {
            page.text((line + 1).to_string(), (at, Anchor::Middle), (Face::Regular, 10.0), GREY)
        });
    }
    let mut baseline = PICTURE_MARGIN + PICTURE_SIDE + 32.0;
    page.text(heading, ([PICTURE_MARGIN, baseline], Anchor::Start), (Face::Bold, 17.0), BLACK);
    let lines = sentences.iter().map(|one| (one.text.as_str(), one.depth, one.bullet, FONT));
    for (text, depth, bullet, font) in lines.chain([(conclusion, 0, None, (Face::Bold, FONT.1))]) {
        let left = PICTURE_MARGIN + (depth + usize::from(bullet.is_some())) as f32 * 15.0;
        baseline += 5.0;
        if let Some(tint) = bullet {
            page.path(
                Outline::Circle([left - 10.0, baseline + 13.5], 4.0),
                Style::Fill,
                ink(Ink::Tint(tint)),
            );
        }
        for line in typeface::wrap(text, font, PICTURE_MARGIN + PICTURE_SIDE - left) {
            baseline += 18.0;
            page.text(line, ([left, baseline], Anchor::Start), font, BLACK);
        }
    }
    page.size[1] = baseline + PICTURE_MARGIN;
    page
}
