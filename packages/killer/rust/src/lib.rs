//! The Killer Sudoku engine: counter, techniques and generator.

pub mod board;
pub mod cages;
pub mod count;
pub mod editions;
pub mod generate;
pub mod leftovers;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod second;
pub mod support;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Killer;
pub use editions::EDITIONS;
