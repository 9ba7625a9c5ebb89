//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions};
use seedcore::grid::{self, Generator, Grade, Ladder};

use crate::techniques::{self, FORCING, Position};
use crate::word::Wide;
use crate::{generate, second};

pub const EDITIONS: grid::Editions<Position<Wide>> = Editions(&[FIRST, SECOND]);

const FIRST: grid::Edition<Position<Wide>> = Edition {
    number: 1,
    variants: generate::variants,
    ladder: Ladder {
        rungs: &Position::LADDER,
        guess_tier: 5,
        guess_weight: 196,
        level,
    },
    generate: Generator::new(generate::generate),
};

const SECOND: grid::Edition<Position<Wide>> = Edition {
    number: 2,
    variants: second::generate::variants,
    ladder: second::ladder::LADDER,
    generate: second::generate::GENERATOR,
};

fn level(grade: &Grade) -> &'static str {
    let forcing = grade.uses.iter().find(|(name, _)| *name == FORCING);
    techniques::level(grade.tier, forcing.map_or(0, |&(_, uses)| uses))
}
