//! How far a player has come through a list.

use rand::Rng;

use crate::words::list::Entry;
use crate::words::seen::Seen;

use super::fields;
use super::rounds::Slot;
use super::storage::{Shelf, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The words being played again, or none when it is the whole list.
    retrying: Seen,
    played: Seen,
    missed: Seen,
}

impl Progress {
    pub fn load(storage: &dyn Storage, slot: &Slot) -> Self {
        let line = storage.get(&Shelf::Progress.key(&slot.0)).unwrap_or_default();
        let [retrying, played, missed] = fields::split(&line).unwrap_or_default().map(Seen);
        Self { retrying, played, missed }
    }

    pub fn save(&self, storage: &dyn Storage, slot: &Slot) {
        let line = fields::join(&[&self.retrying.0, &self.played.0, &self.missed.0]);
        storage.set(&Shelf::Progress.key(&slot.0), &line);
    }

    pub fn forget(storage: &dyn Storage, slot: &Slot) {
        storage.remove(&Shelf::Progress.key(&slot.0));
    }

    /// The entries that this run goes through.
    fn run<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        let all: Vec<_> = entries.iter().collect();
        // Empty too when the words to retry have since been edited out of the list.
        let retried = self.retrying.filter(&all, true);
        if retried.is_empty() { all } else { retried }
    }

    /// How many words have been played, and out of how many.
    pub fn count(&self, entries: &[Entry]) -> (usize, usize) {
        let run = self.run(entries);
        (self.played.filter(&run, true).len(), run.len())
    }

    pub fn next<'a>(&self, entries: &'a [Entry], rng: &mut impl Rng) -> Option<&'a Entry> {
        self.played.pick(&self.run(entries), rng)
    }

    pub fn missed<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        self.missed.filter(&self.run(entries), true)
    }

    pub fn note(&mut self, word: &str, won: bool) {
        self.played.add(word);
        if !won {
            self.missed.add(word);
        }
    }

    /// A fresh run through the words that this one missed.
    pub fn retry_missed(&self) -> Self {
        Self { retrying: self.missed.clone(), ..Self::default() }
    }
}
