//! The board during a search.

use super::{CANDIDATE_SIZE, CellTint, DIGIT_SIZE, FontFace, Ink, Mark, Point, Scene};
use crate::board::{Cell, CellSet, DigitSet, Source};
use crate::search::{Contradiction, ForceReason, Method, Search, SearchStep, Status};

#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    /// Draw what the last step did. At speed that would only flicker.
    pub last_step: bool,
    /// Shade the cells by how often they were written, in place of other shading.
    pub heat: bool,
}

/// How often `cell` has been written, from 0 for never to 1 for the most.
/// The square root keeps a few very busy cells from hiding all the rest.
pub fn heat(search: &Search, cell: Cell) -> f32 {
    let most = Cell::all().map(|cell| search.writes(cell)).max().unwrap_or(0);
    // Early on, a cell written once or twice is the busiest. The floor of 10 keeps it pale.
    (search.writes(cell) as f32 / most.max(10) as f32).sqrt()
}

impl Scene {
    pub fn of_search(search: &Search, options: SearchOptions) -> Self {
        let mut scene = Self::new();
        scene.conflicts(&search.grid().conflicts());
        let step =
            search.last_step().filter(|_| options.last_step && search.status() != Status::Solved);
        if let Some(step) = step {
            scene.step(search, step);
        }
        scene.tint_cells(search.guessed(), CellTint::Guess);
        let erased = step.and_then(SearchStep::erased).map(|(cell, _)| cell);
        let placed = search.placed();
        for cell in Cell::all() {
            match search.grid().get(cell) {
                Some(digit) if search.guessed().contains(cell) => {
                    scene.digit(cell, digit, FontFace::of(Source::Solver), Ink::Guess);
                    let corner = Point::centre_of(cell).offset(0.32, -0.29);
                    scene.glyph(corner, '?', 0.28, FontFace::Bold, Ink::Guess);
                }
                Some(digit) => {
                    let source = if placed.contains(cell) { Source::Solver } else { Source::Given };
                    scene.digit(cell, digit, FontFace::of(source), Ink::Digit(source));
                }
                None if search.method() == Method::Smart && erased != Some(cell) => {
                    scene.candidates(cell, search.candidates(cell), Ink::Candidate);
                }
                None => {}
            }
            if options.heat {
                scene.tint_cells(CellSet::only(cell), CellTint::Heat(heat(search, cell)));
            }
        }
        scene
    }

    fn step(&mut self, search: &Search, step: SearchStep) {
        match step {
            SearchStep::Place { cell, .. } | SearchStep::Backtrack { cell, .. } => {
                self.tint_cells(cell.peers(), CellTint::Peer);
            }
            SearchStep::Force { reason: ForceReason::OnlyPlace(house), .. } => {
                self.tint_cells(house.cell_set(), CellTint::SameDigit);
            }
            SearchStep::DeadEnd(Contradiction::NoPlace(_, house)) => {
                self.tint_cells(house.cell_set(), CellTint::ErrorHouse);
                let empty = house.cell_set() - search.grid().filled();
                empty
                    .iter()
                    .for_each(|cell| self.marks.push(Mark::Frame { cell, ink: Ink::Error }));
            }
            _ => {}
        }
        let rejections = search.rejections();
        rejections.iter().for_each(|rejection| self.ring_error(rejection.by));
        if let Some((cell, digit)) = step.erased() {
            self.digit(cell, digit, FontFace::of(Source::Solver), Ink::Error);
            self.strike(Point::centre_of(cell), DIGIT_SIZE);
        }
        let Some(cell) = step.cell() else { return };
        let (cell_tint, ink) = match step {
            SearchStep::Guess { .. } => (CellTint::Guess, Ink::Guess),
            SearchStep::Place { .. } | SearchStep::Force { .. } => (CellTint::Focus, Ink::Focus),
            _ => (CellTint::ErrorHouse, Ink::Error),
        };
        self.tint_cells(CellSet::only(cell), cell_tint);
        self.marks.push(Mark::Frame { cell, ink });
        if search.grid().get(cell).is_none() {
            let rejected: DigitSet = rejections.iter().map(|rejection| rejection.digit).collect();
            self.candidates(cell, rejected, Ink::Error);
            rejected
                .iter()
                .for_each(|digit| self.strike(Point::slot_of(cell, digit), CANDIDATE_SIZE));
        }
    }
}
