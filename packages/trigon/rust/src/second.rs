//! Edition 2 spaces the levels further apart, and keeps only the puzzles that are fair.

use seedcore::editions::Request;
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, GridGame, Taught, solve};
use seedcore::ladder::finishes;
use seedcore::{Budget, Random, Result, Rung};

use crate::Trigon;
use crate::generate::{self, Aim};
use crate::series::Series;
use crate::techniques::{LADDER, WRITING_FIRST};

pub fn teaches(variant: &str) -> Vec<Taught> {
    // A subset needs a sum with four triples, which the 3-series lacks.
    let rungs = LADDER
        .iter()
        .filter(|rung| (variant, rung.name) != ("3-series", "subset in a sum"));
    rungs.map(Rung::taught).collect()
}

fn aim(series: &Series, tier: u8) -> Aim {
    let (start, percent) = match (tier, series.highest) {
        // Shared edges in a quarter of a small figure take hardly longer than an easy puzzle.
        (2, 3) => (2, 75),
        // A large fill that is made for tier 3 needs it all over, and takes as long as an expert.
        (3, 5..) => (2, 25),
        _ => (tier.min(3), 25),
    };
    Aim {
        tier,
        start,
        percent,
    }
}

pub fn generate(
    series: &'static Series,
    request: Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Trigon> {
    let tier = request.tier()?;
    let goal = Goal::new(LADDER, tier..=tier, request);
    let limits = Limits {
        trials: &["pencilled step"],
        // This serves edges too, as `open_marks` lists them in the order of their spots.
        entering: 1,
        ..Limits::of(request.level)
    };
    loop {
        let puzzle = generate::generate(series, aim(series, tier), random, budget)?;
        // Only tier 3 has two techniques to tell apart.
        if tier == 3 && request.technique.is_some() {
            let mut position = puzzle.position(&puzzle.start());
            if finishes(goal.below, &mut position, budget)?
                || !finishes(goal.within, &mut position, budget)?
            {
                continue;
            }
        }
        let solution = solve(&puzzle, budget)?;
        if limits
            .breach(&puzzle, WRITING_FIRST, &solution, budget)?
            .is_none()
        {
            return Ok(puzzle);
        }
    }
}
