//! A pupil's screens: going through a list, handing it in, and the words that come back.

pub mod device_work;
pub mod ending;
mod hand_in;
mod hangman;
pub mod list_game;
mod owner;
mod saving;
mod spelling;
pub mod tricky;
mod visit;
mod whose_turn;
