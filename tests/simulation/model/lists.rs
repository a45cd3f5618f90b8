//! Word lists, and how far a match has come through one.

use hangman::game::Rules;
use hangman::records::storage::ids::of_first_match;
use hangman::words::entry::Entry;

use super::{Id, Match, Model, Sides, Topic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub name: String,
    pub entries: Vec<Entry>,
    pub rules: Rules,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Progress<'a> {
    pub found: Vec<&'a str>,
    pub missed: Vec<&'a str>,
    pub unplayed: Vec<&'a str>,
}

impl List {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.secret.text())
    }
}

impl Model {
    pub fn progress<'a>(&self, match_id: &str, list: &'a List) -> Progress<'a> {
        let skip = self.find_match(match_id).map_or(&[][..], |it| &it.skip);
        let mut words: Vec<_> = list.words().filter(|&it| !skip.contains(&it.into())).collect();
        if words.is_empty() {
            words.extend(list.words());
        }
        let mut progress = Progress::default();
        for word in words {
            let rounds =
                self.rounds_of(match_id).filter(|it| it.is_finished() && it.word() == word);
            match rounds.map(|it| it.is_won()).min() {
                Some(true) => progress.found.push(word),
                Some(false) => progress.missed.push(word),
                None => progress.unplayed.push(word),
            }
        }
        progress
    }

    /// The current player's match on a list. One who was two players may have begun it twice, and
    /// goes on with either that has come furthest.
    pub fn list_matches(&self, list_id: &str, list: &List) -> Vec<Id> {
        let (topic, ids) =
            (Topic::List(list_id.to_owned()), self.people.ids_of(self.people.current_name()));
        let is_theirs = |it: &&Match| matches!(&it.sides, Sides::One(id) if ids.contains(id));
        if let Some(again) = self.matches.iter().filter(is_theirs).rfind(|it| it.topic == topic) {
            return vec![again.id.clone()];
        }
        let mut firsts: Vec<_> = ids.iter().map(|id| of_first_match(id, Some(list_id))).collect();
        let left = |id: &Id| self.progress(id, list).unplayed.len();
        let least = firsts.iter().map(left).min();
        firsts.retain(|id| Some(left(id)) == least);
        firsts
    }
}
