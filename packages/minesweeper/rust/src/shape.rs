//! A board's size, and how its cells are numbered.

use seedcore::{Cell, Error, Result};

pub const MAX_SIDE: usize = 100;

/// Cells are numbered on a grid with a ring of wall round the board, so that each has eight
/// neighbours and no loop tests for an edge. Every number fits in 16 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub fn new(width: usize, height: usize) -> Result<Self> {
        if ![width, height]
            .iter()
            .all(|side| (1..=MAX_SIDE).contains(side))
        {
            return Err(Error::InvalidPuzzle(format!(
                "a board has 1 to {MAX_SIDE} columns and rows, not {width} and {height}"
            )));
        }
        Ok(Self { width, height })
    }

    /// The shape of a grid that has a byte a cell, in reading order.
    pub fn of(grid: &[u8], width: usize) -> Result<Self> {
        let shape = Self::new(width, grid.len() / width.max(1))?;
        if shape.area() != grid.len() {
            return Err(Error::InvalidPuzzle("the last row is cut short".into()));
        }
        Ok(shape)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The distance from a cell to the one below.
    #[inline]
    pub fn stride(self) -> usize {
        self.width + 2
    }

    /// The length of a table with a place for every cell and wall.
    pub fn span(self) -> usize {
        self.stride() * (self.height + 2)
    }

    #[inline]
    pub fn at(self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride() + col + 1
    }

    /// Like `at`, for a row and a column from outside.
    pub fn checked(self, (row, col): (usize, usize)) -> Result<usize> {
        if row >= self.height || col >= self.width {
            return Err(Error::IllegalMove("the cell is outside the board".into()));
        }
        Ok(self.at(row, col))
    }

    pub fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.stride() - 1, cell % self.stride() - 1)
    }

    pub fn place(self, cell: usize) -> Cell {
        let (row, col) = self.row_col(cell);
        Cell::new(row, col)
    }

    /// The inverse of `place`.
    pub fn of_cell(self, cell: Cell) -> usize {
        self.at(cell.row.into(), cell.col.into())
    }

    /// A cell as messages spell it.
    pub fn name(self, cell: usize) -> String {
        let (row, col) = self.row_col(cell);
        format!("r{}c{}", row + 1, col + 1)
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.height).flat_map(move |row| self.at(row, 0)..self.at(row, self.width))
    }

    /// A cell's neighbours in reading order, walls included.
    #[inline]
    pub fn around(self, cell: usize) -> [usize; 8] {
        let (up, down) = (cell - self.stride(), cell + self.stride());
        [
            up - 1,
            up,
            up + 1,
            cell - 1,
            cell + 1,
            down - 1,
            down,
            down + 1,
        ]
    }

    /// The king's moves between two cells.
    pub fn distance(self, one: usize, other: usize) -> usize {
        let stride = self.stride();
        let rows = (one / stride).abs_diff(other / stride);
        rows.max((one % stride).abs_diff(other % stride))
    }

    /// Where the player makes a first click that is sure to open a zero. Near a corner, the
    /// opening tends to reach two edges, which settles cells that would be guesses later.
    pub fn opening(self) -> (usize, usize) {
        let inset = if self.area() > 256 { 3 } else { 2 };
        (
            inset.min((self.height - 1) / 2),
            inset.min((self.width - 1) / 2),
        )
    }
}
