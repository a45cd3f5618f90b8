//! A word to play, wherever it comes from.

use crate::game::Secret;

pub const MAX_CLUE_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub secret: Secret,
    /// Tidied, and empty if there is none.
    pub clue: String,
}
