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
        let houses = self.layout.houses.iter().zip(&self.lacking).rev();
        let add = |set: u128, (&house, &lacking)| set << 1 | u128::from(test(house, lacking));
        let set = houses.fold(0, add);
        BitSet([set as u64, (set >> 64) as u64]).iter()
    }

    /// The houses that need stars and have a cell among `cells`.
    #[inline]
    pub fn unfinished(&self, cells: Cells<W>) -> impl Iterator<Item = usize> {
        self.houses(move |house, lacking| (lacking > 0) & meet(house, cells))
    }

    /// Those of [`Self::unfinished`] that may have just one way to seat their stars, or none.
    #[inline]
    pub fn pressed(&self, cells: Cells<W>) -> impl Iterator<Item = usize> {
        self.houses(move |house, lacking| {
            let tight = (lacking > 1) | (lacking == 1) & !several(house & self.open);
            tight & meet(house, cells)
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
            let filled = BitSet([u64::from(self.lacking[house] == 1).wrapping_neg(); W]);
            shadow = shadow | self.layout.houses[house] & filled;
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
