//! Edition 1's tiers 1 to 3, then the patterns of tier 4, then a contradiction.

use seedcore::Rung;

use crate::ladder::{self as first, AnyPosition, apply, rung, with_position};
use crate::position::Position;
use crate::settle::{CROSSING_OUT, TIER_ENDS, settle, settling};
use crate::techniques::{self, Notes, Technique};

/// Lists the patterns once, as rungs and as techniques for [`climb`].
macro_rules! patterns {
    ($(($name:literal, $weight:literal, $technique:ident)),* $(,)?) => {
        const PATTERNS: &[Rung<AnyPosition>] = &[$(rung!($name, 4, $weight, $technique)),*];

        fn patterns<const W: usize>() -> [Technique<W>; PATTERNS.len()] {
            [$(techniques::$technique),*]
        }
    };
}

patterns![
    ("scattered lines", 100, scattered_lines),
    ("undercounting", 110, undercounting),
    ("overcounting", 120, overcounting),
    ("fish", 130, fish),
    ("line pair", 140, line_pairs),
    ("region pair", 150, region_pairs),
    ("2x2 tiling", 160, tiling),
    ("finned count", 170, finned_count),
];

/// The rungs of tiers 1 to 3.
const LOWER: usize = CROSSING_OUT + TIER_ENDS[2];
/// The rungs below contradiction.
pub const NAMED: usize = LOWER + PATTERNS.len();

pub const LADDER: &[Rung<AnyPosition>] = &{
    let contradiction = Rung {
        weight: 250,
        ..first::LADDER[LOWER]
    };
    let (mut rungs, mut index) = ([contradiction; NAMED + 1], 0);
    while index < NAMED {
        rungs[index] = if index < LOWER {
            first::LADDER[index]
        } else {
            PATTERNS[index - LOWER]
        };
        index += 1;
    }
    rungs
};

/// Applies the ladder's first `rungs` in bulk to a puzzle that has a solution, until they stall.
pub fn climb<const W: usize>(at: &mut Position<W>, rungs: usize) {
    let mut lower = settling();
    // Settling tries the squeeze before the blocks, as it is cheaper, but the ladder after them.
    if LADDER[rungs - 1].name == "2x2 blocks" {
        lower.swap(rungs - CROSSING_OUT - 1, rungs - CROSSING_OUT);
    }
    let lower = &lower[..rungs.min(LOWER) - CROSSING_OUT];
    let patterns = &patterns()[..rungs.saturating_sub(LOWER)];
    let mut changed = at.layout.all;
    while !at.open.is_empty() {
        let settled = settle(at, lower, changed);
        debug_assert!(settled.is_ok(), "the puzzle has a solution");
        let (before, mut notes) = (at.open, Notes::new(None, at.layout.all));
        let finds = |technique: &Technique<W>| {
            let _ = technique(at, &mut notes);
            !(notes.crosses | notes.stars).is_empty()
        };
        if before.is_empty() || !patterns.iter().any(finds) {
            return;
        }
        at.open = before - notes.crosses;
        notes.stars.iter().for_each(|star| at.put_star(star));
        changed = before - at.open;
    }
}
