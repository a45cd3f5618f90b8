//! One module for each thing that an address can show.

mod archive;
mod backup;
mod challenge;
mod daily;
mod evil;
pub mod groups;
mod help;
mod list_draft;
mod list_editor;
mod list_game;
mod list_reader;
mod list_shelf;
mod menu;
pub mod notice;
pub mod play;
mod players;
mod projector;
mod quit;
mod review;
mod settings;
mod stats;
mod two_player;
