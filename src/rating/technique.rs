use super::{Rating, Score};

/// A technique as the scale defines it, which is not always as `logic` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScaleTechnique {
    /// The grid is already full.
    NoneNeeded,
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    BivalueUniversalGrave,
    AlignedPairExclusion,
    XChain,
    XyCycle,
    AlternatingChain,
    AlignedTripleExclusion,
    Nishio,
    CellForcingChain,
    HouseForcingChain,
    DynamicChain,
    DynamicChainWithPatterns,
    NestedChain,
    /// The scale's techniques cannot finish the puzzle.
    BeyondScale,
}

impl ScaleTechnique {
    pub const fn title(self) -> &'static str {
        self.base_tenths_and_title().1
    }

    /// The score of its simplest form. Size or length may add to it.
    pub(super) const fn base_score(self) -> Score {
        Score::from_tenths(self.base_tenths_and_title().0)
    }

    pub(super) const fn base_rating(self) -> Rating {
        Rating { score: self.base_score(), technique: self }
    }

    const fn base_tenths_and_title(self) -> (u8, &'static str) {
        match self {
            Self::NoneNeeded => (0, "None"),
            Self::FullHouse => (10, "Full house"),
            Self::HiddenSingle => (12, "Hidden single"),
            Self::DirectPointing => (17, "Direct pointing"),
            Self::DirectClaiming => (19, "Direct claiming"),
            Self::DirectHiddenPair => (20, "Direct hidden pair"),
            Self::NakedSingle => (23, "Naked single"),
            Self::DirectHiddenTriple => (25, "Direct hidden triple"),
            Self::Pointing => (26, "Pointing"),
            Self::Claiming => (28, "Claiming"),
            Self::NakedPair => (30, "Naked pair"),
            Self::XWing => (32, "X-Wing"),
            Self::HiddenPair => (34, "Hidden pair"),
            Self::NakedTriple => (36, "Naked triple"),
            Self::Swordfish => (38, "Swordfish"),
            Self::HiddenTriple => (40, "Hidden triple"),
            Self::XyWing => (42, "XY-Wing"),
            Self::XyzWing => (44, "XYZ-Wing"),
            Self::UniqueRectangle => (45, "Unique rectangle"),
            Self::UniqueLoop => (46, "Unique loop"),
            Self::NakedQuad => (50, "Naked quad"),
            Self::Jellyfish => (52, "Jellyfish"),
            Self::HiddenQuad => (54, "Hidden quad"),
            Self::BivalueUniversalGrave => (56, "Bivalue universal grave"),
            Self::AlignedPairExclusion => (62, "Aligned pair exclusion"),
            Self::XChain => (65, "X-chain"),
            Self::XyCycle => (65, "XY-cycle"),
            Self::AlternatingChain => (70, "Alternating chain"),
            Self::AlignedTripleExclusion => (75, "Aligned triple exclusion"),
            Self::Nishio => (75, "Nishio"),
            Self::CellForcingChain => (80, "Cell forcing chain"),
            Self::HouseForcingChain => (80, "House forcing chain"),
            Self::DynamicChain => (85, "Dynamic chain"),
            Self::DynamicChainWithPatterns => (90, "Dynamic chain with patterns"),
            Self::NestedChain => (95, "Nested chain"),
            Self::BeyondScale => (200, "Beyond the scale"),
        }
    }
}
