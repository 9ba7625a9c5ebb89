//! Sets of cells and of digits, as bit masks.

use seedcore::bits::ones;
use seedcore::{Arg, Cell};

pub const MAX_SIZE: usize = 9;
pub const MAX_AREA: usize = MAX_SIZE * MAX_SIZE;

/// A bit for each cell, in reading order.
pub type Cells = u128;

/// The set of one cell. A look-up beats a shift of 128 bits.
#[inline]
pub fn only(cell: usize) -> Cells {
    static BITS: [Cells; 128] = {
        let (mut bits, mut cell) = ([0; 128], 0);
        while cell < 128 {
            bits[cell] = 1 << cell;
            cell += 1;
        }
        bits
    };
    BITS[cell % 128]
}

/// The members of a set, lowest first.
#[inline]
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (cells != 0).then(|| {
            let cell = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            cell
        })
    })
}

pub fn gather(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | only(cell))
}

/// Cells for a sentence.
pub fn listed(cells: impl IntoIterator<Item = usize>, size: usize) -> Arg {
    Arg::Cells(cells.into_iter().map(|cell| Cell::at(cell, size)).collect())
}

/// The cell that is some rows and columns away, if it is on the board.
#[inline]
pub fn moved(cell: usize, (down, right): (isize, isize), size: usize) -> Option<usize> {
    let row = (cell / size).checked_add_signed(down)?;
    let column = (cell % size).checked_add_signed(right)?;
    (row < size && column < size).then_some(row * size + column)
}

/// The set of one digit. Digit `d` is bit `d - 1`.
#[inline]
pub fn digit(value: usize) -> u16 {
    1 << (value - 1)
}

/// The digits from 1 to `value`, which is at most 15.
#[inline]
pub fn at_most(value: usize) -> u16 {
    (1 << value) - 1
}

/// The smallest digit of a set, or 17 if it is empty.
#[inline]
pub fn lowest(digits: u16) -> usize {
    digits.trailing_zeros() as usize + 1
}

/// The largest digit of a set, or 0 if it is empty.
#[inline]
pub fn highest(digits: u16) -> usize {
    16 - digits.leading_zeros() as usize
}

/// The digits of a set, smallest first.
#[inline]
pub fn values(digits: u16) -> impl Iterator<Item = usize> + Clone {
    ones(digits).map(|index| index + 1)
}
