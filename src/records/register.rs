//! A teacher's classes, and who is in them.

use serde::{Deserialize, Serialize};

use crate::game::spelling::tidy_up_to;
use crate::sorting::Order;

use super::storage::{NoRoom, Prefix, Storage, ids};

pub const MAX_PUPILS: usize = 500;
/// Of a pupil's name, and of a class's.
pub const MAX_REGISTER_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub id: String,
    /// Empty if it was given none.
    pub name: String,
    /// When it was named, in milliseconds since 1970 UTC.
    pub edited: u64,
    pub pupils: Vec<Member>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Their card carries it, and makes it their id as a player.
    pub id: String,
    pub name: String,
    /// Nobody is taken off a register, since their results would lose their name.
    #[serde(default, rename = "left", skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
    /// Of two devices' versions, the later counts.
    pub edited: u64,
}

impl Class {
    /// In order of id.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let mut keys = storage.keys();
        keys.retain(|key| Prefix::Class.name(key).is_some());
        keys.order_by(Ord::cmp);
        keys.iter().filter_map(|key| Self::load(storage, Prefix::Class.name(key)?)).collect()
    }

    pub fn load(storage: &dyn Storage, id: &str) -> Option<Self> {
        storage.load(&Prefix::Class.key(id)).and_then(Self::validated).filter(|it| it.id == id)
    }

    pub fn save(&self, storage: &dyn Storage) -> Result<(), NoRoom> {
        storage.try_save(&Prefix::Class.key(&self.id), self)
    }

    pub fn delete(&self, storage: &dyn Storage) {
        storage.remove(&Prefix::Class.key(&self.id));
    }

    /// Those who have not left.
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.pupils.iter().filter(|pupil| !pupil.has_left)
    }

    /// For one from storage or a backup.
    pub(crate) fn validated(mut self) -> Option<Self> {
        for name in self.pupils.iter_mut().map(|it| &mut it.name).chain([&mut self.name]) {
            *name = tidy_up_to(MAX_REGISTER_CHARACTERS, name);
        }
        let is_sound = |pupil: &Member| ids::is_pupils(&pupil.id) && !pupil.name.is_empty();
        (ids::is_valid(&self.id) && self.pupils.iter().all(is_sound)).then_some(self)
    }

    /// Joins it to the same class here, and says whether that changed anything.
    pub(crate) fn merge(mut self, storage: &dyn Storage) -> Result<bool, NoRoom> {
        // A damaged one is left as it is.
        while storage.get(&Prefix::Class.key(&self.id)).is_some()
            && Self::load(storage, &self.id).is_none()
        {
            self.id = ids::of_text(&self.id);
        }
        let Some(ours) = Self::load(storage, &self.id) else {
            return self.save(storage).map(|()| true);
        };
        let mut joined = ours.clone();
        if self.edited > ours.edited {
            (joined.name, joined.edited) = (self.name, self.edited);
        }
        for theirs in self.pupils {
            match joined.pupils.iter_mut().find(|it| it.id == theirs.id) {
                Some(pupil) if pupil.edited < theirs.edited => *pupil = theirs,
                Some(_) => {}
                None => joined.pupils.push(theirs),
            }
        }
        if joined == ours { Ok(false) } else { joined.save(storage).map(|()| true) }
    }
}
