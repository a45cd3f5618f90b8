//! All that play needs of the world. The page has one for its tab, and tests have stand-ins.

use std::pin::Pin;
use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use time::Date;

use crate::game::Rules;
use crate::records::players;
use crate::records::record::Record;
use crate::records::record::mode::Mode;
use crate::records::storage::{Storage, ids};
use crate::words::entry::Entry;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FetchError {
    #[error("the download failed")]
    Failed,
    #[error("the download timed out")]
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
    pub fn player(&self) -> String {
        players::current_or_guest(self.storage(), &mut self.random())
    }

    pub(crate) fn new_round(
        &self,
        mode: Mode,
        player: &str,
        entry: &Entry,
        rules: Rules,
    ) -> Record {
        Record {
            id: ids::random(ids::ROUND_LENGTH, &mut self.random()),
            player: player.to_owned(),
            ..Record::new(mode, entry, rules, self.now(), self.today())
        }
    }

    pub(crate) fn new_match_id(&self) -> String {
        ids::random(ids::MATCH_LENGTH, &mut self.random())
    }
}
