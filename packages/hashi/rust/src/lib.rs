//! The Hashi engine: counter, techniques and generator.

pub mod board;
mod count;
pub mod editions;
mod generate;
mod lessons;
mod map;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Hashi;
pub use editions::EDITIONS;
