//! Edition 2: symmetric and fair puzzles, and named patterns in place of trial and error.

pub mod generate;
pub mod ladder;
pub mod uniqueness;
