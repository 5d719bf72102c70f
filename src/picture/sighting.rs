//! A grid turned upright, and the odds of what each of its cells holds.

use super::mesh::{Mesh, Quad};
use super::network::{CLASSES, Network, OTHER, Odds};
use super::patch::{self, Patch, View};
use super::raster::Pyramid;
use crate::board::{Cell, Grid};

/// Fewer digits than this make an empty form or a pattern of squares, not a puzzle.
const FEWEST_DIGITS: usize = 4;
/// No proper puzzle has fewer.
const FEWEST_CLUES: usize = 17;
/// How many cells' worth of things that are not digits a puzzle may have in it.
const MOST_CLUTTER: f32 = 20.0;
/// For a grid whose clues are themselves as small as pencil marks.
const CLOSE_UP: View = View { span: 0.75, ..View::USUAL };

pub struct Sighting {
    pub mesh: Mesh,
    pub odds: Vec<Odds>,
    view: View,
}

impl Sighting {
    pub fn of(picture: &Pyramid<3>, mesh: Mesh) -> Self {
        let usual = Self::through(View::USUAL, picture, mesh);
        if usual.digits(0.99) >= FEWEST_CLUES {
            return usual;
        }
        let close = Self::through(CLOSE_UP, picture, usual.mesh.clone());
        let is_better =
            close.digits(0.99) >= FEWEST_CLUES && close.doubt() < usual.doubt().max(1.0);
        if is_better { close } else { usual }
    }

    fn through(view: View, picture: &Pyramid<3>, mut mesh: Mesh) -> Self {
        let patches = patch::cut(picture, &mesh, view);
        let mut odds = Network::trained().classify(&patches);
        let turns = turns_to_upright(&patches, &odds);
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            odds = Network::trained().classify(&patch::cut(picture, &mesh, view));
        }
        let mut sighting = Self { mesh, odds, view };
        sighting.doubt_what_is_cut_off(picture);
        sighting
    }

    /// Looks at each cell that is not certain from four more places, and takes the mean. A mistake
    /// seldom survives a shift, so it becomes a doubt at worst.
    pub fn look_again(&mut self, picture: &Pyramid<3>) {
        const SHIFTS: [[f64; 2]; 4] = [[0.06, 0.03], [-0.03, 0.06], [-0.06, -0.03], [0.03, -0.06]];
        let is_unsure = |&cell: &usize| chance_of_best(&self.odds[cell]) < 0.999;
        let unsure: Vec<usize> = (0..self.odds.len()).filter(is_unsure).collect();
        for (looks, shift) in (2_u8..).zip(SHIFTS).filter(|_| !unsure.is_empty()) {
            let patches = patch::cut(picture, &self.mesh, View { shift, ..self.view });
            let patches: Vec<Patch> = unsure.iter().map(|&cell| patches[cell]).collect();
            for (&cell, odds) in unsure.iter().zip(Network::trained().classify(&patches)) {
                let means = self.odds[cell].iter_mut().zip(odds);
                means.for_each(|(mean, chance)| *mean += (chance - *mean) / f32::from(looks));
            }
        }
        self.doubt_what_is_cut_off(picture);
    }

    pub fn is_puzzle(&self) -> bool {
        let (digits, clutter) = (self.digits(0.7), clutter(&self.odds));
        digits >= FEWEST_DIGITS && clutter < MOST_CLUTTER.min(digits as f32 / 2.0)
    }

    pub fn likeliest(&self) -> Grid {
        Grid::from_fn(|cell| super::reading::likeliest(&self.odds[cell.index()]))
    }

    /// How many cells are likely to be misread.
    pub fn doubt(&self) -> f32 {
        self.odds.iter().map(|odds| 1.0 - chance_of_best(odds)).sum()
    }

    fn digits(&self, surely: f32) -> usize {
        self.odds.iter().filter(|odds| odds[1..OTHER].iter().any(|&chance| chance > surely)).count()
    }

    /// What is left of a digit may still be the best guess, but it is never a sure one.
    fn doubt_what_is_cut_off(&mut self, picture: &Pyramid<3>) {
        let shows_middle = |cell: Quad| {
            let extremes = [(0.35, 0.5), (0.65, 0.5), (0.5, 0.3), (0.5, 0.7)];
            extremes.into_iter().all(|(across, down)| picture.contains(cell.blend(across, down)))
        };
        for cell in Cell::all().filter(|&cell| !shows_middle(self.mesh.cell(cell))) {
            self.odds[cell.index()]
                .iter_mut()
                .for_each(|chance| *chance = 0.9 * *chance + 0.1 / CLASSES as f32);
        }
    }
}

fn chance_of_best(odds: &Odds) -> f32 {
    odds[..OTHER].iter().copied().fold(0.0, f32::max)
}

fn clutter(odds: &[Odds]) -> f32 {
    odds.iter().map(|odds| odds[OTHER]).sum()
}

/// The number of quarter turns after which the most marks look like digits.
fn turns_to_upright(patches: &[Patch], odds: &[Odds]) -> usize {
    let marked = patches.iter().zip(odds).filter(|(_, odds)| odds[0] < 0.5);
    let (mut sample, seen): (Vec<Patch>, Vec<Odds>) = marked.take(24).unzip();
    // Most pictures are upright, so another way up must be clearly better.
    let mut best = (clutter(&seen) - 0.7, 0);
    for turns in 1..4 {
        if best.0 > 0.0 {
            sample = sample.iter().map(patch::turned).collect();
            let clutter = clutter(&Network::trained().classify(&sample));
            best = if clutter < best.0 { (clutter, turns) } else { best };
        }
    }
    best.1
}
