//! Square grids in which every house holds each digit once.
//!
//! The houses are the rows, the columns, any boxes or regions, and any extra ones, such as diagonals.
//! Squares may also be peers without sharing a house, as those a knight's move apart. Every technique
//! here sees through all of these.

mod candidates;
mod chains;
mod fill;
mod fish;
mod locked;
pub mod patterns;
mod shape;
mod singles;
mod square;
mod subsets;
mod supposition;
mod told;
mod y_wing;

pub use candidates::{Candidates, Houses, Latin};
pub use chains::{alternating_chain, x_chain, xy_chain};
pub use fill::fill;
pub use fish::fish;
pub use locked::{box_line, common_peer, pointing};
pub use shape::Shape;
pub use singles::{all_singles, hidden_single, naked_single};
pub use square::{Digit, House, MAX_SIZE, Square};
pub use subsets::{hidden_subset, naked_subset};
pub use supposition::{link_singles, tell_contradiction};
pub use told::{tell_hidden_single, tell_naked_single};
pub use y_wing::y_wing;
