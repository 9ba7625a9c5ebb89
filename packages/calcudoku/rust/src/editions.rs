//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::generate::{self, plan};
use crate::position::{LADDER, Position};

pub const EDITIONS: grid::Editions<Position> = Editions(&[Edition {
    number: 1,
    variants: || {
        let names = ["6x6", "4x4", "9x9", "6x6-plus", "6x6-hidden"];
        names.map(|name| (name, plan::levels(name))).to_vec()
    },
    ladder: Ladder {
        rungs: &LADDER,
        guess_tier: 5,
        guess_weight: 400,
        level: Grade::level_of_tier,
    },
    generate: Generator {
        make: generate::generate,
        sizes: "any square from 3x3 to 9x9, plain or with -plus or -hidden",
        levels: plan::levels,
        teaches: plan::teaches,
    },
}]);
