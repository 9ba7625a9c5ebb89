//! The Hitori engine: counter, techniques and generator.
//!
//! Two cells are *twins* if they hold the same number in one row or column. The rules let a cell without
//! a twin be shaded too, so nothing here takes such a cell for white.

pub mod board;
mod count;
pub mod editions;
mod flaws;
mod generate;
mod grid;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod techniques;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Hitori;
pub use editions::EDITIONS;
