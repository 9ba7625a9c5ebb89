//! Edition 2: a longer ladder, and pictures of any size that are drawn with strokes.

pub mod generate;
pub mod ladder;
mod settle;
mod sketch;
pub mod suppose;
