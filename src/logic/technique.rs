//! The catalogue. `docs/techniques.md` describes each entry.

use crate::board::bit_set;

/// Defines an enum whose variants each have a name for programs and a title for people.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal $title:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {
            $($variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// As in commands, JSON and settings. It never changes.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub const fn title(self) -> &'static str {
                [$($title,)*][self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name() == name)
            }
        }
    };
}

macro_rules! techniques {
    ($($variant:ident $family:ident $name:literal $title:literal,)*) => {
        catalogue! {
            /// A way to make progress. They sort from the easiest to the hardest.
            Technique { $($variant $name $title,)* }
        }

        impl Technique {
            pub const fn family(self) -> Family {
                [$(Family::$family,)*][self as usize]
            }
        }
    };
}

catalogue! {
    /// Techniques that rest on one idea.
    Family {
        Singles "singles" "Singles",
        Intersections "intersections" "Intersections",
        Subsets "subsets" "Subsets",
        Fish "fish" "Fish",
        SingleDigit "single-digit" "Single-digit patterns",
        Wings "wings" "Wings",
        Uniqueness "uniqueness" "Uniqueness",
        Colouring "colouring" "Colouring",
        Chains "chains" "Chains",
        Als "als" "Almost locked sets",
        Exotic "exotic" "Exotic patterns",
        Forcing "forcing" "Forcing chains",
    }
}

