//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Grade, Ladder};
use seedcore::latin::Candidates;

use crate::generate;
use crate::techniques::LADDER;

pub const EDITIONS: grid::Editions<Candidates> = Editions(&[Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: LADDER,
        guess_tier: 5,
        guess_weight: 900,
        level,
    },
    generate: |request, random, budget| generate::generate(LADDER, request, random, budget),
}]);

/// Each tier has a level of its own, and the last takes in guesses.
pub fn level(grade: &Grade) -> &'static str {
    generate::LEVELS[usize::from(grade.tier) - 1]
}
