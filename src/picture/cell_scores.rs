//! A grid turned upright, and the probabilities of what each of its cells holds.

use super::mesh::{Mesh, Quad};
use super::network::{CLASSES, Network, OTHER, Probabilities};
use super::patch::{self, CellPatch, Crop};
use super::raster::Pyramid;
use crate::board::{Cell, Grid};

/// Fewer digits than this make an empty form or a pattern of squares, not a puzzle.
const MIN_DIGITS: usize = 4;
/// No proper puzzle has fewer.
const MIN_CLUES: usize = 17;
/// A grid with this many cells that hold neither a digit nor a blank is not a puzzle.
const MAX_NON_DIGITS: f32 = 20.0;
/// For a grid whose clues are themselves as small as pencil marks.
const CLOSE_UP: Crop = Crop { span: 0.75, ..Crop::DEFAULT };

pub struct CellScores {
    pub mesh: Mesh,
    pub probabilities: Vec<Probabilities>,
    crop: Crop,
}

impl CellScores {
    pub fn of(picture: &Pyramid<3>, mesh: Mesh) -> Self {
        let usual = Self::with_crop(Crop::DEFAULT, picture, mesh);
        if usual.digit_count(0.99) >= MIN_CLUES {
            return usual;
        }
        let close = Self::with_crop(CLOSE_UP, picture, usual.mesh.clone());
        let is_better = close.digit_count(0.99) >= MIN_CLUES
            && close.expected_errors() < usual.expected_errors().max(1.0);
        if is_better { close } else { usual }
    }

    fn with_crop(crop: Crop, picture: &Pyramid<3>, mut mesh: Mesh) -> Self {
        let patches = patch::cut(picture, &mesh, crop);
        let mut probabilities = Network::trained().classify(&patches);
        let turns = turns_to_upright(&patches, &probabilities);
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            probabilities = Network::trained().classify(&patch::cut(picture, &mesh, crop));
        }
        let mut scores = Self { mesh, probabilities, crop };
        scores.lower_confidence_where_cut_off(picture);
        scores
    }

    /// Classifies each uncertain cell at four more offsets, and takes the mean. A misreading
    /// seldom repeats after a shift, so at worst the cell ends up doubtful.
    pub fn average_shifted_crops(&mut self, picture: &Pyramid<3>) {
        const SHIFTS: [[f64; 2]; 4] = [[0.06, 0.03], [-0.03, 0.06], [-0.06, -0.03], [0.03, -0.06]];
        let is_unsure = |&cell: &usize| best_probability(&self.probabilities[cell]) < 0.999;
        let unsure: Vec<usize> = (0..self.probabilities.len()).filter(is_unsure).collect();
        for (samples, shift) in (2_u8..).zip(SHIFTS).filter(|_| !unsure.is_empty()) {
            let patches = patch::cut(picture, &self.mesh, Crop { shift, ..self.crop });
            let patches: Vec<CellPatch> = unsure.iter().map(|&cell| patches[cell]).collect();
            for (&cell, probabilities) in unsure.iter().zip(Network::trained().classify(&patches)) {
                let means = self.probabilities[cell].iter_mut().zip(probabilities);
                means.for_each(|(mean, probability)| {
                    *mean += (probability - *mean) / f32::from(samples)
                });
            }
        }
        self.lower_confidence_where_cut_off(picture);
    }

    pub fn is_puzzle(&self) -> bool {
        let (digit_count, non_digits) = (self.digit_count(0.7), non_digits(&self.probabilities));
        digit_count >= MIN_DIGITS && non_digits < MAX_NON_DIGITS.min(digit_count as f32 / 2.0)
    }

    pub fn likeliest(&self) -> Grid {
        Grid::from_fn(|cell| super::recognition::likeliest(&self.probabilities[cell.index()]))
    }

    /// How many cells are likely to be misread.
    pub fn expected_errors(&self) -> f32 {
        self.probabilities.iter().map(|probabilities| 1.0 - best_probability(probabilities)).sum()
    }

    fn digit_count(&self, min_probability: f32) -> usize {
        self.probabilities
            .iter()
            .filter(|probabilities| {
                probabilities[1..OTHER].iter().any(|&probability| probability > min_probability)
            })
            .count()
    }

    /// A digit cut by the edge of the picture may still be the best guess, but must not count as
    /// certain.
    fn lower_confidence_where_cut_off(&mut self, picture: &Pyramid<3>) {
        let shows_middle = |cell: Quad| {
            let extremes = [(0.35, 0.5), (0.65, 0.5), (0.5, 0.3), (0.5, 0.7)];
            extremes.into_iter().all(|(across, down)| picture.contains(cell.blend(across, down)))
        };
        for cell in Cell::all().filter(|&cell| !shows_middle(self.mesh.cell(cell))) {
            self.probabilities[cell.index()]
                .iter_mut()
                .for_each(|probability| *probability = 0.9 * *probability + 0.1 / CLASSES as f32);
        }
    }
}

fn best_probability(probabilities: &Probabilities) -> f32 {
    probabilities[..OTHER].iter().copied().fold(0.0, f32::max)
}

/// The expected number of cells that hold neither a digit nor a blank.
fn non_digits(probabilities: &[Probabilities]) -> f32 {
    probabilities.iter().map(|probabilities| probabilities[OTHER]).sum()
}

/// The number of quarter turns after which the most marks look like digits.
fn turns_to_upright(patches: &[CellPatch], probabilities: &[Probabilities]) -> usize {
    let marked =
        patches.iter().zip(probabilities).filter(|(_, probabilities)| probabilities[0] < 0.5);
    let (mut sample, seen): (Vec<CellPatch>, Vec<Probabilities>) = marked.take(24).unzip();
    // Most pictures are upright, so another way up must be clearly better.
    let mut best = (non_digits(&seen) - 0.7, 0);
    for turns in 1..4 {
        if best.0 > 0.0 {
            sample = sample.iter().map(patch::turned).collect();
            let non_digits = non_digits(&Network::trained().classify(&sample));
            best = if non_digits < best.0 { (non_digits, turns) } else { best };
        }
    }
    best.1
}
