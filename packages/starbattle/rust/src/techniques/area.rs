//! What follows once a count has shown that some open cells, an area, hold at least so many stars.
//!
//! The area is treated as a house is in tier 2. Each finding comes with the 2x2 blocks that prove it,
//! so that a lesson makes exactly the marks of the ladder's step.

use std::ops::ControlFlow::{self, Continue};

use seedcore::{Arg, Step};

use super::no_room::spoilers_among;
use super::{Notes, cross, star};
use crate::layout::{Cells, only};
use crate::position::{CROSS, Position, STAR};
use crate::words::stars;

/// The most stars in an area that is left over from a count. A reader cannot picture more.
pub const MOST_LEFT_OVER: usize = 3;

/// Reports what follows if `cells` hold `count` stars or more, for the reason that `premise` gives.
#[inline(never)]
pub fn holding<const W: usize>(
    at: &Position<W>,
    notes: &mut Notes<W>,
    (cells, count): (Cells<W>, usize),
    premise: &dyn Fn() -> Step,
) -> ControlFlow<()> {
    let layout = &at.layout;
    let (Some(first), Some(forwards)) = (cells.first(), layout.seat(cells, count)) else {
        return Continue(());
    };
    let backwards = layout.seat_backwards(cells, count).unwrap_or(forwards);
    let describe = |phrase, marked: Cells<W>, blocks: &[Cells<W>], outer: Option<usize>| {
        let conclusion = Step::new(phrase)
            .arg("held", stars(count))
            .arg("squares", at.rectangles(blocks))
            .arg("outer", at.names(outer))
            .arg("marked", Arg::Cells(at.list(marked)));
        // A star that fills a house rules out the rest of it.
        let crossing = layout.union(marked.iter().flat_map(|cell| layout.homes(cell)));
        premise()
            .pattern(at.marks(cells, STAR))
            .needs(at.marks(crossing & at.stars, CROSS))
            .arg("held", stars(count))
            .reasons([conclusion])
    };
    for cell in (forwards & backwards).iter() {
        if layout.is_vital(cell, cells, count)
            && let Some(blocks) = layout.cover(cells - only(cell), count - 1)
        {
            let vital = only(cell);
            notes.found(at, star(vital), || {
                describe("area: star", vital, &blocks, None)
            })?;
        }
    }
    for house in layout.homes(first) {
        if at.need(house) == count && (cells - layout.houses[house]).is_empty() {
            let rest = at.open_in(house) - cells;
            notes.found(at, cross(rest), || {
                describe("area: fill", rest, &[], Some(house))
            })?;
        }
    }
    let spoilers = spoilers_among(at, cells, count, [forwards, backwards]);
    let mut unexplained = spoilers;
    while let Some(cell) = unexplained.first() {
        let (crosses, blocks) = at.crowded_out(cells, count, cell, spoilers);
        unexplained = unexplained - only(cell) - crosses;
        notes.found(at, cross(crosses), || {
            describe("area: no room", crosses, &blocks, None)
        })?;
    }
    Continue(())
}
