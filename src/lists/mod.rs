//! People's own word lists: their entries, how they are to be played, and the ways in and out.

pub mod download;
pub mod draft;
pub mod encoding;
pub mod entry;
pub mod import;
pub mod list;
pub mod options;
pub mod undo;
