//! Naked and hidden pairs, triples and larger subsets.

use super::{Digit, Latin, MAX_SIZE, Square};
use crate::bits::size;
use crate::subsets::find_subset;
use crate::{Step, Work};

/// `N` squares of a house with `N` candidates between them use those digits up, in every house
/// that holds them all.
pub fn naked_subset<const N: usize>(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = board.shape.clone();
    shape.houses.iter().any(|&house| {
        if size(board.missing(house)) <= N {
            return false;
        }
        let mut options = [0; MAX_SIZE];
        for (slot, &square) in options.iter_mut().zip(shape.members(house)) {
            *slot = board.options(square);
        }
        find_subset(&options[..shape.size], N, |positions, digits| {
            let spots = board.spots(house);
            if Digit::each(digits).all(|digit| spots[digit.index()] & !positions == 0) {
                return false;
            }
            let squares = shape.at(house, positions);
            let peers = squares.clone().map(|square| shape.peers(square));
            let seen = peers.reduce(|a, b| a & b).into_iter();
            board.eliminate(seen.flat_map(Square::each), digits, work, |board| {
                Step::new("naked subset")
                    .pattern(board.marks(squares.clone(), digits))
                    .needs(shape.marks(squares, shape.all ^ digits))
                    .arg("digits", Digit::list(digits))
                    .arg("house", shape.name(house))
            })
        })
    })
}

/// `N` digits with `N` places in a house between them leave no room there for other digits.
pub fn hidden_subset<const N: usize>(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = board.shape.clone();
    shape.houses.iter().any(|&house| {
        let spots = *board.spots(house);
        size(board.missing(house)) > N
            && find_subset(&spots[..shape.size], N, |digits, positions| {
                let squares = shape.at(house, positions);
                board.eliminate(squares.clone(), shape.all ^ digits, work, |board| {
                    Step::new("hidden subset")
                        .pattern(board.marks(squares, digits))
                        .needs(shape.marks(shape.at(house, shape.all ^ positions), digits))
                        .arg("digits", Digit::list(digits))
                        .arg("house", shape.name(house))
                })
            })
    })
}
