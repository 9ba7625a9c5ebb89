//! Anneals a fill on the number of candidates that propagation leaves.

use seedcore::{Budget, Random, Result};

use super::Judge;
use super::fill::{Change, Fill};
use crate::propagate::Propagator;

/// Changes tried for each cell, judged by the sums alone, before annealing starts.
const WARM_UP: usize = 2;
/// Changes tried for each cell before the pattern is given up.
const PATIENCE: usize = 25;
/// Lower is quicker, but gives more runs with one combination than printed puzzles have.
const LOOSENESS_HEAT: usize = 5;
const SURPLUS_HEAT: usize = 3;

/// How much worse a change may be. The odds halve with every `heat` more.
pub fn slack(heat: usize, random: &mut Random) -> usize {
    random.int32().trailing_zeros() as usize * heat + random.below(heat)
}

/// Changes a square unless that loosens its runs by much, which is quick to see and spares most
/// propagations. Returns the change that takes it back.
fn nudge(fill: &mut Fill, square: usize, random: &mut Random) -> Option<Change> {
    let change = fill.propose(square, random)?;
    let before = fill.looseness(change);
    let undo = fill.apply(change);
    if fill.looseness(change) <= before + slack(LOOSENESS_HEAT, random) {
        return Some(undo);
    }
    fill.apply(undo);
    None
}

/// An open square or, three times in eight, any square of one of its runs.
fn near(open: &[usize], fill: &Fill, random: &mut Random) -> usize {
    let square = open[random.below(open.len())];
    if random.below(8) >= 3 {
        return square;
    }
    let run = fill.layout.runs[fill.layout.homes(square)[random.below(2)]];
    run.squares()
        .nth(random.below(run.len.into()))
        .unwrap_or(square)
}

/// Changes digits until the techniques of `settle` solve the puzzle, and tells whether they do.
pub fn tighten(
    fill: &mut Fill,
    settle: impl Judge<()>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    let cells = fill.layout.whites.len();
    for _ in 0..WARM_UP * cells {
        nudge(fill, fill.any_square(random), random);
    }
    let mut position = Propagator::default();
    settle(fill, &mut position, budget)?;
    let mut surplus = position.surplus(&fill.layout);
    let mut open: Vec<usize> = position.open(&fill.layout).collect();
    for _ in 0..PATIENCE * cells {
        if open.is_empty() {
            break;
        }
        budget.spend(1)?;
        let Some(undo) = nudge(fill, near(&open, fill, random), random) else {
            continue;
        };
        settle(fill, &mut position, budget)?;
        let left = position.surplus(&fill.layout);
        if left <= surplus + slack(SURPLUS_HEAT, random) {
            surplus = left;
            open.clear();
            open.extend(position.open(&fill.layout));
        } else {
            fill.apply(undo);
        }
    }
    Ok(open.is_empty())
}
