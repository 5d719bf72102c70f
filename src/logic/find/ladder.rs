//! The order in which the finders are tried, each with the techniques that it can report.

use super::fish::Shape;
use super::graph::Ties;
use super::hunt::Hunt;
use super::{chains, colouring, cover, deadly, fish, forcing, forks, sets, singles, two_links};
use crate::logic::technique::Technique::{self, *};

type Rung = (&'static [Technique], fn(&Hunt));

pub const RUNGS: &[Rung] = &[
    (&[FullHouse], singles::full_houses),
    (&[HiddenSingle], singles::hidden),
    (&[NakedSingle], singles::naked),
    (&[Pointing, Claiming], cover::intersections),
    (&[LockedPair, NakedPair], |hunt| cover::naked(hunt, 2, Some(LockedPair), NakedPair)),
    (&[HiddenPair], |hunt| cover::hidden(hunt, 2, HiddenPair)),
    (&[LockedTriple, NakedTriple], |hunt| cover::naked(hunt, 3, Some(LockedTriple), NakedTriple)),
    (&[HiddenTriple], |hunt| cover::hidden(hunt, 3, HiddenTriple)),
    (&[XWing], |hunt| cover::fish(hunt, 2, XWing)),
    (&[NakedQuad], |hunt| cover::naked(hunt, 4, None, NakedQuad)),
    (&[HiddenQuad], |hunt| cover::hidden(hunt, 4, HiddenQuad)),
    (&[Swordfish], |hunt| cover::fish(hunt, 3, Swordfish)),
    (
        &[
            Skyscraper,
            TwoStringKite,
            TurbotFish,
            EmptyRectangle,
            DualTwoStringKite,
            DualEmptyRectangle,
        ],
        two_links::find,
    ),
    (&[XyWing, XyzWing, WWing], forks::wings),
    (
        &[
            UniqueRectangle1,
            UniqueRectangle2,
            UniqueRectangle3,
            UniqueRectangle4,
            UniqueRectangle5,
            UniqueRectangle6,
            HiddenRectangle,
            AvoidableRectangle,
        ],
        deadly::rectangles,
    ),
    (&[BugPlusOne], deadly::grave),
    (&[UniqueLoop], deadly::loops),
    (&[Jellyfish], |hunt| cover::fish(hunt, 4, Jellyfish)),
    (&[FinnedXWing, SashimiXWing], |hunt| fish::find(hunt, 2, Shape::Lines)),
    (&[RemotePair], chains::remote_pairs),
    (&[SimpleColouring], colouring::simple),
    (&[FinnedSwordfish, SashimiSwordfish], |hunt| fish::find(hunt, 3, Shape::Lines)),
    (&[MultiColouring], colouring::multi),
    (&[XChain], chains::x_chains),
    (&[WxyzWing], sets::wxyz_wings),
    (&[XyChain], chains::xy_chains),
    (&[FinnedJellyfish, SashimiJellyfish], |hunt| fish::find(hunt, 4, Shape::Lines)),
    (&[AicLoop, Aic], |hunt| chains::alternating(hunt, Ties::Plain, Aic, AicLoop)),
    (&[SueDeCoq], sets::sue_de_coq),
    (&[FrankenXWing, FinnedFrankenXWing], |hunt| fish::find(hunt, 2, Shape::Franken)),
    (&[GroupedAicLoop, GroupedAic], |hunt| {
        chains::alternating(hunt, Ties::Grouped, GroupedAic, GroupedAicLoop);
    }),
    (&[AlsXz], sets::pairs),
    (&[FrankenSwordfish, FinnedFrankenSwordfish], |hunt| fish::find(hunt, 3, Shape::Franken)),
    (&[AlsXyWing, AlsChain], chains::of_sets),
    (&[DeathBlossom], forks::blossoms),
    // Grouped chains again, now through almost locked sets too. Any sooner, and they would take
    // every step of the three techniques above.
    (&[GroupedAicLoop, GroupedAic], |hunt| {
        chains::alternating(hunt, Ties::All, GroupedAic, GroupedAicLoop);
    }),
    (&[FrankenJellyfish, FinnedFrankenJellyfish], |hunt| fish::find(hunt, 4, Shape::Franken)),
    (&[Nishio], forcing::nishio),
    (&[CellForcingChain, HouseForcingChain], forks::forcing_chains),
    (&[DynamicChain], forcing::dynamic),
    (&[NestedChain], forcing::nested),
];
