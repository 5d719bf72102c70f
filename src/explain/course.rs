//! What there is to learn, and in which order.

use crate::board::{Position, Sheet, Source};
use crate::logic::Technique::{self, *};

/// What a lesson and its exercises are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Rules,
    Candidates,
    Technique(Technique),
}

pub struct Chapter {
    pub title: &'static str,
    /// Each with its name inside a sentence.
    parts: &'static [(Topic, &'static str)],
}

pub const COURSE: [Chapter; 4] = [
    Chapter {
        title: "First steps",
        parts: &[
            (Topic::Rules, "the last empty cell of a row, column or box"),
            (Topic::Technique(HiddenSingle), "hidden singles"),
            (Topic::Technique(NakedSingle), "naked singles"),
            (Topic::Candidates, "candidates"),
        ],
    },
    Chapter {
        title: "Ruling candidates out",
        parts: &[
            (Topic::Technique(Pointing), "pointing"),
            (Topic::Technique(Claiming), "claiming"),
            (Topic::Technique(NakedPair), "naked pairs"),
            (Topic::Technique(HiddenPair), "hidden pairs"),
            (Topic::Technique(NakedTriple), "naked triples"),
            (Topic::Technique(HiddenTriple), "hidden triples"),
        ],
    },
    Chapter {
        title: "Patterns across the board",
        parts: &[
            (Topic::Technique(XWing), "X-Wings"),
            (Topic::Technique(Skyscraper), "skyscrapers"),
            (Topic::Technique(TwoStringKite), "two-string kites"),
            (Topic::Technique(XyWing), "XY-Wings"),
            (Topic::Technique(WWing), "W-Wings"),
            (Topic::Technique(UniqueRectangle1), "unique rectangles"),
        ],
    },
    Chapter {
        title: "Chains",
        parts: &[
            (Topic::Technique(SimpleColouring), "simple colouring"),
            (Topic::Technique(XChain), "X-chains"),
            (Topic::Technique(XyChain), "XY-chains"),
            (Topic::Technique(Aic), "alternating chains"),
        ],
    },
];

impl Chapter {
    pub fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        self.parts.iter().map(|&(topic, _)| topic)
    }
}

impl Topic {
    /// Those of the course, in its order.
    pub fn in_course() -> impl Iterator<Item = Self> {
        COURSE.iter().flat_map(Chapter::topics)
    }

    /// The lesson that a step of this technique calls for.
    pub fn teaching(technique: Technique) -> Self {
        match technique {
            FullHouse => Self::Rules,
            LockedPair => Self::Technique(NakedPair),
            LockedTriple => Self::Technique(NakedTriple),
            other => Self::Technique(other),
        }
    }

    /// What its example and its exercises are solved by.
    pub fn technique(self) -> Technique {
        match self {
            Self::Rules => FullHouse,
            Self::Candidates => NakedSingle,
            Self::Technique(technique) => technique,
        }
    }

    /// A position as a player who has come this far would have it.
    pub fn board(self, position: &Position) -> Sheet {
        let mut sheet = position.to_sheet_by(Source::Player);
        if self == Self::Candidates || self.technique() > NakedSingle {
            position.write_candidates(&mut sheet, position.empty_cells());
        }
        sheet
    }

    /// As it is stored. It never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Candidates => "candidates",
            Self::Technique(technique) => technique.name(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Rules => "The rules",
            Self::Candidates => "Candidates",
            Self::Technique(technique) => technique.title(),
        }
    }

    /// As in "a hint for hidden pairs".
    pub fn in_sentence(self) -> &'static str {
        let mut parts = COURSE.iter().flat_map(|chapter| chapter.parts);
        parts.find(|(topic, _)| *topic == self).map_or(self.title(), |(_, name)| name)
    }
}
