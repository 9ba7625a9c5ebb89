//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::ladder::{AnyPosition, LADDER};
use crate::{generate, second};

pub const EDITIONS: grid::Editions<AnyPosition> = Editions(&[FIRST, SECOND]);

const FIRST: grid::Edition<AnyPosition> = Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(generate::generate),
};

const SECOND: grid::Edition<AnyPosition> = Edition {
    number: 2,
    variants: second::plans::variants,
    ladder: Ladder {
        rungs: second::ladder::LADDER,
        guess_weight: 600,
        ..FIRST.ladder
    },
    generate: Generator {
        teaches: second::plans::teaches,
        ..Generator::new(second::generate::generate)
    },
};
