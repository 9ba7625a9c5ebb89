//! The steps of a supposition without words, which are quick to try again with some left out.
//!
//! The larger functions are never inlined, as each is compiled for three sizes of grid.

use seedcore::Step;

use crate::layout::{Cells, meet, only};
use crate::position::{CROSS, Position, STAR};
use crate::techniques::{enclosing, spoilers_of};

/// What one house shows.
#[derive(Clone, Copy)]
pub struct Link<const W: usize> {
    pub house: usize,
    /// The phrase of the ladder's step.
    pub phrase: &'static str,
    pub cells: Cells<W>,
    pub value: u8,
    /// The house that holds all its open cells, if that is the reason.
    outer: Option<usize>,
}

impl<const W: usize> Link<W> {
    fn new(house: usize, phrase: &'static str, cells: Cells<W>, value: u8) -> Option<Self> {
        (!cells.is_empty()).then_some(Self {
            house,
            phrase,
            cells,
            value,
            outer: None,
        })
    }

    /// The stars of a house that has one way to hold them, if any is among the cells `wanted`.
    #[inline(never)]
    pub fn forced(at: &Position<W>, house: usize, wanted: Cells<W>) -> Option<Self> {
        let seats = at.seat(house).filter(|&seats| meet(seats, wanted))?;
        let is_only = at
            .layout
            .is_only_way(seats, at.open_in(house), at.need(house));
        Self::new(house, "last cells", seats, STAR).filter(|_| is_only)
    }

    /// The simplest finding among the cells `wanted`.
    #[inline(never)]
    pub fn find(at: &Position<W>, house: usize, wanted: Cells<W>) -> Option<Self> {
        let (layout, cells, need) = (&at.layout, at.open_in(house), at.need(house));
        let seats = at.seat(house).filter(|_| need > 0)?;
        let backwards = layout.seat_backwards(cells, need).unwrap_or(seats);
        let is_vital = |&cell: &usize| layout.is_vital(cell, cells, need);
        let vital = || (seats & backwards & wanted).iter().find(is_vital);
        let spoilers = || spoilers_of(at, house, [seats, backwards]) & wanted;
        let inside = |outer| {
            let link = Self::new(house, "inside", at.open_in(outer) & (wanted - cells), CROSS)?;
            Some(Self {
                outer: Some(outer),
                ..link
            })
        };
        Self::forced(at, house, wanted)
            .or_else(|| Self::new(house, "no room without", only(vital()?), STAR))
            .or_else(|| Self::new(house, "no room", spoilers(), CROSS))
            .or_else(|| enclosing(at, house).find_map(inside))
    }

    pub fn step(self, at: &Position<W>) -> Step {
        Step::new(self.phrase)
            .arg("house", at.names([self.house]))
            .arg("outer", at.names(self.outer))
            .places(at.marks(self.cells, self.value))
    }
}

/// Writes a mark in some cells, and gives all the cells that this closes.
#[inline(never)]
pub fn write<const W: usize>(at: &mut Position<W>, cells: Cells<W>, value: u8) -> Cells<W> {
    let before = at.open;
    match value {
        STAR => cells.iter().for_each(|cell| at.put_star(cell)),
        _ => at.open = before - cells,
    }
    before - at.open
}

/// Those of the links that hold in turn, as far as a dead end, if they reach one.
#[inline(never)]
pub fn replay<const W: usize>(start: &Position<W>, links: &[Link<W>]) -> Option<Vec<Link<W>>> {
    let (mut at, mut used) = (start.clone(), Vec::new());
    for link in links {
        let Some(link) = Link::find(&at, link.house, link.cells) else {
            continue;
        };
        used.push(link);
        let closed = write(&mut at, link.cells, link.value);
        if at.broken_house(closed).is_some() {
            return Some(used);
        }
    }
    None
}

/// Drops each link, or with `by_cell` each cross, that the dead end can do without.
pub fn shorten<const W: usize>(
    start: &Position<W>,
    mut links: Vec<Link<W>>,
    by_cell: bool,
) -> Vec<Link<W>> {
    for index in (0..links.len()).rev() {
        let Some(&link) = links.get(index) else {
            continue;
        };
        let parts: Vec<Cells<W>> = match by_cell && link.value == CROSS {
            true => link.cells.iter().map(only).collect(),
            false => vec![link.cells],
        };
        for part in parts {
            let mut fewer = links.clone();
            if let Some(link) = fewer.get_mut(index) {
                link.cells = link.cells - part;
            }
            links = replay(start, &fewer).unwrap_or(links);
        }
    }
    links
}
