//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use crate::generate::{self, LEVELS};
use crate::{Grid, Lexicon, Move, grade, hint};

/// The lexicon has the words of the variant's size.
type Generator = fn(Request, &Lexicon, &mut Budget) -> Result<Grid>;
type Rate = fn(&Grid, &[Move]) -> Rating;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["4x4", "3x3", "5x5"], &LEVELS),
    ladder: Grader {
        techniques: &hint::TECHNIQUES,
        rate: grade::rate,
    },
    generate: |request, lexicon, budget| {
        generate::generate(request.level, lexicon, &mut request.random(), budget)
    },
}]);
