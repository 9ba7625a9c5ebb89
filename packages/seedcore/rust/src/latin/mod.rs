//! Square grids in which every house (row, column and perhaps box) holds each digit once.

mod candidates;
mod fill;
mod shape;
mod singles;
mod subsets;

pub use candidates::Candidates;
pub use fill::fill;
pub use shape::{Digit, House, MAX_SIZE, Shape, Square};
pub use singles::{all_singles, hidden_single, naked_single};
pub use subsets::{hidden_subset, naked_subset};
