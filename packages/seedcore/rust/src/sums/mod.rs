//! Sets of different digits from 1 to 9 by their sum. In a set, digit `d` is bit `d - 1`.
//!
//! The modules tell the coach's lessons about such a sum, in Kakuro and Killer alike.

mod arguments;
mod choice;
mod common;
mod lessons;
mod open;
mod proofs;

pub use lessons::{conclude, tell_until_gone};
pub use open::{OpenSum, spell};
pub use proofs::with_ways;

use std::sync::LazyLock;

use crate::bits::{ones, size};

pub const MAX_SUM: usize = 45;

/// The sum of a set of digits.
#[inline]
pub fn total(digits: u16) -> usize {
    ones(digits).map(|index| index + 1).sum()
}

/// Every set of `count` digits that adds up to `sum`, in rising order of their bits. There are at
/// most twelve, and none for a count or sum out of range.
#[inline]
pub fn combinations(count: usize, sum: usize) -> &'static [u16] {
    static TABLE: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 10 * (MAX_SUM + 1)];
        for digits in 0..512 {
            table[size(digits) * (MAX_SUM + 1) + total(digits)].push(digits);
        }
        table
    });
    if count > 9 || sum > MAX_SUM {
        return &[];
    }
    &TABLE[count * (MAX_SUM + 1) + sum]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_sums() {
        assert_eq!(combinations(2, 17), [0b1_1000_0000]);
        assert_eq!(combinations(2, 5), [0b0110, 0b1001]);
        assert_eq!(combinations(4, 20).len(), 12);
        assert!(combinations(2, 2).is_empty() && combinations(10, 45).is_empty());
    }
}
