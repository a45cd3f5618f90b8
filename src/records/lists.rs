//! Players' own word lists, kept as they were typed so that editing loses nothing.

use std::collections::HashSet;

use crate::game::Language;

use super::list_options::ListOptions;
use super::storage::{NoRoom, Prefix, Storage};
use super::{fields, ids};

pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedList {
    pub id: String,
    pub name: String,
    pub language: Language,
    pub text: String,
    /// `None` leaves them to whoever plays.
    pub options: Option<ListOptions>,
}

impl SavedList {
    /// In order of id.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let keys = storage.keys();
        let mut ids: Vec<_> = keys.iter().filter_map(|key| Prefix::List.name(key)).collect();
        ids.sort_unstable();
        ids.iter().filter_map(|id| Self::load(storage, id)).collect()
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        let [name, language, text] = fields::split(&storage.get(&Prefix::List.key(id))?)?;
        let language = Language::from_code(&language)?;
        let options = storage.get(&Prefix::ListOptions.key(id));
        let options = options.and_then(|line| ListOptions::decode(&line));
        ids::is_valid(id).then(|| Self { id: id.to_owned(), name, language, text, options })
    }

    /// Changes nothing if there is no room.
    pub fn save(&self, storage: &dyn Storage) -> Result<(), NoRoom> {
        let line = fields::join(&[&self.name, self.language.code(), &self.text]);
        storage.try_set(&Prefix::List.key(&self.id), &line)?;
        if let Some(options) = self.options {
            storage.set(&Prefix::ListOptions.key(&self.id), &options.encode());
        }
        Ok(())
    }

    fn content(&self) -> Content {
        (self.name.clone(), self.language, self.text.clone(), self.options)
    }
}

type Content = (String, Language, String, Option<ListOptions>);

/// Saves lists that come from elsewhere, without overwriting or repeating any that is here.
pub struct Adoption<'a> {
    storage: &'a dyn Storage,
    here: HashSet<Content>,
}

impl<'a> Adoption<'a> {
    pub fn new(storage: &'a dyn Storage) -> Self {
        Self { storage, here: SavedList::all(storage).iter().map(SavedList::content).collect() }
    }

    /// Says whether the list was new.
    pub fn adopt(&mut self, mut list: SavedList) -> Result<bool, NoRoom> {
        if self.here.contains(&list.content()) {
            return Ok(false);
        }
        let bare = |list: &SavedList| SavedList { options: None, ..list.clone() };
        // Version 1 saved and exported the same list without its options.
        if let Some(ours) = SavedList::load(self.storage, &list.id)
            && bare(&ours) == bare(&list)
            && (ours.options.is_none() || list.options.is_none())
        {
            list.options = list.options.or(ours.options);
            return list.save(self.storage).map(|()| false);
        }
        while let Some(occupant) = self.storage.get(&Prefix::List.key(&list.id)) {
            list.id = ids::of_text(&(list.id + &occupant));
        }
        list.save(self.storage)?;
        self.here.insert(list.content());
        Ok(true)
    }
}
