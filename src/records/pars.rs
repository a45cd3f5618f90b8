//! The par of words that have been played. It is only a cache: it can be worked out again, no
//! backup has it, and it is the first thing to go when storage is full.

use std::collections::HashMap;

use crate::game::Round;

use super::storage::{CACHE, Storage};

/// More than twelve weeks could need. Beyond it, the cache starts again.
const MOST_WORDS: usize = 20_000;

pub struct Pars {
    build: String,
    /// `None` for a word that has no par.
    known: HashMap<String, Option<usize>>,
}

fn name_of(round: &Round) -> String {
    [round.rules().id(), round.secret().language().code(), round.secret().text()].join(" ")
}

impl Pars {
    /// Another `build` may have had another dictionary, so its pars are passed over.
    pub fn load(storage: &dyn Storage, build: &str) -> Self {
        let text = storage.get(CACHE).unwrap_or_default();
        let mut lines = text.lines();
        let is_usable = lines.next() == Some(build) && lines.clone().count() <= MOST_WORDS;
        let entries = lines.filter(|_| is_usable).filter_map(|line| line.rsplit_once('='));
        let known =
            entries.map(|(name, par)| (name.to_owned(), par.parse::<u8>().ok().map(usize::from)));
        Self { build: build.to_owned(), known: known.collect() }
    }

    /// Gives `None` if the coach has yet to be asked.
    pub fn get(&self, round: &Round) -> Option<Option<usize>> {
        self.known.get(&name_of(round)).copied()
    }

    pub fn note(&mut self, round: &Round, par: Option<usize>) {
        self.known.insert(name_of(round), par);
    }

    /// With no room, it is not saved.
    pub fn save(&self, storage: &dyn Storage) {
        let mut text = self.build.clone();
        for (name, par) in &self.known {
            text.extend(["\n", name, "=", &par.map(|it| it.to_string()).unwrap_or_default()]);
        }
        let _ = storage.try_set(CACHE, &text);
    }
}
