//! Labelled cells, cut from made-up pictures by the code that cuts real ones.

use fastrand::Rng;
use kurbo::Vec2;
use ninefold::internal::picture::{CellPatch, Crop, Mesh, OTHER, Pyramid, SIDE, cut, turned};

use crate::camera;
use crate::fonts::FontLibrary;
use crate::page::{MARGIN, SyntheticPage};
use crate::rng_ext::RngExt;
use crate::style::Style;

/// Patches are stored as bytes, in these parts of 1.
const QUANTISATION_STEPS: f32 = 84.0;

pub struct Sample {
    values: [i8; SIDE * SIDE],
    pub class: usize,
}

impl Sample {
    fn new(patch: &CellPatch, class: usize) -> Self {
        Self { values: patch.map(|value| (value * QUANTISATION_STEPS).round() as i8), class }
    }

    pub fn patch(&self) -> CellPatch {
        self.values.map(|value| f32::from(value) / QUANTISATION_STEPS)
    }
}

pub fn from_one_picture(library: &FontLibrary, rng: &mut Rng) -> Vec<Sample> {
    let style = Style::new(rng);
    let page = SyntheticPage::draw(&style, library, rng);
    let picture = Pyramid::new(camera::capture(&page.pixels, &style, rng));
    let mut samples = Vec::new();
    for (patch, &class) in
        cut(&picture, &mesh(&style, 0.0, rng), Crop::DEFAULT).iter().zip(&page.classes)
    {
        samples.push(if rng.with_probability(0.12) {
            rotated(patch, class, rng)
        } else {
            Sample::new(patch, class)
        });
    }
    // A crop that shows only half of a digit is labelled `OTHER`.
    if rng.with_probability(0.1) {
        let halves =
            cut(&picture, &mesh(&style, 0.47, rng), Crop::DEFAULT).into_iter().zip(page.classes);
        samples.extend(
            halves
                .filter(|(_, class)| *class != 0)
                .step_by(3)
                .map(|(patch, _)| Sample::new(&patch, OTHER)),
        );
    }
    samples
}

/// Digits that are not upright tell the reader which way to turn a picture.
fn rotated(patch: &CellPatch, class: usize, rng: &mut Rng) -> Sample {
    // Upside down, these are digits still.
    let turns = if [1, 6, 8, 9].contains(&class) { 1 + 2 * rng.u8(..2) } else { rng.u8(1..4) };
    Sample::new(
        &(0..turns).fold(*patch, |patch, _| turned(&patch)),
        if class == 0 { 0 } else { OTHER },
    )
}

/// The true mesh with the errors that finding one makes, and `offset` cells out of place.
fn mesh(style: &Style, offset: f32, rng: &mut Rng) -> Mesh {
    let error = rng.within(0.01..if style.is_print { 0.11 } else { 0.08 });
    let mut shift = [(); 2].map(|()| MARGIN + rng.plus_or_minus(0.04));
    shift[rng.usize(..2)] += if rng.bool() { offset } else { -offset };
    // An error of a whole line moves a digit, where those of single crossings would only skew it.
    let lines = [(); 2].map(|()| [(); 10].map(|()| rng.plus_or_minus(error)));
    Mesh::from_fn(|row, column| {
        let mut place = |axis: usize, line: usize| {
            f64::from(
                (line as f32 + shift[axis] + lines[axis][line] + rng.plus_or_minus(error * 0.7))
                    * style.cell_size,
            )
        };
        Vec2::new(place(0, column), place(1, row))
    })
}
