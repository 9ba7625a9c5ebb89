//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request};
use seedcore::{Budget, Rating, Result};

use super::level::{self, LEVELS};
use super::{Table, hint};

/// Gives the number of one of Microsoft's deals.
type Generator = fn(Request, &mut Budget) -> Result<u32>;
type Rate = fn(&Table, &mut Budget) -> Result<(Rating, u8)>;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || {
        let levels = LEVELS.iter().map(|level| level.0);
        vec![("classic", levels.chain(["any"]).collect())]
    },
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: level::rate,
    },
    generate: |request, budget| level::draw(request.id, request.level, budget),
}]);
