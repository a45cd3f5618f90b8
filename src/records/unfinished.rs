//! Rounds in play. Each has a key of its own, so tabs never overwrite each other's.

use super::bookmarks::Bookmark;
use super::record::{Mode, Record};
use super::storage::{Prefix, Storage};
use super::{players, rounds, v1};

/// In no order.
pub fn all(storage: &dyn Storage) -> Vec<Record> {
    storage.keys().iter().filter_map(|key| still_to_play(storage, key)).collect()
}

/// A player's solo rounds, found without reading every key where that can be done.
pub fn solo(storage: &dyn Storage, player: &str) -> Vec<Record> {
    let Bookmark::Only(id) = Bookmark::load(storage, player) else {
        return search_for_solo(storage, player);
    };
    let mut keys = v1::keys_in_use(storage, player, Mode::Solo.id());
    keys.extend(id.map(|id| key_for(storage, &id)));
    keys.iter().filter_map(|key| still_to_play(storage, key)).collect()
}

fn search_for_solo(storage: &dyn Storage, player: &str) -> Vec<Record> {
    let mut rounds = all(storage);
    rounds.retain(|it| it.mode == Mode::Solo && players::is_same(storage, &it.player, player));
    if rounds.len() <= 1 && rounds.iter().all(|record| record.player == player) {
        Bookmark::Only(rounds.first().map(|record| record.id.clone())).save(storage, player);
    }
    rounds
}

/// `record` as it is stored now, which another tab may have changed.
pub fn stored(storage: &dyn Storage, record: &Record) -> Option<Record> {
    at(storage, &key_for(storage, &record.id)).or_else(|| at(storage, &v1_key(storage, record)?))
}

pub fn save(storage: &dyn Storage, record: &Record) {
    let (key, line) = (key_for(storage, &record.id), record.encode());
    // The version 1 form stays until this one is safely on disk.
    match storage.try_set(&key, &line) {
        Ok(()) => remove_v1(storage, record),
        Err(_) => storage.set(&key, &line),
    }
    if record.mode == Mode::Solo {
        bookmark(storage, record);
    }
}

pub fn remove(storage: &dyn Storage, record: &Record) {
    storage.remove(&key_for(storage, &record.id));
    remove_v1(storage, record);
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

/// The unfinished round under `key`, in either version's form.
pub(super) fn at(storage: &dyn Storage, key: &str) -> Option<Record> {
    read(storage, key).map(|(record, _)| record)
}

/// A round, and the id under which the version that saved it would have finished it.
fn read(storage: &dyn Storage, key: &str) -> Option<(Record, String)> {
    if let Some(name) = Prefix::V1Unfinished.name(key) {
        return v1::decode_unfinished(name, &storage.get(key)?);
    }
    let id = Prefix::Unfinished.name(key)?.trim_end_matches('+');
    let record = Record::decode(id, &storage.get(key)?).filter(|it| !it.is_finished())?;
    Some((record, id.to_owned()))
}

/// A crash or a full store can leave a round here that has since been finished or moved.
fn still_to_play(storage: &dyn Storage, key: &str) -> Option<Record> {
    let (record, own_id) = read(storage, key)?;
    let has_moved = Prefix::V1Unfinished.name(key).is_some()
        && at(storage, &Prefix::Unfinished.key(&record.id)).is_some();
    let is_finished = [&own_id, &record.id].iter().any(|id| rounds::find(storage, id).is_some());
    (!has_moved && !is_finished).then_some(record)
}

fn v1_key(storage: &dyn Storage, record: &Record) -> Option<String> {
    let holds_it = |key: &String| at(storage, key).is_some_and(|it| it.id == record.id);
    v1::unfinished_keys(storage, record).into_iter().find(holds_it)
}

fn remove_v1(storage: &dyn Storage, record: &Record) {
    if let Some(key) = v1_key(storage, record) {
        storage.remove(&key);
    }
}
