//! Edition 2: its ladder, the techniques that it adds, and its generator.

mod front;
mod generate;
mod last_towers;
mod skyline;
mod tallest;

use seedcore::Rung;
use seedcore::ladder::up_to;
use seedcore::latin::{self, hidden_subset, naked_subset};

use crate::position::Position;
use crate::techniques::{contradiction, distance, extremes, permutations};
pub use generate::{generate, teaches};

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("clue 1", 1, 1, extremes::clue_1),
    Rung::new("clue n", 1, 1, extremes::clue_n),
    Rung::new("naked single", 1, 1, latin::naked_single),
    Rung::new("hidden single", 1, 2, latin::hidden_single),
    Rung::new("opposite clues", 1, 3, tallest::opposite_clues),
    Rung::new("tallest tower", 1, 4, tallest::tall_towers::<1>),
    Rung::new("second tallest", 1, 5, tallest::tall_towers::<2>),
    Rung::new("last towers", 1, 5, last_towers::last_towers),
    Rung::new("distance from the clue", 2, 6, distance::distance),
    Rung::new("clue 2", 2, 10, front::clue_2),
    Rung::new("staircase", 2, 10, front::staircase),
    Rung::new("naked pair", 2, 12, naked_subset::<2>),
    Rung::new("hidden pair", 2, 18, hidden_subset::<2>),
    Rung::new("naked triple", 3, 25, naked_subset::<3>),
    Rung::new("hidden triple", 3, 30, hidden_subset::<3>),
    Rung::new("line permutations", 3, 36, permutations::line_permutations),
    Rung::new("x-wing", 3, 64, latin::fish::<2>),
    Rung::new("swordfish", 4, 80, latin::fish::<3>),
    Rung::new("y-wing", 4, 80, latin::y_wing),
    Rung::new("alternating chain", 4, 100, latin::alternating_chain),
    Rung::new("contradiction", 4, 120, |position, work| {
        contradiction(position, work, up_to(LADDER, 3))
    }),
];
