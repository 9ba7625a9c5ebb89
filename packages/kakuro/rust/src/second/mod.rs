//! Edition 2: any size, layouts like published ones, and puzzles that keep the limits on fairness.

mod generate;
mod ladder;
mod pattern;

use seedcore::Rung;
use seedcore::editions::{LEVELS, Variant, each_with, size_in};
use seedcore::grid::{Generator, Taught};

pub use ladder::LADDER;

pub const GENERATOR: Generator = Generator {
    make: |request, random, budget| Ok(generate::generate(request, random, budget)?.pack()),
    sizes: "any WxH with sides from 6 to 50 and at most 1,500 cells",
    levels: |variant| {
        if is_made(variant) {
            LEVELS.to_vec()
        } else {
            Vec::new()
        }
    },
    teaches,
};

/// The longest side, with the clue border.
const LONGEST_SIDE: usize = 50;

pub fn variants() -> Vec<Variant> {
    let squares = crate::generate::SIZES.iter().map(|size| size.0);
    each_with(squares.chain(["12x10"]), &LEVELS)
}

fn is_made(variant: &str) -> bool {
    let fits = |side| (6..=LONGEST_SIDE).contains(&side);
    size_in(variant).is_some_and(|(w, h)| fits(w) && fits(h) && w * h <= 1500)
}

fn teaches(variant: &str) -> Vec<Taught> {
    // Unique sums never fill a run's last cell, and the next two rungs seldom finish a large grid.
    let simplest = match variant {
        "6x6" | "8x8" | "10x10" => 1,
        "12x10" | "12x12" => 3,
        _ => LADDER.len(),
    };
    let rungs = LADDER[simplest..].iter();
    rungs.map(Rung::taught).collect()
}
