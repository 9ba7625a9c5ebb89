//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use crate::board::{Board, LEVELS};
use crate::{Index, Size, Word, solve, theme};

/// Takes the themes to draw from and the words to keep out. Gives the theme drawn, and the board.
type Generator = fn(Request, &[Vec<Word>], &Index, &mut Budget) -> Result<(usize, Board)>;
type Rate = fn(&Board, &[usize], &mut Budget) -> Result<Rating>;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[Edition {
    number: 1,
    variants: || each_with(["15x15", "10x10", "20x20"], &LEVELS),
    ladder: Grader {
        techniques: &solve::TECHNIQUES,
        rate: solve::rate,
    },
    generate: |request, themes, banned, budget| {
        let (width, height) = request.size()?;
        let (size, random) = (Size::new(width, height)?, &mut request.random());
        theme::generate(themes, size, request.level, banned, random, budget)
    },
}]);
