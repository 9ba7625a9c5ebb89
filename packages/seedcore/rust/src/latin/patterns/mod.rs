//! The named patterns that people use in place of trial and error, and the last resorts beyond them.
//!
//! Their sentences are in `patterns.json`, so that an engine without them need not load those.

mod colouring;
mod finned;
mod forcing;
mod locked_sets;
mod nested;
pub mod tellers;
mod turbot;
mod view;
mod wings;

pub use colouring::colouring;
pub use finned::finned_fish;
pub use forcing::forcing_chain;
pub use locked_sets::almost_locked_sets;
pub use nested::{inner_contradiction, nested_contradiction};
pub use turbot::{skyscraper, two_string_kite};
pub use view::Squares;
pub use wings::{w_wing, xyz_wing};
