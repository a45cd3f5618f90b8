//! Hangman for the browser. `docs/architecture.md` is the map.
//!
//! [`game`] is the crate's only public interface. The hidden modules are `pub` so that this
//! package's own binaries and tests can reach them.

// `t!("key", name = value)` gives a message from the catalogue. See `src/build/messages.rs`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[macro_use]
mod named;
mod sorting;

pub mod game;

#[doc(hidden)]
pub mod links;
#[doc(hidden)]
pub mod lists;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod school;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod words;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod browser;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
#[doc(hidden)]
pub mod ui;
