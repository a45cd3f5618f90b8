//! Who is playing.
//!
//! Rounds point at a profile's random id. Profiles with the same name are one player, which is how
//! backups from two devices come together, and the nameless ones are the guest.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::game::spelling::{capital, tidy};

use super::history::History;
use super::storage::{Shelf, Storage};
use super::{fields, ids, rounds};

pub const MAX_NAME_CHARACTERS: usize = 24;
const CURRENT: &str = "player";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: String,
    /// Empty for the guest.
    pub name: String,
    /// When the name was given, so that a merge keeps the later one.
    pub named_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
}

impl Profile {
    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        Self::decode(id, &storage.get(&Shelf::Player.key(id))?)
    }

    pub(super) fn decode(id: &str, line: &str) -> Option<Self> {
        let [name, named_at] = fields::split(line)?;
        let named_at = named_at.parse().ok()?;
        ids::is_valid_player(id).then(|| Self { id: id.to_owned(), name, named_at })
    }

    pub(super) fn encode(&self) -> String {
        fields::join(&[&self.name, &self.named_at.to_string()])
    }

    fn save(&self, storage: &dyn Storage) {
        storage.set(&Shelf::Player.key(&self.id), &self.encode());
    }
}

pub fn checked_name(typed: &str) -> Result<String, NameError> {
    let name = tidy(typed);
    match name.chars().count() {
        0 => Err(NameError::Empty),
        1..=MAX_NAME_CHARACTERS => Ok(name),
        _ => Err(NameError::TooLong),
    }
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    a.chars().map(capital).eq(b.chars().map(capital))
}

pub fn name_of(storage: &dyn Storage, id: &str) -> String {
    Profile::load(storage, id).map(|profile| profile.name).unwrap_or_default()
}

pub fn current_id(storage: &dyn Storage) -> Option<String> {
    storage.get(&Shelf::Setting.key(CURRENT)).filter(|id| ids::is_valid_player(id))
}

pub fn current_name(storage: &dyn Storage) -> String {
    current_id(storage).map(|id| name_of(storage, &id)).unwrap_or_default()
}

pub fn switch_to(storage: &dyn Storage, id: &str) {
    storage.set(&Shelf::Setting.key(CURRENT), id);
}

/// Makes a profile and gives its id.
pub fn create(storage: &dyn Storage, name: &str, rng: &mut impl Rng) -> String {
    let id = ids::random(ids::PLAYER_LENGTH, rng);
    let profile = Profile { id, name: name.to_owned(), named_at: 0 };
    profile.save(storage);
    profile.id
}

/// Where to put the current player's profile if none can be read. A damaged one is left as it is,
/// and the player moves to a free id.
fn id_for_missing_profile(storage: &dyn Storage) -> Option<String> {
    let mut id = current_id(storage).filter(|id| Profile::load(storage, id).is_none())?;
    while let Some(occupant) = storage.get(&Shelf::Player.key(&id)) {
        id = ids::of_text(&(id + &occupant));
    }
    switch_to(storage, &id);
    Some(id)
}

/// Every profile on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(pub Vec<Profile>);

impl Roster {
    pub fn load(storage: &dyn Storage) -> Self {
        let mut entries = Shelf::Player.load(storage);
        entries.sort_unstable();
        Self(entries.iter().filter_map(|(id, line)| Profile::decode(id, line)).collect())
    }

    /// Each player's name, once.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for profile in &self.0 {
            if !names.iter().any(|name| is_same_name(name, &profile.name)) {
                names.push(&profile.name);
            }
        }
        names
    }

    /// A round whose profile is missing counts for the guest.
    pub fn name_of(&self, id: &str) -> &str {
        self.0.iter().find(|profile| profile.id == id).map_or("", |profile| &profile.name)
    }

    pub fn belongs_to(&self, id: &str, name: &str) -> bool {
        is_same_name(self.name_of(id), name)
    }

    pub fn ids_of(&self, name: &str) -> Vec<String> {
        let profiles = self.0.iter().filter(|profile| is_same_name(&profile.name, name));
        profiles.map(|profile| profile.id.clone()).collect()
    }

    /// Every id that the current player has, their own first.
    pub fn current_ids(&self, storage: &dyn Storage) -> Vec<String> {
        current_id(storage).into_iter().chain(self.ids_of(&current_name(storage))).collect()
    }

    /// The id to play under as `name`: the current one if it fits, and a new one if none does.
    pub fn id_for(&self, storage: &dyn Storage, name: &str, rng: &mut impl Rng) -> String {
        current_id(storage)
            .filter(|id| self.belongs_to(id, name))
            .or_else(|| self.ids_of(name).into_iter().next())
            .unwrap_or_else(|| create(storage, name, rng))
    }

    /// The guest may take a name that is in use, and so join that player.
    pub fn rename(
        &self,
        storage: &dyn Storage,
        old: &str,
        typed: &str,
        now: u64,
    ) -> Result<(), NameError> {
        let name = checked_name(typed)?;
        if !old.is_empty() && !is_same_name(old, &name) && !self.ids_of(&name).is_empty() {
            return Err(NameError::Taken);
        }
        let mut renamed = self.ids_of(old);
        if old.is_empty() {
            renamed.extend(id_for_missing_profile(storage));
        }
        for id in renamed {
            Profile { id, name: name.clone(), named_at: now }.save(storage);
        }
        Ok(())
    }

    /// Removes a player with all their rounds, finished or not, and their progress through lists.
    pub fn delete(&self, storage: &dyn Storage, name: &str) {
        let mut own_ids = self.ids_of(name);
        own_ids.extend(current_id(storage).filter(|id| self.belongs_to(id, name)));
        let is_own = |id: &str| own_ids.iter().any(|own| own == id);
        for record in History::load(storage).rounds {
            if self.belongs_to(&record.player, name) {
                storage.remove(&Shelf::Round.key(&record.id));
            }
        }
        for (slot, value) in Shelf::OpenRound.load(storage) {
            if rounds::decode_open(&value).is_some_and(|open| is_own(&open.player)) {
                storage.remove(&Shelf::OpenRound.key(&slot));
            }
        }
        for (slot, _) in Shelf::Progress.load(storage) {
            if slot.split_once('.').is_some_and(|(owner, _)| is_own(owner)) {
                storage.remove(&Shelf::Progress.key(&slot));
            }
        }
        for id in self.ids_of(name) {
            storage.remove(&Shelf::Player.key(&id));
        }
        if current_id(storage).is_some_and(|id| is_own(&id)) {
            match self.0.iter().find(|profile| !is_same_name(&profile.name, name)) {
                Some(other) => switch_to(storage, &other.id),
                None => storage.remove(&Shelf::Setting.key(CURRENT)),
            }
        }
    }
}
