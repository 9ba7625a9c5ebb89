//! Draws a pattern, fills it, and changes digits until the level's techniques finish the puzzle.
//!
//! This is edition 1's generator. Edition 2 shares its fill and both its ways of changing digits.

mod fill;
mod loosen;
mod pattern;
mod tighten;

use std::rc::Rc;

use seedcore::editions::Request;
use seedcore::grid::GridGame;
use seedcore::ladder::{Mode, finishes, up_to};
use seedcore::{Budget, Random, Result, Work};

use crate::Kakuro;
use crate::count::{FULL, search};
use crate::layout::Layout;
use crate::propagate::Propagator;
use crate::techniques::{LADDER, contradiction_within};
pub(crate) use fill::Fill;
pub(crate) use loosen::loosen;
use pattern::Style;
pub(crate) use tighten::{slack, tighten};

/// Applies some techniques to the sums of a fill, in a position that it is lent.
pub(crate) trait Judge<T>: Fn(&Fill, &mut Propagator, &mut Budget) -> Result<T> {}
impl<T, F: Fn(&Fill, &mut Propagator, &mut Budget) -> Result<T>> Judge<T> for F {}

/// The most steps from an assumption to its dead end, so that a player can follow them.
const LONGEST_CONTRADICTION: usize = 12;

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
        if !tighten(&mut fill, tiers(tier.min(FULL)), random, budget)? {
            continue;
        }
        let third = fill.layout.whites.len().div_ceil(3);
        let within =
            |fill: &Fill, at: &mut _, budget: &mut Budget| is_within(tier, fill, at, budget);
        if tier == 1 || loosen(&mut fill, third, tiers(tier - 1), within, random, budget)? {
            return Ok(fill.layout);
        }
    }
}

/// Applies the tiers up to `tier` to the sums of a fill.
pub(crate) fn standstill(position: &mut Propagator, fill: &Fill, tier: u8) {
    let outcome = position.start(&fill.layout, tier);
    debug_assert!(outcome.is_ok(), "the fill's own digits are a solution");
}

fn tiers(tier: u8) -> impl Judge<()> {
    move |fill: &Fill, position: &mut Propagator, _: &mut Budget| {
        standstill(position, fill, tier);
        Ok(())
    }
}

/// Whether `tier` finishes a puzzle whose lower tiers stand still at `position`.
fn is_within(
    tier: u8,
    fill: &Fill,
    position: &mut Propagator,
    budget: &mut Budget,
) -> Result<bool> {
    if tier <= FULL {
        standstill(position, fill, tier);
        return Ok(position.surplus(&fill.layout) == 0);
    }
    // Counting is far quicker than failing to find a contradiction.
    if search(&fill.layout, position, 2, None, budget)? > 1 {
        return Ok(false);
    }
    let puzzle = Kakuro(Rc::new(fill.layout.clone()));
    let mut board = puzzle.position(&puzzle.start());
    while !finishes(up_to(LADDER, FULL), &mut board, budget)? {
        let mut work = Work::new(Mode::Quiet, budget);
        if !contradiction_within(&mut board, &mut work, LONGEST_CONTRADICTION) {
            return Ok(false);
        }
    }
    Ok(true)
}
