//! Makes a solvable puzzle need its level's techniques for more than a corner.

use seedcore::{Budget, Random, Result};

use super::Judge;
use super::fill::Fill;
use crate::propagate::Propagator;

/// Changes tried for each cell before the pattern is given up.
const PATIENCE: usize = 8;

/// Changes digits until the techniques of `lower` leave `wanted` cells open, and tells whether they
/// do. `is_within` must hold after each change, and is given the position that `lower` has left.
pub fn loosen(
    fill: &mut Fill,
    wanted: usize,
    lower: impl Judge<()>,
    is_within: impl Judge<bool>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    let mut position = Propagator::default();
    lower(fill, &mut position, budget)?;
    let mut reached = position.open(&fill.layout).count();
    for _ in 0..PATIENCE * fill.layout.whites.len() {
        if reached >= wanted {
            break;
        }
        budget.spend(1)?;
        let Some(change) = fill.propose(fill.any_square(random), random) else {
            continue;
        };
        let undo = fill.apply(change);
        lower(fill, &mut position, budget)?;
        let open = position.open(&fill.layout).count();
        if open >= reached && (open == 0 || is_within(fill, &mut position, budget)?) {
            reached = open;
        } else {
            fill.apply(undo);
        }
    }
    Ok(reached >= wanted)
}
