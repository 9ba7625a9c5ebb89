//! The Slitherlink engine: counter, techniques and generator.

pub mod board;
mod count;
pub mod editions;
mod faults;
mod generate;
mod lattice;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
mod solver;
pub mod techniques;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;
mod ways;
mod words;

pub use board::Slitherlink;
pub use editions::EDITIONS;
