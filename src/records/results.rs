//! What a pupil hands in, and how a teacher's browser keeps it. Each result stands alone, under a
//! key that follows from its work, so the same one is never there twice.

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::game::{Language, Secret};
use crate::lists::list::MAX_NAME_CHARACTERS;
use crate::lists::options::Activity;

use super::players::names;
use super::register::MAX_REGISTER_CHARACTERS;
use super::storage::{NoRoom, Prefix, Storage, dates, ids};

pub const MAX_ANSWERS: usize = 500;
/// As many as a secret can have, with its marks.
pub const MAX_TYPED_CHARACTERS: usize = 2 * Secret::MAX_CHARACTERS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilResult {
    /// A hash of the list's name, language, activity and words.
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
    /// On the teacher's device. No link has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub filed: Option<Filing>,
}

/// Whose a result has been found to be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filing {
    /// An id in the register, or else a [`PupilResult::pupil_key`].
    pub pupil: String,
    /// For a pupil who is not in the register.
    pub name: String,
    /// The teacher has said that they are in no class.
    #[serde(rename = "outside", skip_serializing_if = "std::ops::Not::not")]
    pub is_outsiders: bool,
    /// When the teacher said so, or 0 if it went by the name.
    pub decided: u64,
}

/// The piece of work that a result comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkOrigin {
    pub id: String,
    /// The pupil's id on their device, or on their card.
    pub owner: String,
    /// The list's id.
    pub list: String,
    /// Each answer's entry's id, unless they count up from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<u32>,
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
        self.work.as_ref().map_or_else(
            || ["name-", &ids::of_text(&names::key(&self.pupil))].concat(),
            |work| work.owner.clone(),
        )
    }

    /// Whether the two are one piece of work, however it has been signed or filed since.
    pub fn is_same(&self, other: &Self) -> bool {
        match (&self.work, &other.work) {
            (Some(ours), Some(theirs)) => (&self.id, &ours.id) == (&other.id, &theirs.id),
            _ => {
                (&self.id, self.time, &self.pupil, &self.answers)
                    == (&other.id, other.time, &other.pupil, &other.answers)
            }
        }
    }

    pub fn entry_id(&self, place: usize) -> Option<u32> {
        self.work.as_ref().map(|work| work.entries.get(place).copied().unwrap_or(place as u32 + 1))
    }

    pub fn was_seen(&self, place: usize) -> bool {
        self.work.as_ref().is_some_and(|work| work.seen_words.contains(&place))
    }

    pub fn is_any_here(storage: &dyn Storage) -> bool {
        storage.keys().iter().any(|key| Prefix::Result.name(key).is_some())
    }

    /// In no order.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        Self::stored(storage).into_iter().map(|(_, result)| result).collect()
    }

    /// Says whether it brought anything new. The same work takes its newest name, and keeps what the
    /// teacher last said of it.
    pub fn file(&self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        // Work that was handed in before it had an id may be handed in again.
        let keys = [self.key(), Self { work: None, ..self.clone() }.key()];
        let Some((key, here)) = keys.iter().find_map(|key| Some((key, Self::at(storage, key)?)))
        else {
            // A damaged one is left as it is.
            let key = (0..)
                .map(|count| keys[0].clone() + &"+".repeat(count))
                .find(|key| storage.get(key).is_none() || Self::at(storage, key).is_some());
            return key
                .filter(|key| storage.get(key).is_none())
                .map_or(Ok(false), |key| storage.try_save(&key, self).map(|()| true));
        };
        let signed = |it: &Self| it.work.as_ref().map(|work| work.signed);
        let (newer, older) = if here.work.is_some() && signed(self) > signed(&here) {
            (self, &here)
        } else {
            (&here, self)
        };
        // What went by a name holds only for that name.
        let still_holds = older.filed.as_ref().filter(|it| {
            it.decided > 0 || (&older.pupil, older.pupil_key()) == (&newer.pupil, newer.pupil_key())
        });
        let filed =
            still_holds.into_iter().chain(&newer.filed).max_by_key(|it| it.decided).cloned();
        let joined = Self { filed, ..newer.clone() };
        if joined == here { Ok(false) } else { storage.try_save(key, &joined).map(|()| true) }
    }

    fn key(&self) -> String {
        let content = || ids::of_text(&Self { filed: None, ..self.clone() }.encode());
        Prefix::Result.key(
            &[self.id.clone(), self.work.as_ref().map_or_else(content, |work| work.id.clone())]
                .join("-"),
        )
    }

    pub fn delete_where(storage: &dyn Storage, is_doomed: impl Fn(&Self) -> bool) {
        for (key, _) in Self::stored(storage).into_iter().filter(|(_, result)| is_doomed(result)) {
            storage.remove(&key);
        }
    }

    /// Each with its key.
    pub(crate) fn stored(storage: &dyn Storage) -> Vec<(String, Self)> {
        let keys = storage.keys().into_iter().filter(|key| Prefix::Result.name(key).is_some());
        keys.filter_map(|key| Self::at(storage, &key).map(|result| (key, result))).collect()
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
        if let Some(Filing { name, .. }) = &mut self.filed {
            *name = tidy_up_to(MAX_REGISTER_CHARACTERS, name);
        }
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
            && self.filed.as_ref().is_none_or(|it| ids::is_valid(&it.pupil) && !it.name.is_empty())
            && self.work.as_ref().is_none_or(|work| {
                [&work.id, &work.owner, &work.list].into_iter().all(|id| ids::is_valid(id))
                    && work.seen_words.len().max(work.entries.len()) <= MAX_ANSWERS
            })
            && (1..=MAX_ANSWERS).contains(&self.answers.len())
    }
}
