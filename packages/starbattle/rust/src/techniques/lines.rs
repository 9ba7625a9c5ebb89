//! Adjacent lines need as many stars as the regions inside them, or as all that reach into them.

use std::ops::ControlFlow::{self, Continue};

use super::bands::each_band;
use super::{Notes, cross};
use crate::layout::MAX_SIZE;
use crate::position::Position;
use crate::words::stars;

pub fn regions_in_lines<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    each_band(at, MAX_SIZE, |band| {
        let (least, most, need) = (at.demand(band.inside), at.demand(band.reaching), band.need);
        if least > need || most < need {
            notes.impossible(band.first)?;
        } else if least == need || most == need {
            let set = if least == need {
                band.inside
            } else {
                band.reaching
            };
            let (lines, area) = (layout.union(band.lines()), layout.union(at.members(set)));
            let (phrase, inner, outer) = match least == need {
                true => ("regions in lines", area, lines),
                false => ("lines in regions", lines, area),
            };
            notes.found(at, cross(at.open & (outer - inner)), || {
                at.step(phrase, inner, inner | outer)
                    .arg("regions", at.names(at.members(set)))
                    .arg("lines", at.names(band.lines()))
                    .arg("stars", stars(need))
            })?;
        }
        Continue(())
    })
}
