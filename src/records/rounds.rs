//! Saving rounds. Each finished round has a key of its own and there are no counters, because
//! tabs that rewrite a shared key lose each other's rounds.

use super::record::Record;
use super::storage::{Shelf, Storage};

pub fn finished(storage: &dyn Storage, id: &str) -> Option<Record> {
    Record::decode(id, &storage.get(&Shelf::Round.key(id))?).filter(Record::is_finished)
}

/// The id of a round that each player plays only once, such as a daily word or a challenge.
pub fn once_id(player: &str, tag: &str) -> String {
    format!("{player}-{tag}")
}

/// The finished round called `tag`, under any of one player's ids.
pub fn played_once(storage: &dyn Storage, player_ids: &[String], tag: &str) -> Option<Record> {
    player_ids.iter().find_map(|player| finished(storage, &once_id(player, tag)))
}

/// Where a mode's unfinished round is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(pub String);

impl Slot {
    pub fn of(owner: &str, game: &str) -> Self {
        Self(format!("{owner}.{game}"))
    }

    /// The slot's key and round. A damaged value is left as it is, and the next key is used.
    fn find(&self, storage: &dyn Storage) -> (String, Option<Record>) {
        let mut key = Shelf::OpenRound.key(&self.0);
        while let Some(value) = storage.get(&key) {
            if let Some(record) = decode_open(&value) {
                return (key, Some(record));
            }
            key.push('+');
        }
        (key, None)
    }

    pub fn unfinished(&self, storage: &dyn Storage) -> Option<Record> {
        // A crash between the two writes in `finish` leaves a finished round in its slot.
        self.find(storage).1.filter(|record| finished(storage, &record.id).is_none())
    }

    /// `record` as another tab has left it, if that tab has played it further.
    pub fn later_state(&self, storage: &dyn Storage, record: &Record) -> Option<Record> {
        let moves = |record: &Record| record.round.turns().len();
        finished(storage, &record.id).or_else(|| {
            self.find(storage).1.filter(|open| open.id == record.id && moves(open) > moves(record))
        })
    }

    pub fn keep(&self, storage: &dyn Storage, record: &Record) {
        storage.set(&self.find(storage).0, &format!("{}|{}", record.id, record.encode()));
    }

    /// Writes the result once, and only then empties the slot.
    pub fn finish(&self, storage: &dyn Storage, record: &Record) {
        let key = Shelf::Round.key(&record.id);
        if storage.get(&key).is_none() {
            storage.set(&key, &record.encode());
        }
        self.release(storage, record);
    }

    /// Empties the slot, unless another tab has put a different round in it.
    pub fn release(&self, storage: &dyn Storage, record: &Record) {
        if let (key, Some(open)) = self.find(storage)
            && open.id == record.id
        {
            storage.remove(&key);
        }
    }
}

pub(super) fn decode_open(value: &str) -> Option<Record> {
    let (id, line) = value.split_once('|')?;
    Record::decode(id, line).filter(|record| !record.is_finished())
}
