//! The ladder of edition 1. Its techniques are those of `seedcore::latin`.

use seedcore::ladder::up_to;
use seedcore::latin::{self, Candidates};
use seedcore::{Rung, Work};

pub const LADDER: &[Rung<Candidates>] = &[
    Rung::new("naked single", 1, 1, latin::naked_single),
    Rung::new("hidden single", 2, 4, latin::hidden_single),
    Rung::new("pointing pair", 2, 9, latin::pointing),
    Rung::new("box-line reduction", 3, 16, latin::box_line),
    Rung::new("naked pair", 3, 25, latin::naked_subset::<2>),
    Rung::new("hidden pair", 3, 36, latin::hidden_subset::<2>),
    Rung::new("naked triple", 3, 49, latin::naked_subset::<3>),
    Rung::new("hidden triple", 3, 64, latin::hidden_subset::<3>),
    Rung::new("x-wing", 4, 81, latin::fish::<2>),
    Rung::new("y-wing", 4, 100, latin::y_wing),
    Rung::new("swordfish", 4, 121, latin::fish::<3>),
    Rung::new("x-chain", 5, 144, latin::x_chain),
    Rung::new("xy-chain", 5, 169, latin::xy_chain),
    Rung::new("alternating chain", 5, 196, latin::alternating_chain),
    Rung::new("contradiction", 5, 225, contradiction),
];

/// Singles and locked candidates, which pay for themselves inside a search.
/// It is a copy, as a slice would bring the whole ladder into a light engine.
pub const CHEAP: &[Rung<Candidates>] = &{ *LADDER.first_chunk::<4>().unwrap() };

/// Singles alone are tried first, as a dead end that they reach is the easiest to follow.
fn contradiction(board: &mut Candidates, work: &mut Work) -> bool {
    [&LADDER[..2], up_to(LADDER, 4)]
        .into_iter()
        .any(|lower| seedcore::contradiction::contradiction(board, work, lower, usize::MAX))
}