techniques! {
    FullHouse Singles "full-house" "Full house",
    HiddenSingle Singles "hidden-single" "Hidden single",
    NakedSingle Singles "naked-single" "Naked single",
    Pointing Intersections "pointing" "Pointing",
    Claiming Intersections "claiming" "Claiming",
    LockedPair Subsets "locked-pair" "Locked pair",
    NakedPair Subsets "naked-pair" "Naked pair",
    HiddenPair Subsets "hidden-pair" "Hidden pair",
    LockedTriple Subsets "locked-triple" "Locked triple",
    NakedTriple Subsets "naked-triple" "Naked triple",
    HiddenTriple Subsets "hidden-triple" "Hidden triple",
    XWing Fish "x-wing" "X-Wing",
    NakedQuad Subsets "naked-quad" "Naked quad",
    HiddenQuad Subsets "hidden-quad" "Hidden quad",
    Swordfish Fish "swordfish" "Swordfish",
    Skyscraper SingleDigit "skyscraper" "Skyscraper",
    TwoStringKite SingleDigit "two-string-kite" "Two-string kite",
    TurbotFish SingleDigit "turbot-fish" "Turbot fish",
    EmptyRectangle SingleDigit "empty-rectangle" "Empty rectangle",
    DualTwoStringKite SingleDigit "dual-two-string-kite" "Dual two-string kite",
    DualEmptyRectangle SingleDigit "dual-empty-rectangle" "Dual empty rectangle",
    XyWing Wings "xy-wing" "XY-Wing",
    XyzWing Wings "xyz-wing" "XYZ-Wing",
    WWing Wings "w-wing" "W-Wing",
    UniqueRectangle1 Uniqueness "unique-rectangle-1" "Unique rectangle 1",
    UniqueRectangle2 Uniqueness "unique-rectangle-2" "Unique rectangle 2",
    UniqueRectangle3 Uniqueness "unique-rectangle-3" "Unique rectangle 3",
    UniqueRectangle4 Uniqueness "unique-rectangle-4" "Unique rectangle 4",
    UniqueRectangle5 Uniqueness "unique-rectangle-5" "Unique rectangle 5",
    UniqueRectangle6 Uniqueness "unique-rectangle-6" "Unique rectangle 6",
    HiddenRectangle Uniqueness "hidden-rectangle" "Hidden rectangle",
    AvoidableRectangle Uniqueness "avoidable-rectangle" "Avoidable rectangle",
    BugPlusOne Uniqueness "bug-plus-1" "BUG+1",
    UniqueLoop Uniqueness "unique-loop" "Unique loop",
    Jellyfish Fish "jellyfish" "Jellyfish",
    FinnedXWing Fish "finned-x-wing" "Finned X-Wing",
    SashimiXWing Fish "sashimi-x-wing" "Sashimi X-Wing",
    RemotePair Chains "remote-pair" "Remote pair",
    SimpleColouring Colouring "simple-colouring" "Simple colouring",
    FinnedSwordfish Fish "finned-swordfish" "Finned Swordfish",
    SashimiSwordfish Fish "sashimi-swordfish" "Sashimi Swordfish",
    MultiColouring Colouring "multi-colouring" "Multi-colouring",
    XChain Chains "x-chain" "X-chain",
    WxyzWing Wings "wxyz-wing" "WXYZ-Wing",
    XyChain Chains "xy-chain" "XY-chain",
    FinnedJellyfish Fish "finned-jellyfish" "Finned Jellyfish",
    SashimiJellyfish Fish "sashimi-jellyfish" "Sashimi Jellyfish",
    AicLoop Chains "aic-loop" "Alternating loop",
    Aic Chains "aic" "Alternating chain",
    SueDeCoq Als "sue-de-coq" "Sue de Coq",
    FrankenXWing Fish "franken-x-wing" "Franken X-Wing",
    FinnedFrankenXWing Fish "finned-franken-x-wing" "Finned Franken X-Wing",
    GroupedAicLoop Chains "grouped-aic-loop" "Grouped loop",
    GroupedAic Chains "grouped-aic" "Grouped chain",
    AlsXz Als "als-xz" "ALS-XZ",
    FrankenSwordfish Fish "franken-swordfish" "Franken Swordfish",
    FinnedFrankenSwordfish Fish "finned-franken-swordfish" "Finned Franken Swordfish",
    AlsXyWing Als "als-xy-wing" "ALS-XY-Wing",
    AlsChain Als "als-chain" "ALS chain",
    DeathBlossom Als "death-blossom" "Death Blossom",
    FrankenJellyfish Fish "franken-jellyfish" "Franken Jellyfish",
    FinnedFrankenJellyfish Fish "finned-franken-jellyfish" "Finned Franken Jellyfish",
    AlmostPatternChain Chains "almost-pattern-chain" "Almost-pattern chain",
    Tridagon Exotic "tridagon" "Tridagon",
    SkLoop Exotic "sk-loop" "SK loop",
    Msls Exotic "msls" "Multi-sector locked set",
    JuniorExocet Exotic "junior-exocet" "Junior Exocet",
    Nishio Forcing "nishio" "Nishio",
    CellForcingChain Forcing "cell-forcing-chain" "Cell forcing chain",
    HouseForcingChain Forcing "house-forcing-chain" "House forcing chain",
    DynamicChain Forcing "dynamic-chain" "Dynamic chain",
    NestedChain Forcing "nested-chain" "Nested chain",
}

impl Technique {
    /// Its place in the catalogue, from 0 for singles to 1 for the hardest.
    pub fn hardness(self) -> f32 {
        self.index().saturating_sub(Self::NakedSingle.index()) as f32
            / (Self::NestedChain.index() - Self::NakedSingle.index()) as f32
    }

    const fn index(self) -> usize {
        self as usize
    }

    const fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }
}

impl Family {
    pub fn techniques(self) -> TechniqueSet {
        TechniqueSet::ALL.iter().filter(|technique| technique.family() == self).collect()
    }
}

bit_set! {
    /// A set of techniques.
    TechniqueSet of 72 Technique in u128
}

const _: () = assert!(TechniqueSet::ALL.len() == Technique::ALL.len());

impl TechniqueSet {
    /// This technique and all the easier ones.
    pub const fn up_to(hardest: Technique) -> Self {
        Self((2 << hardest.index()) - 1)
    }

    /// The technique with this name, or all those of the family with it.
    pub fn named(name: &str) -> Option<Self> {
        Technique::named(name).map(Self::only).or(Family::named(name).map(Family::techniques))
    }
}
