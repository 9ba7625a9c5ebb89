//! Each rule of the signs works downwards from a greater square, and upwards from a smaller one.

use seedcore::latin::{Digit, Square};

use crate::position::Sign;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Towards {
    Less,
    Greater,
}

impl Towards {
    pub const BOTH: [Self; 2] = [Self::Less, Self::Greater];

    /// The end of a sign that sets a limit, and the end that is held to it.
    #[inline]
    pub fn ends(self, sign: Sign) -> (Square, Square) {
        match self {
            Self::Less => (sign.high, sign.low),
            Self::Greater => (sign.low, sign.high),
        }
    }

    /// The digits that are less than the greatest of a set, or greater than its least.
    #[inline]
    pub fn beyond(self, digits: u16) -> u16 {
        match self {
            Self::Less => (1 << (digits | 1).ilog2()) - 1,
            // `digits ^ (digits - 1)` is the lowest bit and all below it.
            Self::Greater => !(digits ^ digits.wrapping_sub(1)),
        }
    }

    /// That greatest or least digit.
    pub fn limit(self, digits: u16) -> Digit {
        let index = match self {
            Self::Less => (digits | 1).ilog2(),
            Self::Greater => digits.trailing_zeros(),
        };
        Digit(index as u8)
    }

    /// One of two phrases: for less, or for greater.
    pub fn phrase(self, phrases: [&'static str; 2]) -> &'static str {
        phrases[self as usize]
    }
}
