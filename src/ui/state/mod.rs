//! The signals, and named actions over `play`. Only this folder reaches storage.
//!
//! [`app::AppState`] is shared by every screen, and most files here give it the methods for one
//! subject. [`game::GameState`] belongs to one screen.

pub mod app;
pub mod backup;
mod challenge;
pub mod class;
mod daily;
pub mod game;
pub mod history;
mod languages;
pub mod list_draft;
pub mod list_game;
mod list_reader;
mod lists;
pub mod place;
mod players;
pub mod review;
pub mod spelling;
mod spelling_packs;
mod survival;
pub mod teams;
mod two_player;
pub mod voice;
pub mod word_file;
