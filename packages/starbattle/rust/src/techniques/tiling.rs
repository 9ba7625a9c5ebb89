//! Tiling with 2x2 blocks bounds each region's share of the stars in some adjacent lines. The bounds
//! of all the regions but one then bound the share of that one.

use std::ops::ControlFlow::{self, Continue};

use super::Notes;
use super::area::holding;
use super::bands::each_band;
use super::leftovers::comparing;
use crate::layout::MAX_SIZE;
use crate::position::Position;

/// Wider bands meet too many regions to keep in mind.
const WIDEST: usize = 4;

pub fn tiling<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    // With one star a house, any cell can hold a region's whole share.
    if layout.quota == 1 {
        return Continue(());
    }
    each_band(at, WIDEST, |band| {
        let lines = layout.union(band.lines());
        // The fewest and the most stars that each region can put in the lines.
        let mut shares = [(0, 0); 3 * MAX_SIZE];
        let (mut least, mut most, mut pressed) = (0, 0, 0);
        for region in at.members(band.reaching) {
            let (cells, need) = (at.open_in(region), at.need(region));
            let low = need - layout.room(cells - lines, need);
            let high = layout.room(cells & lines, need);
            shares[region] = (low, high);
            (least, most) = (least + low, most + high);
            pressed |= u32::from(low > 0) << (region - layout.regions().start);
        }
        for region in at.members(band.reaching & !band.inside) {
            let (cells, (low, high)) = (at.open_in(region), shares[region]);
            let own = 1 << (region - layout.regions().start);
            let premise = |phrase, others: u32| {
                comparing(at, phrase, &band, others & !own)
                    .needs(at.house_step(phrase, region).needs.unwrap_or_default())
                    .arg("house", at.names([region]))
            };
            let owed = band.need.saturating_sub(most - high);
            if owed > low {
                let premise = || premise("tiling: inside", band.reaching);
                holding(at, notes, (cells & lines, owed), &premise)?;
            }
            let allowed = band.need.saturating_sub(least - low);
            if allowed < high && pressed & !own != 0 {
                let premise = || premise("tiling: outside", pressed);
                holding(
                    at,
                    notes,
                    (cells - lines, at.need(region) - allowed),
                    &premise,
                )?;
            }
        }
        Continue(())
    })
}
