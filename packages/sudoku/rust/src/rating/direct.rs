//! The steps that need no pencil marks. Each enters a digit, and keeps none of its eliminations.

use seedcore::Work;
use seedcore::bits::{ones, size};
use seedcore::latin::{Candidates, Digit, House};
use seedcore::subsets::find_subset;

/// Enters a digit if `spots` are one position of the house.
fn enter(board: &mut Candidates, house: House, digit: Digit, spots: u16) -> bool {
    let square = board
        .shape
        .at(house, spots)
        .next()
        .filter(|_| size(spots) == 1);
    square
        .inspect(|&square| board.fill(square, digit))
        .is_some()
}

fn single_in(board: &mut Candidates, house: House) -> bool {
    Digit::each(board.missing(house))
        .any(|digit| enter(board, house, digit, board.spots(house)[digit.index()]))
}

fn boxes() -> impl Iterator<Item = House> {
    (0..9).map(|number| House::new(House::BOX, number))
}

pub fn last_in_a_house(board: &mut Candidates, _: &mut Work) -> bool {
    let mut houses = board.shape.houses.iter();
    houses.any(|&house| size(board.missing(house)) == 1 && single_in(board, house))
}

pub fn single_in_a_box(board: &mut Candidates, _: &mut Work) -> bool {
    boxes().any(|house| single_in(board, house))
}

/// A box confines a digit to a line, which leaves it one place in another box.
pub fn pointing(board: &mut Candidates, _: &mut Work) -> bool {
    let shape = board.shape;
    boxes().any(|house| {
        Digit::each(board.missing(house)).any(|digit| {
            let spots = board.spots(house)[digit.index()];
            let homes = shape
                .at(house, spots)
                .take(1)
                .flat_map(|square| &shape.homes(square)[..2]);
            let mut lines = homes.filter(|&&(line, _)| spots & !shape.overlap(house, line) == 0);
            lines.any(|&(line, _)| {
                boxes().filter(|&other| other != house).any(|other| {
                    let left = board.spots(other)[digit.index()] & !shape.overlap(other, line);
                    enter(board, other, digit, left)
                })
            })
        })
    })
}

/// `N` digits fill `N` places of a house, which leaves another digit one place there.
pub fn hidden_subset<const N: usize>(board: &mut Candidates, _: &mut Work) -> bool {
    board.shape.houses.iter().any(|&house| {
        let (spots, missing) = (*board.spots(house), board.missing(house));
        find_subset(&spots[..9], N, |digits, taken| {
            ones(missing & !digits)
                .any(|other| enter(board, house, Digit(other as u8), spots[other] & !taken))
        })
    })
}
