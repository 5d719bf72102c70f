//! How one made-up puzzle looks. Lengths are in cells.

use fastrand::Rng;

use crate::rng_ext::RngExt;

/// Red, green and blue, from 0 to 1.
pub type Colour = [f32; 3];

pub struct Style {
    /// Whether it is on paper, and so will be photographed.
    pub is_print: bool,
    /// Pixels to a cell.
    pub cell_size: f32,
    pub paper: Colour,
    /// The clues' colour, and that of the player's digits.
    pub inks: [Colour; 2],
    pub shade: Colour,
    pub shaded_share: f32,
    /// The thin lines, and those around boxes.
    pub lines: [(Colour, f32); 2],
    pub digit_height: f32,
    pub digit_width: f32,
    /// How far the ink spreads, as a share of the digit's height.
    pub spread: f32,
    pub offset: [f32; 2],
    pub filled_share: f32,
    pub marked_share: f32,
    pub mark_height: f32,
    /// The share of digits that sit on a disc or in a frame.
    pub badged_share: f32,
    /// How strongly the other side of the page shows through.
    pub show_through: f32,
}

impl Style {
    pub fn new(rng: &mut Rng) -> Self {
        let is_print = rng.with_probability(0.6);
        let is_dark = rng.with_probability(if is_print { 0.04 } else { 0.4 });
        let (paper, plain) = if is_dark { (0.0..0.28, 0.75..1.0) } else { (0.82..1.0, 0.0..0.3) };
        let paper = tinted(rng.within(paper), 0.06, rng);
        let plain = tinted(rng.within(plain), 0.05, rng);
        let first = if rng.with_probability(0.25) { contrasting(paper, rng) } else { plain };
        let second = if rng.with_probability(if is_print { 0.03 } else { 0.6 }) {
            contrasting(paper, rng)
        } else {
            first
        };
        let line = if rng.with_probability(0.2) { contrasting(paper, rng) } else { plain };
        let digit_height = if rng.with_probability(0.65) {
            rng.within(0.33..0.62)
        } else {
            rng.within(0.29..0.82)
        };
        let cell_size = rng.within(17.0..52.0).max(7.5 / digit_height);
        Self {
            is_print,
            cell_size,
            paper,
            inks: [first, second],
            shade: mix(paper, contrasting(paper, rng), rng.within(0.1..0.45)),
            shaded_share: rng.within_or_zero(0.5, 0.05..0.6),
            lines: [
                (mix(paper, line, rng.within(0.08..1.3).min(1.0)), rng.within(0.01..0.05)),
                (mix(paper, line, rng.within(0.4..1.6).min(1.0)), rng.within(0.03..0.13)),
            ],
            digit_height,
            digit_width: if rng.with_probability(0.3) { rng.within(0.72..1.35) } else { 1.0 },
            spread: if is_print { rng.within(0.01..0.045) } else { 0.0 }
                + rng.within_or_zero(0.1, 0.0..0.05),
            offset: [
                rng.plus_or_minus(0.04),
                rng.plus_or_minus(0.1).clamp(digit_height / 2.0 - 0.45, 0.45 - digit_height / 2.0),
            ],
            filled_share: rng.within(0.45..0.9),
            marked_share: rng.within_or_zero(if is_print { 0.2 } else { 0.6 }, 0.3..1.0),
            mark_height: rng.within(0.12..0.25).min(0.6 * digit_height),
            badged_share: rng.within_or_zero(if is_print { 0.04 } else { 0.2 }, 0.1..0.7),
            show_through: rng.within_or_zero(if is_print { 0.6 } else { 0.0 }, 0.02..0.17),
        }
    }
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

fn tinted(grey: f32, max: f32, rng: &mut Rng) -> Colour {
    [(); 3].map(|()| (grey + rng.plus_or_minus(max)).clamp(0.0, 1.0))
}

/// Any colour that can be read on `background`.
pub fn contrasting(background: Colour, rng: &mut Rng) -> Colour {
    let brightness = |[red, green, blue]: Colour| 0.3 * red + 0.55 * green + 0.15 * blue;
    loop {
        let colour = [(); 3].map(|()| rng.f32());
        if (brightness(colour) - brightness(background)).abs() > 0.3 {
            return colour;
        }
    }
}
