//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, LEVELS, each_with};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::board::pack;
use crate::position::Position;
use crate::{generate, second, techniques};

pub const EDITIONS: grid::Editions<Position> = Editions(&[
    Edition {
        number: 1,
        variants: || each_with(generate::PLANS.iter().map(|plan| plan.name), &LEVELS),
        ladder: Ladder {
            rungs: techniques::LADDER,
            guess_tier: 6,
            guess_weight: 144,
            level,
        },
        generate: Generator::new(|request, random, budget| {
            Ok(pack(&generate::generate(request, random, budget)?))
        }),
    },
    Edition {
        number: 2,
        variants: second::variants,
        ladder: Ladder {
            rungs: second::LADDER,
            guess_tier: 6,
            guess_weight: 144,
            level,
        },
        generate: Generator {
            make: |request, random, budget| Ok(pack(&second::generate(request, random, budget)?)),
            sizes: second::SIZES,
            levels: second::levels,
            teaches: second::teaches,
        },
    },
]);

fn level(grade: &Grade) -> &'static str {
    level_of_tier(grade.tier)
}

pub(crate) fn level_of_tier(tier: u8) -> &'static str {
    let index = techniques::TOP_TIERS.iter().position(|&top| tier <= top);
    index.map_or(grid::BEYOND, |index| LEVELS[index])
}
