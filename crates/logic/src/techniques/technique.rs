//! The catalogue of techniques and their families. `docs/techniques.md` describes each entry.

use ninefold_core::bit_set;
use ninefold_language::{Message, Phrase};

/// Defines an enum whose variants each have a fixed name for programs and a translated title for
/// people.
macro_rules! named {
     ($(#[$doc:meta])* $kind:ident $prefix:literal { $($variant:ident $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {
            $($variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name used in commands, JSON and settings. It must never change.
            pub const fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

             pub fn title(self) -> Phrase {
                Phrase::Plain([$(&Message { id: concat!($prefix, $name), names: &[] },)*][self as usize])
             }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name() == name)
            }
        }
    };
}

macro_rules! techniques {
    ($($variant:ident $family:ident $name:literal,)*) => {
        named! {
            /// A way to make progress. They sort from the easiest to the hardest.
            Technique "technique-" { $($variant $name,)* }
        }

        impl Technique {
            pub const fn family(self) -> Family {
                [$(Family::$family,)*][self as usize]
            }
        }
    };
}

named! {
    /// Techniques that rest on one idea.
    Family "family-" {
        Singles "singles",
        Intersections "intersections",
        Subsets "subsets",
        Fish "fish",
        SingleDigit "single-digit",
        Wings "wings",
        Uniqueness "uniqueness",
        Colouring "colouring",
        Chains "chains",
        Als "als",
        Exotic "exotic",
        Forcing "forcing",
    }
}

// A technique's place in this list decides its level, and which step a hint prefers. `CONTRIBUTING.md` tells what
// else a new one needs.
techniques! {
    FullHouse Singles "full-house",
    HiddenSingle Singles "hidden-single",
    NakedSingle Singles "naked-single",
    Pointing Intersections "pointing",
    Claiming Intersections "claiming",
    LockedPair Subsets "locked-pair",
    NakedPair Subsets "naked-pair",
    HiddenPair Subsets "hidden-pair",
    LockedTriple Subsets "locked-triple",
    NakedTriple Subsets "naked-triple",
    HiddenTriple Subsets "hidden-triple",
    XWing Fish "x-wing",
    NakedQuad Subsets "naked-quad",
    HiddenQuad Subsets "hidden-quad",
    Swordfish Fish "swordfish",
    Skyscraper SingleDigit "skyscraper",
    TwoStringKite SingleDigit "two-string-kite",
    TurbotFish SingleDigit "turbot-fish",
    EmptyRectangle SingleDigit "empty-rectangle",
    DualTwoStringKite SingleDigit "dual-two-string-kite",
    DualEmptyRectangle SingleDigit "dual-empty-rectangle",
    XyWing Wings "xy-wing",
    XyzWing Wings "xyz-wing",
    WWing Wings "w-wing",
    UniqueRectangle1 Uniqueness "unique-rectangle-1",
    UniqueRectangle2 Uniqueness "unique-rectangle-2",
    UniqueRectangle3 Uniqueness "unique-rectangle-3",
    UniqueRectangle4 Uniqueness "unique-rectangle-4",
    UniqueRectangle5 Uniqueness "unique-rectangle-5",
    UniqueRectangle6 Uniqueness "unique-rectangle-6",
    HiddenRectangle Uniqueness "hidden-rectangle",
    AvoidableRectangle Uniqueness "avoidable-rectangle",
    BugPlusOne Uniqueness "bug-plus-1",
    UniqueLoop Uniqueness "unique-loop",
    Jellyfish Fish "jellyfish",
    FinnedXWing Fish "finned-x-wing",
    SashimiXWing Fish "sashimi-x-wing",
    RemotePair Chains "remote-pair",
    SimpleColouring Colouring "simple-colouring",
    FinnedSwordfish Fish "finned-swordfish",
    SashimiSwordfish Fish "sashimi-swordfish",
    MultiColouring Colouring "multi-colouring",
    XChain Chains "x-chain",
    WxyzWing Wings "wxyz-wing",
    XyChain Chains "xy-chain",
    FinnedJellyfish Fish "finned-jellyfish",
    SashimiJellyfish Fish "sashimi-jellyfish",
    AicLoop Chains "aic-loop",
    Aic Chains "aic",
    SueDeCoq Als "sue-de-coq",
    FrankenXWing Fish "franken-x-wing",
    FinnedFrankenXWing Fish "finned-franken-x-wing",
    GroupedAicLoop Chains "grouped-aic-loop",
    GroupedAic Chains "grouped-aic",
    AlsXz Als "als-xz",
    FrankenSwordfish Fish "franken-swordfish",
    FinnedFrankenSwordfish Fish "finned-franken-swordfish",
    AlsXyWing Als "als-xy-wing",
    AlsChain Als "als-chain",
    DeathBlossom Als "death-blossom",
    FrankenJellyfish Fish "franken-jellyfish",
    FinnedFrankenJellyfish Fish "finned-franken-jellyfish",
    AlmostPatternChain Chains "almost-pattern-chain",
    Tridagon Exotic "tridagon",
    SkLoop Exotic "sk-loop",
    Msls Exotic "msls",
    JuniorExocet Exotic "junior-exocet",
    Nishio Forcing "nishio",
    CellForcingChain Forcing "cell-forcing-chain",
    HouseForcingChain Forcing "house-forcing-chain",
    DynamicChain Forcing "dynamic-chain",
    NestedChain Forcing "nested-chain",
}

impl Technique {
    /// The technique's place in the catalogue, from 0 for singles to 1 for the hardest.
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
        static SETS: [TechniqueSet; Family::ALL.len()] = {
            let (mut sets, mut index) = ([TechniqueSet::EMPTY; _], 0);
            while index < Technique::ALL.len() {
                let technique = Technique::ALL[index];
                sets[technique.family() as usize].insert(technique);
                index += 1;
            }
            sets
        };
        SETS[self as usize]
    }
}

bit_set! {
    /// A set of techniques.
    TechniqueSet of 72 Technique in u128
}

const _: () = assert!(TechniqueSet::ALL.len() == Technique::ALL.len());

impl TechniqueSet {
    /// The techniques from `easiest` to `hardest`, with both of those.
    pub const fn between(easiest: Technique, hardest: Technique) -> Self {
        Self(Self::up_to(hardest).0 & !((1 << easiest.index()) - 1))
    }

    pub fn hardest(self) -> Option<Technique> {
        self.iter().last()
    }

    /// This technique and all the easier ones.
    pub const fn up_to(hardest: Technique) -> Self {
        Self((2 << hardest.index()) - 1)
    }

    /// The technique with this name, or else all the techniques of the family with this name.
    pub fn named(name: &str) -> Option<Self> {
        Technique::named(name).map(Self::only).or(Family::named(name).map(Family::techniques))
    }
}
