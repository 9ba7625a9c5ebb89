//! The card game engines. Each game has a folder, and they share the card and the verdict.

pub mod card;
pub mod freecell;
pub mod klondike;
#[cfg(feature = "python")]
mod python;
pub mod verdict;
#[cfg(feature = "wasm")]
mod wasm;

pub use card::Card;
pub use verdict::Verdict;
