//! Locked candidates: where a box and a line cross, a digit that one of them confines to the
//! crossing leaves the rest of the other.

use super::{Candidates, Digit, House, Houses, Latin, Square};
use crate::{Step, Work};

/// A box confines the digit to one line. Three cells in the line count as well as two.
pub fn pointing(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    confine(board, work, House::BOX, &[House::ROW, House::COLUMN])
}

/// A line confines the digit to one box.
pub fn box_line(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    confine(board, work, House::ROW, &[House::BOX])
        || confine(board, work, House::COLUMN, &[House::BOX])
}

/// The same for any houses and peers: a square that sees every spot of a digit in a house loses it.
pub fn common_peer(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = &board.shape.clone();
    shape.houses.iter().any(|&house| {
        Digit::each(board.missing(house)).any(|digit| {
            let spots = board.spots(house)[digit.index()];
            let peers = shape.at(house, spots).map(|square| shape.peers(square));
            let seen = peers.reduce(|a, b| a & b).into_iter();
            board.eliminate(seen.flat_map(Square::each), digit.bit(), work, |board| {
                Step::new("common peer")
                    .pattern(board.marks(shape.at(house, spots), digit.bit()))
                    .needs(shape.marks(shape.at(house, shape.all ^ spots), digit.bit()))
                    .arg("digit", digit)
                    .arg("house", shape.name(house))
            })
        })
    })
}

#[inline]
fn confine(
    board: &mut Candidates<impl Houses>,
    work: &mut Work,
    kind: usize,
    crossing: &[usize],
) -> bool {
    let shape = &board.shape.clone();
    for base in (0..shape.size).map(|number| House::new(kind, number)) {
        for digit in Digit::each(board.missing(base)) {
            let spots = board.spots(base)[digit.index()];
            if spots == 0 {
                continue;
            }
            let lowest = shape.members(base)[spots.trailing_zeros() as usize];
            for &other_kind in crossing {
                let cover = shape.homes(lowest)[other_kind].0;
                let shared = shape.overlap(base, cover);
                let outside = board.spots(cover)[digit.index()] & !shape.overlap(cover, base);
                if (spots & !shared != 0) | (outside == 0) {
                    continue;
                }
                let describe = |board: &Candidates<_>| {
                    Step::new("locked candidates")
                        .pattern(board.marks(shape.at(base, spots), digit.bit()))
                        .needs(shape.marks(shape.at(base, shape.all ^ shared), digit.bit()))
                        .arg("digit", digit)
                        .arg("base", shape.name(base))
                        .arg("cover", shape.name(cover))
                };
                if board.eliminate(shape.at(cover, outside), digit.bit(), work, describe) {
                    return true;
                }
            }
        }
    }
    false
}
