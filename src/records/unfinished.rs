//! Rounds in play. Each has a key of its own, so tabs never overwrite each other's.

use super::record::Record;
use super::record::mode::Mode;
use super::storage::bookmarks::Bookmark;
use super::storage::{Prefix, Storage};
use super::{players, rounds};

/// In no order.
pub fn all(storage: &dyn Storage) -> Vec<Record> {
    storage.keys().iter().filter_map(|key| still_to_play(storage, key)).collect()
}

/// A player's solo rounds, found without reading every key where that can be done.
pub fn solo(storage: &dyn Storage, player: &str) -> Vec<Record> {
    let Bookmark::Only(id) = Bookmark::load(storage, player) else {
        return search_for_solo(storage, player);
    };
    Vec::from_iter(id.and_then(|id| find(storage, &id)))
}

fn search_for_solo(storage: &dyn Storage, player: &str) -> Vec<Record> {
    let mut rounds = all(storage);
    rounds.retain(|it| it.mode == Mode::Solo && players::is_same(storage, &it.player, player));
    if rounds.len() <= 1 && rounds.iter().all(|record| record.player == player) {
        Bookmark::Only(rounds.first().map(|record| record.id.clone())).save(storage, player);
    }
    rounds
}

pub fn find(storage: &dyn Storage, id: &str) -> Option<Record> {
    still_to_play(storage, &key_for(storage, id))
}

/// `record` as it is stored now, which another tab may have changed.
pub fn stored(storage: &dyn Storage, record: &Record) -> Option<Record> {
    at(storage, &key_for(storage, &record.id))
}

pub fn save(storage: &dyn Storage, record: &Record) {
    storage.set(&key_for(storage, &record.id), &record.encode());
    if record.mode == Mode::Solo {
        bookmark(storage, record);
    }
}

pub fn remove(storage: &dyn Storage, record: &Record) {
    storage.remove(&key_for(storage, &record.id));
}

fn bookmark(storage: &dyn Storage, record: &Record) {
    let is_in_play = |id: &str| storage.get(&Prefix::Unfinished.key(id)).is_some();
    let bookmark = match Bookmark::load(storage, &record.player) {
        Bookmark::Search => return,
        Bookmark::Only(Some(id)) if id == record.id => return,
        Bookmark::Only(Some(other)) if is_in_play(&other) => Bookmark::Search,
        Bookmark::Only(_) => Bookmark::Only(Some(record.id.clone())),
    };
    bookmark.save(storage, &record.player);
}

/// A damaged value is left as it is, and the round goes under the same key with `+`.
fn key_for(storage: &dyn Storage, id: &str) -> String {
    let mut key = Prefix::Unfinished.key(id);
    while storage.get(&key).is_some() && at(storage, &key).is_none() {
        key.push('+');
    }
    key
}

pub(crate) fn at(storage: &dyn Storage, key: &str) -> Option<Record> {
    let id = Prefix::Unfinished.name(key)?.trim_end_matches('+');
    Record::decode(id, &storage.get(key)?).filter(|it| !it.is_finished())
}

/// A crash or a full store can leave a round here that has since been finished.
fn still_to_play(storage: &dyn Storage, key: &str) -> Option<Record> {
    at(storage, key).filter(|record| rounds::find(storage, &record.id).is_none())
}
