//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::generate;
use crate::ladder::{AnyPosition, LADDER};

pub const EDITIONS: grid::Editions<AnyPosition> = Editions(&[Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(generate::generate),
}]);
