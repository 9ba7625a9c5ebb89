//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::generate::{self, recipe};
use crate::position::Position;
use crate::techniques;

pub const EDITIONS: grid::Editions<Position> = Editions(&[Edition {
    number: 1,
    variants: recipe::listed,
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator {
        make: generate::generate,
        sizes: recipe::OTHERS,
        levels: recipe::levels,
        teaches: recipe::teaches,
    },
}]);
