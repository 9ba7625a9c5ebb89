//! The Nonogram engine: line solver, counter, techniques and generators.

pub mod board;
pub mod census;
pub mod clues;
mod coach;
pub mod count;
pub mod editions;
pub mod emoji;
pub mod generate;
pub mod line;
pub mod picture;
#[cfg(feature = "python")]
mod python;
pub mod repair;
pub mod second;
pub mod sheet;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;
pub mod word;

pub use board::Nonogram;
pub use editions::EDITIONS;
