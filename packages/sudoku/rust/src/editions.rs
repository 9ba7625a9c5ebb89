//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};
use seedcore::latin::Candidates;

use crate::techniques::LADDER;
use crate::{generate, second};

pub const EDITIONS: grid::Editions<Candidates> = Editions(&[FIRST, SECOND]);

pub const FIRST: grid::Edition<Candidates> = Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: LADDER,
        guess_tier: 5,
        guess_weight: 900,
        level,
    },
    generate: Generator::new(|request, random, budget| {
        generate::generate(LADDER, request, random, budget)
    }),
};

const SECOND: grid::Edition<Candidates> = Edition {
    number: 2,
    variants: second::generate::variants,
    ladder: Ladder {
        rungs: second::ladder::LADDER,
        ..FIRST.ladder
    },
    generate: second::generate::GENERATOR,
};

/// Each tier has a level of its own, and the last takes in guesses.
pub fn level(grade: &Grade) -> &'static str {
    generate::LEVELS[usize::from(grade.tier) - 1]
}
