//! A list that is ready to play, whether saved or from a link, by one player or by teams.

use crate::game::{Language, Round, Rules};
use crate::links::envelope::LinkError;
use crate::links::shared_list;
use crate::lists::entry::ListEntry;
use crate::lists::list::List;
use crate::lists::options::{Accents, ListOptions};
use crate::records::lists::{self, Adoption};
use crate::records::matches::{ListWords, Match};
use crate::records::preferences::Preferences;
use crate::records::record::Record;
use crate::records::record::details::{CLUE_SHOWN, Detail};
use crate::records::record::mode::Mode;
use crate::records::storage::{NoRoom, Storage};
use crate::words::entry::Entry;

use super::device::Device;
use super::mode::{GameMode, NoRound};
use super::progress::Progress;
use super::{saving, tab};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    /// A list and its links have one id, so they are one game.
    pub id: String,
    /// Empty if it was given none.
    pub name: String,
    pub language: Language,
    pub entries: Vec<Entry>,
    pub options: Option<ListOptions>,
    /// The row that each entry comes from.
    pub rows: Vec<ListEntry>,
}

impl From<List> for WordList {
    fn from(list: List) -> Self {
        let (entries, List { id, name, language, options, entries: rows, .. }) =
            (list.playable(), list.as_played());
        Self { id, name, language, entries, options, rows }
    }
}

/// Which words a finished list is played with next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    Missed,
    All,
}

/// A mode that goes through a list.
pub trait ListMode: GameMode {
    fn list(&self) -> &WordList;

    /// The match that `record` belongs to or, without one, the match that would be dealt for.
    fn match_of(&self, device: &dyn Device, record: Option<&Record>) -> Match;

    /// Begins another match, once this one has run out of words.
    fn play_again(&self, device: &dyn Device, again: Again);

    fn progress(&self, device: &dyn Device, record: Option<&Record>) -> Progress<'_> {
        self.list().progress(device.storage(), &self.match_of(device, record))
    }

    /// How the words went in the last match to play any.
    fn results(&self, device: &dyn Device) -> Progress<'_> {
        self.progress(device, None)
    }

    /// Which word `record` is, counted from 1, and of how many.
    fn position(&self, device: &dyn Device, record: &Record) -> (usize, usize) {
        let progress = self.progress(device, Some(record));
        let place = progress.played() + usize::from(!record.is_finished());
        (place.min(progress.total()), progress.total())
    }
}

impl WordList {
    /// Gives `None` if there is no such list, or nothing in it can be played.
    pub fn saved(storage: &dyn Storage, id: &str) -> Option<Self> {
        lists::load(storage, id).map(Self::from).filter(|list| !list.entries.is_empty())
    }

    pub fn from_link(payload: &str) -> Result<Self, LinkError> {
        shared_list::decode(payload).map(Self::from)
    }

    pub fn row_of(&self, word: &str) -> Option<&ListEntry> {
        self.rows.iter().find(|row| row.word == word)
    }

    pub fn words(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.secret.text()).collect()
    }

    pub fn accents(&self) -> Accents {
        self.options.map_or(Accents::CountOnKeys, |options| options.accents)
    }

    pub fn as_list(&self) -> List {
        let Self { id, name, language, options, rows: entries, .. } = self.clone();
        let last_id = entries.iter().map(|it| it.id).max().unwrap_or(0);
        List { id, name, language, options, entries, last_id, ..List::default() }
    }

    /// Keeps a link's list among the saved ones, and says whether it was new.
    pub fn save(&self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        let list = self.as_list();
        if lists::load(storage, &list.id).is_some_and(|ours| ours.as_shared() == list.as_shared()) {
            return Ok(false);
        }
        Ok(Adoption::new(storage).adopt(list)?.is_some())
    }

    pub(crate) fn progress(&self, storage: &dyn Storage, played: &Match) -> Progress<'_> {
        Progress::of(storage, played, &self.entries)
    }

    /// Gives `None` if `last` has words left, as when another tab has already begun again.
    pub(crate) fn words_again(
        &self,
        storage: &dyn Storage,
        last: &Match,
        again: Again,
    ) -> Option<ListWords> {
        let progress = self.progress(storage, last);
        progress.unplayed.is_empty().then(|| match again {
            Again::Missed => progress.missed_again(&self.id),
            Again::All => ListWords::all(&self.id),
        })
    }

    pub(crate) fn has(&self, record: &Record) -> bool {
        record.details.get(Detail::List) == Some(&self.id)
    }

    /// One of the `unfinished` rounds, or else a word that the match has yet to play.
    pub(crate) fn resume_or_deal(
        &self,
        device: &dyn Device,
        unfinished: Vec<Record>,
        played: &Match,
        (mode, player): (Mode, &str),
    ) -> Result<Record, NoRound> {
        let rules = self.rules(device.storage());
        if let Some(record) = tab::resume(device, unfinished) {
            if record.round.is_begun() || record.was_typed_at_the_projector() {
                return Ok(record);
            }
            match self.corrected(&record, rules) {
                Some(corrected) if corrected == record => return Ok(record),
                Some(corrected) => {
                    saving::save(device, &corrected);
                    return Ok(corrected);
                }
                None => saving::discard(device, &record),
            }
        }
        let entry = self.progress(device.storage(), played).pick(&mut device.random());
        let record = device.new_round(mode, player, entry.ok_or(NoRound::UsedUp)?, rules);
        let record = self.dressed(record);
        Ok(record.with(Detail::List, &self.id).in_match(&played.id))
    }

    fn rules(&self, storage: &dyn Storage) -> Rules {
        self.options.map_or_else(|| Preferences::load(storage).rules, |options| options.rules)
    }

    /// A round that has not begun, as the list now has it, unless its word has been edited out.
    fn corrected(&self, record: &Record, rules: Rules) -> Option<Record> {
        let entry = self.entries.iter().find(|entry| entry.secret == *record.round.secret())?;
        let round = Round::replay(entry.secret.clone(), rules, record.round.moves().cloned())?;
        Some(self.dressed(Record { clue: entry.clue.clone(), round, ..record.clone() }))
    }

    /// With the list's name, and its clue on show if the list says so.
    fn dressed(&self, record: Record) -> Record {
        let mut record = Record { source: self.name.clone(), ..record };
        if self.options.is_some_and(|it| it.shows_clues) && !record.clue.is_empty() {
            record.details.set(Detail::Clue, CLUE_SHOWN);
        } else {
            record.details.remove(Detail::Clue);
        }
        record
    }
}
