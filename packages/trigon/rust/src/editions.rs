//! The editions. A released one never changes.

use seedcore::editions::Request;
use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};
use seedcore::{Budget, Random, Result};

use crate::position::Position;
use crate::series::{SERIES, Series};
use crate::{generate, techniques};

pub const EDITIONS: grid::Editions<Position> = Editions(&[Edition {
    number: 1,
    variants: || each_with(VARIANTS, &LEVELS),
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 100,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(generate_series),
}]);

const VARIANTS: [&str; 4] = ["3-series", "4-series", "5-series", "6-series"];

fn generate_series(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let found = SERIES.zip(VARIANTS).find(|v| v.1 == request.variant);
    let series = Series::get(found.ok_or_else(|| request.unsupported())?.0);
    Ok(generate::generate(series, request.tier()?, random, budget)?.pack())
}
