//! The order in which the finders are tried, each with the techniques that it can report.

use super::context::{FinderContext, Scope};
use super::fish::{self, FishShape};
use super::graph::LinkKinds;
use super::{
    almost_patterns, chains, colouring, cover, deadly, exocet, forcing, forks, locked_sets, nested,
    sets, singles, tridagon, two_links,
};
use crate::techniques::technique::Technique;
use crate::techniques::technique::Technique::*;

type Finder = (&'static [Technique], fn(&FinderContext));

pub const FINDER_ORDER: &[Finder] = &[
    (&[FullHouse], singles::full_houses),
    (&[HiddenSingle], singles::hidden),
    (&[NakedSingle], singles::naked),
    (&[Pointing, Claiming], cover::intersections),
    (&[LockedPair, NakedPair], |context| cover::naked(context, 2, Some(LockedPair), NakedPair)),
    (&[HiddenPair], |context| cover::hidden(context, 2, HiddenPair)),
    (&[LockedTriple, NakedTriple], |context| {
        cover::naked(context, 3, Some(LockedTriple), NakedTriple);
    }),
    (&[HiddenTriple], |context| cover::hidden(context, 3, HiddenTriple)),
    (&[XWing], |context| cover::fish(context, 2, XWing)),
    (&[NakedQuad], |context| cover::naked(context, 4, None, NakedQuad)),
    (&[HiddenQuad], |context| cover::hidden(context, 4, HiddenQuad)),
    (&[Swordfish], |context| cover::fish(context, 3, Swordfish)),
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
    (&[BugPlusOne], deadly::bug_plus_one),
    (&[UniqueLoop], deadly::loops),
    (&[Jellyfish], |context| cover::fish(context, 4, Jellyfish)),
    (&[FinnedXWing, SashimiXWing], |context| fish::find(context, 2, FishShape::Lines)),
    (&[RemotePair], chains::remote_pairs),
    (&[SimpleColouring], colouring::simple),
    (&[FinnedSwordfish, SashimiSwordfish], |context| fish::find(context, 3, FishShape::Lines)),
    (&[MultiColouring], colouring::multi),
    (&[XChain], chains::x_chains),
    (&[WxyzWing], sets::wxyz_wings),
    (&[XyChain], chains::xy_chains),
    (&[FinnedJellyfish, SashimiJellyfish], |context| fish::find(context, 4, FishShape::Lines)),
    (&[AicLoop, Aic], |context| {
        chains::alternating(context, LinkKinds::HousesAndCells, Aic, AicLoop);
    }),
    (&[SueDeCoq], sets::sue_de_coq),
    (&[FrankenXWing, FinnedFrankenXWing], |context| fish::find(context, 2, FishShape::Franken)),
    (&[GroupedAicLoop, GroupedAic], |context| {
        chains::alternating(context, LinkKinds::Grouped, GroupedAic, GroupedAicLoop);
    }),
    (&[AlsXz], sets::als_xz),
    (&[FrankenSwordfish, FinnedFrankenSwordfish], |context| {
        fish::find(context, 3, FishShape::Franken);
    }),
    (&[AlsXyWing, AlsChain], chains::als_chains),
    (&[DeathBlossom], forks::death_blossoms),
    // Grouped chains again, this time also through almost locked sets. If they were tried sooner, they
    // would take every step from ALS-XY-Wings, ALS chains and Death Blossoms.
    (&[GroupedAicLoop, GroupedAic], |context| {
        // These are as hard as ALS chains, so whoever has switched those off is not given one as the next step.
        if context.wants(AlsChain) || context.scope == Scope::Every {
            chains::alternating(context, LinkKinds::All, GroupedAic, GroupedAicLoop);
        }
    }),
    (&[FrankenJellyfish, FinnedFrankenJellyfish], |context| {
        fish::find(context, 4, FishShape::Franken);
    }),
    (&[AlmostPatternChain], almost_patterns::chains),
    (&[Tridagon], tridagon::find),
    (&[SkLoop], locked_sets::sk_loops),
    (&[Msls], locked_sets::multi_sector),
    (&[JuniorExocet], exocet::find),
    (&[Nishio], forcing::nishio),
    (&[CellForcingChain, HouseForcingChain], forks::forcing_chains),
    (&[DynamicChain], forcing::dynamic),
    (&[NestedChain], nested::find),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_finders_report_every_technique_in_the_order_of_the_catalogue() {
        let mut in_order = Vec::new();
        for &technique in FINDER_ORDER.iter().flat_map(|(techniques, _)| *techniques) {
            if !in_order.contains(&technique) {
                in_order.push(technique);
            }
        }
        assert_eq!(in_order, Technique::ALL);
    }
}
