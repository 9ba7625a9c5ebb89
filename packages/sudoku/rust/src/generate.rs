//! The variants of edition 1, and how many clues each level has.

use seedcore::editions::{Request, Variant};
use seedcore::grid::Goal;
use seedcore::latin::{Candidates, Shape};
use seedcore::{Budget, Random, Result, Rung};

use crate::Sudoku;
use crate::digging::{Order, TOP_TIER, fulfil};

/// The level of each tier, from tier 1.
pub const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "evil"];

/// The fewest and most clues of each tier, from tier 1.
pub type Bands = &'static [(usize, usize)];

pub struct Plan {
    name: &'static str,
    box_size: (usize, usize),
    symmetric: bool,
    bands: Bands,
}

pub const fn plan(
    name: &'static str,
    box_size: (usize, usize),
    symmetric: bool,
    bands: Bands,
) -> Plan {
    Plan {
        name,
        box_size,
        symmetric,
        bands,
    }
}

const NINE: Bands = &[(36, 45), (30, 35), (26, 30), (24, 27), (22, 25)];
const SIX: Bands = &[(14, 18), (11, 14), (10, 12), (10, 12), (9, 11)];
const SIXTEEN: Bands = &[(130, 150), (112, 128), (102, 114), (98, 108), (94, 104)];

const PLANS: &[Plan] = &[
    plan("9x9", (3, 3), false, NINE),
    plan("9x9-symmetric", (3, 3), true, NINE),
    plan("4x4", (2, 2), false, &[(4, 7)]),
    plan("6x6", (2, 3), false, SIX),
    plan("16x16", (4, 4), false, SIXTEEN),
];

pub fn variants() -> Vec<Variant> {
    variants_of(PLANS)
}

pub fn variants_of(plans: &[Plan]) -> Vec<Variant> {
    let variant = |plan: &Plan| (plan.name, LEVELS[..plan.bands.len()].to_vec());
    plans.iter().map(variant).collect()
}

/// What a request comes to, with its number of clues drawn. The top level has no ceiling.
pub fn order_of(
    plans: &[Plan],
    ladder: &'static [Rung<Candidates>],
    request: Request,
    random: &mut Random,
) -> Result<Order> {
    let plan = plans.iter().find(|plan| plan.name == request.variant);
    let index = LEVELS.iter().position(|&level| level == request.level);
    let choice = plan.zip(index).and_then(|(plan, index)| {
        let shape = Shape::get(plan.box_size.0, plan.box_size.1)?;
        Some((plan, shape, index as u8 + 1, *plan.bands.get(index)?))
    });
    let (plan, shape, tier, (fewest, most)) = choice.ok_or_else(|| request.unsupported())?;
    Ok(Order {
        shape,
        symmetric: plan.symmetric,
        goal: Goal::new(ladder, tier..=tier, request),
        open: tier == TOP_TIER,
        fewest,
        target: random.between(fewest, most),
    })
}

/// A puzzle that has the level asked for on this ladder.
pub fn generate(
    ladder: &'static [Rung<Candidates>],
    request: Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let order = order_of(PLANS, ladder, request, random)?;
    let (shape, [givens, _]) = (order.shape, &fulfil(order, random, budget)?);
    Ok(Sudoku { shape, givens }.pack())
}
