//! Aligned exclusion. Two or three squares cannot take digits that would empty a square that sees them
//! all. A candidate that is in no other combination must go.

use seedcore::bits::size;
use seedcore::latin::patterns::Squares;
use seedcore::latin::{Candidates, Digit, Square};

use super::scale::Verdicts;

pub fn pairs(board: &Candidates, verdicts: &mut Verdicts) {
    let narrow = board.squares_with(2);
    for one in empty(board) {
        for other in empty(board).filter(|other| other.0 > one.0) {
            exclude(board, &[one, other], narrow, 62, verdicts);
        }
    }
}

pub fn triples(board: &Candidates, verdicts: &mut Verdicts) {
    let narrow = board.squares_with(2) | board.squares_with(3);
    for one in empty(board) {
        for other in empty(board).filter(|other| other.0 > one.0) {
            if (narrow & board.shape.seen_by_all([one, other])).len() >= 2 {
                for third in empty(board).filter(|third| third.0 > other.0) {
                    exclude(board, &[one, other, third], narrow, 75, verdicts);
                }
            }
        }
    }
}

fn empty(board: &Candidates) -> impl Iterator<Item = Square> {
    board
        .shape
        .squares()
        .filter(|&square| !board.is_filled(square))
}

#[inline]
fn exclude(
    board: &Candidates,
    squares: &[Square],
    narrow: Squares,
    rating: u8,
    verdicts: &mut Verdicts,
) {
    let judges = narrow & board.shape.seen_by_all(squares.iter().copied());
    if Square::each(judges).nth(1).is_none() {
        return;
    }
    let judges: Vec<u16> = Square::each(judges)
        .map(|judge| board.options(judge))
        .collect();
    let mut possible = [0; 3];
    combine(board, squares, &judges, &mut [0; 3], 0, &mut possible);
    for (&square, possible) in squares.iter().zip(possible) {
        verdicts.strike(board, [square].into_iter(), !possible, rating);
    }
}

/// Tries each digit for the square at `depth`, and adds the whole combinations to `possible`.
fn combine(
    board: &Candidates,
    squares: &[Square],
    judges: &[u16],
    chosen: &mut [u16; 3],
    depth: usize,
    possible: &mut [u16; 3],
) {
    let Some(&square) = squares.get(depth) else {
        return (0..depth).for_each(|at| possible[at] |= chosen[at]);
    };
    let taken = chosen[..depth].iter().fold(0, |all, digit| all | digit);
    let seen = (0..depth).filter(|&at| board.shape.sees(square, squares[at]));
    let last_hopes = judges
        .iter()
        .map(|judge| judge & !taken)
        .filter(|&left| size(left) == 1);
    let banned = seen
        .map(|at| chosen[at])
        .chain(last_hopes)
        .fold(0, |all, digit| all | digit);
    for digit in Digit::each(board.options(square) & !banned) {
        chosen[depth] = digit.bit();
        combine(board, squares, judges, chosen, depth + 1, possible);
    }
}
