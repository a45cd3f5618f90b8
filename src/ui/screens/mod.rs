//! One module for each thing that an address can show.

pub mod learn;
pub mod play;
mod prelude;
pub mod record;
pub mod teach;
