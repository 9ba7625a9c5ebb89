//! Cells and lines as bits. Every grid lies in the top left corner of a 9x9 one, so that a cell is
//! `9 * row + column` whatever the size. Rows are lines 0 to 8, and columns 9 to 17.

use seedcore::Cell;

pub const SIDE: usize = 9;
pub const AREA: usize = SIDE * SIDE;
pub const LINES: usize = 2 * SIDE;

/// A set of cells.
pub type Cells = u128;
/// A set of digits, with bit 0 for 1.
pub type Digits = u16;

pub const LINE: [Cells; LINES] = {
    let (mut lines, mut cell) = ([0; LINES], 0);
    while cell < AREA {
        lines[cell / SIDE] |= 1 << cell;
        lines[SIDE + cell % SIDE] |= 1 << cell;
        cell += 1;
    }
    lines
};

/// The members of a set, lowest first.
#[inline]
pub fn each(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let member = first(set);
            set &= set - 1;
            member
        })
    })
}

#[inline]
pub fn first(set: u128) -> usize {
    set.trailing_zeros() as usize
}

/// A cell's row and column.
#[inline]
pub fn lines_of(cell: usize) -> [usize; 2] {
    [cell / SIDE, SIDE + cell % SIDE]
}

/// The other cells of a cell's row and column.
#[inline]
pub fn peers(cell: usize) -> Cells {
    let [row, column] = lines_of(cell);
    LINE[row] ^ LINE[column]
}

/// The cell at a place along a line.
#[inline]
pub fn member(line: usize, place: usize) -> usize {
    if line < SIDE {
        line * SIDE + place
    } else {
        place * SIDE + line - SIDE
    }
}

/// The cells of a set of lines.
#[inline]
pub fn covered(lines: u32) -> Cells {
    seedcore::bits::ones(lines).fold(0, |cells, line| cells | LINE[line])
}

/// The cells of a grid of this size.
pub fn grid(size: usize) -> Cells {
    let lines = (1 << size) - 1;
    covered(lines) & covered(lines << SIDE)
}

/// The cells outside a set that share a side with it. Some may lie past the grid.
#[inline]
pub fn beside(set: Cells) -> Cells {
    let across = (set & !LINE[SIDE]) >> 1 | (set & !LINE[LINES - 1]) << 1;
    (across | set >> SIDE | set << SIDE) & !set
}

pub fn spot(cell: usize) -> Cell {
    Cell::at(cell, SIDE)
}

/// A cell's number on a board of this size, as hosts count.
pub fn on_board(cell: usize, size: usize) -> usize {
    cell / SIDE * size + cell % SIDE
}

/// The digit of a set of one.
#[inline]
pub fn value(digit: Digits) -> u8 {
    digit.trailing_zeros() as u8 + 1
}
