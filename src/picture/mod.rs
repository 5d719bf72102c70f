//! Reading a puzzle from a photo or a screenshot. `docs/pictures.md` gives the method and its limits.
//!
//! - [`decode`] makes a file into a [`raster`].
//! - [`find`] follows the lines, and gives a [`mesh`] for each grid.
//! - [`cell_scores`] has [`patch`] cut the cells out, and [`network`] classify each.
//! - [`recognition`] turns those probabilities into a puzzle.

mod cell_scores;
mod decode;
mod find;
mod mesh;
pub mod network;
pub mod patch;
pub mod raster;
mod recognition;

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat};
use kurbo::Vec2;

pub use decode::PictureFormat;
pub use mesh::{Mesh, Quad};
pub use raster::Raster;
pub use recognition::Recognition;

use crate::board::Cell;
use crate::cancel::{Cancel, Cancelled};
use crate::solver;
use cell_scores::CellScores;
use find::FoundGrid;
use raster::Pyramid;

/// The colour of what lies beyond the edge of the picture.
const OUTSIDE_COLOUR: [u8; 3] = [205; 3];

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("no 9×9 Sudoku was found in the picture; in the window, you can mark its corners")]
    NoGrid,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error(
        "the picture has {width}×{height} pixels, and the limit is {} million",
        decode::MAX_PIXELS / 1_000_000
    )]
    TooLarge { width: u32, height: u32 },
    #[error("{0} files cannot be read; save it as PNG, JPEG or WebP, or take a screenshot of it")]
    Unsupported(&'static str),
}

pub struct Picture {
    colour: Pyramid<3>,
    grey: Pyramid<1>,
}

/// A puzzle, and where it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub mesh: Mesh,
    pub recognition: Recognition,
}

impl Picture {
    pub fn decode(file: &[u8], format: ImageFormat) -> Result<Self, PictureError> {
        decode::decode(file, format).map(Self::new)
    }

    pub fn from_pixels(image: DynamicImage) -> Result<Self, PictureError> {
        decode::prepare(image, Orientation::NoTransforms).map(Self::new)
    }

    fn new(raster: Raster<3>) -> Self {
        Self { grey: Pyramid::new(raster.to_grey()), colour: Pyramid::new(raster) }
    }

    pub fn size(&self) -> Vec2 {
        self.colour.size()
    }

    /// Reads the most prominent puzzle, if there is any.
    pub fn scan(&self, cancel: &Cancel) -> Result<Option<Scan>, Cancelled> {
        let mut best: Option<(f64, CellScores)> = None;
        // Small levels are quick, and show the large grids, which are the ones that we prefer.
        for level in self.grey.levels() {
            let (is_second_try, mut is_clear) = (best.is_some(), false);
            find::grids(&self.grey, level, cancel, |found| {
                let (scores, grid_score) = (self.score_cells(&found), found.grid_score);
                if !scores.is_puzzle() {
                    return false;
                }
                let prominence = self.prominence(&scores, grid_score);
                let is_good = scores.expected_errors() < 1.5 && grid_score > 0.7;
                if best.as_ref().is_none_or(|(so_far, _)| prominence > *so_far) {
                    (best, is_clear) = (Some((prominence, scores)), is_good);
                }
                is_good
            })?;
            if is_clear || is_second_try {
                break;
            }
        }
        best.map(|(_, scores)| self.read(scores, cancel)).transpose()
    }

    /// Reads the grid whose corners a person has marked.
    pub fn scan_within(&self, outline: &Quad, cancel: &Cancel) -> Result<Scan, Cancelled> {
        let [bent, flat] = [find::grid_at(&self.grey, outline), Mesh::flat(outline)]
            .map(|mesh| CellScores::of(&self.colour, mesh));
        self.read(
            if bent.expected_errors() <= flat.expected_errors() + 0.5 { bent } else { flat },
            cancel,
        )
    }

    /// The whole picture, at most `side` pixels long.
    pub fn preview(&self, side: usize) -> Raster<3> {
        let whole = self.colour.largest();
        whole.reduced(whole.width.max(whole.height).div_ceil(side))
    }

    /// The grid alone, square and upright, with `cell_size` pixels to a cell.
    pub fn straightened(&self, mesh: &Mesh, cell_size: usize) -> Raster<3> {
        let level = self.colour.level_for(mesh.cell_size(), cell_size as f64 * 0.75);
        let share = |pixel: usize| (pixel as f64 + 0.5) / cell_size as f64;
        let mut bytes = Vec::new();
        for y in 0..9 * cell_size {
            for cell in Cell::all().filter(|cell| cell.row() == y / cell_size) {
                let [from, next] =
                    [0, 1].map(|x| mesh.cell(cell).blend(share(x), share(y % cell_size)));
                for (x, colour) in level.along(from, next - from).take(cell_size).enumerate() {
                    let is_seen = self.colour.contains(from.lerp(next, x as f64));
                    bytes.extend(if is_seen {
                        colour.map(|value| value as u8)
                    } else {
                        OUTSIDE_COLOUR
                    });
                }
            }
        }
        Raster { width: 9 * cell_size, height: 9 * cell_size, bytes }
    }

    /// If the grid breaks the rules, an alternative position with exactly one solution is preferred.
    fn score_cells(&self, found: &FoundGrid) -> CellScores {
        let first = CellScores::of(&self.colour, found.mesh.clone());
        if !first.is_puzzle() || !first.likeliest().has_conflict() {
            return first;
        }
        let is_proper = |alternative: &CellScores| {
            solver::solve(&alternative.likeliest()).only_solution().is_some()
        };
        found
            .alternatives()
            .map(|mesh| CellScores::of(&self.colour, mesh))
            .find(is_proper)
            .unwrap_or(first)
    }

    fn read(&self, mut scores: CellScores, cancel: &Cancel) -> Result<Scan, Cancelled> {
        scores.average_shifted_crops(&self.colour);
        Ok(Scan { recognition: Recognition::of(&scores.probabilities, cancel)?, mesh: scores.mesh })
    }

    /// Favours large, central grids: people aim at the puzzle they want, and a printed solution is
    /// smaller.
    fn prominence(&self, scores: &CellScores, grid_score: f32) -> f64 {
        let off_centre =
            (scores.mesh.outline().centre() - self.size() / 2.0).hypot() / self.size().hypot();
        scores.mesh.cell_size()
            * (1.0 - off_centre)
            * f64::from(grid_score * (1.0 - scores.expected_errors() / 30.0))
    }
}
