//! The counter: singles and signs, then a guess in a square with few candidates.

use seedcore::backtrack::{self, Node};
use seedcore::bits::size;
use seedcore::ladder::finishes;
use seedcore::latin::{Digit, House};
use seedcore::{Budget, Deduce, Result};

use crate::position::Position;
use crate::techniques::CHEAP;

/// The number of solutions up to `limit`, and the first.
pub fn count(start: Position, limit: u64, budget: &mut Budget) -> Result<(u64, Option<Position>)> {
    let shape = start.candidates.shape;
    // A square counts as narrower for each of its signs, and for each dead end that a guess in its
    // row or column has led to.
    let (mut signs, mut failures) = ([1u64; 256], [1u64; 64]);
    for end in start.signs.iter().flat_map(|sign| sign.ends()) {
        signs[end.index()] += 1;
    }
    let lines =
        |square| [House::ROW, House::COLUMN].map(|kind| shape.homes(square)[kind].0.index());
    let mut guessed = None;
    backtrack::count(start, limit, budget, |position, budget| {
        if finishes(CHEAP, position, budget)? {
            return Ok(Node::Solved);
        }
        if position.dead() {
            guessed
                .map(lines)
                .into_iter()
                .flatten()
                .for_each(|line| failures[line] += 1);
            return Ok(Node::Dead);
        }
        let candidates = &position.candidates;
        let open = shape
            .squares()
            .filter(|&square| !candidates.is_filled(square));
        guessed = open.min_by_key(|&square| {
            let [row, column] = lines(square).map(|line| failures[line]);
            ((size(candidates.options(square)) as u64) << 40)
                / (signs[square.index()] * (row + column))
        });
        let Some(square) = guessed else {
            return Ok(Node::Dead);
        };
        let digit = Digit(candidates.options(square).trailing_zeros() as u8);
        let mut other = position.clone();
        other.candidates.strike(square, digit.bit());
        position.candidates.fill(square, digit);
        Ok(Node::Split(other))
    })
}
