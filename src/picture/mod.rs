//! Reading a puzzle from a photo or a screenshot. `docs/pictures.md` gives the method and its limits.
//!
//! - [`decode`] makes a file into a [`raster`].
//! - [`find`] follows the lines, and gives a [`mesh`] for each grid.
//! - [`sighting`] has [`patch`] cut the cells out, and [`network`] give the odds of what each holds.
//! - [`reading`] turns the odds into a puzzle.

mod decode;
mod find;
mod mesh;
pub mod network;
pub mod patch;
pub mod raster;
mod reading;
mod sighting;

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat};
use kurbo::Vec2;

pub use decode::Encoding;
pub use mesh::{Mesh, Quad};
pub use raster::Raster;
pub use reading::Reading;

use crate::board::Cell;
use crate::cancel::{Cancel, Cancelled};
use crate::solver;
use find::Found;
use raster::Pyramid;
use sighting::Sighting;

/// The colour of what lies beyond the edge of the picture.
const UNSEEN: [u8; 3] = [205; 3];

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("no 9×9 Sudoku was found in the picture; in the window, you can mark its corners")]
    NoGrid,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error(
        "the picture has {width}×{height} pixels, and the limit is {} million",
        decode::MOST_PIXELS / 1_000_000
    )]
    TooLarge { width: u32, height: u32 },
    #[error("{0} files cannot be read; save it as PNG, JPEG or WebP, or take a screenshot of it")]
    Foreign(&'static str),
}

pub struct Picture {
    colour: Pyramid<3>,
    grey: Pyramid<1>,
}

/// A puzzle, and where it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    pub mesh: Mesh,
    pub reading: Reading,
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
        let mut best: Option<(f64, Sighting)> = None;
        // Small levels are quick, and show the large grids, which are the ones that we prefer.
        for level in self.grey.levels() {
            let (is_second_try, mut is_clear) = (best.is_some(), false);
            find::grids(&self.grey, level, cancel, |found| {
                let (sighting, likeness) = (self.sight(&found), found.likeness);
                if !sighting.is_puzzle() {
                    return false;
                }
                let prominence = self.prominence(&sighting, likeness);
                let is_good = sighting.doubt() < 1.5 && likeness > 0.7;
                if best.as_ref().is_none_or(|(so_far, _)| prominence > *so_far) {
                    (best, is_clear) = (Some((prominence, sighting)), is_good);
                }
                is_good
            })?;
            if is_clear || is_second_try {
                break;
            }
        }
        best.map(|(_, sighting)| self.read(sighting, cancel)).transpose()
    }

    /// Reads the grid whose corners a person has marked.
    pub fn scan_within(&self, outline: &Quad, cancel: &Cancel) -> Result<Scan, Cancelled> {
        let [bent, flat] = [find::grid_at(&self.grey, outline), Mesh::flat(outline)]
            .map(|mesh| Sighting::of(&self.colour, mesh));
        self.read(if bent.doubt() <= flat.doubt() + 0.5 { bent } else { flat }, cancel)
    }

    /// The whole picture, at most `side` pixels long.
    pub fn preview(&self, side: usize) -> Raster<3> {
        let whole = self.colour.largest();
        whole.reduced(whole.width.max(whole.height).div_ceil(side))
    }

    /// The grid alone, square and upright, with `pitch` pixels to a cell.
    pub fn straightened(&self, mesh: &Mesh, pitch: usize) -> Raster<3> {
        let level = self.colour.level_for(mesh.pitch(), pitch as f64 * 0.75);
        let share = |pixel: usize| (pixel as f64 + 0.5) / pitch as f64;
        let mut bytes = Vec::new();
        for y in 0..9 * pitch {
            for cell in Cell::all().filter(|cell| cell.row() == y / pitch) {
                let [from, next] =
                    [0, 1].map(|x| mesh.cell(cell).blend(share(x), share(y % pitch)));
                for (x, colour) in level.along(from, next - from).take(pitch).enumerate() {
                    let is_seen = self.colour.contains(from.lerp(next, x as f64));
                    bytes.extend(if is_seen { colour.map(|value| value as u8) } else { UNSEEN });
                }
            }
        }
        Raster { width: 9 * pitch, height: 9 * pitch, bytes }
    }

    /// Where the lines leave it open which rows are the puzzle, the rules decide.
    fn sight(&self, found: &Found) -> Sighting {
        let first = Sighting::of(&self.colour, found.mesh.clone());
        if !first.is_puzzle() || !first.likeliest().has_conflict() {
            return first;
        }
        let is_proper =
            |rival: &Sighting| solver::solve(&rival.likeliest()).only_solution().is_some();
        found.rivals().map(|mesh| Sighting::of(&self.colour, mesh)).find(is_proper).unwrap_or(first)
    }

    fn read(&self, mut sighting: Sighting, cancel: &Cancel) -> Result<Scan, Cancelled> {
        sighting.look_again(&self.colour);
        Ok(Scan { reading: Reading::of(&sighting.odds, cancel)?, mesh: sighting.mesh })
    }

    /// People point the camera at the puzzle that they mean, and the printed solution is smaller.
    fn prominence(&self, sighting: &Sighting, likeness: f32) -> f64 {
        let off_centre =
            (sighting.mesh.outline().centre() - self.size() / 2.0).hypot() / self.size().hypot();
        sighting.mesh.pitch()
            * (1.0 - off_centre)
            * f64::from(likeness * (1.0 - sighting.doubt() / 30.0))
    }
}
