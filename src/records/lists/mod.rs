//! Players' own word lists, kept as they were typed so that editing loses nothing.

pub mod kept_reading;

use std::collections::HashSet;

use crate::game::Language;
use crate::lists::import::{Choices, Reader, Source};
use crate::lists::options::ListOptions;
use crate::words::entry::Entry;

use super::storage::{NoRoom, Prefix, Storage, fields, ids};
use kept_reading::KeptReading;

pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedList {
    pub id: String,
    pub name: String,
    pub language: Language,
    pub text: String,
    /// `None` leaves them to whoever plays.
    pub options: Option<ListOptions>,
    pub reading: KeptReading,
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
        let reading = KeptReading::load(storage, &Prefix::ListReading.key(id), &text);
        ids::is_valid(id).then(|| Self {
            id: id.to_owned(),
            name,
            language,
            text,
            options,
            reading,
        })
    }

    /// Those that it was saved with or, if it is older than that, those that its text now gives.
    pub fn entries(&self) -> Vec<Entry> {
        self.reading.entries(&self.text, self.language).unwrap_or_else(|| {
            let source = Source::of_any_lines(&self.text);
            Reader::new(&source, self.language, &self.reading.choices)
                .finish()
                .unwrap_or_default()
                .entries
        })
    }

    /// Changes nothing if there is no room.
    pub fn save(&self, storage: &dyn Storage) -> Result<(), NoRoom> {
        let line = fields::join(&[&self.name, self.language.code(), &self.text]);
        let reading_key = Prefix::ListReading.key(&self.id);
        let old_reading = storage.get(&reading_key);
        self.reading.save(storage, &reading_key, &self.text)?;
        if let Err(no_room) = storage.try_set(&Prefix::List.key(&self.id), &line) {
            match old_reading {
                Some(json) => storage.set(&reading_key, &json),
                None => storage.remove(&reading_key),
            }
            return Err(no_room);
        }
        if let Some(options) = self.options {
            storage.set(&Prefix::ListOptions.key(&self.id), &options.encode());
        }
        Ok(())
    }

    fn content(&self) -> Content {
        (
            self.name.clone(),
            self.language,
            self.text.clone(),
            self.options,
            self.reading.choices.clone(),
        )
    }
}

type Content = (String, Language, String, Option<ListOptions>, Choices);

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
        let bare = |list: &SavedList| SavedList { options: None, ..list.clone() }.content();
        // The same list may be here, or may come, without its options.
        if let Some(ours) = SavedList::load(self.storage, &list.id)
            && bare(&ours) == bare(&list)
            && (ours.options.is_none() || list.options.is_none())
        {
            list.options = list.options.or(ours.options);
            if list.reading.is_empty() {
                list.reading = ours.reading;
            }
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
