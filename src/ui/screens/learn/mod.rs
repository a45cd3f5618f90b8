//! A pupil's screens: going through a list, handing it in, and the words that come back.

pub mod card;
pub mod device_work;
mod dictation;
pub mod ending;
mod hand_in;
mod hangman;
pub mod list_game;
mod lookalikes;
mod owner;
mod saving;
pub mod tricky;
mod typed_list;
mod visit;
mod whose_turn;
