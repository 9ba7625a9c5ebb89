//! What is known of a puzzle: its stars, and the cells that are still open.

use std::rc::Rc;

use seedcore::bits::BitSet;
use seedcore::grid::EMPTY;

use crate::layout::{Cells, Layout, MAX_SIZE, meet, only, several};

/// The mark of a cell that is crossed out.
pub const CROSS: u8 = 0;
pub const STAR: u8 = 1;

#[derive(Clone)]
pub struct Position<const W: usize> {
    pub layout: Rc<Layout<W>>,
    pub stars: Cells<W>,
    pub open: Cells<W>,
    /// The stars that each house lacks; below 0 if it has too many.
    lacking: [i8; 3 * MAX_SIZE],
}

impl<const W: usize> Position<W> {
    pub fn new(layout: Rc<Layout<W>>) -> Self {
        Self {
            stars: Cells::EMPTY,
            open: layout.all,
            lacking: [layout.quota as i8; 3 * MAX_SIZE],
            layout,
        }
    }

    /// Just the marks of a grid, without what follows from them.
    pub fn with_marks(layout: Layout<W>, grid: &[u8]) -> Self {
        let mut position = Self::new(Rc::new(layout));
        for (cell, &value) in position.open.iter().zip(grid) {
            if value != EMPTY {
                position.mark(cell, value);
            }
        }
        position
    }

    /// How many more stars a house takes.
    #[inline]
    pub fn need(&self, house: usize) -> usize {
        self.lacking[house].max(0) as usize
    }

    #[inline]
    pub fn is_overfull(&self, house: usize) -> bool {
        self.lacking[house] < 0
    }

    #[inline]
    pub fn open_in(&self, house: usize) -> Cells<W> {
        self.open & self.layout.houses[house]
    }

    /// The houses that pass a test of their cells and of the stars that they lack. All are tested
    /// before any is visited, which spares a branch that the processor cannot foresee.
    #[inline]
    fn houses(&self, test: impl Fn(Cells<W>, i8) -> bool) -> impl Iterator<Item = usize> {
        let houses = &self.layout.houses;
        let word = |first: usize| {
            let some = houses[first..].iter().zip(&self.lacking[first..]).take(64);
            some.rfold(0, |set, (&house, &lacking)| {
                2 * set + u64::from(test(house, lacking))
            })
        };
        // More than 64 houses come only with more than 448 cells.
        let high = if W > 7 && houses.len() > 64 {
            word(64)
        } else {
            0
        };
        BitSet([word(0), high]).iter()
    }

    /// The houses that need stars and have a cell among `cells`.
    #[inline]
    pub fn unfinished(&self, cells: Cells<W>) -> impl Iterator<Item = usize> {
        self.houses(move |house, lacking| (lacking > 0) & meet(house, cells))
    }

    /// Of [`Self::unfinished`], at least those with just one way to seat their stars, or none.
    #[inline]
    pub fn pressed(&self, cells: Cells<W>) -> impl Iterator<Item = usize> {
        self.houses(move |house, lacking| {
            // On a large grid the test costs more than the visits that it saves.
            let loose = W <= 2 && (lacking == 1) & several(house & self.open);
            (lacking > 0) & !loose & meet(house, cells)
        })
    }

    /// One way to give a house its missing stars.
    #[inline]
    pub fn seat(&self, house: usize) -> Option<Cells<W>> {
        self.layout.seat(self.open_in(house), self.need(house))
    }

    #[inline]
    pub fn mark(&mut self, cell: usize, value: u8) {
        self.open = self.open - only(cell);
        if value == STAR {
            self.stars = self.stars | only(cell);
            for house in self.layout.homes(cell) {
                self.lacking[house] = self.lacking[house].saturating_sub(1);
            }
        }
    }

    /// The cells that a star in `cell` would close: those around it, and the houses that it fills.
    #[inline]
    pub fn shadow(&self, cell: usize) -> Cells<W> {
        let mut shadow = self.layout.around[cell];
        for house in self.layout.homes(cell) {
            if self.lacking[house] == 1 {
                shadow = shadow | self.layout.houses[house];
            }
        }
        shadow
    }

    /// Places a star and crosses out its shadow.
    #[inline]
    pub fn put_star(&mut self, cell: usize) {
        self.open = self.open - self.shadow(cell);
        self.mark(cell, STAR);
    }

    /// Two stars that touch, if there are any.
    pub fn touching(&self) -> Option<Cells<W>> {
        self.stars.iter().find_map(|star| {
            let other = ((self.layout.around[star] & self.stars) - only(star)).first()?;
            Some(only(star) | only(other))
        })
    }

    /// A house with a cell among `cells` that has too many stars, or no room for enough.
    #[inline]
    pub fn broken_house(&self, cells: Cells<W>) -> Option<usize> {
        let mut suspects = self.houses(|house, lacking| {
            let safe = (lacking == 0) | (lacking == 1) & meet(house, self.open);
            !safe & meet(house, cells)
        });
        suspects.find(|&house| self.is_overfull(house) || self.seat(house).is_none())
    }

    pub fn has_all_stars(&self) -> bool {
        self.lacking[..self.layout.size].iter().all(|&n| n <= 0)
    }
}
