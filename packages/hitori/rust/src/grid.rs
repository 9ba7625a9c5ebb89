//! The numbers of a puzzle, and which cells are twins.

use seedcore::bits::ones;
use seedcore::form::Size;
use seedcore::{Arg, Cell};

/// A line is a bit mask in one word.
pub const LONGEST_SIDE: u8 = 60;
pub const HIGHEST: u8 = 99;
/// The number of a cell that has none, and so has no twin.
pub const BLANK: u8 = 0;

#[derive(Clone)]
pub struct Grid {
    pub size: Size,
    numbers: Vec<u8>,
    /// For each cell, the columns of its twins in its row, and the rows of those in its column.
    twins: Vec<[u64; 2]>,
}

impl Grid {
    /// No number may pass [`HIGHEST`].
    pub fn new(size: Size, numbers: Vec<u8>) -> Self {
        let Size { rows, columns } = size;
        let mut twins = vec![[0; 2]; numbers.len()];
        let axes = [(rows, columns, columns, 1), (columns, 1, rows, columns)];
        for (axis, (lines, between_lines, length, between_cells)) in axes.into_iter().enumerate() {
            let mut places = [0u64; HIGHEST as usize + 1];
            for line in 0..lines {
                let cells = (0..length).map(|at| (at, line * between_lines + at * between_cells));
                for (at, cell) in cells.clone() {
                    places[usize::from(numbers[cell])] |= 1 << at;
                }
                places[usize::from(BLANK)] = 0;
                for (at, cell) in cells {
                    twins[cell][axis] = places[usize::from(numbers[cell])] & !(1 << at);
                }
                places.fill(0);
            }
        }
        Self {
            size,
            numbers,
            twins,
        }
    }

    /// In reading order.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.index(self.size.columns)
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[self.index(cell)]
    }

    pub fn renumber(&mut self, cell: Cell, number: u8) {
        let index = self.index(cell);
        self.twins(cell).for_each(|twin| self.toggle(cell, twin));
        self.numbers[index] = number;
        for other in self.in_line(cell) {
            if self.number(other) == number {
                self.toggle(cell, other);
            }
        }
    }

    fn toggle(&mut self, one: Cell, other: Cell) {
        for (from, to) in [(one, other), (other, one)] {
            let (index, axis) = (self.index(from), usize::from(from.row != to.row));
            self.twins[index][axis] ^= 1 << [to.col, to.row][axis];
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Size { rows, columns } = self.size;
        (0..rows).flat_map(move |row| (0..columns).map(move |col| Cell::new(row, col)))
    }

    /// The other cells of a cell's row, and then of its column.
    pub fn in_line(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let others = |length: usize, at: u16| ((1u64 << length) - 1) ^ (1 << at);
        let Size { rows, columns } = self.size;
        in_masks(cell, [others(columns, cell.col), others(rows, cell.row)])
    }

    /// Those in its row, and then those in its column.
    #[inline]
    pub fn twins(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        in_masks(cell, self.twin_masks(cell))
    }

    #[inline]
    pub fn twin_masks(&self, cell: Cell) -> [u64; 2] {
        self.twins[self.index(cell)]
    }

    #[inline]
    pub fn are_twins(&self, one: Cell, other: Cell) -> bool {
        let [in_row, in_column] = self.twin_masks(one);
        (one.row == other.row) & (in_row >> other.col & 1 == 1)
            | (one.col == other.col) & (in_column >> other.row & 1 == 1)
    }

    /// The cell so many rows down and columns across, if the grid has it.
    #[inline]
    pub fn shift(&self, cell: Cell, (down, across): (i16, i16)) -> Option<Cell> {
        let row = cell.row.wrapping_add_signed(down);
        let col = cell.col.wrapping_add_signed(across);
        let is_inside = usize::from(row) < self.size.rows && usize::from(col) < self.size.columns;
        is_inside.then_some(Cell { row, col })
    }

    /// The cells that share a side with one.
    #[inline]
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let near = |length: usize, at: u16| (0b101u64 << at >> 1) & ((1 << length) - 1);
        let Size { rows, columns } = self.size;
        in_masks(cell, [near(columns, cell.col), near(rows, cell.row)])
    }

    #[inline]
    pub fn is_on_edge(&self, cell: Cell) -> bool {
        let is_end = |at: u16, length: usize| (at == 0) | (usize::from(at) + 1 == length);
        is_end(cell.row, self.size.rows) | is_end(cell.col, self.size.columns)
    }
}

/// Some columns of a cell's row, and then some rows of its column.
#[inline]
pub fn in_masks(cell: Cell, [columns, rows]: [u64; 2]) -> impl Iterator<Item = Cell> + Clone {
    // The rows go in the high half, so that one loop without a branch takes both.
    let mut left = u128::from(rows) << 64 | u128::from(columns);
    std::iter::from_fn(move || {
        let at = (left != 0).then(|| left.trailing_zeros() as u16)?;
        left &= left - 1;
        let (row, col) = (if at < 64 { cell.row } else { at - 64 }, at);
        let col = if at < 64 { col } else { cell.col };
        Some(Cell { row, col })
    })
}

/// The cells of a row's mask.
#[inline]
pub fn in_row(row: usize, columns: u64) -> impl Iterator<Item = Cell> + Clone {
    ones(columns).map(move |col| Cell::new(row, col))
}

#[inline]
pub fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

/// The row or column that two cells share, for a sentence.
pub fn line_of(one: Cell, other: Cell) -> Arg {
    if one.row == other.row {
        Arg::term("row", usize::from(one.row) + 1)
    } else {
        Arg::term("column", usize::from(one.col) + 1)
    }
}
