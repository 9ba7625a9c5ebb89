//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::position::Position;
use crate::{generate, techniques};

pub const EDITIONS: grid::Editions<Position> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["7x7", "5x5", "10x10", "12x12"], &LEVELS),
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator {
        make: generate::generate,
        sizes: "any WxH with sides from 5 to 30",
        levels: generate::levels,
        teaches: generate::teaches,
    },
}]);
