//! The Kakuro engine: counter, techniques and generator.

mod arrangements;
pub mod board;
pub mod count;
pub mod editions;
pub mod generate;
pub mod layout;
mod lessons;
pub mod propagate;
#[cfg(feature = "python")]
mod python;
mod remainder;
mod second;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Kakuro;
pub use editions::EDITIONS;

/// The set of all nine digits. In a set, digit `d` is bit `d - 1`.
pub const ALL: u16 = 0x1ff;

/// The set of one digit.
#[inline]
pub fn bit(digit: u8) -> u16 {
    1 << (digit - 1)
}

/// The digits of a set, lowest first.
#[inline]
pub fn digits(set: u16) -> impl Iterator<Item = u8> + Clone {
    seedcore::bits::ones(set).map(|index| index as u8 + 1)
}

/// The lowest digit of a set that is not empty.
#[inline]
pub fn lowest(set: u16) -> u8 {
    set.trailing_zeros() as u8 + 1
}
