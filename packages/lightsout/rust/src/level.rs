//! The level that a par has.

use std::ops::RangeInclusive;

use seedcore::{Budget, Rating, Result};

use crate::hint::{Plan, TECHNIQUES, Technique};
use crate::{Board, Shape, System};

pub const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// Each variant's side, then the lowest par of each level and the highest of the last.
pub const VARIANTS: [(usize, [usize; 5]); 7] = [
    (5, [3, 6, 9, 12, 15]),
    (3, [2, 4, 5, 6, 7]),
    (4, [2, 4, 5, 6, 7]),
    (6, [4, 8, 13, 18, 24]),
    (7, [5, 10, 17, 24, 32]),
    (8, [6, 13, 22, 31, 42]),
    (9, [7, 14, 21, 28, 34]),
];

fn bounds(shape: Shape) -> Option<[usize; 5]> {
    let fits = |side| shape.width() == side && shape.height() == side;
    let variant = VARIANTS.iter().find(|variant| fits(variant.0));
    variant.map(|variant| variant.1)
}

/// The pars that are generated, if the shape is a variant's and the level exists.
pub fn pars(shape: Shape, level: &str) -> Option<RangeInclusive<usize>> {
    let index = LEVELS.iter().position(|&name| name == level)?;
    let bounds = bounds(shape)?;
    Some(bounds[index]..=bounds[index + 1] - usize::from(index + 1 < LEVELS.len()))
}

/// The level's place in `LEVELS`, from 1.
pub fn tier(shape: Shape, par: usize) -> usize {
    let starts = match bounds(shape) {
        Some([_, medium, hard, expert, _]) => [medium, hard, expert],
        // A random solvable board needs about half as many presses as the rank, or a little fewer.
        None => {
            let rank = shape.width() * shape.height() - System::new(shape).quiet_patterns().len();
            [(rank / 5).max(3), (rank / 3).max(4), (rank * 4 / 9).max(5)].map(|top| top + 1)
        }
    };
    1 + starts.iter().filter(|&&start| par >= start).count()
}

/// The score is 100 a press of par, and up to 99 for the share of them that are no plain cross.
pub fn rate(lights: Board, budget: &mut Budget) -> Result<Rating> {
    let shape = lights.shape();
    let uses = Plan::new(lights, budget)?.uses();
    let par: usize = uses.iter().sum();
    let score = 100 * par + 99 * (par - uses[Technique::Cross as usize]) / par.max(1);
    let tier = tier(shape, par);
    Ok(Rating::new(LEVELS[tier - 1], tier, score)
        .using(TECHNIQUES.map(|known| known.0).into_iter().zip(uses)))
}
