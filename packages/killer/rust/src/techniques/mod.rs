//! The ladder. Singles and subsets come from `seedcore::latin`.

pub(crate) mod combinations;
pub(crate) mod forty_five;
pub(crate) mod inside;
pub(crate) mod remainder;

use seedcore::coach::refute;
use seedcore::ladder::up_to;
use seedcore::latin::{hidden_single, hidden_subset, naked_single, naked_subset};
use seedcore::{Rung, Work};

use crate::position::Position;

/// A rung that settles the position after each deduction.
macro_rules! rung {
    ($name:expr, $tier:literal, $weight:literal, $technique:expr) => {
        Rung::new($name, $tier, $weight, |position: &mut Position, work| {
            $technique(position, work) && {
                position.settle();
                true
            }
        })
    };
}
pub(crate) use rung;

pub const LADDER: &[Rung<Position>] = &[
    rung!("naked single", 1, 1, naked_single),
    rung!("hidden single", 1, 4, hidden_single),
    rung!("cage combinations", 1, 9, combinations::combinations),
    rung!("rule of 45", 2, 16, forty_five::one_house),
    rung!("naked pair", 2, 25, naked_subset::<2>),
    rung!("cage inside a house", 2, 36, inside::inside),
    rung!(
        "rule of 45 on several houses",
        3,
        49,
        forty_five::several_houses
    ),
    rung!("hidden pair", 3, 64, hidden_subset::<2>),
    rung!("naked triple", 3, 81, naked_subset::<3>),
    rung!("contradiction", 4, 100, contradiction),
];

/// The most deductions that the coach spends on a supposition that leads straight to an entry.
const LONGEST_TAUGHT: usize = 10;

/// Tier 1 alone is tried first, as a dead end that it reaches is the easiest to follow.
fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    let teach = |tier| {
        refute::for_the_coach(position, work, up_to(LADDER, tier), LONGEST_TAUGHT).unwrap_or(false)
    };
    [1, 3].into_iter().any(teach)
        || [1, 3].into_iter().any(|tier| {
            seedcore::contradiction::contradiction(position, work, up_to(LADDER, tier), usize::MAX)
        })
}
