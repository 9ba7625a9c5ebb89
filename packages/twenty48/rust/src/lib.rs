//! The 2048 engine: moves, spawns, and hints by expectimax. All of its arithmetic is on integers.

pub mod board;
pub mod editions;
pub mod game;
pub mod hint;
pub mod packed;
#[cfg(feature = "python")]
mod python;
pub mod rating;
pub mod search;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Move};
pub use editions::EDITIONS;
pub use game::{Game, Goal};
