//! The Minesweeper engine: rules, exact counting, techniques, guesses and the generator.

pub mod board;
pub mod count;
pub mod editions;
pub mod generate;
pub mod guess;
pub mod hint;
pub mod lesson;
pub mod level;
pub mod player;
pub mod position;
#[cfg(feature = "python")]
mod python;
pub mod shape;
pub mod techniques;
pub mod view;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::Layout;
pub use editions::EDITIONS;
pub use position::Position;
pub use shape::Shape;
pub use view::View;
