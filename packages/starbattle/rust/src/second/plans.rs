//! What is on offer, and the styles of regions.

use seedcore::editions::{LEVELS, Request, Variant};
use seedcore::grid::Taught;
use seedcore::{Random, Result, Rung};

use super::ladder::LADDER;
use crate::generate::Plan;

/// Each variant's name, rows and stars. Edition 1's come first.
#[rustfmt::skip]
const SIZES: [(&str, usize, usize); 15] = [
    ("8x8-1", 8, 1), ("5x5-1", 5, 1), ("6x6-1", 6, 1), ("10x10-2", 10, 2), ("14x14-3", 14, 3),
    ("7x7-1", 7, 1), ("9x9-1", 9, 1), ("10x10-1", 10, 1), ("11x11-1", 11, 1), ("12x12-1", 12, 1),
    ("9x9-2", 9, 2), ("11x11-2", 11, 2), ("12x12-2", 12, 2), ("13x13-2", 13, 2), ("14x14-2", 14, 2),
];

pub fn variants() -> Vec<Variant> {
    // Tier 3 finishes every 5x5 puzzle.
    let levels = |size| LEVELS[..if size == 5 { 3 } else { 4 }].to_vec();
    SIZES
        .iter()
        .map(|&(name, size, _)| (name, levels(size)))
        .collect()
}

/// The techniques that come quickly as a variant's hardest step. The others are too rare, or need
/// two stars a house.
pub fn teaches(variant: &str) -> Vec<Taught> {
    let is_quick = |technique: &str| match technique {
        "last cells left" | "no room" => true,
        "n regions in n lines" | "short chain" => !matches!(variant, "5x5-1" | "6x6-1"),
        "undercounting" => matches!(
            variant,
            "7x7-1" | "8x8-1" | "9x9-1" | "10x10-1" | "9x9-2" | "10x10-2" | "14x14-3"
        ),
        "region inside one line" | "two-line squeeze" | "contradiction" => {
            matches!(variant, "8x8-1" | "9x9-2" | "10x10-2")
        }
        "2x2 blocks" | "region pair" | "2x2 tiling" => matches!(variant, "9x9-2" | "10x10-2"),
        "finned count" => matches!(variant, "8x8-1" | "9x9-2"),
        "overcounting" => variant == "8x8-1",
        "line pair" => variant == "9x9-2",
        _ => false,
    };
    let rungs = LADDER.iter().filter(|rung| is_quick(rung.name));
    rungs.map(Rung::taught).collect()
}

/// A plan in a random style: from even regions to a few that dwarf the rest, and compact or winding.
pub fn draw(request: Request, random: &mut Random) -> Result<Plan> {
    let found = SIZES.iter().find(|(name, ..)| *name == request.variant);
    let &(name, size, quota) = found.ok_or_else(|| request.unsupported())?;
    let tier = request.tier()?;
    // The fewer stars a grid has for its size, the more it leans on small regions to get started.
    let sparse = if quota < 3 {
        size.saturating_sub(9) / 2
    } else {
        0
    };
    let evenness = match (tier, size) {
        (..=2, _) | (_, ..=6) => 0,
        (_, ..=8) => random.below(2),
        _ => random.below(3 - sparse),
    };
    let least_tenths = 15 + 3 * sparse * (quota - 1);
    Ok(Plan {
        name,
        size,
        quota,
        tier,
        small: [3, 5, 6][quota - 1] + evenness,
        largest: size * random.between(least_tenths, least_tenths + 13) / 10,
        tiny: [quota + sparse, 1, usize::from(size == 5), 0],
        base: Plan::base_of(tier),
        winding: random.below(2) == 0,
        uneven: random.below(4) < quota - 1,
        restless: true,
    })
}
