//! Two neighbouring lines as one. A 2x2 block across them holds one tent at most, so their tents keep
//! apart as they would in a single line that has the open cells of both.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use super::{conclude, each};
use crate::board::{GRASS, TENT};
use crate::line::{alternate, cell, room, vital, widened};
use crate::position::Position;

/// Where a line or the next has an open cell, and how many tents they need together.
#[inline]
pub fn pair_of_lines(at: &Position, index: usize) -> Option<(u64, i32)> {
    let (first, second) = (&at.lines[index], &at.lines[index + 1]);
    Some((first.open | second.open, first.need? + second.need?))
}

/// Adds the fewest `{blocks}` across a pair of lines that cover some places, and their `{room}`.
pub fn blocks(at: &Position, step: Step, index: usize, covered: u64) -> Step {
    let block = |bit: usize| {
        let last = bit + (covered >> (bit + 1) & 1) as usize;
        [at.lines[index].spot(bit), at.lines[index + 1].spot(last)].map(cell)
    };
    let ranges: Vec<_> = ones(alternate(covered)).map(block).collect();
    let term = ["no block", "block", "blocks"][ranges.len().min(2)];
    step.arg("room", Arg::term(term, ranges.len()))
        .arg("blocks", Arg::Ranges(ranges))
}

pub fn pairs_of_lines(at: &mut Position, work: &mut Work) -> bool {
    each(at, at.all_lines(), |at, index| {
        let Some((open, need)) = pair_of_lines(at, index) else {
            return false;
        };
        let spare = room(open) - need;
        if need <= 0 || !(0..2).contains(&spare) {
            return false;
        }
        let pair = [index, index + 1];
        let [first, second] = pair.map(|one| at.lines[one]);
        let about = |phrase, left| {
            move |at: &Position| blocks(at, at.about_lines(phrase, &pair), index, left)
        };
        let alone = if spare == 0 {
            vital(open) & (first.open ^ second.open)
        } else {
            0
        };
        let found = each(at, ones(alone), |at, bit| {
            let spots = [first, second].map(|line| line.spot(bit)).into_iter();
            conclude(
                at,
                work,
                (spots, TENT),
                about("pair: tent", open & !(1 << bit)),
            )
        });
        // In bulk, the masks are stale after an entry, and the next round goes on from there.
        found
            || each(at, ones(open), |at, bit| {
                let left = open & !widened(1 << bit);
                let spots = [first, second].map(|line| line.spot(bit)).into_iter();
                room(left) + 1 < need
                    && conclude(at, work, (spots, GRASS), about("pair: inside", left))
            })
            || [(index - 1, first, second), (index + 2, second, first)]
                .into_iter()
                .any(|(outer, near, far)| {
                    let outer = at.lines[outer];
                    each(at, ones(outer.open & widened(near.open)), |at, bit| {
                        let left = near.open & !widened(1 << bit) | far.open;
                        let spots = [outer.spot(bit)].into_iter();
                        room(left) < need
                            && conclude(at, work, (spots, GRASS), about("pair: outside", left))
                    })
                })
    })
}
