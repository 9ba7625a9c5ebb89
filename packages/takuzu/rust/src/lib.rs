//! The Takuzu engine: counter, techniques and generator.

pub mod board;
mod coach;
pub mod count;
pub mod editions;
pub mod generate;
pub mod line;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod rules;
pub mod second;
pub mod settle;
pub mod signs;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Takuzu;
pub use editions::EDITIONS;
