//! The ladder of edition 2. Its first four tiers are those of edition 1.

use seedcore::latin::patterns::{self, finned_fish};
use seedcore::latin::{self, Candidates};
use seedcore::{Rung, Work};

use super::uniqueness;
use crate::techniques::LADDER as FIRST;

/// "unique rectangle" and "bug+1" take for granted that the puzzle has one solution. So rungs that
/// include them may finish a puzzle that has several, and must not be used within a supposition.
pub const LADDER: &[Rung<Candidates>] = &[
    FIRST[0],
    FIRST[1],
    FIRST[2],
    FIRST[3],
    FIRST[4],
    FIRST[5],
    FIRST[6],
    FIRST[7],
    FIRST[8],
    FIRST[9],
    FIRST[10],
    Rung::new("skyscraper", 5, 124, patterns::skyscraper),
    Rung::new("two-string kite", 5, 125, patterns::two_string_kite),
    Rung::new("xyz-wing", 5, 127, patterns::xyz_wing),
    Rung::new("w-wing", 5, 128, patterns::w_wing),
    Rung::new("unique rectangle", 5, 130, uniqueness::unique_rectangle),
    Rung::new("bug+1", 5, 131, uniqueness::bug_plus_one),
    Rung::new("naked quad", 5, 133, latin::naked_subset::<4>),
    Rung::new("hidden quad", 5, 134, latin::hidden_subset::<4>),
    Rung::new("jellyfish", 5, 136, latin::fish::<4>),
    Rung::new("finned x-wing", 5, 137, finned_fish::<2>),
    Rung::new("colouring", 5, 139, patterns::colouring),
    Rung::new("finned swordfish", 5, 140, finned_fish::<3>),
    Rung::new("finned jellyfish", 5, 142, finned_fish::<4>),
    X_CHAIN,
    XY_CHAIN,
    ALTERNATING_CHAIN,
    Rung::new("almost locked sets", 5, 205, patterns::almost_locked_sets),
    Rung::new("forcing chain", 5, 215, patterns::forcing_chain),
    CONTRADICTION,
    Rung::new("nested contradiction", 5, 450, nested_contradiction),
];

const X_CHAIN: Rung<Candidates> = FIRST[11];
const XY_CHAIN: Rung<Candidates> = FIRST[12];
const ALTERNATING_CHAIN: Rung<Candidates> = FIRST[13];
const CONTRADICTION: Rung<Candidates> = FIRST[14];

const SINGLES: &[Rung<Candidates>] = FIRST.split_at(2).0;

fn nested_contradiction(board: &mut Candidates, work: &mut Work) -> bool {
    let inner = Rung {
        apply: |board, work| patterns::inner_contradiction(board, work, SINGLES),
        ..CONTRADICTION
    };
    patterns::nested_contradiction(board, work, &[SINGLES[0], SINGLES[1], inner])
}
