//! Cutting cells out as the network takes them: ink as 1 on paper as 0, whatever their colours.

use super::mesh::{Mesh, Quad};
use super::raster::{Pyramid, PyramidLevel};
use crate::board::Cell;

/// The width and height of a patch, in pixels.
pub const SIDE: usize = 32;

/// Ink fainter than this share of the grid's usual ink stays faint, so that print showing through
/// the page is not read.
const FAINT_INK_SHARE: f32 = 0.6;
/// The least contrast that is taken for the usual ink, so that an empty grid's noise stays noise.
const MIN_INK_CONTRAST: f32 = 0.08;

/// One cell's pixels, row by row.
pub type CellPatch = [f32; SIDE * SIDE];

type Colour = [f32; 3];

/// Which part of a cell a patch shows, in cells.
#[derive(Clone, Copy)]
pub struct Crop {
    pub span: f64,
    /// Across and down.
    pub shift: [f64; 2],
}

impl Crop {
    /// A little more than the cell, to keep a digit whole where the mesh is slightly off.
    pub const DEFAULT: Self = Self { span: 1.1, shift: [0.0; 2] };
}

/// A patch for each cell, in reading order.
pub fn cut(picture: &Pyramid<3>, mesh: &Mesh, crop: Crop) -> Vec<CellPatch> {
    let level = picture.level_for(mesh.cell_size() * crop.span, SIDE as f64 - 1.0);
    let (mut patches, contrasts): (Vec<CellPatch>, Vec<f32>) =
        Cell::all().map(|cell| ink(&colours(level, &mesh.cell(cell), crop))).unzip();
    let mut sorted = contrasts.clone();
    sorted.sort_by(|a, b| b.total_cmp(a));
    let usual = sorted[7].max(MIN_INK_CONTRAST);
    for (patch, contrast) in patches.iter_mut().zip(contrasts) {
        let gain = 1.0 / contrast.max(FAINT_INK_SHARE * usual);
        patch.iter_mut().for_each(|value| *value = (*value * gain).clamp(-1.5, 1.5));
    }
    patches
}

/// As [`Mesh::turned`] would have cut it.
pub fn turned(patch: &CellPatch) -> CellPatch {
    std::array::from_fn(|index| patch[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE])
}

fn colours(level: PyramidLevel<'_, 3>, cell: &Quad, Crop { span, shift }: Crop) -> Vec<Colour> {
    let share = |pixel: usize| 0.5 + span * ((pixel as f64 + 0.5) / SIDE as f64 - 0.5);
    let mut colours = Vec::with_capacity(SIDE * SIDE);
    for y in 0..SIDE {
        let [from, next] = [0, 1].map(|x| cell.blend(share(x) + shift[0], share(y) + shift[1]));
        colours.extend(level.along(from, next - from).take(SIDE));
    }
    colours
}

/// How far each pixel is from the paper's colour towards the ink's, and how far the ink itself is.
/// Both are shares of the light, so that a shadow changes neither.
fn ink(colours: &[Colour]) -> (CellPatch, f32) {
    let within = |margin: usize| {
        let rows = colours.chunks(SIDE).take(SIDE - margin).skip(margin);
        rows.map(|row| &row[margin..SIDE - margin]).collect::<Vec<_>>().concat()
    };
    let inner = within(4);
    let paper: Colour = std::array::from_fn(|channel| {
        let mut values: Vec<f32> = inner.iter().map(|colour| colour[channel]).collect();
        let middle = values.len() / 2;
        *values.select_nth_unstable_by(middle, f32::total_cmp).1
    });
    let from_paper =
        |colour: &Colour| std::array::from_fn(|channel| colour[channel] - paper[channel]);
    let dot = |a: &Colour, b: &Colour| (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / 3.0;

    // Even a thin 1 has this many pixels.
    const MIN_INK_PIXELS: usize = 12;
    let mut middle: Vec<Colour> = within(8).iter().map(from_paper).collect();
    let (inked, ..) =
        middle.select_nth_unstable_by(MIN_INK_PIXELS, |a, b| dot(b, b).total_cmp(&dot(a, a)));
    let ink: Colour = std::array::from_fn(|c| {
        inked.iter().map(|colour| colour[c]).sum::<f32>() / MIN_INK_PIXELS as f32
    });
    let distance = dot(&ink, &ink).sqrt().max(0.01);
    let light = dot(&paper, &[1.0; 3]) + dot(&ink, &[1.0; 3]).max(0.0) + 30.0;
    let patch =
        std::array::from_fn(|index| dot(&from_paper(&colours[index]), &ink) / distance / light);
    (patch, distance / light)
}
