//! What is on offer, and the region sizes of each variant.

use seedcore::Result;
use seedcore::editions::{LEVELS, Request, Variant};

use crate::layout::Layout;
use crate::settle::TIER_ENDS;

#[derive(Clone, Copy)]
pub struct Plan {
    pub name: &'static str,
    pub size: usize,
    pub quota: usize,
    /// In [`PLANS`] the highest tier on offer, and otherwise the one asked for.
    pub tier: u8,
    /// A region with fewer cells is tiny.
    pub small: usize,
    pub largest: usize,
    /// How many tiny regions each tier may have. Tier 1 cannot start without one.
    pub tiny: [usize; 4],
    /// How many of the settling techniques finish a first draft. Every level starts as an easy or a
    /// medium puzzle, as those tiers are the quickest to run.
    pub base: usize,
    /// Whether regions grow as corridors instead of as blobs.
    pub winding: bool,
    /// Whether a few regions grow towards the largest size, and the rest stay below the average.
    pub uneven: bool,
    /// Whether a draft that is stuck may tunnel into a region, or take another answer. Grids with few
    /// stars for their size seldom come to one solution without that.
    pub restless: bool,
}

/// What the variants of edition 1 share.
const USUAL: Plan = Plan {
    name: "",
    size: 0,
    quota: 1,
    tier: 4,
    small: 3,
    largest: 0,
    tiny: [0; 4],
    base: TIER_ENDS[1],
    winding: false,
    uneven: false,
    restless: false,
};

#[rustfmt::skip]
const PLANS: [Plan; 5] = [
    Plan { name: "8x8-1", size: 8, quota: 1, tier: 4, small: 3, largest: 16, tiny: [1, 1, 0, 0], ..USUAL },
    Plan { name: "5x5-1", size: 5, quota: 1, tier: 3, small: 3, largest: 10, tiny: [1, 1, 1, 0], ..USUAL },
    Plan { name: "6x6-1", size: 6, quota: 1, tier: 4, small: 3, largest: 12, tiny: [1, 1, 0, 0], ..USUAL },
    Plan { name: "10x10-2", size: 10, quota: 2, tier: 4, small: 5, largest: 20, tiny: [2, 1, 0, 0], ..USUAL },
    Plan { name: "14x14-3", size: 14, quota: 3, tier: 4, small: 8, largest: 30, tiny: [3, 2, 0, 0], ..USUAL },
];

pub fn variants() -> Vec<Variant> {
    let levels = |plan: &Plan| LEVELS[..usize::from(plan.tier)].to_vec();
    PLANS.iter().map(|plan| (plan.name, levels(plan))).collect()
}

impl Plan {
    pub fn of(request: Request) -> Result<Self> {
        let tier = request.tier()?;
        let mut plans = PLANS.iter();
        match plans.find(|plan| plan.name == request.variant && tier <= plan.tier) {
            Some(&plan) => Ok(Self {
                tier,
                base: Self::base_of(tier),
                ..plan
            }),
            None => Err(request.unsupported()),
        }
    }

    /// The usual [`Self::base`] of a tier.
    pub fn base_of(tier: u8) -> usize {
        TIER_ENDS[usize::from(tier.min(2)) - 1]
    }

    /// The fewest cells that the tier below must leave open, so that a puzzle does not owe its
    /// level to one step at the very end.
    pub fn least_left(&self) -> usize {
        self.size * self.size / 4
    }

    /// Whether the regions have sizes that this plan accepts.
    pub fn allows<const W: usize>(&self, layout: &Layout<W>) -> bool {
        let (mut tiny, mut largest) = (0, 0);
        for size in layout.regions().map(|region| layout.houses[region].len()) {
            tiny += usize::from(size < self.small);
            largest = largest.max(size);
            if size == 1 && self.tier > 1 {
                return false;
            }
        }
        tiny <= self.tiny[usize::from(self.tier) - 1] && largest <= self.largest
    }
}
