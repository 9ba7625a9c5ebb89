//! The Variant Sudoku engine: constraints, counter, techniques and generator.

pub mod board;
mod constraints;
mod count;
pub mod editions;
mod generate;
mod lessons;
mod marks;
pub mod position;
#[cfg(feature = "python")]
mod python;
mod rules;
mod sets;
pub mod techniques;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::VariantSudoku;
pub use editions::EDITIONS;
