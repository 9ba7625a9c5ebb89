//! Some cells of a run and as many digits, which belong to each other.

use seedcore::bits::ones;
use seedcore::subsets::find_subset;
use seedcore::{Arg, Work};

use super::candidates::Scan;
use super::{Candidates, digit_list, spell_sums};
use crate::remainder::Remainder;
use crate::{ALL, digits};

pub fn hidden_pair(board: &mut Candidates, work: &mut Work) -> bool {
    board.scan(Scan::HiddenPair, |board, rest| hidden(board, rest, 2, work))
}

pub fn hidden_triple(board: &mut Candidates, work: &mut Work) -> bool {
    board.scan(Scan::HiddenTriple, |board, rest| {
        hidden(board, rest, 3, work)
    })
}

/// Digits that a run cannot do without fill the only cells that can hold them.
fn hidden(board: &mut Candidates, rest: &Remainder, count: usize, work: &mut Work) -> bool {
    if rest.options().len() <= count {
        return false;
    }
    let needed = rest.needed();
    let homes: [u16; 9] = std::array::from_fn(|index| rest.homes(needed & 1 << index));
    find_subset(&homes, count, |set, places| {
        let kept = std::array::from_fn(|place| if places >> place & 1 == 1 { set } else { ALL });
        board.narrow(rest, kept, work, |board| {
            let layout = &board.layout;
            let holders = ones(places).map(|place| rest.square(place));
            let held = |square| layout.marks(square, board.options(square) & set);
            board
                .about("hidden digits", rest)
                .pattern(holders.clone().flat_map(held))
                .needs(board.struck(rest))
                .arg("ways", spell_sums(rest.fitting().map(digits)))
                .arg("digits", digit_list(set))
                .arg(
                    "holders",
                    Arg::Cells(holders.map(|s| layout.cell(s)).collect()),
                )
        })
    })
}

/// Three cells with three candidates between them use those up.
pub fn naked_triple(board: &mut Candidates, work: &mut Work) -> bool {
    board.scan(Scan::NakedTriple, |board, rest| {
        find_subset(rest.options(), 3, |places, set| {
            let kept = std::array::from_fn(|at| if places >> at & 1 == 1 { ALL } else { !set });
            board.narrow(rest, kept, work, |board| {
                let layout = &board.layout;
                let holders = ones(places).map(|place| rest.square(place));
                board
                    .about("naked triple", rest)
                    .pattern(
                        holders
                            .clone()
                            .flat_map(|s| layout.marks(s, board.options(s))),
                    )
                    .needs(holders.clone().flat_map(|s| layout.marks(s, ALL ^ set)))
                    .arg("digits", digit_list(set))
                    .arg(
                        "holders",
                        Arg::Cells(holders.map(|s| layout.cell(s)).collect()),
                    )
            })
        })
    })
}
