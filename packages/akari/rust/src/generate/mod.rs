//! The generator: symmetric walls, bulbs that their numbers give away, and then fewer numbers.

mod digger;
mod draft;
mod walls;

use seedcore::editions::{LEVELS, Request, size_in};
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, Taught};
use seedcore::ladder::{finishes, up_to};
use seedcore::{Budget, Random, Result, Rung};

use crate::Akari;
use crate::position::Position;
use crate::techniques::{LADDER, Uses};
use digger::Digger;
use draft::Draft;
use walls::Walls;

/// For each level, the share of walls that keep their numbers even if they could go, in hundredths.
const NUMBERED: [usize; 4] = [65, 55, 45, 45];

pub fn levels(variant: &str) -> Vec<&'static str> {
    let is_made = |side| (5..=30).contains(&side);
    match size_in(variant) {
        Some((width, height)) if is_made(width) && is_made(height) => LEVELS.to_vec(),
        _ => Vec::new(),
    }
}

/// No puzzle is solved by full numbers alone, and a few techniques take too long on the largest grids.
pub fn teaches(variant: &str) -> Vec<Taught> {
    let area = size_in(variant).map_or(0, |(width, height)| width * height);
    let is_found = |rung: &&Rung<Position>| {
        area <= 400 || !["last places", "two lanes", "contradiction"].contains(&rung.name)
    };
    LADDER[1..]
        .iter()
        .filter(is_found)
        .map(Rung::taught)
        .collect()
}

/// By tier, the fewest steps of it or a higher one, so that one lucky step does not make the level.
fn quotas(request: Request, tier: u8, area: usize) -> [usize; 5] {
    match tier {
        _ if request.technique.is_some() => [0; 5],
        2 => [0, 0, 1 + area / 45, 0, 0],
        3 => [0, 0, 0, 1 + area / 70, 0],
        4 if area < 49 => [0, 0, 0, 2, 1],
        4 => [0, 0, 0, 3 + area / 70, if area < 180 { 1 } else { 2 }],
        _ => [0; 5],
    }
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (tier, (width, height)) = (request.tier()?, request.size()?);
    let (goal, limits) = (
        Goal::new(LADDER, tier..=tier, request),
        Limits::of(request.level),
    );
    let (plain, quotas) = (up_to(goal.within, 3), quotas(request, tier, width * height));
    loop {
        let walls = Walls::random(width, height, random);
        let Some(draft) = Draft::find(walls, plain, random, budget)? else {
            continue;
        };
        let mut digger = Digger::new(width, draft, random);
        let fewest = digger.order.len() * NUMBERED[usize::from(tier) - 1] / 100;
        let mut uses = digger.dig(plain, 0, fewest, budget)?;
        if tier == 4 {
            uses = digger
                .dig(plain, limits.contradictions, 0, budget)?
                .or(uses);
        }
        let meets =
            |uses: Uses| (0..5).all(|tier| uses[tier..].iter().sum::<usize>() >= quotas[tier]);
        if !uses.is_some_and(meets) {
            continue;
        }
        let game = Akari {
            width,
            walls: &digger.walls,
        };
        if !finishes(goal.below, &mut game.blank(), budget)?
            && limits
                .breach(&game, LADDER, &digger.draft.solution, budget)?
                .is_none()
        {
            return Ok(game.pack());
        }
    }
}
