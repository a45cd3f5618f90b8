//! A list is its entries. It has this one form in storage, in backups and in links.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, SecretError};
use crate::words::entry::Entry;

use super::entry::{ListEntry, as_arrays};
use super::options::ListOptions;

pub const MAX_ENTRIES: usize = 50_000;
/// Of a list's name, and of its term's.
pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct List {
    /// Random, and made once.
    pub id: String,
    /// Empty if it was given none.
    pub name: String,
    pub language: Language,
    /// `None` leaves them to whoever plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<ListOptions>,
    /// Saved lists are grouped by it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub term: String,
    /// `YYYY-MM-DD`, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
    /// The ids of those whom it was made for, if that is not a whole class.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pupils: Vec<String>,
    #[serde(with = "as_arrays")]
    pub entries: Vec<ListEntry>,
    /// The highest id that an entry has had, so that none is used again.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub last_id: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// Why a row is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowFault {
    #[error(transparent)]
    Unplayable(#[from] SecretError),
    #[error("the word is already in the list")]
    Duplicate,
}

/// Checks rows in turn. Two words are the same if they look the same on the board.
pub struct RowChecker {
    language: Language,
    boards: HashSet<String>,
}

impl RowChecker {
    pub fn new(language: Language) -> Self {
        Self { language, boards: HashSet::new() }
    }

    pub fn check(&mut self, row: &ListEntry) -> Result<Entry, RowFault> {
        let entry = row.playable(self.language)?;
        let is_new = self.boards.insert(entry.secret.cells().iter().map(|it| it.shown).collect());
        if is_new { Ok(entry) } else { Err(RowFault::Duplicate) }
    }
}

impl List {
    /// Gives the entry an id, and gives that back.
    pub fn push(&mut self, entry: ListEntry) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.entries.push(ListEntry { id: self.last_id, ..entry });
        self.last_id
    }

    pub fn with(mut self, entries: impl IntoIterator<Item = ListEntry>) -> Self {
        for entry in entries {
            self.push(entry);
        }
        self
    }

    /// For one from storage, a backup or a link: its names get the limits that typed ones have.
    pub fn validated(mut self) -> Option<Self> {
        [self.name, self.term] =
            [&self.name, &self.term].map(|it| tidy_up_to(MAX_NAME_CHARACTERS, it));
        self.last_id = self.entries.iter().map(|it| it.id).fold(self.last_id, u32::max);
        let ids: HashSet<_> = self.entries.iter().map(|it| it.id).collect();
        let is_plain = |it: u8| it.is_ascii_alphanumeric() || it == b'-';
        let has_id = (1..=40).contains(&self.id.len()) && self.id.bytes().all(is_plain);
        let has_room = self.entries.len() <= MAX_ENTRIES && self.last_id < u32::MAX / 2;
        (has_id && has_room && ids.len() == self.entries.len()).then_some(self)
    }

    /// What comes of each row.
    pub fn checked(&self) -> impl Iterator<Item = Result<Entry, RowFault>> {
        let mut checker = RowChecker::new(self.language);
        self.entries.iter().map(move |row| checker.check(row))
    }

    pub fn playable(&self) -> Vec<Entry> {
        self.checked().flatten().collect()
    }

    /// As its players get it: only the rows that can be played, tidied.
    pub fn as_played(&self) -> Self {
        let played = |(row, entry): (&ListEntry, Result<Entry, _>)| {
            let Entry { secret, clue } = entry.ok()?;
            Some(ListEntry { word: secret.text().to_owned(), clue, ..row.clone() })
        };
        let entries = self.entries.iter().zip(self.checked()).filter_map(played).collect();
        Self { entries, ..self.clone() }
    }

    /// What a link holds, which is nothing of how its maker files it.
    pub fn as_shared(&self) -> Self {
        Self {
            term: String::new(),
            date: String::new(),
            pupils: Vec::new(),
            last_id: 0,
            ..self.as_played()
        }
    }

    /// As its options have it, or else as its first row that names one does.
    pub fn clue_language(&self) -> Option<Language> {
        self.options
            .and_then(|it| it.clue_language)
            .or_else(|| self.entries.iter().find_map(|row| row.clue_language))
    }

    /// For every row, but one that was set apart from the rest.
    pub fn set_clue_language(&mut self, language: Option<Language>) {
        let old = self.clue_language();
        self.entries
            .iter_mut()
            .filter(|row| row.clue_language == old)
            .for_each(|row| row.clue_language = None);
        self.options.get_or_insert_default().clue_language = language;
    }

    /// Whether `query` is in its name, its term or one of its words, in any case.
    pub fn mentions(&self, query: &str) -> bool {
        let query = query.trim().to_lowercase();
        let words = self.entries.iter().map(|entry| &entry.word);
        [&self.name, &self.term]
            .into_iter()
            .chain(words)
            .any(|it| it.to_lowercase().contains(&query))
    }
}
