//! The shape of a puzzle as sets of cells, and the ways to seat stars in such a set.
//!
//! A cell is the bit of its index. `W` is the number of words, so small grids pay for small sets.

use seedcore::Cell;
use seedcore::bits::BitSet;

pub type Cells<const W: usize> = BitSet<W>;

pub const MAX_SIZE: usize = 25;
pub const MAX_STARS: usize = 6;

/// The houses are the rows, then the columns, then the regions.
#[derive(Clone)]
pub struct Layout<const W: usize> {
    pub size: usize,
    /// The stars of each house.
    pub quota: usize,
    pub all: Cells<W>,
    pub houses: Vec<Cells<W>>,
    /// Each cell with the cells that it touches.
    pub around: Vec<Cells<W>>,
    homes: Vec<[u8; 3]>,
}

impl<const W: usize> Layout<W> {
    /// `regions` has a number below `size` for each cell, in reading order.
    pub fn new(size: usize, quota: usize, regions: &[u8]) -> Self {
        let mut layout = Self {
            size,
            quota,
            all: Cells::EMPTY,
            houses: vec![Cells::EMPTY; 3 * size],
            around: vec![Cells::EMPTY; size * size],
            homes: vec![[0; 3]; size * size],
        };
        for (row, line) in regions.chunks(size).enumerate() {
            for (col, &region) in line.iter().enumerate() {
                let cell = row * size + col;
                let homes = [row, size + col, 2 * size + usize::from(region)];
                layout.all.insert(cell);
                layout.homes[cell] = homes.map(|house| house as u8);
                for house in homes {
                    layout.houses[house].insert(cell);
                }
            }
        }
        for cell in layout.all.iter() {
            layout.around[cell] = layout.touching(only(cell));
        }
        layout
    }

