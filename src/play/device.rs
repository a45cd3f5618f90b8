//! All that play needs of the world. The page has one for its tab, and tests have stand-ins.

use std::pin::Pin;
use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use time::Date;

use crate::game::{Round, Rules};
use crate::records::details::Details;
use crate::records::record::{Mode, Record};
use crate::records::storage::Storage;
use crate::records::{ids, players};
use crate::words::list::Entry;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    Failed,
    TimedOut,
}

pub trait Device {
    /// Shared by every tab.
    fn storage(&self) -> &dyn Storage;
    /// This tab's own. It survives a reload and no longer.
    fn tab_storage(&self) -> &dyn Storage;
    /// Milliseconds since 1970 UTC.
    fn now(&self) -> u64;
    fn today(&self) -> Date;
    /// A generator that has not been used before.
    fn random(&self) -> Random;
    /// One of the site's text files.
    fn fetch<'a>(&'a self, url: &'a str) -> Pending<'a, Result<Rc<str>, FetchError>>;
}

impl dyn Device + '_ {
    /// The current player's id.
    pub(super) fn player(&self) -> String {
        players::current_or_guest(self.storage(), &mut self.random())
    }

    pub(super) fn new_round(
        &self,
        mode: Mode,
        player: &str,
        entry: &Entry,
        rules: Rules,
    ) -> Record {
        Record {
            id: ids::random(ids::ROUND_LENGTH, &mut self.random()),
            player: player.to_owned(),
            time: self.now(),
            day: self.today(),
            mode,
            source: String::new(),
            clue: entry.clue.clone(),
            round: Round::new(entry.secret.clone(), rules),
            details: Details::default(),
        }
    }

    pub(super) fn new_match_id(&self) -> String {
        ids::random(ids::MATCH_LENGTH, &mut self.random())
    }
}
