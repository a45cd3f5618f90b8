//! Finished rounds. Each has a key of its own and there are no counters, because tabs that rewrite
//! a shared key lose each other's writes.

use std::cmp::Ordering;

use super::details::Detail;
use super::record::Record;
use super::storage::{Prefix, Storage};
use super::v1;

/// Added to an imported round's id for as long as that is another round's here.
pub(super) const TWIN: &str = "-x";

pub fn find(storage: &dyn Storage, id: &str) -> Option<Record> {
    at(storage, &Prefix::Round.key(id)).or_else(|| at(storage, &Prefix::V1Round.key(id)))
}

/// The finished round under `key`, in either version's form.
pub(super) fn at(storage: &dyn Storage, key: &str) -> Option<Record> {
    let record = match Prefix::split(key)? {
        (Prefix::Round, id) => Record::decode(id, &storage.get(key)?),
        (Prefix::V1Round, id) => v1::decode_round(id, &storage.get(key)?),
        _ => None,
    };
    record.filter(Record::is_finished)
}

/// A round counts as it first ended, so one that is here already is left alone.
pub fn save(storage: &dyn Storage, record: &Record) {
    if is_new(storage, &record.id) {
        storage.set(&Prefix::Round.key(&record.id), &record.encode());
    }
}

/// For teams, who may take back the guess that ended a round.
pub fn remove(storage: &dyn Storage, id: &str) {
    storage.remove(&Prefix::Round.key(id));
}

pub(super) fn is_new(storage: &dyn Storage, id: &str) -> bool {
    storage.get(&Prefix::Round.key(id)).is_none() && find(storage, id).is_none()
}

/// The rounds whose ids start with any of `starts`, in no order.
pub fn starting_with(storage: &dyn Storage, starts: &[String]) -> Vec<Record> {
    let is_wanted = |key: &&String| {
        let id = Prefix::Round.name(key).or(Prefix::V1Round.name(key));
        id.is_some_and(|id| starts.iter().any(|start| id.starts_with(start)))
    };
    storage.keys().iter().filter(is_wanted).filter_map(|key| at(storage, key)).collect()
}

/// In no order.
pub fn of_match(storage: &dyn Storage, match_id: &str) -> Vec<Record> {
    let mut rounds = starting_with(storage, &[format!("{match_id}-")]);
    rounds.retain(|record| record.details.get(Detail::Match) == Some(match_id));
    rounds
}

pub fn by_time(a: &Record, b: &Record) -> Ordering {
    (a.time, &a.id).cmp(&(b.time, &b.id))
}

/// Of several attempts at a word that a player may play only once, the one that counts.
pub fn first_to_end(attempts: impl Iterator<Item = Record>) -> Option<Record> {
    attempts.min_by(by_time)
}
