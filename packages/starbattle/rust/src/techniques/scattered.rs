//! Some houses of one kind lie within houses of another kind that need just as many stars. Unlike in
//! tier 3, the lines need not be adjacent.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use seedcore::bits::ones;

use super::{Notes, cross};
use crate::layout::MAX_SIZE;
use crate::position::Position;
use crate::words::stars;

/// The most houses on either side.
const MOST_HOUSES: u32 = 4;
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const REGIONS: usize = 2;

/// Regions within lines, or lines within regions.
pub fn scattered_lines<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let kinds = [
        [REGIONS, ROWS],
        [REGIONS, COLUMNS],
        [ROWS, REGIONS],
        [COLUMNS, REGIONS],
    ];
    confined(at, notes, &kinds)
}

/// Rows within columns, or columns within rows.
pub fn fish<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    confined(at, notes, &[[ROWS, COLUMNS], [COLUMNS, ROWS]])
}

fn confined<const W: usize>(
    at: &Position<W>,
    notes: &mut Notes<W>,
    kinds: &[[usize; 2]],
) -> ControlFlow<()> {
    let searches: Vec<_> = kinds.iter().map(|&kinds| Search::new(at, kinds)).collect();
    for count in 1..=MOST_HOUSES {
        for search in &searches {
            search.extend(notes, [0, 0], count, 0..at.layout.size)?;
        }
    }
    Continue(())
}

/// Sets of houses have a bit for each house of their kind.
struct Search<'a, const W: usize> {
    at: &'a Position<W>,
    /// The kind of the inner houses, and that of the outer ones.
    kinds: [usize; 2],
    /// The outer houses that hold the open cells of each inner one.
    met: [u32; MAX_SIZE],
}

impl<'a, const W: usize> Search<'a, W> {
    fn new(at: &'a Position<W>, kinds: [usize; 2]) -> Self {
        let mut met = [0; MAX_SIZE];
        for homes in at.open.iter().map(|cell| at.layout.homes(cell)) {
            let [inner, outer] = kinds.map(|kind| homes[kind] - kind * at.layout.size);
            met[inner] |= 1 << outer;
        }
        Self { at, kinds, met }
    }

    /// Tries each way to add `count` of the inner houses `choices` to a set.
    fn extend(
        &self,
        notes: &mut Notes<W>,
        [inner, outer]: [u32; 2],
        count: u32,
        choices: Range<usize>,
    ) -> ControlFlow<()> {
        if count == 0 {
            return self.compare(notes, [inner, outer]);
        }
        for house in choices.clone().filter(|&house| self.met[house] != 0) {
            let wider = [inner | 1 << house, outer | self.met[house]];
            if wider[1].count_ones() <= MOST_HOUSES {
                self.extend(notes, wider, count - 1, house + 1..choices.end)?;
            }
        }
        Continue(())
    }

    fn compare(&self, notes: &mut Notes<W>, sets: [u32; 2]) -> ControlFlow<()> {
        let (at, layout) = (self.at, &self.at.layout);
        let houses =
            |side: usize| ones(sets[side]).map(move |bit| self.kinds[side] * layout.size + bit);
        let need = |side| houses(side).map(|house| at.need(house)).sum::<usize>();
        if need(0) != need(1) {
            return Continue(());
        }
        let (inner, outer) = (layout.union(houses(0)), layout.union(houses(1)));
        notes.found(at, cross(at.open & (outer - inner)), || {
            at.step("confined", inner, inner | outer)
                .arg("houses", at.names(houses(0)))
                .arg("outer", at.names(houses(1)))
                .arg("stars", stars(need(0)))
        })
    }
}
