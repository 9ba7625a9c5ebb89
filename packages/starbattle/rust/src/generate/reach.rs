//! How far the tiers get, by [`settle`] rather than a step at a time.

use std::rc::Rc;

use seedcore::{Budget, Result};

use super::Plan;
use crate::layout::{Cells, Layout};
use crate::position::Position;
use crate::settle::{TIER_ENDS, settle, settling, suppose_cross, suppose_star};

/// How hard a draft is to become.
pub trait Aim<const W: usize> {
    /// The slope: ever more techniques, of which even the last must stall.
    fn stages(&self) -> &[usize];
    /// Applies the techniques of a stage to a standstill.
    fn advance(&self, at: &mut Position<W>, stage: usize);
    /// Whether the techniques that are allowed lead from the last stall to `stars`.
    fn finishes(&self, at: Position<W>, stars: Cells<W>, budget: &mut Budget) -> Result<bool>;
}

impl<const W: usize> Aim<W> for Plan {
    fn stages(&self) -> &[usize] {
        match self.tier {
            2 => &[TIER_ENDS[0]],
            3 => &[TIER_ENDS[0], TIER_ENDS[1]],
            _ => &[
                TIER_ENDS[1],
                TIER_ENDS[1] + 1,
                TIER_ENDS[2] - 1,
                TIER_ENDS[2],
            ],
        }
    }

    fn advance(&self, at: &mut Position<W>, stage: usize) {
        advance(at, stage);
    }

    fn finishes(&self, at: Position<W>, stars: Cells<W>, budget: &mut Budget) -> Result<bool> {
        finishes(at, self.tier, stars, budget)
    }
}

/// Applies the first `count` techniques to a standstill.
pub fn advance<const W: usize>(at: &mut Position<W>, count: usize) {
    if !at.open.is_empty() {
        let everything = at.layout.all;
        let settled = settle(at, &settling()[..count], everything);
        debug_assert!(settled.is_ok(), "the puzzle has a solution");
    }
}

/// Where the ladder up to tier 1, 2 or 3 stalls on a puzzle that has a solution.
pub fn stall<const W: usize>(layout: &Rc<Layout<W>>, tier: u8) -> Position<W> {
    let mut at = Position::new(layout.clone());
    advance(&mut at, TIER_ENDS[usize::from(tier) - 1]);
    at
}

/// Whether a tier leads from a stall to `stars`. Tier 4 asks more than the ladder does: it only
/// supposes stars, and follows tiers 1 and 2, so that no player needs a deeper contradiction.
pub fn finishes<const W: usize>(
    mut at: Position<W>,
    tier: u8,
    stars: Cells<W>,
    budget: &mut Budget,
) -> Result<bool> {
    if tier < 4 {
        advance(&mut at, TIER_ENDS[usize::from(tier) - 1]);
    } else {
        while (0..2).any(|lower| refute_stars(&mut at, stars, TIER_ENDS[lower])) {
            budget.spend(at.open.len() as u64)?;
            advance(&mut at, TIER_ENDS[2]);
        }
    }
    Ok(at.open.is_empty())
}

/// Crosses out the cells in which a star leads the first `count` techniques to a dead end.
fn refute_stars<const W: usize>(at: &mut Position<W>, stars: Cells<W>, count: usize) -> bool {
    let (techniques, before) = (settling(), at.open);
    for cell in (before - stars).iter() {
        if at.open.contains(cell)
            && suppose_star(&mut at.clone(), &techniques[..count], cell).is_err()
        {
            let settled = suppose_cross(at, &techniques[..TIER_ENDS[1]], cell);
            debug_assert!(settled.is_ok(), "the puzzle has a solution");
        }
    }
    at.open != before
}
