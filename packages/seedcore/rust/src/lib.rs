//! What the Seedpuzzles engines share. This crate knows no game.

pub mod backtrack;
pub mod bits;
pub mod budget;
pub mod coach;
pub mod contradiction;
pub mod dig;
pub mod edges;
pub mod editions;
pub mod effort;
pub mod error;
pub mod flags;
pub mod form;
pub mod graph;
pub mod grid;
pub mod ladder;
pub mod latin;
#[cfg(feature = "python")]
pub mod python;
pub mod random;
pub mod rating;
pub mod setter;
pub mod step;
pub mod subsets;
pub mod sums;
pub mod symmetry;
#[cfg(feature = "wasm")]
pub mod wasm;

pub use budget::Budget;
pub use error::{Error, Result};
pub use ladder::{Deduce, Rung, Work};
pub use random::Random;
pub use rating::Rating;
pub use step::{Arg, Cell, Mark, Step};
