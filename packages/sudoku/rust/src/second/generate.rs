//! The generator of edition 2. Its puzzles are symmetric and fair, and need no trial and error.

use seedcore::editions::{Request, Variant};
use seedcore::grid::fairness::Limits;
use seedcore::grid::{EMPTY, Generator, Taught};
use seedcore::ladder::finishes;
use seedcore::latin::{Candidates, Shape};
use seedcore::{Budget, Random, Result, Rung};

use super::ladder::LADDER;
use crate::Sudoku;
use crate::digging::fulfil;
use crate::generate::{Bands, LEVELS, Plan, order_of, plan, variants_of};

pub const GENERATOR: Generator = Generator {
    teaches,
    ..Generator::new(|request, random, budget| generate(LADDER, request, random, budget))
};

const SIX: Bands = &[(16, 20), (12, 16), (14, 16), (10, 12), (10, 12)];
const EIGHT: Bands = &[(30, 36), (24, 28), (24, 28), (20, 24), (20, 22)];
const NINE: Bands = &[(36, 44), (30, 35), (28, 33), (25, 29), (24, 27)];
const TWELVE: Bands = &[(70, 80), (60, 68), (56, 64), (52, 58), (50, 56)];
const SIXTEEN: Bands = &[(132, 150), (118, 130), (114, 124), (104, 114), (102, 112)];

const PLANS: &[Plan] = &[
    plan("9x9", (3, 3), true, NINE),
    plan("9x9-symmetric", (3, 3), true, NINE),
    plan("4x4", (2, 2), true, &[(6, 8)]),
    plan("6x6", (2, 3), true, SIX),
    plan("8x8", (2, 4), true, EIGHT),
    plan("12x12", (3, 4), true, TWELVE),
    plan("16x16", (4, 4), true, SIXTEEN),
];

/// The hardest technique that a level needs. Those above it are for outside puzzles.
const CEILING: &str = "alternating chain";
/// By level, the percentage of the blanks that the easier levels' techniques must leave. A hard step
/// near the end is soon found, and the puzzle would take no longer than one of the level below.
const STEEP: [usize; 5] = [0, 0, 0, 50, 75];
/// The same for 6x6, whose few hard puzzles nearly all stall at once.
const STEEP_SIX: [usize; 5] = [0, 0, 0, 75, 75];
/// Techniques that too few puzzles have as their hardest.
const RARE: &[&str] = &[
    "naked quad",
    "hidden quad",
    "jellyfish",
    "colouring",
    "finned jellyfish",
];

pub fn variants() -> Vec<Variant> {
    variants_of(PLANS)
}

fn patterns(ladder: &[Rung<Candidates>]) -> &[Rung<Candidates>] {
    let last = ladder.iter().position(|rung| rung.name == CEILING);
    &ladder[..last.map_or(ladder.len(), |last| last + 1)]
}

fn teaches(variant: &str) -> Vec<Taught> {
    let rungs = match variant {
        "9x9" | "9x9-symmetric" => patterns(LADDER),
        "4x4" => &LADDER[..1],
        _ => &LADDER[..2],
    };
    let usual = rungs.iter().filter(|rung| !RARE.contains(&rung.name));
    usual
        .map(|rung| (rung.name, LEVELS[usize::from(rung.tier) - 1]))
        .collect()
}

/// It takes the ladder as an argument, so that a light engine need not hold all of it.
pub fn generate(
    ladder: &'static [Rung<Candidates>],
    request: Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let mut order = order_of(PLANS, patterns(ladder), request, random)?;
    // On 9x9 it is quicker to dig without a ceiling, and to drop the few puzzles that pass it.
    order.open &= request.technique.is_none() && order.shape.size == 9;
    let shape = order.shape;
    let limits = Limits {
        entering: 2,
        ..Limits::of(request.level)
    };
    let level = LEVELS.iter().position(|&level| level == request.level);
    let steeps = if shape.size == 6 { STEEP_SIX } else { STEEP };
    let steep = level
        .filter(|_| request.technique.is_none())
        .map_or(0, |level| steeps[level]);
    loop {
        let [givens, solution] = &fulfil(order, random, budget)?;
        let puzzle = Sudoku { shape, givens };
        if !is_spread(shape, givens) {
            continue;
        }
        let mut board = Candidates::new(shape, givens);
        // While singles do, each lesson makes an entry.
        if finishes(&ladder[..2], &mut board, budget)? {
            return Ok(puzzle.pack());
        }
        // A pattern of the top tier can vanish as a cell is filled, so only this run settles the grade.
        finishes(order.goal.below, &mut board, budget)?;
        if 100 * blanks(board.grid()) < steep * blanks(givens)
            || !finishes(order.goal.within, &mut board, budget)?
        {
            continue;
        }
        if limits.breach(&puzzle, ladder, solution, budget)?.is_none() {
            return Ok(puzzle.pack());
        }
    }
}

fn blanks(grid: &[u8]) -> usize {
    grid.iter().filter(|&&entry| entry == EMPTY).count()
}

/// Whether each house has something to fill in and, from 8x8 up, something given.
fn is_spread(shape: &Shape, givens: &[u8]) -> bool {
    shape.houses.iter().all(|&house| {
        let members = shape.members(house).iter();
        let given = members.filter(|square| givens[square.index()] != EMPTY);
        (usize::from(shape.size >= 8)..shape.size).contains(&given.count())
    })
}
