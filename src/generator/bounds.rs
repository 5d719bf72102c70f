//! Inclusive ranges as people write them.

use std::fmt;
use std::str::FromStr;

use crate::rating::{Level, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds<T> {
    pub min: T,
    pub max: T,
}

impl<T: Copy + Ord> Bounds<T> {
    pub fn contains(self, value: T) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn nearest(self, value: T) -> T {
        value.clamp(self.min, self.max)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        (min <= max).then_some(Self { min, max })
    }
}

impl From<Level> for Bounds<Score> {
    fn from(level: Level) -> Self {
        let (min, max) = level.scores().into_inner();
        Self { min, max }
    }
}

/// What bounds can be set on.
pub trait Quantity: Copy + Ord + FromStr + fmt::Display {
    const MAX: Self;
    /// What one looks like, for a message.
    const EXAMPLES: &str;
}

impl Quantity for usize {
    const MAX: Self = 81;
    const EXAMPLES: &str = "a number up to 81, such as 26, or a range such as 24-28";
}

impl Quantity for Score {
    const MAX: Self = Self::from_tenths(119);
    const EXAMPLES: &str = "a rating up to 11.9, such as 7.2, or a range such as 9.0-9.5";
}

impl<T: Quantity> FromStr for Bounds<T> {
    type Err = String;

    /// `26`, `24-28`, or with no upper bound `24+`.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().replace(['–', '—', '+'], "-").replace("to", "-");
        let (min, max) = text.split_once('-').unwrap_or((&text, &text));
        let read = |end: &str| end.trim().parse::<T>().ok();
        // A generous upper bound is only a way of setting none.
        let max = if max.is_empty() { Some(T::MAX) } else { read(max).map(|max| max.min(T::MAX)) };
        match read(min).filter(|&min| min <= T::MAX).zip(max) {
            Some((min, max)) if min <= max => Ok(Self { min, max }),
            Some((min, max)) => Err(format!("the lower end comes first, as in {max}-{min}")),
            None => Err(format!("expected {}", T::EXAMPLES)),
        }
    }
}

impl<T: fmt::Display + PartialEq> fmt::Display for Bounds<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.min == self.max {
            true => self.min.fmt(f),
            false => write!(f, "{} to {}", self.min, self.max),
        }
    }
}
