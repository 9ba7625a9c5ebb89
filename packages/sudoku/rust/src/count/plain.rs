//! A counter for any size: singles and locked candidates, then a split on the tightest choice.

use seedcore::bits::size;
use seedcore::ladder::finishes;
use seedcore::latin::{Candidates, Digit, Square};
use seedcore::{Budget, Deduce, Result};

use super::Ban;
use crate::Sudoku;
use crate::techniques::CHEAP;

pub fn count(
    puzzle: Sudoku,
    ban: Option<Ban>,
    limit: u64,
    mut first: Option<&mut Vec<u8>>,
    budget: &mut Budget,
) -> Result<u64> {
    let mut board = Candidates::new(puzzle.shape, puzzle.givens);
    if let Some((square, digit)) = ban {
        board.strike(square, digit.bit());
    }
    let mut untried = Vec::new();
    let mut trouble = Trouble::NONE;
    let mut found = 0;
    while found < limit {
        budget.spend(1)?;
        if finishes(CHEAP, &mut board, budget)? {
            found += 1;
            if let Some(first) = first.take() {
                *first = board.grid().to_vec();
            }
        } else if board.dead() {
            trouble.record(&board);
        } else if let Some((square, digit)) = tightest(&board, &trouble) {
            let mut without = board.clone();
            without.strike(square, digit.bit());
            untried.push(without);
            board.fill(square, digit);
            continue;
        }
        let Some(next) = untried.pop() else { break };
        board = next;
    }
    Ok(found)
}

/// How many recent dead ends each house had. Without this, a search of a sparse 16x16 can meet
/// the same dead end under millions of guesses elsewhere.
struct Trouble {
    houses: [usize; 64],
    /// Each time that this wraps, the houses' counts are halved.
    dead_ends: u8,
}

impl Trouble {
    const NONE: Self = Self {
        houses: [0; 64],
        dead_ends: 0,
    };

    /// A digit with no place counts twice for its house, and a square with no digit once for each.
    fn record(&mut self, board: &Candidates) {
        self.dead_ends = self.dead_ends.wrapping_add(1);
        for &house in &board.shape.houses {
            let count = &mut self.houses[house.index()];
            for (index, &square) in board.shape.members(house).iter().enumerate() {
                let placeless =
                    board.missing(house) >> index & 1 == 1 && board.spots(house)[index] == 0;
                let starved = !board.is_filled(square) && board.options(square) == 0;
                *count += 2 * usize::from(placeless) + usize::from(starved);
            }
            *count >>= u8::from(self.dead_ends == 0);
        }
    }
}

/// A candidate with few alternatives in its square or a house. Among those it is one in troubled
/// houses, whose placing strikes many others or whose ruling out forces some.
fn tightest(board: &Candidates, trouble: &Trouble) -> Option<(Square, Digit)> {
    let shape = board.shape;
    let candidates = shape
        .squares()
        .flat_map(|square| Digit::each(board.options(square)).map(move |digit| (square, digit)));
    candidates.min_by_key(|&(square, digit)| {
        let homes = shape.homes(square);
        let [a, b, c] = homes.map(|(house, _)| size(board.spots(house)[digit.index()]));
        let options = size(board.options(square));
        let fewest = options.min(a).min(b).min(c);
        let pairs = [options, a, b, c].iter().filter(|&&n| n == 2).count();
        let weight = homes
            .iter()
            .fold(8, |sum, (house, _)| sum + trouble.houses[house.index()]);
        (
            fewest,
            std::cmp::Reverse(weight * (2 * pairs + options + a + b + c)),
        )
    })
}
