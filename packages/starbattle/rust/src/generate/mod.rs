//! Places stars, grows regions round them, and moves the borders until the puzzle has its level.
//!
//! The result depends only on the stream and on facts: where techniques stall, and whether a
//! position has one solution.

mod borders;
mod draft;
mod plans;
mod reach;
mod sketch;

use std::rc::Rc;

use seedcore::editions::Request;
use seedcore::{Budget, Random, Result};

pub use plans::variants;
pub use reach::stall;

use crate::layout::Layout;
pub(crate) use draft::Draft;
pub(crate) use plans::Plan;
pub(crate) use reach::{Aim, finishes};

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let plan = Plan::of(request)?;
    match plan.size {
        ..=8 => search::<1>(&plan, random, budget),
        9..=11 => search::<2>(&plan, random, budget),
        _ => search::<4>(&plan, random, budget),
    }
}

/// A grid whose regions are its rows.
pub(crate) fn blank<const W: usize>(plan: &Plan) -> Rc<Layout<W>> {
    let rows: Vec<u8> = (0..plan.size.pow(2))
        .map(|i| (i / plan.size) as u8)
        .collect();
    Rc::new(Layout::new(plan.size, plan.quota, &rows))
}

/// A draft that gets stuck is dropped early, which keeps the slowest seeds near the median.
fn search<const W: usize>(
    plan: &Plan,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let blank = blank::<W>(plan);
    loop {
        let mut draft = Draft::sketch(plan, &blank, random, budget)?;
        if draft.ease(random, budget)? {
            draft.polish(random, budget)?;
            if plan.tier == 1 || draft.harden(plan, random, budget)? {
                return Ok(pack(&draft.layout));
            }
        }
    }
}

/// Regions are numbered in the order in which reading meets them.
pub(crate) fn pack<const W: usize>(layout: &Layout<W>) -> Vec<u8> {
    let mut order: Vec<usize> = layout.regions().collect();
    order.sort_by_key(|&region| layout.houses[region].first());
    let number = |cell| {
        order
            .iter()
            .take_while(|&&r| r != layout.homes(cell)[2])
            .count() as u8
    };
    let head = [layout.size as u8, layout.quota as u8];
    head.into_iter()
        .chain(layout.all.iter().map(number))
        .collect()
}
