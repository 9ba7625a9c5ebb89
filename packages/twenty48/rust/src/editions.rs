//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Rating, Result};

use crate::game::LEVELS;
use crate::{Board, Game, Goal, hint};

/// Gives the opening and the goal. The id is the seed of the spawns too.
type Generator = fn(Request) -> Result<(Board, Goal)>;
type Rate = fn(Goal, Board) -> Rating;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["4x4"], &LEVELS.map(|level| level.0)),
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: Goal::rate,
    },
    generate,
}]);

fn generate(request: Request) -> Result<(Board, Goal)> {
    let level = LEVELS.iter().find(|level| level.0 == request.level);
    let goal = Goal::new(level.ok_or_else(|| request.unsupported())?.1)?;
    Ok((Game::open(request.id).board, goal))
}
