//! The ladder. No technique assumes that the puzzle has only one solution.

mod ahead;
mod basics;
pub(crate) mod contradiction;
mod counts;
mod cut_off;
mod finding;
mod patterns;
pub(crate) mod sides;
pub(crate) mod small_loop;
pub(crate) mod trips;

use seedcore::{Rung, Work};

use crate::position::Position;
pub(crate) use finding::Finding;
pub(crate) use patterns::beyond_twos;

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("finished clue", 1, 1, at_clues::<0>),
    Rung::new("line goes on", 1, 1, at_dots::<1>),
    Rung::new("dead end", 1, 2, at_dots::<2>),
    Rung::new("clue in a corner", 2, 5, at_clues::<3>),
    Rung::new("neighbouring 3s", 2, 6, at_clues::<4>),
    Rung::new("diagonal 3s", 2, 8, at_clues::<5>),
    Rung::new("line meets a clue", 2, 10, at_clues::<6>),
    Rung::new("no small loop", 2, 12, at_dots::<7>),
    Rung::new("corner counts", 3, 30, counts::corner_counts),
    Rung::new("inside and outside", 3, 40, trips::inside_and_outside),
    Rung::new("small loop ahead", 3, 45, counts::small_loop_ahead),
    Rung::new("no cut-off", 3, 55, cut_off::no_cut_off),
    Rung::new("trip past corners", 3, 70, trips::past_corners),
    Rung::new("contradiction", 4, 120, contradiction::contradiction),
];

/// Places on the ladder: of the first pattern, and of some single rungs.
pub(crate) const PATTERNS: usize = 3;
pub(crate) const THREES: usize = 4;
pub(crate) const SMALL_LOOP: usize = 7;
pub(crate) const COUNTS: usize = 8;
pub(crate) const SIDES: usize = 9;
/// How many rungs a [`Solver`](crate::solver::Solver) knows. Those above read the whole grid.
pub(crate) const QUICK: usize = 10;

/// What a technique finds at one node. At a node of another kind it finds nothing.
type Look = fn(&Position, usize) -> Option<Finding>;

/// The techniques of tiers 1 and 2, in the ladder's order.
pub(crate) const LOOKS: [Look; COUNTS] = [
    basics::finished_clue,
    basics::line_goes_on,
    basics::dead_end,
    patterns::clue_in_a_corner,
    patterns::neighbouring_threes,
    patterns::diagonal_threes,
    patterns::line_meets_a_clue,
    small_loop::look,
];

fn at_clues<const RUNG: usize>(position: &mut Position, work: &mut Work) -> bool {
    scan::<RUNG>(position.lattice.cells(), position, work)
}

fn at_dots<const RUNG: usize>(position: &mut Position, work: &mut Work) -> bool {
    scan::<RUNG>(position.lattice.dots(), position, work)
}

fn scan<const RUNG: usize>(
    nodes: impl Iterator<Item = usize>,
    position: &mut Position,
    work: &mut Work,
) -> bool {
    let mut findings = nodes.filter_map(|node| LOOKS[RUNG](position, node));
    let found = findings.find(|finding| work.found(|| finding.describe(position)));
    position.write(found.iter().flat_map(Finding::writes))
}
