//! The rows and columns of a plain Latin square.

use crate::latin::{House, Square};

pub const MAX_SIZE: usize = 9;

/// Columns are lines 0 to 8 and rows 9 to 17, whatever the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub usize);

pub const LINES: usize = 2 * MAX_SIZE;

impl Line {
    pub fn each(size: usize) -> impl Iterator<Item = Self> + Clone {
        (MAX_SIZE..MAX_SIZE + size).chain(0..size).map(Self)
    }

    #[inline]
    pub fn is_row(self) -> bool {
        self.0 >= MAX_SIZE
    }

    #[inline]
    pub fn number(self) -> usize {
        if self.is_row() {
            self.0 - MAX_SIZE
        } else {
            self.0
        }
    }

    #[inline]
    pub fn crossing(self, at: usize) -> Self {
        Self(if self.is_row() { at } else { MAX_SIZE + at })
    }

    /// The square at a place in the line, from the top or the left.
    #[inline]
    pub fn square(self, at: usize, size: usize) -> Square {
        let (row, col) = if self.is_row() {
            (self.number(), at)
        } else {
            (at, self.number())
        };
        Square((row * size + col) as u8)
    }

    pub fn house(self) -> House {
        House::new(
            if self.is_row() {
                House::ROW
            } else {
                House::COLUMN
            },
            self.number(),
        )
    }
}
