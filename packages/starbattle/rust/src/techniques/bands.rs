//! Runs of adjacent lines, and the regions that reach into them.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use seedcore::bits::ones;

use crate::layout::MAX_SIZE;
use crate::position::Position;

/// A set of regions, with a bit for each.
pub type Regions = u32;

/// Adjacent lines, of which the first and the last have open cells.
pub struct Band {
    pub first: usize,
    pub last: usize,
    /// The stars that the lines lack.
    pub need: usize,
    /// The regions with an open cell in the lines.
    pub reaching: Regions,
    /// Those of them with no open cell elsewhere.
    pub inside: Regions,
}

impl Band {
    #[inline]
    pub fn lines(&self) -> RangeInclusive<usize> {
        self.first..=self.last
    }
}

impl<const W: usize> Position<W> {
    /// The houses of a set of regions.
    #[inline]
    pub(super) fn members(&self, set: Regions) -> impl Iterator<Item = usize> + Clone + use<W> {
        let first = self.layout.regions().start;
        ones(set).map(move |bit| first + bit)
    }

    /// The stars that a set of regions lacks.
    #[inline]
    pub(super) fn demand(&self, set: Regions) -> usize {
        self.members(set).map(|region| self.need(region)).sum()
    }
}

/// Visits the bands of up to `widest` lines, the narrowest first.
#[inline(always)]
pub fn each_band<const W: usize>(
    at: &Position<W>,
    widest: usize,
    mut visit: impl FnMut(Band) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (layout, size) = (&at.layout, at.layout.size);
    // The regions with an open cell in each line.
    let mut met: [Regions; 2 * MAX_SIZE] = [0; 2 * MAX_SIZE];
    for cell in at.open.iter() {
        let [row, column, region] = layout.homes(cell);
        met[row] |= 1 << (region - 2 * size);
        met[column] |= 1 << (region - 2 * size);
    }
    let (mut before, mut after) = ([0; 2 * MAX_SIZE], [0; 2 * MAX_SIZE]);
    for lines in layout.directions() {
        for step in 1..size {
            let (down, up) = (lines.start + step, lines.end - 1 - step);
            before[down] = before[down - 1] | met[down - 1];
            after[up] = after[up + 1] | met[up + 1];
        }
    }
    // For the band that starts at each line: the regions that it meets, and its missing stars.
    let mut bands = [(0, 0); 2 * MAX_SIZE];
    for width in 1..size.min(widest + 1) {
        for first in (0..=size - width).chain(size..=2 * size - width) {
            let last = first + width - 1;
            bands[first] = (bands[first].0 | met[last], bands[first].1 + at.need(last));
            let (reaching, need) = bands[first];
            let inside = reaching & !(before[first] | after[last]);
            // A band that shares no region with the rest of the grid has nothing to count.
            if inside != reaching && met[first] != 0 && met[last] != 0 {
                visit(Band {
                    first,
                    last,
                    need,
                    reaching,
                    inside,
                })?;
            }
        }
    }
    Continue(())
}
