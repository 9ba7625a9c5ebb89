//! X-wing and swordfish: `N` lines that hold a digit only in `N` crossing lines use it up there.

use super::{Candidates, Digit, House, Houses, Latin, MAX_SIZE};
use crate::bits::ones;
use crate::subsets::find_subset;
use crate::{Step, Work};

pub fn fish<const N: usize>(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    Digit::each(board.shape.all).any(|digit| {
        let mut search = |kinds| search(board, work, digit, N, kinds);
        search((House::ROW, House::COLUMN)) || search((House::COLUMN, House::ROW))
    })
}

fn search(
    board: &mut Candidates<impl Houses>,
    work: &mut Work,
    digit: Digit,
    count: usize,
    (base_kind, cover_kind): (usize, usize),
) -> bool {
    let shape = &board.shape.clone();
    let lines = |kind, set: u16| ones(set).map(move |number| House::new(kind, number));
    let squares = |kind, set, at| lines(kind, set).flat_map(move |line| shape.at(line, at));
    let spots: [u16; MAX_SIZE] =
        std::array::from_fn(|number| board.spots(House::new(base_kind, number))[digit.index()]);
    find_subset(&spots[..shape.size], count, |bases, covers| {
        if ones(shape.all ^ bases).all(|other| spots[other] & covers == 0) {
            return false;
        }
        let victims = squares(cover_kind, covers, shape.all ^ bases);
        board.eliminate(victims, digit.bit(), work, |board| {
            let elsewhere = squares(base_kind, bases, shape.all ^ covers);
            Step::new("fish")
                .pattern(board.marks(squares(base_kind, bases, covers), digit.bit()))
                .needs(shape.marks(elsewhere, digit.bit()))
                .arg("digit", digit)
                .arg("bases", House::list(lines(base_kind, bases)))
                .arg("covers", House::list(lines(cover_kind, covers)))
        })
    })
}
