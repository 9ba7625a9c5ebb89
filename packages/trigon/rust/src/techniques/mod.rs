//! The ladder.

mod only_combination;
pub mod pencil;
mod shared_edge;
mod within_sum;

use seedcore::Rung;

use crate::position::Position;

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("only combination", 1, 1, only_combination::apply),
    Rung::new("shared edge", 2, 4, shared_edge::apply),
    Rung::new("only place", 3, 9, within_sum::only_place),
    Rung::new("subset in a sum", 3, 16, within_sum::subset),
    Rung::new("pencilled step", 4, 25, pencil::apply),
];

/// The same ladder with its first rung in two halves, so that one of them only writes digits.
pub const WRITING_FIRST: &[Rung<Position>] = &[
    Rung {
        apply: only_combination::write,
        ..LADDER[0]
    },
    Rung {
        apply: only_combination::cross_off,
        ..LADDER[0]
    },
    LADDER[1],
    LADDER[2],
    LADDER[3],
    LADDER[4],
];
