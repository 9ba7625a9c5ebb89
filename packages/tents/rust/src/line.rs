//! A row or a column as bit masks, and how many tents a mask has room for.

use seedcore::Cell;
use seedcore::bits::ones;

/// A cell of the grid with its border: `row * STRIDE + column`, where both count from 1.
pub type Spot = usize;
pub const STRIDE: usize = 64;

pub fn spot(cell: Cell) -> Spot {
    (usize::from(cell.row) + 1) * STRIDE + usize::from(cell.col) + 1
}

pub fn cell(spot: Spot) -> Cell {
    Cell::new(spot / STRIDE - 1, spot % STRIDE - 1)
}

/// The spots that share a side with one, in reading order.
#[inline]
pub fn beside(spot: Spot) -> [Spot; 4] {
    [spot - STRIDE, spot - 1, spot + 1, spot + STRIDE]
}

/// Those that share a side or a corner.
#[inline]
pub fn around(spot: Spot) -> [Spot; 8] {
    let (up, down) = (spot - STRIDE, spot + STRIDE);
    let [left, right] = [spot - 1, spot + 1];
    [up - 1, up, up + 1, left, right, down - 1, down, down + 1]
}

#[inline]
pub fn touch(one: Spot, other: Spot) -> bool {
    let distance = one.abs_diff(other);
    distance == 1 || distance.abs_diff(STRIDE) <= 1
}

/// Bit 0 is the border, so a line's first cell is bit 1.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// The cells that have no entry.
    pub open: u64,
    pub tents: u64,
    pub trees: u64,
    /// The trees that have no tent in the position's pairing.
    pub free: u64,
    /// How many more tents it takes, if it has a count.
    pub need: Option<i32>,
    /// The spot of bit 0, and the distance from one bit's spot to the next.
    pub origin: u16,
    pub step: u16,
}

impl Line {
    #[inline]
    pub fn spot(&self, bit: usize) -> Spot {
        usize::from(self.origin) + bit * usize::from(self.step)
    }

    #[inline]
    pub fn spots(self, mask: u64) -> impl Iterator<Item = Spot> + Clone {
        ones(mask).map(move |bit| self.spot(bit))
    }
}

/// The cells just before and just after those of a mask.
#[inline]
pub fn flanks(mask: u64) -> u64 {
    mask << 1 | mask >> 1
}

/// A mask and its flanks, which is what tents there touch in the next line.
#[inline]
pub fn widened(mask: u64) -> u64 {
    mask | flanks(mask)
}

/// The first, third, fifth... cell of each run, which is one way to fit the most tents.
#[inline]
pub fn alternate(mask: u64) -> u64 {
    const EVEN: u64 = u64::MAX / 3;
    let starts = mask & !(mask << 1);
    // Adding the first bit of a run carries through all of it, and so clears it.
    let from_even = mask & !(mask + (starts & EVEN));
    from_even & EVEN | mask & !from_even & !EVEN
}

/// The most tents that fit without touching.
#[inline]
pub fn room(mask: u64) -> i32 {
    alternate(mask).count_ones() as i32
}

/// The cells that every way to fit the most tents uses: the alternate ones of the odd runs.
#[inline]
pub fn vital(mask: u64) -> u64 {
    alternate(mask) & alternate(mask.reverse_bits()).reverse_bits()
}
