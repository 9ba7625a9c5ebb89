//! FreeCell: rules, Microsoft's deals, levels, the solver and hints.

pub mod deal;
pub mod editions;
mod explain;
pub mod hint;
pub mod level;
pub mod notation;
mod pages;
pub mod position;
#[cfg(feature = "python")]
pub(crate) mod python;
mod rules;
mod seen;
pub mod sets;
pub mod solve;
pub mod table;
mod twins;

pub use editions::EDITIONS;
pub use notation::Move;
pub use position::Position;
pub use table::Table;
