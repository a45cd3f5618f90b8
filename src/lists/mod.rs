//! People's own word lists: how one is to be played, and reading one from any text.

pub mod encoding;
pub mod import;
pub mod options;
