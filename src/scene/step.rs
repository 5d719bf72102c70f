//! The board with a step of logic drawn on it.

use super::route::LinkRouter;
use super::{CANDIDATE_SIZE, CellTint, FontFace, Ink, Mark, Point, Scene};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, House, Sheet, Source};
use crate::explain::{Explanation, Figure, Tint};
use crate::logic::Step;

const DISC_RADIUS: f32 = 0.148;

impl Scene {
    /// `sheet` is the board before the step. Its conclusions are drawn once it has all been read.
    pub fn of_step(
        sheet: &Sheet,
        step: &Step,
        explanation: &Explanation,
        reading: Option<usize>,
    ) -> Self {
        let mut scene = Self::new();
        let mut sheet = sheet.clone();
        if let Some(placed) = step.place.filter(|_| step.is_single()) {
            sheet[placed.cell].entry = Some((placed.digit, Source::Solver));
        }
        let figures = explanation.figures(reading);
        let is_whole = reading.is_none_or(|index| index + 1 == explanation.sentences.len());
        let eliminated = if is_whole { step.remove } else { CandidateSet::EMPTY };

        scene.backgrounds(&sheet, &figures);
        let mut tints = [None; Candidate::COUNT];
        let mut router = LinkRouter::new(&sheet);
        for figure in &figures {
            match *figure {
                Figure::Candidates(candidates, tint) => {
                    candidates.iter().for_each(|one| tints[one.index()] = Some(tint));
                }
                Figure::Link { from, to, is_strong, tint } => {
                    let curve = router.between(from, to);
                    scene.marks.extend(curve.map(|points| Mark::Curve {
                        points,
                        is_dashed: !is_strong,
                        ink: Ink::Tint(tint),
                    }));
                }
                _ => {}
            }
        }
        scene.squares(&sheet, CellSet::EMPTY);
        for (index, tint) in tints.into_iter().enumerate() {
            if let Some(tint) = tint {
                scene.disc(Candidate::from_index(index), Ink::Tint(tint), Ink::Paper);
            }
        }
        eliminated.iter().for_each(|candidate| scene.strike_candidate(candidate));
        if let Some(placed) = step.place.filter(|_| is_whole || step.is_single()) {
            scene.tint_cells(CellSet::only(placed.cell), CellTint::Tint(Tint::First));
            scene.marks.push(Mark::Frame { cell: placed.cell, ink: Ink::Tint(Tint::First) });
        }
        scene
    }

    /// The candidates that someone thinks a step places, or else removes.
    pub fn with_answer(mut self, answer: CandidateSet, places: bool) -> Self {
        for candidate in answer.iter() {
            match places {
                true => self.disc(candidate, Ink::Tint(Tint::First), Ink::Paper),
                false => self.strike_candidate(candidate),
            }
        }
        self
    }

    /// Cells are shaded over houses, and houses over the lines along which digits block.
    fn backgrounds(&mut self, sheet: &Sheet, figures: &[Figure]) {
        for figure in figures {
            if let Figure::Blocker(by, blocked) = *figure {
                self.blocker(sheet, by, blocked);
            }
        }
        for figure in figures {
            if let Figure::House(house, tint) = *figure {
                self.house(house, tint);
            }
        }
        for figure in figures {
            if let Figure::Cells(cells, tint) = *figure {
                self.tint_cells(cells, CellTint::Tint(tint));
            }
        }
    }

    pub(super) fn house(&mut self, house: House, tint: Tint) {
        self.tint_cells(house.cell_set(), CellTint::Faint(tint));
        self.marks.push(Mark::Outline {
            first: house.cell(0),
            last: house.cell(8),
            ink: Ink::Tint(tint),
        });
    }

    /// Rings a digit, shades the way to the cells that it blocks, and crosses those out.
    fn blocker(&mut self, sheet: &Sheet, by: Cell, blocked: CellSet) {
        let ink = Ink::Tint(Tint::Second);
        self.marks.push(Mark::Ring { at: Point::centre_of(by), radius: 0.36, width: 0.035, ink });
        for cell in blocked.iter() {
            let line = by.houses().into_iter().take(2).find(|line| line.cell_set().contains(cell));
            let between = line
                .into_iter()
                .flat_map(House::cells)
                .filter(|other| (by.min(cell)..=by.max(cell)).contains(other));
            self.tint_cells(between.collect(), CellTint::Faint(Tint::Second));
            // Among pencil marks the cross takes the place that the digit would have.
            let (at, reach) =
                match sheet[by].digit().filter(|_| !sheet[cell].notes.centre.is_empty()) {
                    Some(digit) => (Point::slot_of(cell, digit), 0.07),
                    None => (Point::centre_of(cell), 0.11),
                };
            for up in [reach, -reach] {
                self.marks.push(Mark::Line {
                    from: at.offset(-reach, up),
                    to: at.offset(reach, -up),
                    width: 0.03,
                    ink,
                });
            }
        }
    }

    fn disc(&mut self, Candidate { cell, digit }: Candidate, fill: Ink, ink: Ink) {
        let at = Point::slot_of(cell, digit);
        self.marks.push(Mark::Disc { at, radius: DISC_RADIUS, ink: fill });
        self.glyph(at, digit.to_char(), CANDIDATE_SIZE * 0.9, FontFace::Bold, ink);
    }

    fn strike_candidate(&mut self, candidate: Candidate) {
        let at = Point::slot_of(candidate.cell, candidate.digit);
        self.disc(candidate, Ink::ErrorBackground, Ink::Error);
        self.marks.push(Mark::Ring {
            at,
            radius: DISC_RADIUS - 0.01,
            width: 0.018,
            ink: Ink::Error,
        });
        self.strike(at, CANDIDATE_SIZE * 0.95);
    }
}
