//! Playing, and the menu that leads to each way to play.

pub mod challenge;
pub mod daily;
pub mod duel;
pub mod evil;
pub mod help;
pub mod menu;
pub mod quit;
pub mod second_chance;
pub mod solo;
pub mod survival;
pub mod two_player;
