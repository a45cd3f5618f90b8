//! Players' own word lists, kept as they were typed so that editing loses nothing.

use crate::game::Language;

use super::storage::{NoRoom, Shelf, Storage};
use super::{fields, ids};

pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedList {
    pub id: String,
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl SavedList {
    /// In order of name.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let entries = Shelf::List.load(storage);
        let mut lists: Vec<_> =
            entries.iter().filter_map(|(id, line)| Self::decode(id, line)).collect();
        lists.sort_unstable_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
        lists
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        Self::decode(id, &storage.get(&Shelf::List.key(id))?)
    }

    pub(super) fn decode(id: &str, line: &str) -> Option<Self> {
        let [name, language, text] = fields::split(line)?;
        let language = Language::from_code(&language)?;
        ids::is_valid(id).then(|| Self { id: id.to_owned(), name, language, text })
    }

    pub fn save(&self, storage: &dyn Storage) -> Result<(), NoRoom> {
        let line = fields::join(&[&self.name, self.language.code(), &self.text]);
        storage.try_set(&Shelf::List.key(&self.id), &line)
    }

    /// Saves a list that came from elsewhere without overwriting one that is here, and says
    /// whether it was new.
    pub fn adopt(mut self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        let is_twin = |other: &Self| {
            (&other.name, other.language, &other.text) == (&self.name, self.language, &self.text)
        };
        if Self::all(storage).iter().any(is_twin) {
            return Ok(false);
        }
        while let Some(occupant) = storage.get(&Shelf::List.key(&self.id)) {
            self.id = ids::of_text(&(self.id + &occupant));
        }
        self.save(storage).map(|()| true)
    }

    /// What a list is called in the keys of its progress and its unfinished round.
    pub fn game(id: &str) -> String {
        format!("list-{id}")
    }

    pub fn delete(storage: &dyn Storage, id: &str) {
        storage.remove(&Shelf::List.key(id));
        let suffix = format!(".{}", Self::game(id));
        for key in storage.keys().iter().filter(|key| key.ends_with(&suffix)) {
            if Shelf::Progress.name(key).or(Shelf::OpenRound.name(key)).is_some() {
                storage.remove(key);
            }
        }
    }
}
