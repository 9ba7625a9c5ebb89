//! The Star Battle engine: counter, techniques and generator.

pub mod board;
mod coach;
pub mod count;
mod covers;
pub mod editions;
pub mod generate;
pub mod ladder;
pub mod layout;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod second;
pub mod settle;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;
mod words;

pub use board::StarBattle;
pub use editions::EDITIONS;