    /// The row, column and region of a cell.
    #[inline]
    pub fn homes(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].map(usize::from)
    }

    #[inline]
    pub fn regions(&self) -> std::ops::Range<usize> {
        2 * self.size..3 * self.size
    }

    /// The rows, then the columns.
    #[inline]
    pub fn directions(&self) -> [std::ops::Range<usize>; 2] {
        [0..self.size, self.size..2 * self.size]
    }

    #[inline]
    pub fn union(&self, houses: impl IntoIterator<Item = usize>) -> Cells<W> {
        let sets = houses.into_iter().map(|house| self.houses[house]);
        sets.fold(Cells::EMPTY, |all, set| all | set)
    }

    pub fn bit(&self, cell: Cell) -> usize {
        cell.index(self.size)
    }

    pub fn cell(&self, bit: usize) -> Cell {
        Cell::at(bit, self.size)
    }

    /// The cells with those that share a side with one of them.
    #[inline]
    pub fn with_sides(&self, cells: Cells<W>) -> Cells<W> {
        self.across(cells) | spread(cells, cells, self.size) & self.all
    }

    /// The cells with those that touch one of them.
    #[inline]
    pub fn touching(&self, cells: Cells<W>) -> Cells<W> {
        let across = self.across(cells);
        spread(across, across, self.size) & self.all | across
    }

    /// The cells with those to their left and right.
    #[inline]
    fn across(&self, cells: Cells<W>) -> Cells<W> {
        let (first, last) = (self.houses[self.size], self.houses[2 * self.size - 1]);
        cells | spread(cells - last, cells - first, 1)
    }

    /// The part of `within` that is joined to `start` side by side.
    pub fn joined(&self, start: usize, within: Cells<W>) -> Cells<W> {
        let mut reached = only(start);
        loop {
            let wider = self.with_sides(reached) & within;
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    /// Moves cells to a region.
    pub fn hand_over(&mut self, cells: Cells<W>, region: usize) {
        for cell in cells.iter() {
            let giver = self.homes(cell)[2];
            self.houses[giver].remove(cell);
            self.houses[region].insert(cell);
            self.homes[cell][2] = region as u8;
        }
    }

    /// One way to put `count` stars that do not touch into `cells`.
    #[inline(always)]
    pub fn seat(&self, cells: Cells<W>, count: usize) -> Option<Cells<W>> {
        match count {
            0 => Some(Cells::EMPTY),
            1 => cells.first().map(only),
            _ => self.seat_several(cells, count),
        }
    }

    #[inline(never)]
    fn seat_several(&self, mut cells: Cells<W>, count: usize) -> Option<Cells<W>> {
        loop {
            let first = cells.first()?;
            if let Some(others) = self.seat(cells - self.around[first], count - 1) {
                return Some(others | only(first));
            }
            // If the first cell and its neighbours lie in one 2x2 block, a star on any of them
            // could move to the first cell, so no other choice does better.
            let (near, below) = (cells & self.around[first], first + self.size);
            if !(meet(near, only(below - 1)) && meet(near, only(first + 1) | only(below + 1))) {
                return None;
            }
            cells.remove(first);
        }
    }

    /// The seating that takes the last free cell each time, if that works.
    #[inline]
    pub fn seat_backwards(&self, mut cells: Cells<W>, count: usize) -> Option<Cells<W>> {
        let mut seats = Cells::EMPTY;
        for _ in 0..count {
            let word = cells.0.iter().rposition(|&word| word != 0)?;
            let last = 64 * word + cells.0[word].ilog2() as usize;
            seats = seats | only(last);
            cells = cells - self.around[last];
        }
        Some(seats)
    }

    /// Whether every seating of `count` stars uses `cell`.
    #[inline]
    pub fn is_vital(&self, cell: usize, cells: Cells<W>, count: usize) -> bool {
        self.seat(cells - only(cell), count).is_none()
    }

    /// Whether `seats` is the only seating of `count` stars.
    #[inline]
    pub fn is_only_way(&self, seats: Cells<W>, cells: Cells<W>, count: usize) -> bool {
        if count == 1 {
            return seats == cells;
        }
        let rival = self.seat_backwards(cells, count);
        rival.is_none_or(|rival| rival == seats)
            && seats.iter().all(|cell| self.is_vital(cell, cells, count))
    }
}

/// The set of one cell. Comparing with each word's number keeps the set in registers.
#[inline]
pub fn only<const W: usize>(cell: usize) -> Cells<W> {
    BitSet(std::array::from_fn(|word| {
        u64::from(word == cell / 64) << (cell % 64)
    }))
}

#[inline]
pub fn meet<const W: usize>(a: Cells<W>, b: Cells<W>) -> bool {
    (0..W).fold(0, |shared, word| shared | a.0[word] & b.0[word]) != 0
}

/// Whether a set has two cells or more.
#[inline]
pub fn several<const W: usize>(cells: Cells<W>) -> bool {
    let (mut before, mut found) = (false, false);
    for word in cells.0 {
        found |= (word & word.wrapping_sub(1) != 0) | before & (word != 0);
        before |= word != 0;
    }
    found
}

/// One set moved `by` bits up, with another moved as far down, for `by` from 1 to 63.
#[inline]
fn spread<const W: usize>(BitSet(up): Cells<W>, BitSet(down): Cells<W>, by: usize) -> Cells<W> {
    BitSet(std::array::from_fn(|i| {
        let from_below = if i > 0 { up[i - 1] >> (64 - by) } else { 0 };
        let from_above = down.get(i + 1).map_or(0, |word| word << (64 - by));
        up[i] << by | down[i] >> by | from_below | from_above
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use seedcore::Random;

    fn seatings(layout: &Layout<2>, mut cells: Cells<2>, count: usize) -> usize {
        let mut ways = usize::from(count == 0);
        while let (Some(cell), 1..) = (cells.first(), count) {
            ways += seatings(layout, cells - layout.around[cell], count - 1);
            cells.remove(cell);
        }
        ways
    }

    #[test]
    fn seating_agrees_with_trying_every_way() {
        let layout = Layout::<2>::new(10, 2, &[0; 100]);
        let corner = layout.union(5..10) & layout.union(15..20);
        let mut random = Random::new("seats");
        let mut seen = [0; 3];
        for _ in 0..3000 {
            let cells: Cells<2> = corner.iter().filter(|_| random.below(3) == 0).collect();
            let count = random.between(1, 6);
            let found = match layout.seat(cells, count) {
                None => 0,
                Some(seats) => 2 - usize::from(layout.is_only_way(seats, cells, count)),
            };
            assert_eq!(found, seatings(&layout, cells, count).min(2));
            seen[found] += 1;
        }
        assert!(seen.iter().all(|&times| times > 50), "{seen:?}");
    }

    #[test]
    fn neighbours_stop_at_the_edges_of_the_largest_grid() {
        let layout = Layout::<11>::new(25, 6, &[0; 625]);
        for bit in layout.all.iter() {
            let cell = layout.cell(bit);
            let span = |at: u16| if at == 0 || at == 24 { 2 } else { 3 };
            assert_eq!(layout.around[bit].len(), span(cell.row) * span(cell.col));
            assert_eq!(layout.seat(only(bit), 2), None);
        }
    }
}
