//! Some regions lie within adjacent lines, or the lines within the regions, but for a few cells: the
//! fins. A star that rules out every fin would leave the count short.

use std::ops::ControlFlow::{self, Continue};

use seedcore::Arg;

use super::bands::{Band, Regions, each_band};
use super::leftovers::comparing;
use super::{Notes, cross};
use crate::layout::{Cells, MAX_SIZE, only};
use crate::position::{CROSS, Position, STAR};

pub fn finned_count<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    each_band(at, MAX_SIZE, |band| {
        finned(at, notes, &band, true)?;
        finned(at, notes, &band, false)
    })
}

/// The fins lie outside the band if the regions are the inner side, and otherwise inside it.
fn finned<const W: usize>(
    at: &Position<W>,
    notes: &mut Notes<W>,
    band: &Band,
    regions_inside: bool,
) -> ControlFlow<()> {
    let layout = &at.layout;
    let (lines, first) = (layout.union(band.lines()), layout.regions().start);
    let (base, slack, side) = match regions_inside {
        true => (
            band.inside,
            band.need.saturating_sub(at.demand(band.inside)),
            at.open - lines,
        ),
        false => (
            band.reaching,
            at.demand(band.reaching).saturating_sub(band.need),
            at.open & lines,
        ),
    };
    // A star seldom rules out the fins of more than two regions.
    if slack == 0 || slack > 2 * layout.quota {
        return Continue(());
    }
    // For each region across the band's edge, the cells in which a star would rule out its fins.
    let mut closers = [Cells::EMPTY; MAX_SIZE];
    let (crossing, mut suspects) = (band.reaching & !band.inside, Cells::EMPTY);
    for region in at.members(crossing) {
        closers[region - first] = at.closing(side & layout.houses[region]);
        suspects = suspects | closers[region - first];
    }
    while let Some(cell) = suspects.first() {
        let closed = at
            .members(crossing)
            .filter(|region| closers[region - first].contains(cell));
        let closed: Regions = closed.map(|region| 1 << (region - first)).sum();
        let alike = at
            .members(closed)
            .fold(suspects, |all, region| all & closers[region - first]);
        suspects = suspects - only(cell);
        let (set, shift) = (base ^ closed, at.demand(closed));
        if shift < slack || set == 0 {
            continue;
        }
        let (area, fins) = (
            layout.union(at.members(set)),
            side & layout.union(at.members(closed)),
        );
        let (phrase, rest) = match regions_inside {
            true => ("fins: regions", lines - area),
            false => ("fins: lines", area - lines),
        };
        // If the two sides need as many stars, only a star in the rest of the outer side needs a fin.
        let crosses = if shift == slack { alike & rest } else { alike };
        suspects = suspects - crosses;
        notes.found(at, cross(crosses), || {
            let crossing = layout.union(crosses.iter().flat_map(|cell| layout.homes(cell)));
            comparing(at, phrase, band, set)
                .pattern(at.marks(fins, STAR))
                .needs(at.marks(crossing & at.stars, CROSS))
                .arg("fins", Arg::Cells(at.list(fins)))
        })?;
    }
    Continue(())
}
