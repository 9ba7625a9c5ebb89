//! The ladder.
//!
//! From the sandwich up, a technique settles only contested cells. A circle on any other would shade
//! nothing, so it would lengthen a solve and could raise a level that the player never meets.

mod contradiction;
mod corner;
mod cut_off;
mod links;
mod pairs;

use seedcore::{Deduce, Mark, Rung, Step, Work};

use crate::position::Position;
pub(crate) use contradiction::short_contradiction;
pub(crate) use pairs::twins_round;

const BESIDE: Rung<Position> = Rung::new("beside a shaded cell", 1, 1, links::beside);
const TWIN: Rung<Position> = Rung::new("twin of a white cell", 1, 2, links::twin);
const CUT_OFF: Rung<Position> = Rung::new("no cut-off", 3, 20, cut_off::cut_off);

pub const LADDER: &[Rung<Position>] = &[
    BESIDE,
    TWIN,
    Rung::new("sandwich", 1, 3, pairs::sandwich),
    Rung::new("pair and a third", 2, 8, pairs::pair_and_third),
    Rung::new("corner", 2, 12, corner::corner),
    CUT_OFF,
    Rung::new("twins at a wall", 3, 35, cut_off::twins_at_wall),
    Rung::new("pairs of pairs", 3, 45, pairs::pairs_of_pairs),
    Rung::new("contradiction", 4, 120, contradiction::contradiction),
];

/// Makes the first deduction that `find` reports for a contested cell, which then takes `value`.
#[inline]
fn settle<Found>(
    position: &mut Position,
    work: &mut Work,
    value: u8,
    find: impl Fn(&Position, seedcore::Cell) -> Option<Found>,
    describe: impl Fn(&Position, Mark, Found) -> Step,
) -> bool {
    let settled = position.find_contested(|cell| {
        let mark = cell.with(value);
        find(position, cell).is_some_and(|found| {
            work.found(|| describe(position, mark, found).places([mark]).needs([]))
        })
    });
    settled
        .inspect(|cell| position.place(cell.with(value)))
        .is_some()
}
