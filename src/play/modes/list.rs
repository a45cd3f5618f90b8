//! One player going through a list: each word once, and then perhaps the missed ones again.

use crate::play::device::Device;
use crate::play::mode::{Dealt, GameMode};
use crate::play::word_list::{Again, ListMode, WordList};
use crate::play::{players, saving};
use crate::records::matches::{ListWords, Match, Setup};
use crate::records::record::Record;
use crate::records::record::details::Detail;
use crate::records::record::mode::Mode;
use crate::records::storage::ids;
use crate::scene::Scene;
use crate::text::labels;

pub struct ListGame(pub WordList);

impl ListGame {
    fn first_match(&self, player: &str) -> Match {
        let words = ListWords::all(&self.0.id);
        let id = ids::of_first_match(player, Some(&words.list));
        Match { id, time: 0, setup: Setup::List { player: player.to_owned(), words } }
    }

    /// The match that the current player is in.
    fn current_match(&self, device: &dyn Device) -> Match {
        self.saved_matches(device).pop().unwrap_or_else(|| self.furthest_first_match(device))
    }

    /// The current player's, oldest first.
    fn saved_matches(&self, device: &dyn Device) -> Vec<Match> {
        let ids = players::current_ids(device);
        let is_theirs = |setup: &Setup| matches!(setup, Setup::List { player, words } if ids.contains(player) && words.list == self.0.id);
        let mut matches = Match::all(device.storage());
        matches.retain(|it| is_theirs(&it.setup));
        matches
    }

    /// They may have begun the list under any of their ids.
    fn furthest_first_match(&self, device: &dyn Device) -> Match {
        let own_first = self.first_match(&device.player());
        let firsts = players::current_ids(device).into_iter().rev().map(|id| self.first_match(&id));
        firsts.max_by_key(|it| self.0.progress(device.storage(), it).played()).unwrap_or(own_first)
    }

    fn unfinished(&self, device: &dyn Device) -> Vec<Record> {
        let mut unfinished = players::unfinished_in(device, Mode::List);
        unfinished.retain(|record| self.0.has(record));
        unfinished
    }

    /// Begins the whole list again, however far it had come.
    pub(crate) fn start_afresh(&self, device: &dyn Device) {
        self.unfinished(device).into_iter().for_each(|record| saving::abandon(device, record));
        if self.progress(device, None).unplayed.len() < self.0.entries.len() {
            self.begin(device, ListWords::all(&self.0.id));
        }
    }

    fn begin(&self, device: &dyn Device, words: ListWords) {
        let setup = Setup::List { player: device.player(), words };
        Match::begin(device.storage(), device.new_match_id(), device.now(), setup);
    }

    /// The match in which the whole list was last begun, and any that followed it.
    pub fn matches_since_start(&self, device: &dyn Device) -> Vec<Match> {
        let mut matches = vec![self.furthest_first_match(device)];
        matches.extend(self.saved_matches(device));
        let is_whole = |it: &Match| it.setup.words().is_some_and(ListWords::is_whole);
        matches.split_off(matches.iter().rposition(is_whole).unwrap_or(0))
    }
}

impl ListMode for ListGame {
    fn list(&self) -> &WordList {
        &self.0
    }

    fn match_of(&self, device: &dyn Device, record: Option<&Record>) -> Match {
        let id = record.and_then(|record| record.details.get(Detail::Match));
        let first = record.map(|it| self.first_match(&it.player)).filter(|it| Some(&*it.id) == id);
        let saved = || Match::load(device.storage(), id?);
        first.or_else(saved).unwrap_or_else(|| self.current_match(device))
    }

    fn play_again(&self, device: &dyn Device, again: Again) {
        let (storage, last) = (device.storage(), self.current_match(device));
        if let Some(words) = self.0.words_again(storage, &last, again) {
            self.begin(device, words);
        }
    }
}

impl GameMode for ListGame {
    fn heading(&self) -> Option<String> {
        Some(labels::list(&self.0.name))
    }

    fn scene(&self) -> Option<Scene> {
        Some(self.0.options?.scene)
    }

    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let (played, player) = (self.current_match(device), device.player());
            self.0.resume_or_deal(device, self.unfinished(device), &played, (Mode::List, &player))
        })
    }
}
