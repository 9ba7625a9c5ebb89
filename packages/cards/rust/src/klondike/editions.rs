//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use super::generate::{self, Level};
use super::{Table, grade, hint};
use crate::Card;
use crate::card::DECK;

/// Gives the cards in the order that `Table::deal` takes, and how many a draw turns.
type Generator = fn(Request, &mut Budget) -> Result<([Card; DECK], usize)>;
type Rate = fn(&Table, &mut Budget) -> Result<(Rating, u32)>;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(DRAWS.map(|draw| draw.0), &["easy", "medium", "hard", "any"]),
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: grade::rate,
    },
    generate: deal,
}]);

const DRAWS: [(&str, usize); 2] = [("draw-3", 3), ("draw-1", 1)];

fn deal(request: Request, budget: &mut Budget) -> Result<([Card; DECK], usize)> {
    let variant = DRAWS.iter().find(|draw| draw.0 == request.variant);
    let (draw, level) = (
        variant.ok_or_else(|| request.unsupported())?.1,
        Level::named(request.level)?,
    );
    Ok((generate::generate(request.id, draw, level, budget)?, draw))
}
