//! The lists that are saved in this browser.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};

use crate::lists::entry::ListEntry;
use crate::lists::list::List;

use super::storage::{NoRoom, Prefix, Storage, ids};
use super::upgrade;

/// In order of id.
pub fn all(storage: &dyn Storage) -> Vec<List> {
    let keys = storage.keys();
    let ids: BinaryHeap<_> =
        keys.iter().filter_map(|key| Prefix::List.name(key).or(upgrade::list_id(key))).collect();
    let mut ids = ids.into_sorted_vec();
    ids.dedup();
    ids.into_iter().filter_map(|id| load(storage, id)).collect()
}

pub fn load(storage: &dyn Storage, id: &str) -> Option<List> {
    stored(storage, id).or_else(|| upgrade::list(storage, id))
}

pub(super) fn stored(storage: &dyn Storage, id: &str) -> Option<List> {
    storage.load(&Prefix::List.key(id)).and_then(List::validated).filter(|list| list.id == id)
}

/// Changes nothing if there is no room.
pub fn save(storage: &dyn Storage, list: &List) -> Result<(), NoRoom> {
    storage.try_save(&Prefix::List.key(&list.id), list)?;
    upgrade::remove_list(storage, &list.id);
    Ok(())
}

/// Each term's lists by date and then by name, with those of no term first.
pub fn by_term(mut lists: Vec<List>, compare: impl Fn(&str, &str) -> Ordering) -> Vec<Vec<List>> {
    lists.sort_unstable_by(|a, b| {
        let by_date = (a.date.is_empty(), &a.date).cmp(&(b.date.is_empty(), &b.date));
        compare(&a.term, &b.term)
            .then(by_date)
            .then_with(|| compare(&a.name, &b.name))
            .then(a.id.cmp(&b.id))
    });
    lists.chunk_by(|a, b| a.term == b.term).map(<[List]>::to_vec).collect()
}

/// Saves lists that come from elsewhere, without overwriting or repeating any that is here.
pub struct Adoption<'a> {
    storage: &'a dyn Storage,
    here: HashSet<List>,
}

impl<'a> Adoption<'a> {
    pub fn new(storage: &'a dyn Storage) -> Self {
        Self { storage, here: all(storage).iter().map(without_ids).collect() }
    }

    /// Gives the id that it was saved under, or `None` if it was here already.
    pub fn adopt(&mut self, mut list: List) -> Result<Option<String>, NoRoom> {
        if self.here.contains(&without_ids(&list)) {
            return Ok(None);
        }
        // The same list may be here, or may come, without its options.
        if let Some(ours) = load(self.storage, &list.id)
            && (ours.options.is_none() || list.options.is_none())
            && without_ids(&List { options: list.options, ..ours.clone() }) == without_ids(&list)
        {
            return save(self.storage, &List { options: list.options.or(ours.options), ..ours })
                .map(|()| None);
        }
        let is_taken = |id: &str| {
            self.storage.get(&Prefix::List.key(id)).is_some() || load(self.storage, id).is_some()
        };
        while is_taken(&list.id) {
            list.id = ids::of_text(&(list.id + &list.name));
        }
        save(self.storage, &list)?;
        self.here.insert(without_ids(&list));
        Ok(Some(list.id))
    }
}

fn without_ids(list: &List) -> List {
    let entries = list.entries.iter().map(|it| ListEntry { id: 0, ..it.clone() }).collect();
    List { id: String::new(), entries, last_id: 0, ..list.clone() }
}
