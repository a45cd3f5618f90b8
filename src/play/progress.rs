//! How far a match has come through its list, worked out from its rounds.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use crate::records::matches::{HeadStart, ListWords, Match, Setup};
use crate::records::record::TEAMS;
use crate::records::rounds;
use crate::records::storage::{Storage, ids};
use crate::words::entry::Entry;

use super::device::Random;

/// The list's entries by what has become of them, each in the list's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress<'a> {
    pub found: Vec<&'a Entry>,
    pub missed: Vec<&'a Entry>,
    pub unplayed: Vec<&'a Entry>,
    /// Not part of this match.
    pub(crate) skipped: Vec<&'a Entry>,
}

impl<'a> Progress<'a> {
    /// It goes by the words themselves, so the list may be edited at any time.
    pub fn of(storage: &dyn Storage, played: &Match, entries: &'a [Entry]) -> Self {
        let earlier = head_start(storage, played);
        let rounds = rounds::of_match(storage, &played.id);
        let (mut ended, mut missed) = (set_of(&earlier.played), set_of(&earlier.missed));
        for record in &rounds {
            ended.insert(record.round.secret().text());
            missed.extend((!record.is_won()).then(|| record.round.secret().text()));
        }
        let skip = played.setup.words().map(|words| set_of(&words.skip)).unwrap_or_default();
        let retrying = set_of(&earlier.only);
        let is_skipped = |entry: &Entry| {
            let word = entry.secret.text();
            skip.contains(word) || !(retrying.is_empty() || retrying.contains(word))
        };
        // The words to play again may all have been edited out of the list.
        let skips_any = !entries.iter().all(is_skipped);

        let mut progress = Self::default();
        for entry in entries {
            match entry.secret.text() {
                _ if skips_any && is_skipped(entry) => progress.skipped.push(entry),
                word if missed.contains(word) => progress.missed.push(entry),
                word if ended.contains(word) => progress.found.push(entry),
                _ => progress.unplayed.push(entry),
            }
        }
        progress
    }

    pub fn played(&self) -> usize {
        self.found.len() + self.missed.len()
    }

    pub fn total(&self) -> usize {
        self.played() + self.unplayed.len()
    }

    pub(crate) fn pick(&self, random: &mut Random) -> Option<&'a Entry> {
        self.unplayed.choose(random).copied()
    }

    /// The words of a match that plays the missed ones again.
    pub(crate) fn missed_again(&self, list: &str) -> ListWords {
        let done = self.skipped.iter().chain(&self.found);
        let skip = done.map(|it| it.secret.text().into()).collect();
        ListWords { list: list.to_owned(), skip, is_retry: true }
    }
}

fn set_of(words: &[String]) -> HashSet<&str> {
    words.iter().map(String::as_str).collect()
}

fn head_start(storage: &dyn Storage, played: &Match) -> HeadStart {
    let owner = match &played.setup {
        Setup::List { player, .. } => player,
        _ => TEAMS,
    };
    match played.setup.list() {
        Some(list) if played.id == ids::of_first_match(owner, Some(list)) => {
            storage.load(&HeadStart::key(owner, list)).unwrap_or_default()
        }
        _ => HeadStart::default(),
    }
}
