//! The editions. A released one never changes.

use seedcore::editions::Request;
use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};
use seedcore::{Budget, Random, Result};

use crate::generate::{self, Aim};
use crate::position::Position;
use crate::series::{SERIES, Series};
use crate::{second, techniques};

pub const EDITIONS: grid::Editions<Position> = Editions(&[FIRST, SECOND]);

const FIRST: grid::Edition<Position> = Edition {
    number: 1,
    variants: || each_with(VARIANTS, &LEVELS),
    ladder: Ladder {
        rungs: techniques::LADDER,
        guess_tier: 5,
        guess_weight: 100,
        level: Grade::level_of_tier,
    },
    generate: Generator::new(generate_series),
};

const SECOND: grid::Edition<Position> = Edition {
    number: 2,
    generate: Generator {
        teaches: second::teaches,
        ..Generator::new(|request, random, budget| {
            Ok(second::generate(series_of(request)?, request, random, budget)?.pack())
        })
    },
    ..FIRST
};

const VARIANTS: [&str; 4] = ["3-series", "4-series", "5-series", "6-series"];

fn series_of(request: Request) -> Result<&'static Series> {
    let found = SERIES.zip(VARIANTS).find(|v| v.1 == request.variant);
    Ok(Series::get(found.ok_or_else(|| request.unsupported())?.0))
}

fn generate_series(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (series, tier) = (series_of(request)?, request.tier()?);
    let aim = Aim {
        tier,
        start: tier.min(3),
        percent: 25,
    };
    Ok(generate::generate(series, aim, random, budget)?.pack())
}
