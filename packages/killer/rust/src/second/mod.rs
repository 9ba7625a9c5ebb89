//! Edition 2: named patterns in place of trial and error, and puzzles with no long wait for an entry.

pub mod generate;
pub mod ladder;
pub(crate) mod lessons;
mod techniques;
pub(crate) mod way;
