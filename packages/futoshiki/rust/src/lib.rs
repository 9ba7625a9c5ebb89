//! The Futoshiki engine: counter, techniques and generator.

pub mod board;
mod count;
pub mod editions;
mod generate;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Futoshiki;
pub use editions::EDITIONS;
