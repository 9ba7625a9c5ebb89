//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::position::Position;
use crate::{generate, second, techniques};

pub const EDITIONS: grid::Editions<Position> = Editions(&[
    Edition {
        number: 1,
        variants: || each_with(generate::PLANS.iter().map(|plan| plan.name), &LEVELS),
        ladder: Ladder {
            rungs: techniques::LADDER,
            guess_tier: 5,
            guess_weight: 256,
            level: Grade::level_of_tier,
        },
        generate: Generator::new(generate::generate),
    },
    Edition {
        number: 2,
        variants: || each_with(["5x5", "4x4", "6x6", "7x7", "8x8", "9x9"], &LEVELS),
        ladder: Ladder {
            rungs: second::LADDER,
            guess_tier: 5,
            guess_weight: 400,
            level: Grade::level_of_tier,
        },
        generate: Generator {
            teaches: second::teaches,
            ..Generator::new(second::generate)
        },
    },
]);
