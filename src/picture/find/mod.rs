//! Finding 9 by 9 grids of lines, whatever is written in them.
//!
//! - [`seeds`] finds closed squares. One is enough, so most of the grid may be faint or broken.
//! - [`lattice`] grows a seed for as long as [`edge`] sees lines, guided by [`surface`].
//! - This file chooses the seeds, and the nine rows and columns of a lattice that are the puzzle.

mod edge;
mod lattice;
mod seeds;
mod surface;

use ndarray::Array2;

use super::mesh::{Mesh, Quad};
use super::raster::{Level, Pyramid};
use crate::cancel::{Cancel, Cancelled};
use lattice::Lattice;

/// How many cells wide a seed may be, and how many seeds of a level are tried as that.
const ATTEMPTS: [(usize, usize); 3] = [(1, 14), (3, 6), (9, 3)];
/// In the pixels of the whole picture. No digit in a smaller cell can be read.
const SMALLEST_CELL: f64 = 9.0;

/// How much less like a Sudoku than the best window another may be, and still be its rival.
const NEARLY: f32 = 0.3;
const MOST_RIVALS: usize = 3;

pub struct Found<'a> {
    pub mesh: Mesh,
    /// How much its lines are those of a Sudoku, from 0 to 1.
    pub likeness: f32,
    rivals: Vec<Lattice<'a>>,
}

impl Found<'_> {
    /// Where else it could lie, if a keypad or a table carries its lines on.
    pub fn rivals(&self) -> impl Iterator<Item = Mesh> {
        self.rivals.iter().map(|rival| best_fit(rival.clone()))
    }
}

/// Shows `accept` each grid that can be found on one level, until it has taken one in each place.
pub fn grids(
    picture: &Pyramid<1>,
    level: Level<'_, 1>,
    cancel: &Cancel,
    mut accept: impl FnMut(Found) -> bool,
) -> Result<(), Cancelled> {
    let squares = by_promise(seeds::squares(level));
    let mut taken: Vec<Quad> = Vec::new();
    for (cells, attempts) in ATTEMPTS {
        // Each lattice that came to nothing, and the width of its seed.
        let mut tried: Vec<(Quad, f64)> = Vec::new();
        for seed in &squares {
            let (centre, width) = (seed.centre(), seed.area().sqrt());
            let repeats = tried
                .iter()
                .filter(|(outline, other)| outline.contains(centre) && is_like(width, *other));
            if width < SMALLEST_CELL * cells as f64
                || repeats.count() >= 2
                || taken.iter().any(|outline| outline.contains(centre))
            {
                continue;
            }
            cancel.check()?;
            let mut lattice = Lattice::seeded(picture, seed, cells);
            lattice.grow();
            let outline = lattice.outline();
            match puzzle_in(lattice).map(|found| (found.mesh.outline(), accept(found))) {
                Some((outline, true)) => taken.push(outline),
                _ => tried.push((outline, width)),
            }
            if tried.len() >= attempts {
                break;
            }
        }
    }
    Ok(())
}

/// The grid with about these corners, bent to follow its lines.
pub fn grid_at(picture: &Pyramid<1>, outline: &Quad) -> Mesh {
    best_fit(Lattice::seeded(picture, outline, 9))
}

fn is_like(width: f64, other: f64) -> bool {
    (0.8..1.25).contains(&(width / other))
}

/// Large squares among others of their size come first.
fn by_promise(mut squares: Vec<Quad>) -> Vec<Quad> {
    const MOST: usize = 2_000;
    squares.sort_by(|a, b| b.area().total_cmp(&a.area()));
    squares.truncate(MOST);
    let places: Vec<_> =
        squares.iter().map(|square| (square.centre(), square.area().sqrt())).collect();
    squares.sort_by_cached_key(|square| {
        let (centre, width) = (square.centre(), square.area().sqrt());
        let company = places.iter().filter(|&&(other, other_width)| {
            (other - centre).hypot2() < (2.5 * width).powi(2) && is_like(width, other_width)
        });
        std::cmp::Reverse((company.count() as f64 * width) as u64)
    });
    squares
}

/// A lattice may have run on into a keypad, a table or the puzzle next to it.
fn puzzle_in(mut lattice: Lattice<'_>) -> Option<Found<'_>> {
    let [rows, columns] = lattice.size();
    if rows.min(columns) < 8 {
        return None;
    }
    lattice = lattice.settled();
    lattice.pad();
    let [along_rows, along_columns] = lattice.strengths();
    let windows = (0..=rows - 7).flat_map(|top| (0..=columns - 7).map(move |left| (top, left)));
    let judged = windows.map(|(top, left)| {
        let lines = [
            Lines::of(&lattice, &along_rows, top, left),
            Lines::of(&lattice, &along_columns, left, top),
        ];
        (lines.iter().map(Lines::score).sum::<f32>(), lines, top, left)
    });
    let mut judged: Vec<_> = judged.collect();
    judged.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (score, lines, top, left) = judged.pop()?;
    // Only its boxes tell a puzzle from the rest of a larger table, such as a 16 by 16 Sudoku.
    let has_boxes = lines.iter().all(|lines| lines.boxes > 0.1);
    let is_plain_grid = rows.min(columns) <= 11 && lines.iter().all(|lines| lines.inner >= 0.5);
    if !has_boxes && !is_plain_grid {
        return None;
    }
    let mesh = best_fit(lattice.window(top, left));
    let close = judged.iter().rev().take(MOST_RIVALS).filter(|other| other.0 > score - NEARLY);
    let rivals = close.map(|&(.., top, left)| lattice.window(top, left)).collect();
    mesh.outline().is_convex().then_some(Found { mesh, likeness: score / 2.0, rivals })
}

/// A mesh that is free to bend can always find more to lie on, so it must be clearly better.
fn best_fit(window: Lattice) -> Mesh {
    let ironed = window.ironed().settled();
    let shapes = [
        (1.0, ironed.flattened(1)),
        (0.975, ironed.flattened(2).settled()),
        (0.975, ironed),
        (0.965, window.settled()),
    ];
    let fits = shapes.map(|(allowance, shape)| (allowance * shape.fit(), shape.to_mesh()));
    fits.into_iter()
        .reduce(|best, other| if other.0 > best.0 { other } else { best })
        .expect("there are four")
        .1
}

/// How much ten parallel lines look like those of a Sudoku.
struct Lines {
    /// The share of the eight inner lines that is there.
    inner: f32,
    outer: f32,
    /// How much bolder than the thin lines the fainter box line is, as a logarithm.
    boxes: f32,
}

impl Lines {
    fn of(lattice: &Lattice, strengths: &Array2<f32>, first: usize, start: usize) -> Self {
        let mean = |line: usize, measure: &dyn Fn(f32) -> f32| {
            (start..start + 9).map(|along| measure(strengths[(first + line, along)])).sum::<f32>()
                / 9.0
        };
        let presence = |line| mean(line, &|strength| lattice.presence(strength));
        let boldness = |line| mean(line, &f32::ln_1p);
        let mut thin = [1, 2, 4, 5, 7, 8].map(boldness);
        thin.sort_by(f32::total_cmp);
        Self {
            inner: (1..9).map(presence).sum::<f32>() / 8.0,
            outer: (presence(0) + presence(9)) / 2.0,
            boxes: boldness(3).min(boldness(6)) - thin[3],
        }
    }

    fn score(&self) -> f32 {
        0.78 * self.inner + 0.08 * self.outer + 0.14 * (self.boxes / 0.6).clamp(-0.2, 1.0)
    }
}
