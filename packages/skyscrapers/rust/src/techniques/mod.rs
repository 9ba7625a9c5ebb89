//! Edition 1's ladder. Singles and pairs come from `seedcore::latin`.

pub(crate) mod distance;
pub(crate) mod extremes;
pub(crate) mod permutations;

use seedcore::ladder::up_to;
use seedcore::latin::{hidden_single, naked_single, naked_subset};
use seedcore::{Rung, Work};

use crate::lessons;
use crate::position::Position;

pub(crate) use permutations::no_order;

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("clue 1", 1, 1, extremes::clue_1),
    Rung::new("clue n", 1, 4, extremes::clue_n),
    Rung::new("naked single", 1, 9, naked_single),
    Rung::new("hidden single", 1, 16, hidden_single),
    Rung::new("distance from the clue", 2, 25, distance::distance),
    Rung::new("naked pair", 2, 36, naked_subset::<2>),
    Rung::new("line permutations", 3, 49, permutations::line_permutations),
    Rung::new("contradiction", 4, 64, |position, work| {
        contradiction(position, work, up_to(LADDER, 3))
    }),
];

/// Squares with two candidates are tried first, as ruling one out there leads to an entry.
pub(crate) fn contradiction(
    position: &mut Position,
    work: &mut Work,
    lower: &[Rung<Position>],
) -> bool {
    // Only the coach knows the solution. A spent budget stays spent, so the ladder reports it.
    if work.coaching && lessons::suppose(position, work, lower).unwrap_or(false) {
        return true;
    }
    [true, false].into_iter().any(|two_way_only| {
        position.two_way_only = two_way_only;
        let found = seedcore::contradiction::contradiction(position, work, lower, usize::MAX);
        position.two_way_only = false;
        found
    })
}
