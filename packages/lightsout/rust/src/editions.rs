//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use crate::level::{self, LEVELS};
use crate::{Board, generate, hint};

type Generator = fn(Request, &mut Budget) -> Result<Board>;
type Rate = fn(Board, &mut Budget) -> Result<Rating>;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["5x5", "3x3", "4x4", "6x6", "7x7", "8x8", "9x9"], &LEVELS),
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: level::rate,
    },
    generate: |request, budget| {
        generate::generate(
            request.size()?.0,
            request.level,
            &mut request.random(),
            budget,
        )
    },
}]);
