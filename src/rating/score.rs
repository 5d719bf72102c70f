use std::fmt;

/// A value on the scale, in whole tenths. It displays as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    pub const MAX: Self = Self(u8::MAX);

    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// As in JSON.
    pub fn number(self) -> f64 {
        f64::from(self.tenths()) / 10.0
    }

    pub(super) const fn plus_tenths(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
