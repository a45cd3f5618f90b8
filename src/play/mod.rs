//! What happens around a round: dealing, resuming, giving up, turns, tallies and other tabs.
//!
//! [`game::Game`] plays rounds of any [`mode::GameMode`] on a [`device::Device`]. Each mode has a
//! file of its own, which also holds whatever its screens need to know or do between rounds.

pub mod actions;
pub mod challenge;
pub mod class;
pub mod cues;
pub mod daily;
pub mod device;
pub mod evil;
pub mod game;
pub mod hand_in;
pub mod list;
pub mod list_editor;
pub mod mode;
mod pack_words;
pub mod players;
pub mod progress;
mod saving;
pub mod secret_form;
pub mod sitting;
pub mod solo;
pub mod spelling;
pub mod spelling_packs;
pub mod survival;
pub mod tab;
pub mod tally;
pub mod teams;
pub mod two_player;
pub mod voices;
pub mod word_list;
