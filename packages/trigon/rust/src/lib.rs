//! The Trigon engine: counter, techniques and generator.

pub mod board;
pub mod count;
pub mod editions;
pub mod figure;
pub mod generate;
mod lessons;
pub mod position;
#[cfg(feature = "python")]
mod python;
mod rules;
mod second;
pub mod series;
pub mod settle;
pub mod shape;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Trigon;
pub use editions::EDITIONS;

/// The most triangles in a figure, which is the number of triples in the 6-series.
pub const MOST: usize = 84;

/// A set of triangles or of triples.
pub type Set = seedcore::bits::BitSet<2>;
