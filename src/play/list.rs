//! One player going through a list: each word once, and then perhaps the missed ones again.

use crate::records::details::Detail;
use crate::records::ids;
use crate::records::matches::{ListWords, Match, Setup};
use crate::records::record::{Mode, Record};

use super::device::Device;
use super::mode::{Dealt, GameMode};
use super::players;
use super::word_list::{Again, ListMode, WordList};

pub struct ListGame(pub WordList);

impl ListGame {
    fn first_match(&self, player: &str) -> Match {
        let words = ListWords::all(&self.0.id);
        let id = ids::of_first_match(player, Some(&words.list));
        Match { id, time: 0, setup: Setup::List { player: player.to_owned(), words } }
    }

    /// The match that the current player is in. They may have begun it under any of their ids.
    fn current_match(&self, device: &dyn Device) -> Match {
        let (storage, own_first) = (device.storage(), self.first_match(&device.player()));
        let ids = players::current_ids(device);
        let is_theirs = |setup: &Setup| matches!(setup, Setup::List { player, words } if ids.contains(player) && words.list == self.0.id);
        Match::latest(storage, is_theirs).unwrap_or_else(|| {
            let firsts = ids.iter().rev().map(|id| self.first_match(id));
            firsts.max_by_key(|it| self.0.progress(storage, it).played()).unwrap_or(own_first)
        })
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
            let setup = Setup::List { player: device.player(), words };
            Match::begin(storage, device.new_match_id(), device.now(), setup);
        }
    }
}

impl GameMode for ListGame {
    fn arrive<'a>(&'a self, device: &'a dyn Device) -> Dealt<'a> {
        Box::pin(async move {
            let mut unfinished = players::unfinished_in(device, Mode::List);
            unfinished.retain(|record| self.0.has(record));
            let (played, player) = (self.current_match(device), device.player());
            self.0.resume_or_deal(device, unfinished, &played, (Mode::List, &player))
        })
    }
}
