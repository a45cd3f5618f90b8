//! All finished rounds, in order, and whatever else under our keys could not be read.

use super::lists::SavedList;
use super::players::Profile;
use super::record::Record;
use super::rounds;
use super::storage::{Shelf, Storage, is_from_another_version};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first, once `sort` has been called.
    pub rounds: Vec<Record>,
    /// The keys of damaged records and of those from another version. They are never changed.
    pub unreadable: Vec<String>,
}

impl History {
    pub fn load(storage: &dyn Storage) -> Self {
        let mut history = Self::default();
        history.read(storage, &storage.keys());
        history.sort();
        history
    }

    /// Takes in `keys`. A page passes a slice at a time, so as to stay responsive.
    pub fn read(&mut self, storage: &dyn Storage, keys: &[String]) {
        for key in keys {
            if let Some(record) =
                Shelf::Round.name(key).and_then(|id| rounds::finished(storage, id))
            {
                self.rounds.push(record);
            } else if is_unreadable(storage, key) {
                self.unreadable.push(key.clone());
            }
        }
    }

    /// Puts the rounds in order and drops any that was read twice.
    pub fn sort(&mut self) {
        self.rounds.sort_unstable_by(|a, b| (a.time, &a.id).cmp(&(b.time, &b.id)));
        self.rounds.dedup_by(|a, b| a.id == b.id);
        self.unreadable.sort_unstable();
        self.unreadable.dedup();
    }
}

/// For a key that does not hold a readable finished round.
fn is_unreadable(storage: &dyn Storage, key: &str) -> bool {
    let fails = |reads: &dyn Fn(&str) -> bool| storage.get(key).is_some_and(|value| !reads(&value));
    if let Some(id) = Shelf::Player.name(key) {
        fails(&|value| Profile::decode(id, value).is_some())
    } else if let Some(id) = Shelf::List.name(key) {
        fails(&|value| SavedList::decode(id, value).is_some())
    } else if Shelf::OpenRound.name(key).is_some() {
        fails(&|value| rounds::decode_open(value).is_some())
    } else {
        (Shelf::Round.name(key).is_some() || is_from_another_version(key)) && fails(&|_| false)
    }
}
