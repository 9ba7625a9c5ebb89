//! The Skyscrapers engine: counter, techniques and generator.

pub mod board;
pub mod clues;
pub mod count;
pub mod editions;
mod families;
pub mod generate;
mod halves;
mod lessons;
pub mod orders;
mod planes;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod rules;
pub mod second;
pub mod settle;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Skyscrapers;
pub use editions::EDITIONS;
