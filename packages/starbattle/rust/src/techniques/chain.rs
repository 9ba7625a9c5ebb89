//! A star leaves one house a single way to seat its stars, and those break a second house.

use std::ops::ControlFlow::{self, Continue};

use seedcore::Arg;

use super::{Notes, cross};
use crate::layout::only;
use crate::position::{Position, STAR};

pub fn short_chain<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    for cell in at.open.iter() {
        let mut first = at.clone();
        first.put_star(cell);
        for house in first.pressed(at.open - first.open) {
            let (cells, need) = (first.open_in(house), first.need(house));
            let seats = layout.seat(cells, need);
            let Some(seats) = seats.filter(|&seats| layout.is_only_way(seats, cells, need)) else {
                continue;
            };
            let mut second = first.clone();
            seats.iter().for_each(|seat| second.put_star(seat));
            let Some(broken) = second.broken_house(first.open - second.open) else {
                continue;
            };
            notes.found(at, cross(only(cell)), || {
                let houses = layout.union([house, broken]);
                at.step("short chain", houses, houses | at.stars)
                    .pattern(at.marks(seats, STAR))
                    .arg("house", at.names([house]))
                    .arg("forced", Arg::Cells(at.list(seats)))
                    .reasons([second.dead_house(broken)])
            })?;
            break;
        }
    }
    Continue(())
}
