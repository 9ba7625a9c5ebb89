//! W-wing and XYZ-wing.

use super::tellers::by_what_is_forced;
use crate::latin::{Candidates, Digit, House, Houses, Latin, Square};
use crate::{Step, Work};

/// Two squares are both {a, b}. A house has two places for a, and each sees one of the squares. So one
/// of the squares is b.
pub fn w_wing(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let (shape, pairs) = (&board.shape.clone(), board.squares_with(2));
    for left in Square::each(pairs) {
        let options = board.options(left);
        for right in Square::each(pairs - shape.peers(left)) {
            if right.0 <= left.0 || board.options(right) != options {
                continue;
            }
            let victims = Square::each(shape.seen_by_all([left, right]));
            for link in Digit::each(options) {
                let digit = options ^ link.bit();
                if victims.clone().all(|s| board.options(s) & digit == 0) {
                    continue;
                }
                let Some((house, ends)) = bridge(board, link, [left, right]) else {
                    continue;
                };
                let describe = |board: &Candidates<_>| {
                    let arm = |end, wing| {
                        [
                            shape.marks([end, wing], link.bit()),
                            shape.marks([wing], digit),
                        ]
                    };
                    Step::new("w-wing")
                        .pattern([arm(ends[0], left), arm(ends[1], right)].concat().concat())
                        .needs(board.absent_in([left, right]))
                        .needs(board.absent_from(house, link))
                        .arg("left", shape.cell(left))
                        .arg("right", shape.cell(right))
                        .arg("left_end", shape.cell(ends[0]))
                        .arg("right_end", shape.cell(ends[1]))
                        .arg("house", shape.name(house))
                        .arg("link", link)
                        .arg("digit", Digit::list(digit))
                        .told_by(by_what_is_forced)
                };
                if board.eliminate(victims.clone(), digit, work, describe) {
                    return true;
                }
            }
        }
    }
    false
}

/// A house with two places for the digit, of which the first sees `left` and the second `right`.
fn bridge(
    board: &Candidates<impl Houses>,
    digit: Digit,
    [left, right]: [Square; 2],
) -> Option<(House, [Square; 2])> {
    let shape = &board.shape;
    shape.houses.iter().find_map(|&house| {
        let [a, b] = board.two_spots(house, digit)?;
        let joins = |&[a, b]: &[Square; 2]| shape.sees(a, left) && shape.sees(b, right);
        Some((house, [[a, b], [b, a]].into_iter().find(joins)?))
    })
}

/// A pivot {a, b, c} sees the pincers {a, c} and {b, c}, so one of the three is c.
pub fn xyz_wing(board: &mut impl Latin, work: &mut Work) -> bool {
    let board = board.candidates();
    let (shape, pairs) = (&board.shape.clone(), board.squares_with(2));
    for pivot in Square::each(board.squares_with(3)) {
        let (hinge, pincers) = (board.options(pivot), pairs & shape.peers(pivot));
        for left in Square::each(pincers) {
            for right in Square::each(pincers).filter(|right| right.0 > left.0) {
                let arms = [board.options(left), board.options(right)];
                if arms[0] | arms[1] != hinge {
                    continue;
                }
                let (wing, shared) = ([pivot, left, right], arms[0] & arms[1]);
                let (a, b) = (arms[0] ^ shared, arms[1] ^ shared);
                let describe = |board: &Candidates<_>| {
                    let arm =
                        |own, wing| [shape.marks([pivot, wing], own), shape.marks([wing], shared)];
                    let arms = [arm(a, left), arm(b, right)].concat().concat();
                    Step::new("xyz-wing")
                        .pattern([arms, shape.marks([pivot], shared)].concat())
                        .needs(board.absent_in(wing))
                        .arg("pivot", shape.cell(pivot))
                        .arg("left", shape.cell(left))
                        .arg("right", shape.cell(right))
                        .arg("a", Digit::list(a))
                        .arg("b", Digit::list(b))
                        .arg("digit", Digit::list(shared))
                        .told_by(by_what_is_forced)
                };
                if board.eliminate(
                    Square::each(shape.seen_by_all(wing)),
                    shared,
                    work,
                    describe,
                ) {
                    return true;
                }
            }
        }
    }
    false
}
