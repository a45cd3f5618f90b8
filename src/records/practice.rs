//! What a player has typed so far in spelling a list. Like an unfinished round, it is saved after
//! each move and left out of backups.

use serde::{Deserialize, Serialize};

use super::storage::{Prefix, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub attempts: Vec<Attempt>,
    /// Of the last first attempt at a word, in milliseconds since 1970 UTC.
    pub time: u64,
    /// The local date of that attempt.
    pub date: String,
    /// The player has chosen to leave the words that were to come back.
    pub is_stopped: bool,
    /// Whether any word was looked at, rather than heard, for its first attempt.
    pub was_seen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub word: String,
    pub typed: String,
}

impl Practice {
    pub fn load(storage: &dyn Storage, player: &str, list: &str) -> Self {
        storage.load(&key(player, list)).unwrap_or_default()
    }

    pub fn save(&self, storage: &dyn Storage, player: &str, list: &str) {
        storage.save(&key(player, list), self);
    }

    pub fn remove(storage: &dyn Storage, player: &str, list: &str) {
        storage.remove(&key(player, list));
    }
}

fn key(player: &str, list: &str) -> String {
    Prefix::Practice.key(&[player, list].join("."))
}
