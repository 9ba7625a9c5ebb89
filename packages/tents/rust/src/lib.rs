//! The Tents engine: counter, techniques and generator.

pub mod board;
mod count;
pub mod editions;
mod faults;
mod generate;
mod lessons;
mod line;
mod pairing;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod techniques;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;
mod words;

pub use board::Tents;
pub use editions::EDITIONS;
