//! Makes a solvable puzzle need its level's techniques for more than a corner.

use std::rc::Rc;

use seedcore::grid::GridGame;
use seedcore::ladder::{Mode, finishes, up_to};
use seedcore::{Budget, Random, Result, Work};

use super::fill::Fill;
use super::standstill;
use crate::Kakuro;
use crate::count::{FULL, search};
use crate::propagate::Propagator;
use crate::techniques::{LADDER, contradiction_within};

/// Changes tried for each cell before the pattern is given up.
const PATIENCE: usize = 8;
/// The most steps from an assumption to its dead end, so that a player can follow them.
const LONGEST_CONTRADICTION: usize = 12;

/// Changes digits, keeping the puzzle within `tier`, until the tiers below that leave a third of
/// the cells open. Tells whether they do.
pub fn loosen(fill: &mut Fill, tier: u8, random: &mut Random, budget: &mut Budget) -> Result<bool> {
    let cells = fill.layout.whites.len();
    let mut position = Propagator::default();
    standstill(&mut position, fill, tier - 1);
    let mut reached = position.open(&fill.layout).count();
    for _ in 0..PATIENCE * cells {
        if 3 * reached >= cells {
            break;
        }
        budget.spend(1)?;
        let Some(change) = fill.propose(fill.any_square(random), random) else {
            continue;
        };
        let undo = fill.apply(change);
        standstill(&mut position, fill, tier - 1);
        let open = position.open(&fill.layout).count();
        if open >= reached && (open == 0 || is_within(tier, fill, &mut position, budget)?) {
            reached = open;
        } else {
            fill.apply(undo);
        }
    }
    Ok(3 * reached >= cells)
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
