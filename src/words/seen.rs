//! Drawing words at random with no repeats until all are used.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::entry::Entry;

/// Words already dealt, one a line. Words and not positions, so that a pack may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen(pub String);

impl Seen {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }

    pub fn add(&mut self, word: &str) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.0.push_str(word);
    }

    /// Those of `entries` that have been seen if `wanted`, or the others if not.
    pub fn filter<'a>(&self, entries: &[&'a Entry], wanted: bool) -> Vec<&'a Entry> {
        let seen: HashSet<&str> = self.words().collect();
        let matches = |entry: &&Entry| seen.contains(entry.secret.text()) == wanted;
        entries.iter().copied().filter(matches).collect()
    }

    /// One of `entries` that has not been seen, or `None` if they are used up.
    pub fn pick<'a>(&self, entries: &[&'a Entry], rng: &mut impl Rng) -> Option<&'a Entry> {
        self.filter(entries, false).choose(rng).copied()
    }

    /// Those of `entries` that can follow the latest word without repeating it, unless none can.
    pub fn all_but_latest<'a>(&self, entries: &[&'a Entry]) -> Vec<&'a Entry> {
        let latest = self.words().last();
        let is_other = |entry: &&Entry| entries.len() == 1 || Some(entry.secret.text()) != latest;
        entries.iter().copied().filter(is_other).collect()
    }

    /// Puts `entries` back in play, and keeps the memory of any other words.
    pub fn forget(&mut self, entries: &[&Entry]) {
        let forgotten: HashSet<&str> = entries.iter().map(|entry| entry.secret.text()).collect();
        let kept: Vec<&str> = self.words().filter(|word| !forgotten.contains(word)).collect();
        self.0 = kept.join("\n");
    }
}
