//! The Akari engine: counter, techniques and generator.

pub mod board;
mod count;
pub mod editions;
mod generate;
mod layout;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;
mod words;

pub use board::Akari;
pub use editions::EDITIONS;
