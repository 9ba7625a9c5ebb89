//! The Word Search engine: the rules, finding words, hints and the generator.
//!
//! A letter is a `char`. The host gives each letter of several code points a stand-in.

pub mod board;
mod canvas;
pub mod editions;
pub mod generate;
pub mod index;
mod nesting;
#[cfg(feature = "python")]
mod python;
pub mod solve;
pub mod theme;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Direction, Line, Size, Word};
pub use editions::EDITIONS;
pub use index::Index;
