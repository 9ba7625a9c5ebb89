//! What is known of a grid, kept both by row and by column.

use std::rc::Rc;

use seedcore::Cell;
use seedcore::grid::EMPTY;

use crate::clues::Clues;
use crate::line::{Known, Line};
use crate::word::Word;

/// A set of rows and a set of columns.
pub type Lines<W> = [W; 2];

#[derive(Clone)]
pub struct Sheet<W> {
    pub clues: Rc<Clues>,
    known: Vec<Known<W>>,
}

impl<W: Word> Sheet<W> {
    pub fn blank(clues: Rc<Clues>) -> Self {
        let known = vec![Known::default(); clues.lines()];
        Self { clues, known }
    }

    /// From a byte a cell: 0, 1 or [`EMPTY`].
    pub fn new(clues: Rc<Clues>, grid: &[u8]) -> Self {
        let mut sheet = Self::blank(clues);
        for (row, values) in grid.chunks(sheet.clues.width).enumerate() {
            for (col, &value) in values.iter().enumerate().filter(|(_, v)| **v != EMPTY) {
                sheet.toggle(row, Known::all(W::bit(col), value == 1));
            }
        }
        sheet
    }

    pub fn all_lines(&self) -> Lines<W> {
        [W::below(self.clues.height), W::below(self.clues.width)]
    }

    #[inline]
    pub fn line(&self, line: usize) -> Line<'_, W> {
        Line {
            clue: self.clues.clue(line),
            len: self.clues.len(line),
            known: self.known[line],
        }
    }

    #[inline]
    pub fn known(&self, line: usize) -> Known<W> {
        self.known[line]
    }

    /// Writes marks that are new to a line, or erases marks that it has. Returns how many.
    #[inline]
    pub fn toggle(&mut self, line: usize, marks: Known<W>) -> usize {
        let (axis, index) = self.clues.locate(line);
        let own = &mut self.known[line];
        *own = Known::new(own.filled ^ marks.filled, own.empty ^ marks.empty);
        let (crossing, bit) = (
            &mut self.known[self.clues.line(1 - axis, 0)..],
            W::bit(index),
        );
        let mut count = 0;
        for position in marks.cells().ones() {
            let other = &mut crossing[position];
            let filled = if marks.filled.has(position) {
                bit
            } else {
                W::ZERO
            };
            *other = Known::new(other.filled ^ filled, other.empty ^ bit ^ filled);
            count += 1;
        }
        count
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.known[usize::from(cell.row)]
            .cells()
            .has(cell.col.into())
    }

    /// Whether a cell is filled, if that is known.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<bool> {
        let filled = self.known[usize::from(cell.row)].filled;
        (!self.is_open(cell)).then(|| filled.has(cell.col.into()))
    }

    /// The cells that are not known, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let in_row = |row| {
            self.line(row)
                .open()
                .ones()
                .map(move |col| Cell::new(row, col))
        };
        (0..self.clues.height).flat_map(in_row)
    }

    /// The rows (axis 0) or the columns that have an open cell.
    #[inline]
    pub fn unfinished(&self, axis: usize) -> W {
        let (rows, columns) = self.known.split_at(self.clues.height);
        let crossing = if axis == 0 { columns } else { rows };
        let open = crossing
            .iter()
            .fold(W::ZERO, |open, known| open | !known.cells());
        open & self.all_lines()[axis]
    }

    pub fn open_count(&self) -> usize {
        (0..self.clues.height)
            .map(|row| self.line(row).open().count())
            .sum()
    }

    pub fn is_full(&self) -> bool {
        !self.unfinished(0).any()
    }

    /// A byte a cell: 1 where it is filled, else 0.
    pub fn to_bytes(&self) -> Vec<u8> {
        let width = self.clues.width;
        let mut cells = vec![0; self.clues.height * width];
        for (row, known) in cells.chunks_mut(width).zip(&self.known) {
            known.filled.ones().for_each(|col| row[col] = 1);
        }
        cells
    }
}
