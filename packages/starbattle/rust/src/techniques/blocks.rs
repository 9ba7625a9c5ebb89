//! A 2x2 block holds one star at most. Regions that have too little room outside one or two
//! lines must put stars inside them, and those may be all that the lines take.

use std::ops::ControlFlow::{self, Continue};

use seedcore::bits::ones;

use super::{Notes, cross};
use crate::layout::meet;
use crate::position::{Position, STAR};
use crate::words::stars;

pub fn blocks<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let (layout, size) = (&at.layout, at.layout.size);
    for width in 1..=size.min(2) {
        for first in (0..=size - width).chain(size..=2 * size - width) {
            let lines = first..first + width;
            let band = layout.union(lines.clone());
            let need: usize = lines.clone().map(|line| at.need(line)).sum();
            let (mut pressed, mut owed, mut room) = (0u32, 0, 0);
            for region in layout.regions().filter(|&r| meet(at.open_in(r), band)) {
                let (outside, missing) = (at.open_in(region) - band, at.need(region));
                let most = layout.room(outside, missing);
                if most < missing {
                    pressed |= 1 << (region - 2 * size);
                    (owed, room) = (owed + missing - most, room + most);
                }
            }
            if owed > need {
                notes.impossible(first)?;
            } else if owed == need && need > 0 {
                let regions = ones(pressed).map(|bit| 2 * size + bit);
                let area = layout.union(regions.clone());
                notes.found(at, cross(at.open & (band - area)), || {
                    at.step("blocks", area, area | band & at.stars)
                        .pattern(at.marks(at.open & (area - band), STAR))
                        .arg("regions", at.names(regions))
                        .arg("lines", at.names(lines))
                        .arg("room", stars(room))
                        .arg("stars", stars(need))
                })?;
            }
        }
    }
    Continue(())
}
