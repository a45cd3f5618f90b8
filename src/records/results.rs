//! What a pupil hands in, and how a teacher's browser keeps it. Each result stands alone, under a
//! key that follows from its work, so the same one is never there twice.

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
    /// Whether any word had been on the screen before its first attempt, which is easier.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
    pub answers: Vec<WordResult>,
    /// The first results had none, and go by their content and their pupil's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<WorkOrigin>,
}

/// The piece of work that a result comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkOrigin {
    pub id: String,
    /// The pupil's id on their device.
    pub owner: String,
    #[serde(rename = "try")]
    pub try_number: usize,
    /// When the name was given. The latest counts.
    pub signed: u64,
    /// Their places among the answers.
    #[serde(rename = "seen", default, skip_serializing_if = "Vec::is_empty")]
    pub seen_words: Vec<usize>,
}

/// It is written as an array, since field names would be most of a result's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(String, bool, String)", into = "(String, bool, String)")]
pub struct WordResult {
    pub word: String,
    pub is_right: bool,
    /// The first attempt, where it is typed. It is empty if the word was skipped.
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

    /// Equal for two results that are one pupil's.
    pub fn pupil_key(&self) -> String {
        self.work
            .as_ref()
            .map_or_else(|| names::key(&self.pupil), |work| ["\n", &work.owner].concat())
    }

    pub fn was_seen(&self, place: usize) -> bool {
        self.work.as_ref().is_some_and(|work| work.seen_words.contains(&place))
    }

    /// In no order.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        Self::stored(storage).map(|(_, result)| result).collect()
    }

    /// Says whether it was new. The same work under a newer name takes the place of the old.
    pub fn file(&self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        let signed = |it: &Self| it.work.as_ref().map(|work| work.signed);
        let is_here = match Self::at(storage, &self.key()) {
            Some(here) => signed(&here) >= signed(self),
            // Work that was handed in before it had an id may be handed in again.
            None => [self.key(), Self { work: None, ..self.clone() }.key()]
                .iter()
                .any(|key| storage.get(key).is_some()),
        };
        if is_here { Ok(false) } else { storage.try_save(&self.key(), self).map(|()| true) }
    }

    fn key(&self) -> String {
        let own =
            self.work.as_ref().map_or_else(|| ids::of_text(&self.encode()), |work| work.id.clone());
        Prefix::Result.key(&[self.id.clone(), own].join("-"))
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
            && self
                .work
                .as_ref()
                .is_none_or(|work| ids::is_valid(&work.id) && work.seen_words.len() <= MAX_ANSWERS)
            && (1..=MAX_ANSWERS).contains(&self.answers.len())
    }
}
