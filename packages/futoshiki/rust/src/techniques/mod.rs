//! The ladder. Singles, subsets and the X-wing come from `seedcore::latin`.

mod chain;
mod ends;
mod fork;
mod side;

use seedcore::bits::size;
use seedcore::contradiction::contradiction_among;
use seedcore::ladder::up_to;
use seedcore::latin::{self, Square};
use seedcore::{Deduce, Rung, Work};

use crate::position::Position;
pub(crate) use side::Towards;

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("naked single", 1, 1, latin::naked_single),
    Rung::new("hidden single", 1, 2, latin::hidden_single),
    Rung::new("ends of a sign", 1, 2, ends::ends),
    Rung::new("chain of signs", 2, 6, chain::chain),
    Rung::new("naked pair", 2, 12, latin::naked_subset::<2>),
    Rung::new("hidden pair", 2, 18, latin::hidden_subset::<2>),
    Rung::new("fork of signs", 3, 25, fork::fork),
    Rung::new("naked triple", 3, 36, latin::naked_subset::<3>),
    Rung::new("hidden triple", 3, 49, latin::hidden_subset::<3>),
    Rung::new("x-wing", 3, 64, latin::fish::<2>),
    Rung::new("contradiction", 4, 120, contradiction),
];

/// Singles and signs, which pay for themselves inside a search.
pub const CHEAP: &[Rung<Position>] = LADDER.split_at(4).0;

/// The most steps from a supposition to its dead end in a generated puzzle.
const SHORT: usize = 8;

/// What a player tries first: a square with two candidates, of which one soon fails.
pub fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
    let (candidates, shape) = (&position.candidates, position.candidates.shape);
    let is_two_way = |&square: &Square| size(candidates.options(square)) == 2;
    let marks = candidates.marks(shape.squares().filter(is_two_way), shape.all);
    contradiction_among(position, work, CHEAP, SHORT, marks)
}

fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    short_contradiction(position, work) || {
        let marks = position.open_marks();
        contradiction_among(position, work, up_to(LADDER, 3), usize::MAX, marks)
    }
}
