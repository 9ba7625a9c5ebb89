//! Squares, digits and houses, as small numbers.

use crate::Arg;
use crate::bits::{BitSet, ones};

pub const MAX_SIZE: usize = 16;

/// A cell's index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square(pub u8);

/// A digit, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit(pub u8);

/// Rows are houses 0 to 15, columns 16 to 31, boxes or regions 32 to 47 and extra houses 48 to 63,
/// whatever the size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct House(pub u8);

impl Square {
    /// The members of a set of squares.
    #[inline]
    pub fn each(set: BitSet<4>) -> impl Iterator<Item = Self> + Clone {
        set.iter().map(|index| Self(index as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Digit {
    /// The members of a set of digits.
    #[inline]
    pub fn each(set: u16) -> impl Iterator<Item = Self> + Clone {
        ones(set).map(|index| Self(index as u8))
    }

    #[inline]
    pub fn of(value: u8) -> Self {
        Self(value - 1)
    }

    /// Masked, so that indexing by it needs no bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_SIZE
    }

    #[inline]
    pub fn bit(self) -> u16 {
        1 << self.index()
    }

    /// The digit as players write it.
    #[inline]
    pub fn value(self) -> u8 {
        self.0 + 1
    }

    pub fn list(set: u16) -> Arg {
        Arg::numbers(ones(set).map(|index| index + 1))
    }
}

impl From<Digit> for Arg {
    fn from(digit: Digit) -> Self {
        usize::from(digit.value()).into()
    }
}

impl House {
    pub const ROW: usize = 0;
    pub const COLUMN: usize = 1;
    pub const BOX: usize = 2;
    pub const EXTRA: usize = 3;

    #[inline]
    pub fn new(kind: usize, number: usize) -> Self {
        Self((kind * MAX_SIZE + number) as u8)
    }

    /// Masked, so that indexing by it needs no bounds check.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % 64
    }

    #[inline]
    pub fn kind(self) -> usize {
        self.index() / MAX_SIZE
    }

    /// The usual name. [`Shape::term`](super::Shape::term) also knows regions and extra houses.
    pub fn term(self) -> (&'static str, i64) {
        let number = self.index() % MAX_SIZE + 1;
        (
            ["row", "column", "box", "house"][self.kind()],
            number as i64,
        )
    }

    pub fn list(houses: impl IntoIterator<Item = Self>) -> Arg {
        Arg::Terms(houses.into_iter().map(Self::term).collect())
    }
}

impl From<House> for Arg {
    fn from(house: House) -> Self {
        House::list([house])
    }
}
