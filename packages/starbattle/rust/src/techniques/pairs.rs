//! Two houses side by side, taken as one. Stars near their border use up room in both.

use std::ops::ControlFlow::{self, Continue};

use super::Notes;
use super::area::holding;
use crate::layout::meet;
use crate::position::Position;

/// The most stars of a pair, and so the most blocks that a reader must check.
const MOST_STARS: usize = 6;

/// Two adjacent lines, whose 2x2 blocks need not be as few as their stars.
pub fn line_pairs<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    for lines in at.layout.directions() {
        for line in lines.start..lines.end - 1 {
            together(at, notes, [line, line + 1])?;
        }
    }
    Continue(())
}

/// Two regions whose open cells touch.
pub fn region_pairs<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    for region in layout.regions() {
        let near = layout.touching(at.open_in(region));
        for other in region + 1..layout.regions().end {
            if meet(near, at.open_in(other)) {
                together(at, notes, [region, other])?;
            }
        }
    }
    Continue(())
}

fn together<const W: usize>(
    at: &Position<W>,
    notes: &mut Notes<W>,
    houses: [usize; 2],
) -> ControlFlow<()> {
    let (both, [one, other]) = (at.layout.union(houses), houses.map(|house| at.need(house)));
    if one == 0 || other == 0 || one + other > MOST_STARS {
        return Continue(());
    }
    let premise = || at.step("pair", both, both).arg("houses", at.names(houses));
    holding(at, notes, (at.open & both, one + other), &premise)
}
