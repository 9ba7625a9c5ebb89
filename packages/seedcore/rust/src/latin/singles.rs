//! Naked and hidden singles.

use super::{Candidates, Digit, Houses, Latin, Square};
use crate::bits::{BitSet, at_most_one};
use crate::{Step, Work};

/// A square with one candidate takes it.
#[inline]
pub fn naked_single(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = board.shape.clone();
    let squares = if work.coaching {
        easiest(board)
    } else {
        board.narrow_squares
    };
    for square in Square::each(squares) {
        let Some(digit) = Digit::each(board.options(square)).next() else {
            continue;
        };
        let describe = || {
            Step::new("naked single")
                .cells([shape.cell(square)])
                .places([shape.mark(square, digit)])
                .needs(shape.marks([square], shape.all ^ digit.bit()))
                .arg("digit", digit)
        };
        if work.found(describe) {
            board.fill(square, digit);
            return true;
        }
    }
    false
}

/// The squares that are the last empty one of a house, or else all that have one candidate.
#[cold]
fn easiest(board: &Candidates<impl Houses>) -> BitSet<4> {
    let mut last = BitSet::EMPTY;
    for square in Square::each(board.narrow_squares) {
        for &(house, _) in board.shape.homes(square) {
            last.insert_if(square.index(), at_most_one(board.missing(house)));
        }
    }
    if last.is_empty() {
        board.narrow_squares
    } else {
        last
    }
}

/// A digit with one place in a house goes there.
#[inline]
pub fn hidden_single(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = board.shape.clone();
    for &house in &shape.houses {
        for digit in Digit::each(board.narrow_digits[house.index()]) {
            let spot = board.spots(house)[digit.index()];
            let Some(square) = shape.at(house, spot).next() else {
                continue;
            };
            let describe = || {
                Step::new("hidden single")
                    .cells(shape.at(house, shape.all).map(|square| shape.cell(square)))
                    .places([shape.mark(square, digit)])
                    .needs(shape.marks(shape.at(house, shape.all ^ spot), digit.bit()))
                    .arg("digit", digit)
                    .arg("house", shape.name(house))
                    .arg("cell", shape.cell(square))
            };
            if work.found(describe) {
                board.fill(square, digit);
                return true;
            }
        }
    }
    false
}

/// One round of both singles on the candidates of a house's squares, with nothing explained. An
/// entry is a square with one candidate. Returns whether the house can still be finished.
#[inline]
pub fn all_singles(sets: &mut [u16]) -> bool {
    let (mut once, mut twice, mut entered, mut clash) = (0, 0, 0, 0);
    for &set in sets.iter() {
        twice |= once & set;
        once |= set;
        let entry = if at_most_one(set) { set } else { 0 };
        clash |= entered & entry;
        entered |= entry;
    }
    let mut alive = clash == 0 && usize::from(once) + 1 == 1 << sets.len();
    for set in sets {
        let (hidden, free) = (
            *set & !twice,
            if at_most_one(*set) {
                *set
            } else {
                *set & !entered
            },
        );
        *set = if hidden != 0 { hidden } else { free };
        alive &= (*set != 0) & at_most_one(hidden);
    }
    alive
}
