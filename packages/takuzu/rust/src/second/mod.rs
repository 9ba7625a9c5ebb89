//! Edition 2: signs, rectangles, evenly spread givens, and few, short contradictions.

mod draft;
mod generate;
mod ladder;
mod offer;
mod patterns;
mod trials;

pub use generate::generate;
pub use ladder::LADDER;
pub use offer::{SIZES, levels, teaches, variants};
