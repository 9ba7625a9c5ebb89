//! Edition 2: more sizes, regions in several styles, and named patterns in tier 4.

mod aims;
pub mod generate;
pub mod ladder;
pub mod plans;
