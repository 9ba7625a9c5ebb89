//! A region whose open cells lie in one line, or a line whose open cells lie in one region.

use std::ops::ControlFlow::{self, Continue};

use super::{Notes, cross};
use crate::position::{CROSS, Position};

/// The houses that hold all the open cells of `inner`, and need as many stars as it does.
#[inline]
pub fn enclosing<const W: usize>(at: &Position<W>, inner: usize) -> impl Iterator<Item = usize> {
    let cells = at.open_in(inner);
    let homes = cells.first().map(|first| at.layout.homes(first));
    let crossing = if inner >= 2 * at.layout.size {
        0..2
    } else {
        2..3
    };
    crossing.filter_map(move |kind| {
        let outer = homes?[kind];
        let holds =
            at.need(inner) == at.need(outer) && (cells - at.layout.houses[outer]).is_empty();
        holds.then_some(outer)
    })
}

pub fn inside_line<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    for inner in layout.regions().chain(0..2 * layout.size) {
        for outer in enclosing(at, inner) {
            notes.found(at, cross(at.open_in(outer) - layout.houses[inner]), || {
                at.house_step("inside", inner)
                    .needs(at.marks(layout.houses[outer] & at.stars, CROSS))
                    .arg("outer", at.names([outer]))
            })?;
        }
    }
    Continue(())
}
