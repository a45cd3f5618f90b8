//! Addresses within the game, and what the links that people share carry.

pub mod card;
pub mod challenge;
pub mod duel;
pub mod envelope;
pub mod result;
pub mod route;
pub mod shared_list;
