//! The browser's engines. A build takes one, by its feature.

#[cfg(feature = "wasm-freecell")]
mod freecell;
#[cfg(feature = "wasm-klondike")]
mod klondike;
