//! The Sudoku engine: counter, techniques and generator.

pub mod board;
pub mod count;
mod digging;
pub mod editions;
pub mod generate;
#[cfg(feature = "python")]
mod python;
pub mod rating;
pub mod second;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Sudoku;
pub use editions::EDITIONS;
