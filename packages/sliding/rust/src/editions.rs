//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use crate::levels::{self, LEVELS};
use crate::{Board, generate, hint};

type Generator = fn(Request, &mut Budget) -> Result<Board>;
type Rate = fn(usize, usize, bool) -> Rating;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["4x4", "3x3", "5x5"], &LEVELS),
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: levels::rate,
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
