//! Edition 2's ladder and levels.
//!
//! Knowing more of the grid never hides a finding from the rungs up to the end of a level. So those
//! rungs stop in the same position whatever the order of the lines, and a level is the same for a
//! puzzle's mirror images.

use seedcore::Rung;
use seedcore::grid::{BEYOND, Grade, Ladder};

use super::suppose;
use crate::techniques::{ANCHORED, AnchoredBlock, Position};
use crate::word::Wide;

const FIRST: [Rung<Position<Wide>>; 7] = Position::LADDER;

pub const RUNGS: [Rung<Position<Wide>>; 12] = [
    FIRST[0],
    FIRST[1],
    Rung::new(
        "anchored block",
        1,
        6,
        Position::apply::<ANCHORED, AnchoredBlock>,
    ),
    FIRST[2],
    FIRST[3],
    FIRST[4],
    FIRST[5],
    FIRST[6],
    Rung::new("edge logic", 5, 100, suppose::edge_logic),
    Rung::new("two-line contradiction", 5, 144, suppose::two_lines),
    Rung::new("contradiction", 5, 196, suppose::contradiction),
    Rung::new("nested contradiction", 6, 400, suppose::nested),
];

/// Each level, and how many rungs finish its puzzles. Line analysis is needed too seldom to make a
/// level, so expert starts one rung before it.
pub const LEVEL_ENDS: [(&str, usize); 5] = [
    ("easy", 3),
    ("medium", 5),
    ("hard", 6),
    ("expert", 8),
    ("evil", RUNGS.len()),
];

pub const LADDER: Ladder<Position<Wide>> = Ladder {
    rungs: &RUNGS,
    guess_tier: 7,
    guess_weight: 900,
    level,
};

/// The level of a puzzle whose hardest step is of this rung.
pub fn level_of(rung: usize) -> &'static str {
    let found = LEVEL_ENDS.iter().find(|&&(_, end)| rung < end);
    found.map_or(BEYOND, |&(level, _)| level)
}

fn level(grade: &Grade) -> &'static str {
    let index = |&(name, _): &(&str, u32)| RUNGS.iter().take_while(|r| r.name != name).count();
    level_of(grade.uses.last().map_or(0, index))
}
