//! Y-wing: a pivot {a, b} sees the pincers {a, c} and {b, c}, so one of the pincers is c.

use super::{Candidates, Digit, Latin, Square};
use crate::bits::{BitSet, size};
use crate::{Step, Work};

pub fn y_wing(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let shape = &board.shape.clone();
    let mut pairs = BitSet::<4>::EMPTY;
    for square in shape.squares() {
        pairs.insert_if(square.index(), size(board.options(square)) == 2);
    }
    for pivot in Square::each(pairs) {
        let pincers = pairs & shape.peers(pivot);
        for left in Square::each(pincers) {
            let (hinge, arm) = (board.options(pivot), board.options(left));
            if size(hinge & arm) != 1 {
                continue;
            }
            for right in Square::each(pincers).filter(|right| right.0 > left.0) {
                if board.options(right) != hinge ^ arm {
                    continue;
                }
                let shared = arm & !hinge;
                let victims = Square::each(shape.peers(left) & shape.peers(right));
                let describe = |board: &Candidates<_>| {
                    let wing = [pivot, left, right];
                    let absent = |s| shape.marks([s], shape.all ^ board.options(s));
                    Step::new("y-wing")
                        .pattern(board.marks(wing, shape.all))
                        .needs(wing.into_iter().flat_map(absent))
                        .arg("pivot", shape.cell(pivot))
                        .arg("left", shape.cell(left))
                        .arg("right", shape.cell(right))
                        .arg("a", Digit::list(hinge & arm))
                        .arg("b", Digit::list(hinge & !arm))
                        .arg("digit", Digit::list(shared))
                };
                if board.eliminate(victims, shared, work, describe) {
                    return true;
                }
            }
        }
    }
    false
}
