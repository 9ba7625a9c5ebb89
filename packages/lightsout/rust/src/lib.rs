//! The Lights Out engine: presses, the algebra that finds par, hints and the generator.

pub mod algebra;
pub mod board;
pub mod editions;
pub mod generate;
pub mod hint;
pub mod level;
#[cfg(feature = "python")]
mod python;
pub mod shortest;
#[cfg(feature = "wasm")]
mod wasm;

pub use algebra::System;
pub use board::{Board, Shape};
pub use editions::EDITIONS;
