//! One module for each thing that an address can show.

pub mod achievements;
pub mod archive;
pub mod challenge;
pub mod class;
pub mod daily;
pub mod evil;
pub mod help;
pub mod languages;
pub mod list_game;
pub mod lists;
pub mod menu;
pub mod players;
pub mod print;
pub mod projector;
pub mod quit;
pub mod review;
pub mod settings;
pub mod solo;
pub mod stats;
pub mod survival;
pub mod two_player;
