//! Which solo round each player has left unfinished.
//!
//! Finding it among the keys would hold up the first board of anyone with a long history. A
//! bookmark is only a short cut: when it could be wrong, it says to search.

use super::{Prefix, Storage};

const SEARCH: &str = "*";

pub enum Bookmark {
    /// The only round that can be unfinished, if any can.
    Only(Option<String>),
    Search,
}

impl Bookmark {
    pub fn load(storage: &dyn Storage, player: &str) -> Self {
        match storage.get(&Prefix::Bookmark.key(player)) {
            Some(value) if value == SEARCH => Self::Search,
            id => Self::Only(id),
        }
    }

    pub fn save(self, storage: &dyn Storage, player: &str) {
        let key = Prefix::Bookmark.key(player);
        match self {
            Self::Only(None) => storage.remove(&key),
            Self::Only(Some(id)) => storage.set(&key, &id),
            Self::Search => storage.set(&key, SEARCH),
        }
    }
}
