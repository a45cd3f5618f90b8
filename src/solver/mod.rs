//! The solver behind the coach and the evil opponent. `docs/solver.md` explains the method.
//!
//! Work is bounded by counts and never by the clock, so every target gives the same answers.

pub mod benchmark;
mod candidates;
mod choice;
mod dictionary;
pub mod evil;
mod family;
mod letters;
pub mod protocol;
mod review;
mod search;
mod vocabulary;
mod word;

pub use dictionary::Dictionary;
pub use review::{Review, Step, Verdict, par, review};
