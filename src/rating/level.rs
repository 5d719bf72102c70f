use std::ops::RangeInclusive;

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub(super) fn of(tenths: u8) -> Self {
        Self::ALL
            .into_iter()
            .find(|level| level.tenths().contains(&tenths))
            .unwrap_or(Self::Extreme)
    }

    pub const fn tenths(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=19,
            Self::Medium => 20..=29,
            Self::Hard => 30..=54,
            Self::Expert => 55..=82,
            Self::Extreme => 83..=u8::MAX,
        }
    }

    /// As in commands and JSON.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub const fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Extreme"][self as usize]
    }
}
