//! Draws a pattern, fills it, and changes digits until the level's techniques finish the puzzle.

mod fill;
mod loosen;
mod pattern;
mod tighten;

use seedcore::editions::Request;
use seedcore::{Budget, Random, Result};

use crate::count::FULL;
use crate::layout::Layout;
use crate::propagate::Propagator;
use fill::Fill;
use pattern::Style;

/// Each variant's rows and columns, with the clue border.
pub const SIZES: [(&str, usize); 5] = [
    ("10x10", 10),
    ("6x6", 6),
    ("8x8", 8),
    ("12x12", 12),
    ("16x16", 16),
];

/// By tier. Easier puzzles have shorter runs and more black cells, as printed ones do.
const STYLES: [Style; 4] = [
    Style {
        longest_run: 6,
        too_open: &[(3, 4)],
        white: (62, 74),
    },
    Style {
        longest_run: 7,
        too_open: &[(3, 4)],
        white: (64, 76),
    },
    Style {
        longest_run: 9,
        too_open: &[(3, 5), (4, 4)],
        white: (66, 80),
    },
    Style {
        longest_run: 9,
        too_open: &[(3, 5), (4, 4)],
        white: (66, 80),
    },
];

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Layout> {
    let tier = request.tier()?;
    let size = SIZES.iter().find(|(name, _)| *name == request.variant);
    let Some(&(_, side)) = size else {
        return Err(request.unsupported());
    };
    loop {
        let layout = pattern::draw(side, &STYLES[usize::from(tier) - 1], random, budget)?;
        let Some(mut fill) = Fill::new(layout, random) else {
            continue;
        };
        if !tighten::tighten(&mut fill, tier.min(FULL), random, budget)? {
            continue;
        }
        if tier == 1 || loosen::loosen(&mut fill, tier, random, budget)? {
            return Ok(fill.layout);
        }
    }
}

/// Applies the tiers up to `tier` to the sums of a fill.
fn standstill(position: &mut Propagator, fill: &Fill, tier: u8) {
    let outcome = position.start(&fill.layout, tier);
    debug_assert!(outcome.is_ok(), "the fill's own digits are a solution");
}
