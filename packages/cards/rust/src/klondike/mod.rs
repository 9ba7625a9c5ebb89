//! Klondike. `table` has the rules, and the players work on the smaller `position`.

pub mod editions;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod plain;
pub mod position;
#[cfg(feature = "python")]
pub(crate) mod python;
pub mod table;

mod fair;
mod lines;
mod lookahead;
mod route;
mod search;
mod sets;
mod visited;

pub use editions::EDITIONS;
pub use search::solve;
pub use table::{Move, Place, Table};
