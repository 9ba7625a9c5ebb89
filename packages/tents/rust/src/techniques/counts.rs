//! What follows from the count of one line and its open cells.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use super::{conclude, each};
use crate::board::{GRASS, TENT};
use crate::line::{Line, cell, room, vital, widened};
use crate::position::Position;
use crate::words::tents;

/// [`each`] for the lines that have a count and an open cell, with how many tents they still need.
#[inline]
pub fn each_line(
    at: &mut Position,
    mut attempt: impl FnMut(&mut Position, usize, Line, i32) -> bool,
) -> bool {
    each(at, at.all_lines(), |at, index| match at.lines[index] {
        line @ Line {
            need: Some(need),
            open: 1..,
            ..
        } => attempt(at, index, line, need),
        _ => false,
    })
}

pub fn full_line(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        need == 0
            && conclude(at, work, (line.spots(line.open), GRASS), |at| {
                let step = Step::new(if line.tents == 0 {
                    "full: zero"
                } else {
                    "full"
                })
                .cells(line.spots(line.tents).map(cell))
                .arg("houses", Arg::Terms(vec![at.line_name(index)]))
                .arg("count", tents(line.tents.count_ones() as i32));
                at.resting_on(step, line.spots(line.tents))
            })
    })
}

pub fn last_cells(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        need == line.open.count_ones() as i32
            && conclude(at, work, (line.spots(line.open), TENT), |at| {
                at.about_lines(if need == 1 { "last cell" } else { "last cells" }, &[index])
            })
    })
}

/// With no room to spare, a run of an odd length can be filled in only one way.
pub fn tight_line(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        need == room(line.open)
            && conclude(at, work, (line.spots(vital(line.open)), TENT), |at| {
                about_runs(at, "tight", index)
            })
    })
}

/// A cell of the next line that touches a tent in every way to fill this one.
pub fn ways_to_fill(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        // A tent touches three cells of the next line, which hold two tents at most.
        if !(need..need + 2).contains(&room(line.open)) {
            return false;
        }
        let [before, after] = [index - 1, index + 1].map(|next| at.lines[next]);
        let near = ones((before.open | after.open) & widened(line.open));
        let crowds = |&bit: &usize| room(line.open & !widened(1 << bit)) < need;
        let mask = near.filter(crowds).fold(0, |mask, bit| mask | 1 << bit);
        let spots = before
            .spots(before.open & mask)
            .chain(after.spots(after.open & mask));
        conclude(at, work, (spots, GRASS), |at| about_runs(at, "ways", index))
    })
}

fn about_runs(at: &Position, phrase: &'static str, index: usize) -> Step {
    let most = tents(room(at.lines[index].open));
    at.about_lines(phrase, &[index]).arg("room", most)
}
