//! The player's choices. Each has a key of its own, so that tabs never undo each other's.

use crate::game::{Language, Rules};
use crate::scene::Scene;
use crate::words::difficulty::Difficulty;
use crate::words::languages;

use super::storage::{NoRoom, Prefix, Storage};

named! {
    pub enum Preference {
        Rules = "rules",
        /// Of the words.
        Language = "language",
        /// The loader reads it. Until it is chosen, the interface follows the browser.
        Interface = "interface",
        Pack = "pack",
        Difficulty = "difficulty",
        Scene = "scene",
        /// `light` or `dark`. The loader reads it too, to paint the page before the app starts.
        Theme = "theme",
        /// `typing` for the language's own keyboard layout.
        KeyOrder = "key-order",
        /// Of the daily word.
        Edition = "edition",
        EvilRules = "evil-rules",
        EvilLength = "evil-length",
        /// Set once the player has been asked for a name.
        NameAsked = "name-asked",
        /// Set once the browser has been asked to keep the storage.
        PersistenceAsked = "persistence-asked",
        /// `on` or `off`. Until it is chosen, words are spoken and nothing else makes a sound.
        Sound = "sound",
        /// `granted` or `refused`, once the browser has answered for a teacher's results.
        Persistence = "persistence",
        /// When the class file was last saved, and a hash of it.
        ClassFile = "class-file",
        /// The id of the list that was saved last.
        LastList = "last-list",
        /// Who has just scanned their card, and when.
        CardScanned = "card-scanned",
        /// A random id, which no backup carries.
        Device = "device",
    }
}

impl Preference {
    fn key(self) -> String {
        Prefix::Setting.key(self.id())
    }

    /// Empty if it was never chosen.
    pub fn get(self, storage: &dyn Storage) -> String {
        storage.get(&self.key()).unwrap_or_default()
    }

    pub fn set(self, storage: &dyn Storage, value: &str) {
        storage.set(&self.key(), value);
    }

    pub fn try_set(self, storage: &dyn Storage, value: &str) -> Result<(), NoRoom> {
        storage.try_set(&self.key(), value)
    }
}

pub const TYPING_ORDER: &str = "typing";
pub const SOUND_ON: &str = "on";
pub const SOUND_OFF: &str = "off";

/// The choices as they stand, with the default for any that is missing or unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub rules: Rules,
    pub language: Language,
    /// A pack's id, or an audience's for a mix. Anything else means the themes for everyone.
    pub pack: String,
    pub difficulty: Difficulty,
    pub scene: Scene,
    pub theme: String,
    pub keys_in_typing_order: bool,
    pub evil_rules: Rules,
    /// `None` leaves the length to the opponent.
    pub evil_length: Option<usize>,
    pub name_asked: bool,
    pub has_sound: bool,
    pub is_muted: bool,
}

impl Preferences {
    pub fn load(storage: &dyn Storage) -> Self {
        let get = |preference: Preference| preference.get(storage);
        Self {
            rules: Rules::from_id(&get(Preference::Rules)).unwrap_or_default(),
            language: languages::to_deal(&get(Preference::Language)),
            pack: get(Preference::Pack),
            difficulty: Difficulty::from_id(&get(Preference::Difficulty)).unwrap_or_default(),
            scene: Scene::from_id(&get(Preference::Scene)).unwrap_or_default(),
            theme: get(Preference::Theme),
            keys_in_typing_order: get(Preference::KeyOrder) == TYPING_ORDER,
            evil_rules: Rules::from_id(&get(Preference::EvilRules)).unwrap_or(Rules::TenTries),
            evil_length: get(Preference::EvilLength).parse().ok(),
            name_asked: !get(Preference::NameAsked).is_empty(),
            has_sound: get(Preference::Sound) == SOUND_ON,
            is_muted: get(Preference::Sound) == SOUND_OFF,
        }
    }
}
