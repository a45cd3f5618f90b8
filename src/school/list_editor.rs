//! The list editor: what it keeps of unsaved work, and which list Save changes.

use std::collections::HashSet;

use crate::lists::options::{Accents, ListOptions};
use crate::play::device::Device;
use crate::records::backup::ListEntry;
use crate::records::lists::SavedList;
use crate::records::lists::kept_reading::KeptReading;
use crate::records::preferences::Preferences;
use crate::records::storage::{NoRoom, Prefix, Storage, ids};
use crate::words::entry::Entry;

/// A larger draft lasts only as long as its tab, so as not to crowd out the rounds.
const MAX_LASTING_BYTES: usize = 100_000;

/// Each has a draft of its own. A draft is a list whose id may not have been saved yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Editor {
    ForNewLists,
    /// For the saved list with this id.
    For(String),
}

impl Editor {
    /// The unsaved work, or else a clean start.
    pub fn open(&self, device: &dyn Device) -> SavedList {
        self.unsaved(device).unwrap_or_else(|| self.clean_start(device))
    }

    /// Its saved list, or else an empty one with the player's own language, rules and scene.
    pub fn clean_start(&self, device: &dyn Device) -> SavedList {
        let saved = SavedList::load(device.storage(), self.list_id());
        as_draft(device, saved.unwrap_or_else(|| blank(device)))
    }

    /// This tab's own, or else the last that any tab left.
    pub fn unsaved(&self, device: &dyn Device) -> Option<SavedList> {
        let key = self.key();
        let json = device.tab_storage().get(&key).or_else(|| device.storage().get(&key))?;
        serde_json::from_str::<ListEntry>(&json).ok()?.into_list()
    }

    /// Called after every change.
    pub fn keep(&self, device: &dyn Device, draft: &SavedList) {
        let (key, own, shared) = (self.key(), device.tab_storage(), device.storage());
        // Another tab may have left a draft of its own since.
        if shared.get(&key) == own.get(&key) {
            shared.remove(&key);
        }
        if !has_changes(device, draft) {
            return own.remove(&key);
        }
        let json = serde_json::to_string(&ListEntry::from(draft.clone()))
            .expect("a list holds only strings");
        own.set(&key, &json);
        if json.len() <= MAX_LASTING_BYTES {
            // With no room, the tab's copy still stands.
            let _ = shared.try_set(&key, &json);
        }
    }

    /// The saved list that Save would change, or `None` if it would add one.
    pub fn target(&self, storage: &dyn Storage, draft: &SavedList) -> Option<SavedList> {
        let saved = SavedList::load(storage, &draft.id)?;
        // Someone who saves a list and types the next over it does not mean to lose the first.
        let is_same_list = saved.id == self.list_id()
            || (!saved.name.is_empty() && saved.name == draft.name)
            || keeps_most_words(&saved.text, &draft.text);
        is_same_list.then_some(saved)
    }

    /// Gives the list as it was saved.
    pub fn save(&self, device: &dyn Device, draft: SavedList) -> Result<SavedList, NoRoom> {
        let list = match self.target(device.storage(), &draft) {
            Some(_) => draft,
            None => as_new_list(device, draft),
        };
        list.save(device.storage())?;
        self.keep(device, &list);
        Ok(list)
    }

    fn list_id(&self) -> &str {
        match self {
            Self::ForNewLists => "",
            Self::For(id) => id,
        }
    }

    fn key(&self) -> String {
        Prefix::Draft.key(self.list_id())
    }
}

fn blank(device: &dyn Device) -> SavedList {
    let Preferences { language, rules, scene, .. } = Preferences::load(device.storage());
    let options = Some(ListOptions { rules, scene, ..ListOptions::default() });
    let (id, name, text, reading) = Default::default();
    as_new_list(device, SavedList { id, name, language, text, options, reading })
}

pub fn as_new_list(device: &dyn Device, draft: SavedList) -> SavedList {
    SavedList { id: ids::random(ids::LIST_LENGTH, &mut device.random()), ..draft }
}

/// What becomes of `draft` when its saved list has changed from `before`, as another tab can make
/// it. With no edits it follows, and with some it becomes a list of its own, so neither is lost.
pub fn after_change(device: &dyn Device, draft: SavedList, before: SavedList) -> Option<SavedList> {
    let now = as_draft(device, SavedList::load(device.storage(), &draft.id)?);
    if before.id != draft.id || now == draft {
        None
    } else if as_draft(device, before) == draft {
        Some(now)
    } else {
        Some(as_new_list(device, draft))
    }
}

/// Whether `draft` holds anything that is not saved.
pub fn has_changes(device: &dyn Device, draft: &SavedList) -> bool {
    match SavedList::load(device.storage(), &draft.id) {
        Some(saved) => as_draft(device, saved) != as_draft(device, draft.clone()),
        None => !draft.text.is_empty() || !draft.name.is_empty(),
    }
}

/// Whether `draft` is a saved list as it stands, but the `entries` read from it now are not its own.
pub fn reads_differently(storage: &dyn Storage, draft: &SavedList, entries: &[Entry]) -> bool {
    SavedList::load(storage, &draft.id).is_some_and(
        |SavedList { text, language, reading, .. }| {
            (&text, language, &reading.choices)
                == (&draft.text, draft.language, &draft.reading.choices)
                && reading.entries(&text, language).is_some_and(|kept| kept != entries)
        },
    )
}

/// A draft has options, even if its list left them to whoever played, and no entries yet.
fn as_draft(device: &dyn Device, list: SavedList) -> SavedList {
    let Preferences { rules, scene, .. } = Preferences::load(device.storage());
    let unset = ListOptions { rules, scene, accents: Accents::CountOnKeys, ..Default::default() };
    let options = list.options.unwrap_or(unset);
    SavedList {
        options: Some(options),
        reading: KeptReading::of_draft(list.reading.choices),
        ..list
    }
}

fn keeps_most_words(before: &str, after: &str) -> bool {
    fn words(text: &str) -> HashSet<&str> {
        text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).collect()
    }
    let before = words(before);
    3 * before.intersection(&words(after)).count() >= 2 * before.len()
}
