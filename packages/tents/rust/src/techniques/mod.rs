//! The ladder. Each technique still applies after more right entries, or has nothing left to do. So the
//! rungs of a tier reach the same position in whatever order they are tried.

mod contradiction;
mod counts;
mod pairs;
mod supply;
mod trees;

use seedcore::ladder::Mode;
use seedcore::{Budget, Result, Rung, Step, Work};

use crate::line::{Spot, cell};
use crate::position::Position;
use crate::words::with_marked;
pub(crate) use contradiction::shortest;
pub(crate) use pairs::{blocks, pair_of_lines};

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("far from trees", 1, 1, trees::far_from_trees),
    Rung::new("tents never touch", 1, 1, trees::never_touch),
    Rung::new("full line", 1, 1, counts::full_line),
    Rung::new("taken tree", 1, 2, trees::taken_tree),
    Rung::new("one place", 1, 2, trees::one_place),
    Rung::new("last cells", 1, 3, counts::last_cells),
    Rung::new("starved tree", 2, 8, trees::starved_tree),
    Rung::new("tight line", 2, 10, counts::tight_line),
    Rung::new("trees in a line", 2, 16, supply::trees_in_a_line),
    Rung::new("ways to fill a line", 3, 25, counts::ways_to_fill),
    Rung::new("trees for a line", 3, 40, supply::trees_for_a_line),
    Rung::new("pair of lines", 3, 50, pairs::pairs_of_lines),
    Rung::new("contradiction", 4, 120, contradiction::contradiction),
];

/// Deduces in bulk to a standstill.
pub(crate) fn settle(
    rungs: &[Rung<Position>],
    at: &mut Position,
    budget: &mut Budget,
) -> Result<()> {
    while round(rungs, at, budget)? {}
    Ok(())
}

/// Makes all the deductions of tier 1, or else of the first rung above that has any.
pub(crate) fn round(
    rungs: &[Rung<Position>],
    at: &mut Position,
    budget: &mut Budget,
) -> Result<bool> {
    budget.spend(1)?;
    let (open, mut work) = (at.open, Work::new(Mode::Quiet, budget));
    at.in_bulk = true;
    for rung in rungs {
        if at.open == 0 || rung.tier > 1 && at.open < open {
            break;
        }
        (rung.apply)(at, &mut work);
    }
    at.in_bulk = false;
    Ok(at.open < open)
}

/// Tries a technique on each line or spot in turn. Unless it works in bulk, it stops at a deduction.
#[inline]
fn each(
    at: &mut Position,
    items: impl Iterator<Item = usize>,
    mut attempt: impl FnMut(&mut Position, usize) -> bool,
) -> bool {
    let mut progress = false;
    for item in items {
        progress |= attempt(at, item);
        if progress && !at.in_bulk {
            break;
        }
    }
    progress
}

/// [`each`] for the spots of one mask of every row.
#[inline]
fn each_spot(
    at: &mut Position,
    mask: impl Fn(&Position, usize) -> u64,
    mut attempt: impl FnMut(&mut Position, Spot) -> bool,
) -> bool {
    let rows = at.rows();
    each(at, rows, |at, row| {
        let spots = at.lines[row].spots(mask(at, row));
        each(at, spots, &mut attempt)
    })
}

/// Writes a value in those of some cells that are open, if any is. `describe` gives the reason.
#[inline]
fn conclude(
    at: &mut Position,
    work: &mut Work,
    (spots, value): (impl Iterator<Item = Spot> + Clone, u8),
    describe: impl FnOnce(&Position) -> Step,
) -> bool {
    let open = spots.clone().filter(|&spot| at.is_open(spot));
    let made = open.clone().next().is_some()
        && work.found(|| with_marked(describe(at).places(open.map(|spot| cell(spot).with(value)))));
    if made {
        spots.for_each(|spot| at.write(spot, value));
    }
    made
}
