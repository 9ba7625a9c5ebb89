//! The Calcudoku engine: counter, techniques and generator.

pub mod board;
mod cages;
mod cells;
mod clue;
mod count;
pub mod editions;
mod find;
mod generate;
mod large;
mod lessons;
mod notes;
pub mod position;
#[cfg(feature = "python")]
mod python;
mod techniques;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;
mod way;

pub use board::Calcudoku;
pub use editions::EDITIONS;
