//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::techniques::{self, Candidates};
use crate::{generate, second};

pub const EDITIONS: grid::Editions<Candidates> = Editions(&[FIRST, SECOND]);

const FIRST: grid::Edition<Candidates> = Edition {
    number: 1,
    variants: || each_with(generate::SIZES.iter().map(|size| size.0), &LEVELS),
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 256,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(|request, random, budget| {
        Ok(generate::generate(request, random, budget)?.pack())
    }),
};

const SECOND: grid::Edition<Candidates> = Edition {
    number: 2,
    variants: second::variants,
    ladder: Ladder {
        rungs: second::LADDER,
        ..FIRST.ladder
    },
    generate: second::GENERATOR,
};
