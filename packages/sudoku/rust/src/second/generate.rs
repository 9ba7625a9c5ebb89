//! The generator of edition 2.

pub use crate::generate::{generate, variants};
