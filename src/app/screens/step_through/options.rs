//! How the solve is found, and how fast it plays.

use crate::search::Method;

/// How the puzzle is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Logic,
    Search(Method),
}

impl Approach {
    pub const ALL: [Self; 3] =
        [Self::Logic, Self::Search(Method::Smart), Self::Search(Method::Backtracking)];

    pub fn name(self) -> &'static str {
        match self {
            Self::Logic => "Logic",
            Self::Search(method) => method.name(),
        }
    }
}

/// A notch on the scale 1, 2, 5, 10, 20, 50, … steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u8);

impl Speed {
    pub fn steps_per_second(self) -> u64 {
        [1, 2, 5][usize::from(self.0 % 3)] * 10_u64.pow(u32::from(self.0 / 3))
    }
}

/// The choices that last from one visit to Step through to the next.
#[derive(Clone, Copy, Debug)]
pub struct StepOptions {
    pub approach: Approach,
    pub heat: bool,
    /// For logic, then for the searches.
    speeds: [Speed; 2],
}

impl Default for StepOptions {
    fn default() -> Self {
        Self { approach: Approach::Logic, heat: false, speeds: [Speed(1), Speed(2)] }
    }
}

impl StepOptions {
    pub fn speed(&self) -> Speed {
        self.speeds[usize::from(self.approach != Approach::Logic)]
    }

    pub fn fastest(&self) -> Speed {
        Speed(if self.approach == Approach::Logic { 5 } else { 21 })
    }

    pub(super) fn set_speed(&mut self, notch: u8) {
        self.speeds[usize::from(self.approach != Approach::Logic)] =
            Speed(notch.min(self.fastest().0));
    }
}
