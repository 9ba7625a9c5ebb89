//! A picture in two colours, from which a puzzle is made.

use std::rc::Rc;

use seedcore::grid::EMPTY;
use seedcore::{Cell, Error, Result};

use crate::clues::Clues;
use crate::sheet::Sheet;
use crate::word::{NARROW, Word};

#[derive(Clone, Debug)]
pub struct Picture {
    pub height: usize,
    pub width: usize,
    /// The rows, then the columns.
    lines: Vec<u64>,
}

impl Picture {
    /// `filled` is asked about each cell's index, in reading order.
    pub fn from_fn(height: usize, width: usize, mut filled: impl FnMut(usize) -> bool) -> Self {
        let mut lines = vec![0; height + width];
        let (rows, columns) = lines.split_at_mut(height);
        for (row, across) in rows.iter_mut().enumerate() {
            for (col, down) in columns.iter_mut().enumerate() {
                let bit = u64::from(filled(row * width + col));
                *across |= bit << col;
                *down |= bit << row;
            }
        }
        Self {
            height,
            width,
            lines,
        }
    }

    /// From a word a row, whose lowest bit is its first cell.
    pub fn from_rows(width: usize, mut lines: Vec<u64>) -> Self {
        let height = lines.len();
        lines.resize(height + width, 0);
        let (rows, columns) = lines.split_at_mut(height);
        for (row, &across) in rows.iter().enumerate() {
            for (col, down) in columns.iter_mut().enumerate() {
                *down |= (across >> col & 1) << row;
            }
        }
        Self {
            height,
            width,
            lines,
        }
    }

    /// From a byte a cell, 0 for an empty one.
    pub fn read(width: usize, cells: &[u8]) -> Result<Self> {
        let sides = 1..=NARROW;
        let whole_rows = sides.contains(&width) && cells.len().is_multiple_of(width);
        if !whole_rows || !sides.contains(&(cells.len() / width)) {
            let cause = format!("a picture is a rectangle with sides from 1 to {NARROW}");
            return Err(Error::InvalidPuzzle(cause));
        }
        Ok(Self::from_fn(cells.len() / width, width, |at| {
            cells[at] != 0
        }))
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> &[u64] {
        &self.lines
    }

    pub fn get(&self, cell: Cell) -> bool {
        self.lines[usize::from(cell.row)].has(cell.col.into())
    }

    pub fn flip(&mut self, cell: Cell) {
        self.lines[usize::from(cell.row)] ^= 1 << cell.col;
        self.lines[self.height + usize::from(cell.col)] ^= 1 << cell.row;
    }

    /// Without the blank lines at its borders, if any cell is filled.
    pub fn cropped(&self) -> Option<Self> {
        let rows = &self.lines[..self.height];
        let top = rows.iter().position(|row| row.any())?;
        let bottom = rows.iter().rposition(|row| row.any())?;
        let used = rows.iter().fold(0, |all, row| all | row);
        let shifted = rows[top..=bottom].iter().map(|row| row >> used.lowest());
        Some(Self::from_rows(
            used.highest() + 1 - used.lowest(),
            shifted.collect(),
        ))
    }

    /// How many cells are filled.
    pub fn total(&self) -> usize {
        self.lines[..self.height]
            .iter()
            .map(|row| row.count())
            .sum()
    }

    /// How many of a cell's four neighbours have the other colour.
    pub fn contrast(&self, cell: Cell) -> usize {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let unlike = |line: u64, at: usize, len: usize| {
            let others = if line.has(at) { !line } else { line };
            (others & u64::below(len) & (u64::bit(at + 1) | u64::bit(at) >> 1)).count()
        };
        unlike(self.lines[row], col, self.width)
            + unlike(self.lines[self.height + col], row, self.height)
    }

    pub fn clues(&self) -> Clues {
        Clues::of(self.height, self.width, self.lines.iter().copied())
    }

    /// The puzzle of this picture, with nothing known.
    pub fn sheet(&self) -> Sheet<u64> {
        Sheet::blank(Rc::new(self.clues()))
    }

    /// The puzzle of this picture as [`crate::Nonogram`] unpacks it, with these cells given.
    pub fn pack(&self, givens: &[Cell]) -> Vec<u8> {
        let mut cells = vec![EMPTY; self.height * self.width];
        for &cell in givens {
            cells[cell.index(self.width)] = self.get(cell).into();
        }
        [
            &[self.height as u8, self.width as u8],
            &cells[..],
            self.clues().bytes(),
        ]
        .concat()
    }
}
