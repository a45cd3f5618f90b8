//! Hangman for the browser. `docs/architecture.md` is the map.
//!
//! [`game`] is the crate's only public interface. The hidden modules are `pub` so that this
//! package's own binaries and tests can reach them.

pub mod game;

#[doc(hidden)]
pub mod links;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod words;

#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
#[doc(hidden)]
pub mod ui;
