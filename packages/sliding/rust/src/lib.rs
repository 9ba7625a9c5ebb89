//! The sliding puzzle engine: moves, pattern tables, the searches, hints and the generator.

pub mod beam;
pub mod board;
pub mod editions;
pub mod generate;
pub mod hint;
pub mod levels;
#[cfg(feature = "python")]
mod python;
pub mod search;
pub mod stages;
pub mod tables;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Board;
pub use editions::EDITIONS;
pub use tables::Tables;
