//! What a pupil hands in, and how a teacher's browser keeps it. Each result stands alone, under a
//! key that follows from its content, so the same one is never there twice.

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Secret};
use crate::lists::list::MAX_NAME_CHARACTERS;
use crate::lists::options::Activity;

use super::players::names;
use super::storage::{NoRoom, Prefix, Storage, dates, ids};

pub const MAX_ANSWERS: usize = 500;
/// As many as a secret can have, with its marks.
pub const MAX_TYPED_CHARACTERS: usize = 2 * Secret::MAX_CHARACTERS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilResult {
    /// The list's. Results that share it are shown together.
    pub id: String,
    /// The list's name, which may be empty.
    pub list: String,
    pub language: String,
    pub activity: Activity,
    pub pupil: String,
    /// When the last word was first tried, in milliseconds since 1970 UTC.
    pub time: u64,
    /// The pupil's local date then.
    pub date: String,
    /// In spelling: whether words were looked at rather than heard, which is easier.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
    pub answers: Vec<WordResult>,
}

/// It is written as an array, since field names would be most of a result's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(String, bool, String)", into = "(String, bool, String)")]
pub struct WordResult {
    pub word: String,
    pub is_right: bool,
    /// The first attempt, in spelling.
    pub typed: String,
}

impl From<(String, bool, String)> for WordResult {
    fn from((word, is_right, typed): (String, bool, String)) -> Self {
        Self { word, is_right, typed }
    }
}

impl From<WordResult> for (String, bool, String) {
    fn from(WordResult { word, is_right, typed }: WordResult) -> Self {
        (word, is_right, typed)
    }
}

impl PupilResult {
    pub fn right(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }

    /// In no order.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        Self::stored(storage).map(|(_, result)| result).collect()
    }

    /// Says whether it was new.
    pub fn file(&self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        let key = Prefix::Result.key(&[self.id.clone(), ids::of_text(&self.encode())].join("-"));
        match storage.get(&key) {
            Some(_) => Ok(false),
            None => storage.try_save(&key, self).map(|()| true),
        }
    }

    pub fn delete_where(storage: &dyn Storage, is_doomed: impl Fn(&Self) -> bool) {
        for (key, _) in Self::stored(storage).filter(|(_, result)| is_doomed(result)) {
            storage.remove(&key);
        }
    }

    fn stored(storage: &dyn Storage) -> impl Iterator<Item = (String, Self)> {
        let keys = storage.keys().into_iter().filter(|key| Prefix::Result.name(key).is_some());
        keys.filter_map(|key| Self::at(storage, &key).map(|result| (key, result)))
    }

    pub(crate) fn encode(&self) -> String {
        serde_json::to_string(self).expect("a result holds only strings, numbers and lists")
    }

    pub(crate) fn at(storage: &dyn Storage, key: &str) -> Option<Self> {
        storage.load(key).filter(Self::is_valid)
    }

    /// For one from a link or a backup: its text gets the limits that typed text has.
    pub(crate) fn checked(mut self) -> Option<Self> {
        self.list = tidy_up_to(MAX_NAME_CHARACTERS, &self.list);
        self.pupil = tidy_up_to(names::MAX_CHARACTERS, &self.pupil);
        for WordResult { word, typed, .. } in &mut self.answers {
            *word = tidy_up_to(MAX_TYPED_CHARACTERS, word);
            *typed = tidy_up_to(MAX_TYPED_CHARACTERS, typed);
        }
        Some(self).filter(Self::is_valid)
    }

    fn is_valid(&self) -> bool {
        ids::is_valid(&self.id)
            && Language::from_code(&self.language).is_some()
            && dates::parse(&self.date).is_some()
            && !self.pupil.is_empty()
            && (1..=MAX_ANSWERS).contains(&self.answers.len())
    }
}
