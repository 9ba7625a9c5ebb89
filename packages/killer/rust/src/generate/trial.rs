//! Whether a draft has the wanted tier, and if it is too hard, where.

use seedcore::bits::size;
use seedcore::contradiction::refutation_length;
use seedcore::ladder::{finishes, up_to};
use seedcore::latin::{Digit, Shape, Square};
use seedcore::{Budget, Deduce, Result};

use super::opening::Opening;
use crate::Killer;
use crate::cages::{Cage, Cells, MAX_SIZE, squares};
use crate::position::Position;
use crate::techniques::LADDER;

/// The tier of contradiction.
const TOP_TIER: u8 = 4;

/// Which contradictions are looked for: in cells with up to `choices` candidates, and with up to
/// `steps` steps of tier 1 on the way to the dead end.
#[derive(Clone, Copy)]
struct Reach {
    choices: usize,
    steps: usize,
}

/// A digit that leaves a house no place for itself. Players know this as a pointing pair, so it
/// does not make a puzzle worthy of the top tier.
const AT_A_GLANCE: Reach = Reach {
    choices: MAX_SIZE,
    steps: 0,
};
/// What a player would try.
const EITHER_OR: Reach = Reach {
    choices: 2,
    steps: usize::MAX,
};

pub enum Verdict {
    Right,
    TooEasy,
    /// The cells that stay empty, and how many candidates they have.
    Stuck {
        candidates: usize,
        cells: Cells,
    },
}

impl Verdict {
    fn stuck(cells: Cells, options: impl Fn(Square) -> u16) -> Self {
        let candidates = candidates(cells, options);
        Self::Stuck { candidates, cells }
    }
}

/// How many candidates some cells have.
pub fn candidates(cells: Cells, options: impl Fn(Square) -> u16) -> usize {
    squares(cells).map(options).map(size).sum()
}

pub fn judge(
    shape: &'static Shape,
    cages: Vec<Cage>,
    solution: &[u8],
    tier: u8,
    budget: &mut Budget,
) -> Result<Verdict> {
    budget.spend(cages.len() as u64)?;
    let opening = Opening::of(shape, &cages);
    let empty = opening.empty();
    match (tier, empty.is_empty()) {
        (1, true) => return Ok(Verdict::Right),
        (_, true) => return Ok(Verdict::TooEasy),
        (1, false) => return Ok(Verdict::stuck(empty, |square| opening.options(square))),
        _ => {}
    }
    let mut position = opening.position(&Killer::new(shape, cages));
    if tier > 2 && finishes(up_to(LADDER, tier - 1), &mut position, budget)? {
        return Ok(Verdict::TooEasy);
    }
    if tier < TOP_TIER {
        if finishes(up_to(LADDER, tier), &mut position, budget)? {
            return Ok(Verdict::Right);
        }
    } else {
        let mut standstill = position.clone();
        if finishes_by_contradiction(&mut position, solution, EITHER_OR, budget)? {
            let easy = finishes_by_contradiction(&mut standstill, solution, AT_A_GLANCE, budget)?;
            return Ok(if easy {
                Verdict::TooEasy
            } else {
                Verdict::Right
            });
        }
    }
    let options = |square| position.candidates.options(square);
    Ok(Verdict::stuck(position.empty, options))
}

/// Whether contradictions within reach finish. The ladder finds all of these, but is slower, as
/// it looks for the shortest and does not know which candidates are true.
fn finishes_by_contradiction(
    position: &mut Position,
    solution: &[u8],
    reach: Reach,
    budget: &mut Budget,
) -> Result<bool> {
    let shape = position.layout.shape;
    let mut fruitless = 0;
    for square in shape.squares().cycle() {
        if fruitless == solution.len() {
            break;
        }
        fruitless += 1;
        let options = position.candidates.options(square);
        if size(options) > reach.choices {
            continue;
        }
        for digit in Digit::each(options & !Digit::of(solution[square.index()]).bit()) {
            let mark = shape.mark(square, digit);
            if position.allows(mark)
                && refutation_length(position, mark, up_to(LADDER, 1), reach.steps, budget)?
                    .is_some()
            {
                position.remove(mark);
                if finishes(up_to(LADDER, TOP_TIER - 1), position, budget)? {
                    return Ok(true);
                }
                fruitless = 0;
            }
        }
    }
    Ok(false)
}
