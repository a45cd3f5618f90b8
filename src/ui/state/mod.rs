//! The signals. Storage is reached only through [`app::AppState`], which every screen shares, so that
//! whatever read it runs again when it changes. [`game::GameState`] belongs to one screen.

mod actions;
pub mod app;
pub mod backup;
pub mod class;
pub mod coach;
pub mod game;
pub mod history;
mod languages;
pub mod list_draft;
pub mod list_game;
mod list_import;
pub mod place;
pub mod review;
pub mod scanner;
pub mod spelling;
pub mod teams;
pub mod voice;
pub mod word_file;
