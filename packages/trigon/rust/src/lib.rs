//! The Trigon engine: counter, techniques and generator.
//!
//! To seedcore a figure is a grid with three cells a triangle: its left, right and flat sides. An
//! edge between two triangles is therefore two cells, which hold the same digit.

pub mod board;
pub mod count;
pub mod figure;
pub mod generate;
pub mod position;
#[cfg(feature = "python")]
mod python;
mod rules;
pub mod series;
pub mod settle;
pub mod shape;
pub mod techniques;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Trigon;

/// The most triangles in a figure, which is the number of triples in the 6-series.
pub const MOST: usize = 84;

/// A set of triangles or of triples.
pub type Set = seedcore::bits::BitSet<2>;
