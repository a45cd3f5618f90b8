//! Profiles, and which of them is playing.
//!
//! Rounds point at a profile's random id. Profiles with the same name are one player, which is how
//! two are joined, and the nameless ones are the guest.

pub mod names;
pub mod roster;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::storage::bookmarks::Bookmark;
use super::storage::{Prefix, Storage, fields, ids};

const CURRENT: &str = "player";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: String,
    /// Empty for the guest.
    pub name: String,
    /// When the name was given, which tells an import one naming of an id from another.
    pub named_at: u64,
}

impl Profile {
    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        Self::decode(id, &storage.get(&Prefix::Player.key(id))?)
    }

    pub(crate) fn decode(id: &str, line: &str) -> Option<Self> {
        let [name, named_at] = fields::split(line)?;
        let named_at = named_at.parse().ok()?;
        ids::is_valid_player(id).then(|| Self { id: id.to_owned(), name, named_at })
    }

    pub(crate) fn encode(&self) -> String {
        fields::join(&[&self.name, &self.named_at.to_string()])
    }

    pub(crate) fn save(&self, storage: &dyn Storage) {
        storage.set(&Prefix::Player.key(&self.id), &self.encode());
    }
}

/// Whether there is a profile under `id`, even a damaged one.
pub fn exists(storage: &dyn Storage, id: &str) -> bool {
    storage.get(&Prefix::Player.key(id)).is_some()
}

pub fn name_of(storage: &dyn Storage, id: &str) -> String {
    Profile::load(storage, id).map(|profile| profile.name).unwrap_or_default()
}

pub fn is_same(storage: &dyn Storage, id: &str, other_id: &str) -> bool {
    names::is_same(&name_of(storage, id), &name_of(storage, other_id))
}

pub fn current_id(storage: &dyn Storage) -> Option<String> {
    storage.get(&Prefix::Setting.key(CURRENT)).filter(|id| ids::is_valid_player(id))
}

pub fn current_name(storage: &dyn Storage) -> String {
    current_id(storage).map(|id| name_of(storage, &id)).unwrap_or_default()
}

/// Every id that the current player has: the one in use, and then the others in order.
pub fn current_ids(storage: &dyn Storage) -> Vec<String> {
    let (current, name) = (current_id(storage), current_name(storage));
    let mut ids: Vec<String> = Vec::new();
    for (id, line) in Prefix::Player.load(storage) {
        let is_theirs =
            Profile::decode(&id, &line).is_some_and(|it| names::is_same(&it.name, &name));
        if is_theirs && current.as_ref() != Some(&id) {
            ids.insert(ids.partition_point(|other| *other < id), id);
        }
    }
    current.into_iter().chain(ids).collect()
}

/// The id to deal a round to. The guest gets a profile on first need.
pub fn current_or_guest(storage: &dyn Storage, rng: &mut impl Rng) -> String {
    let id = current_id(storage).unwrap_or_else(|| {
        let id = ids::random(ids::PLAYER_LENGTH, rng);
        storage.set(&Prefix::Setting.key(CURRENT), &id);
        id
    });
    if !exists(storage, &id) {
        Profile { id: id.clone(), name: String::new(), named_at: 0 }.save(storage);
    }
    id
}

pub fn switch_to(storage: &dyn Storage, id: &str) {
    storage.set(&Prefix::Setting.key(CURRENT), id);
    note_new_ids(storage);
}

pub(crate) fn switch_to_nobody(storage: &dyn Storage) {
    storage.remove(&Prefix::Setting.key(CURRENT));
}

/// The current player may have gained ids, and with them rounds that their bookmark does not know.
pub(crate) fn note_new_ids(storage: &dyn Storage) {
    if let Some(id) = current_id(storage) {
        Bookmark::Search.save(storage, &id);
    }
}

/// Makes a profile and gives its id.
pub fn create(storage: &dyn Storage, name: &str, rng: &mut impl Rng) -> String {
    let id = ids::random(ids::PLAYER_LENGTH, rng);
    let profile = Profile { id, name: name.to_owned(), named_at: 0 };
    profile.save(storage);
    profile.id
}
