//! The open cells of a house hold its missing stars in only one way.

use std::ops::ControlFlow::{self, Continue};

use super::{Notes, star};
use crate::position::Position;

pub fn last_cells<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    for house in at.pressed(notes.changed) {
        let (cells, need) = (at.open_in(house), at.need(house));
        match at.layout.seat(cells, need) {
            None => notes.impossible(house)?,
            Some(seats) if at.layout.is_only_way(seats, cells, need) => {
                notes.found(at, star(seats), || match seats == cells {
                    true => at.house_step("last cells", house),
                    false => at.house_step("last cells: one way", house),
                })?;
            }
            Some(_) => {}
        }
    }
    Continue(())
}
