//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::generate;
use crate::techniques::{self, FORCING, Position};
use crate::word::Wide;

pub const EDITIONS: grid::Editions<Position<Wide>> = Editions(&[Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: &Position::LADDER,
        guess_tier: 5,
        guess_weight: 196,
        level,
    },
    generate: Generator::new(generate::generate),
}]);

fn level(grade: &Grade) -> &'static str {
    let forcing = grade.uses.iter().find(|(name, _)| *name == FORCING);
    techniques::level(grade.tier, forcing.map_or(0, |&(_, uses)| uses))
}
