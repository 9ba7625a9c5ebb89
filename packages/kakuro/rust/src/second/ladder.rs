//! Edition 1's ladder, with the patterns that solving guides name.
//!
//! A full run analysis finds all that the other rungs of tier 3 do. They come first to give a
//! player something to look for, and leave the tier as strong as it was.

use seedcore::Rung;

use crate::techniques::{Candidates, LADDER as FIRST, limits, region, subsets, x_wing};

pub const LADDER: &[Rung<Candidates>] = &[
    FIRST[0],
    FIRST[1],
    FIRST[2],
    FIRST[3],
    FIRST[4],
    FIRST[5],
    Rung::new("no partner", 3, 38, limits::no_partner),
    Rung::new("naked triple", 3, 40, subsets::naked_triple),
    Rung::new("sum limits", 3, 42, limits::sum_limits),
    Rung::new("hidden pair", 3, 44, subsets::hidden_pair),
    Rung::new("hidden triple", 3, 46, subsets::hidden_triple),
    FIRST[6],
    Rung::new("sum difference", 4, 80, region::sum_difference),
    Rung::new("x-wing", 4, 90, x_wing::x_wing),
    Rung::new("linked cells", 4, 100, region::linked_cells),
    Rung {
        weight: 160,
        ..FIRST[7]
    },
];
