//! Random choices, in the words that the rest of the program thinks in.

use std::ops::Range;

pub trait Chance {
    fn within(&mut self, range: Range<f32>) -> f32;

    fn happens(&mut self, probability: f32) -> bool {
        self.within(0.0..1.0) < probability
    }

    fn about_zero(&mut self, most: f32) -> f32 {
        self.within(-most..most)
    }

    /// Close enough to the normal distribution, and much quicker.
    fn normal(&mut self) -> f32 {
        self.about_zero(1.0) + self.about_zero(1.0) + self.about_zero(1.0)
    }

    /// Zero unless `probability` comes up.
    fn sometimes(&mut self, probability: f32, range: Range<f32>) -> f32 {
        if self.happens(probability) { self.within(range) } else { 0.0 }
    }
}

impl Chance for fastrand::Rng {
    fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.f32()
    }
}
