//! Candidates that the other cells of a run cannot bring up or down to its sum.

use seedcore::{Arg, Work};

use super::Candidates;
use super::candidates::Scan;
use crate::{ALL, bit, digits};

/// In a run with two empty cells, a candidate needs the digit that would finish the sum.
pub fn no_partner(board: &mut Candidates, work: &mut Work) -> bool {
    board.scan(Scan::NoPartner, |board, rest| {
        rest.options().len() == 2
            && board.narrow(rest, rest.supported(), work, |board| {
                let cells = rest.cells().map(|(square, _)| board.layout.cell(square));
                board
                    .about("no partner", rest)
                    .needs(board.struck(rest))
                    .arg("open", Arg::Cells(cells.collect()))
                    .arg("left", rest.sum)
            })
    })
}

/// A candidate is too big for the least that the other cells make, or too small for the most.
pub fn sum_limits(board: &mut Candidates, work: &mut Work) -> bool {
    board.scan(Scan::SumLimits, |board, rest| {
        let count = rest.options().len();
        if count == 2 {
            return false;
        }
        // A full analysis is quicker than the bounds, and removes all that they do.
        let supported = rest.supported();
        let mut suspects = (0..count).filter(|&place| supported[place] != rest.options()[place]);
        suspects.any(|place| {
            let sum = board.open_sum(rest);
            [false, true].into_iter().any(|is_most| {
                let Some(bound) = sum.bound(((1 << count) - 1) ^ 1 << place, is_most) else {
                    return false;
                };
                let limit = sum.left - bound.total;
                let is_within = |&digit: &u8| match is_most {
                    true => isize::from(digit) >= limit,
                    false => isize::from(digit) <= limit,
                };
                let mut kept = [ALL; 9];
                kept[place] = digits(ALL).filter(is_within).map(bit).sum();
                board.narrow(rest, kept, work, |board| {
                    let phrase = ["sum limits: high", "sum limits: low"][usize::from(is_most)];
                    board
                        .about(phrase, rest)
                        .pattern(sum.marks(bound.witness))
                        .needs(board.struck(rest))
                        .arg("holders", sum.cells[place])
                        .arg("bound", Arg::Text(bound.sum))
                        .arg("left", rest.sum)
                        .arg("limit", Arg::Numbers(vec![limit as i64]))
                })
            })
        })
    })
}
