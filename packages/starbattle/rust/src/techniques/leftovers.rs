//! Adjacent lines and some regions nearly match. The cells that are left over hold the difference.

use std::ops::ControlFlow::{self, Continue};

use seedcore::Step;

use super::Notes;
use super::area::{MOST_LEFT_OVER, holding};
use super::bands::{Band, Regions, each_band};
use crate::layout::MAX_SIZE;
use crate::position::Position;

/// The regions inside some lines leave a few stars to the rest of those lines.
pub fn undercounting<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    each_band(at, MAX_SIZE, |band| {
        let left = band.need.saturating_sub(at.demand(band.inside));
        if band.inside == 0 || !(1..=MOST_LEFT_OVER).contains(&left) {
            return Continue(());
        }
        let rest = layout.union(band.lines()) - layout.union(at.members(band.inside));
        let premise = || comparing(at, "undercount", &band, band.inside);
        holding(at, notes, (at.open & rest, left), &premise)
    })
}

/// The regions that cover some lines have a few stars to spare for their cells outside.
pub fn overcounting<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    each_band(at, MAX_SIZE, |band| {
        let spare = at.demand(band.reaching).saturating_sub(band.need);
        if !(1..=MOST_LEFT_OVER).contains(&spare) {
            return Continue(());
        }
        let rest = layout.union(at.members(band.reaching)) - layout.union(band.lines());
        let premise = || comparing(at, "overcount", &band, band.reaching);
        holding(at, notes, (at.open & rest, spare), &premise)
    })
}

/// A step that sets some regions against a band.
#[inline(never)]
pub fn comparing<const W: usize>(
    at: &Position<W>,
    phrase: &'static str,
    band: &Band,
    regions: Regions,
) -> Step {
    let both = at.layout.union(band.lines().chain(at.members(regions)));
    at.step(phrase, both, both)
        .arg("regions", at.names(at.members(regions)))
        .arg("lines", at.names(band.lines()))
}
