//! Playing, and the menu that leads to each way to play.

pub mod archive;
pub mod challenge;
pub mod daily;
pub mod evil;
pub mod help;
pub mod menu;
pub mod quit;
pub mod solo;
pub mod survival;
pub mod two_player;
