//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::position::Position;
use crate::{generate, second, techniques};

const FIRST: grid::Edition<Position> = Edition {
    number: 1,
    variants: || each_with(generate::PLANS.iter().map(|plan| plan.name), &LEVELS),
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(|request, random, budget| {
        Ok(generate::generate(request, random, budget)?.pack())
    }),
};

const SECOND: grid::Edition<Position> = Edition {
    number: 2,
    variants: || {
        each_with(
            second::generate::PLANS.iter().map(|plan| plan.name),
            &LEVELS,
        )
    },
    ladder: Ladder {
        rungs: second::ladder::LADDER,
        ..FIRST.ladder
    },
    generate: Generator {
        teaches: second::generate::teaches,
        ..Generator::new(|request, random, budget| {
            Ok(second::generate::generate(request, random, budget)?.pack())
        })
    },
};

pub const EDITIONS: grid::Editions<Position> = Editions(&[FIRST, SECOND]);
