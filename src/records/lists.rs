//! The lists that are saved in this browser.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};

use crate::lists::entry::ListEntry;
use crate::lists::list::List;
use crate::sorting::Order;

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

/// Any change to the list changes it.
pub fn version(list: &List) -> u32 {
    ids::checksum(serde_json::to_string(list).unwrap_or_default().as_bytes())
}

/// Each term's lists by date and then by name, with those of no term first.
pub fn by_term(mut lists: Vec<List>, compare: impl Fn(&str, &str) -> Ordering) -> Vec<Vec<List>> {
    lists.order_by(|a, b| {
        let by_date = (a.date.is_empty(), &a.date).cmp(&(b.date.is_empty(), &b.date));
        compare(&a.term, &b.term)
            .then(by_date)
            .then_with(|| compare(&a.name, &b.name))
            .then(a.id.cmp(&b.id))
    });
    lists.chunk_by(|a, b| a.term == b.term).map(<[List]>::to_vec).collect()
}

/// Saves lists that come from elsewhere, without overwriting or repeating any that is here. Work and
/// results go by a list's id, so each keeps its own unless another list has that here.
pub struct Adoption<'a> {
    storage: &'a dyn Storage,
    /// The ids that each content is saved under.
    here: HashMap<List, Vec<String>>,
}

impl<'a> Adoption<'a> {
    pub fn new(storage: &'a dyn Storage) -> Self {
        let mut here = HashMap::<_, Vec<_>>::new();
        for list in all(storage) {
            here.entry(without_ids(&list)).or_default().push(list.id);
        }
        Self { storage, here }
    }

    /// Whether a list here differs from it in nothing but ids.
    pub fn has_alike(&self, list: &List) -> bool {
        self.here.contains_key(&without_ids(list))
    }

    /// Gives the id that it was saved under, or `None` if it was here already.
    pub fn adopt(&mut self, mut list: List) -> Result<Option<String>, NoRoom> {
        let content = without_ids(&list);
        let is_taken = |id: &str| {
            self.storage.get(&Prefix::List.key(id)).is_some() || load(self.storage, id).is_some()
        };
        if let Some(alike) = self.here.get(&content)
            && (is_taken(&list.id) || alike.iter().any(|id| are_one(id, &list.id, &content)))
        {
            return Ok(None);
        }
        // The same list may be here, or may come, without its options.
        if let Some(ours) = load(self.storage, &list.id)
            && (ours.options.is_none() || list.options.is_none())
            && without_ids(&List { options: list.options, ..ours.clone() }) == content
        {
            return save(self.storage, &List { options: list.options.or(ours.options), ..ours })
                .map(|()| None);
        }
        while is_taken(&list.id) {
            list.id = id_beside(&list.id, version(&content));
        }
        save(self.storage, &list)?;
        self.here.entry(content).or_default().push(list.id.clone());
        Ok(Some(list.id))
    }
}

/// For a list whose own id is taken. Every device gives it the same one.
fn id_beside(taken: &str, content: u32) -> String {
    ids::of_text(&format!("{taken}.{content}"))
}

/// Whether one id was given to `content` in place of the other, as when a copy comes back.
fn are_one(ours: &str, theirs: &str, content: &List) -> bool {
    /// An id is replaced again only if the copy that had it has been edited.
    const MOST_REPLACEMENTS: usize = 8;
    let content = version(content);
    [(ours, theirs), (theirs, ours)].into_iter().any(|(first, later)| {
        let ids = std::iter::successors(Some(first.to_owned()), |id| Some(id_beside(id, content)));
        ids.take(1 + MOST_REPLACEMENTS).any(|id| id == later)
    })
}

fn without_ids(list: &List) -> List {
    let entries = list.entries.iter().map(|it| ListEntry { id: 0, ..it.clone() }).collect();
    List { id: String::new(), entries, last_id: 0, ..list.clone() }
}
