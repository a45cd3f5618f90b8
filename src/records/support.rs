//! What makes reading and spelling easier for one player.

use serde::{Deserialize, Serialize};

use super::players;
use super::storage::{Prefix, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Support {
    /// Plain too, and widely spaced.
    pub has_large_type: bool,
    /// On the board and its keys.
    pub has_small_letters: bool,
    pub hides_tiles: bool,
    pub hides_skip: bool,
    /// Below 0 for slow speech, and above it for fast.
    pub speed: i8,
    /// The names of the voices that they have chosen, at most one for each language.
    pub voices: Vec<String>,
}

impl Support {
    pub fn of(storage: &dyn Storage, player: &str) -> Option<Self> {
        storage.load(&Prefix::Support.key(player))
    }

    pub fn of_current_player(storage: &dyn Storage) -> Self {
        players::current_id(storage).and_then(|id| Self::of(storage, &id)).unwrap_or_default()
    }

    pub fn save(&self, storage: &dyn Storage, player: &str) {
        storage.save(&Prefix::Support.key(player), self);
    }
}
