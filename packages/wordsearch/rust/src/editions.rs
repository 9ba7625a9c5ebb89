//! The editions. A released one never changes.

use seedcore::editions::{Edition, Editions, Grader, Request, each_with};
use seedcore::{Budget, Rating, Result};

use crate::board::{Board, LEVELS};
use crate::{Index, Size, Word, solve, theme};

/// Takes the themes to draw from and the words to keep out. Gives the theme drawn, and the board.
type Generator = fn(Request, &[Vec<Word>], &Index, &mut Budget) -> Result<(usize, Board)>;
type Rate = fn(&Board, &[usize], &mut Budget) -> Result<Rating>;

pub const EDITIONS: Editions<Grader<Rate>, Generator> = Editions(&[FIRST, SECOND]);

const FIRST: Edition<Grader<Rate>, Generator> = Edition {
    number: 1,
    variants: || each_with(["15x15", "10x10", "20x20"], &LEVELS),
    ladder: Grader {
        techniques: &solve::TECHNIQUES,
        rate: solve::rate,
    },
    generate: of_any_theme,
};

/// Hosts give it more themes, and a wider list of words to keep out.
const SECOND: Edition<Grader<Rate>, Generator> = Edition {
    number: 2,
    generate: |request, themes, banned, budget| match request.day() {
        Some(day) if !themes.is_empty() => {
            // Dailies go round the themes, and each level starts at another.
            let rank = LEVELS.iter().position(|&level| level == request.level);
            let number = (day + rank.unwrap_or(0) * themes.len() / LEVELS.len()) % themes.len();
            let (_, board) = of_any_theme(request, &themes[number..=number], banned, budget)?;
            Ok((number, board))
        }
        _ => of_any_theme(request, themes, banned, budget),
    },
    ..FIRST
};

fn of_any_theme(
    request: Request,
    themes: &[Vec<Word>],
    banned: &Index,
    budget: &mut Budget,
) -> Result<(usize, Board)> {
    let (width, height) = request.size()?;
    let (size, random) = (Size::new(width, height)?, &mut request.random());
    theme::generate(themes, size, request.level, banned, random, budget)
}
