//! The Typeslide engine: moves, the search for par, hints and the generator.

pub mod anagram;
pub mod board;
pub mod editions;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod lexicon;
#[cfg(feature = "python")]
mod python;
pub mod search;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Grid, Move};
pub use editions::EDITIONS;
pub use lexicon::Lexicon;
