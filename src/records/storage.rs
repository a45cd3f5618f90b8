//! The key-value store that records live in, and the part of it that is ours.

/// Other sites of the same owner share the store, so every key of ours starts with this.
const FAMILY: &str = "hangman.v";
const THIS_VERSION: &str = "hangman.v1.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Every key, other sites' too.
    fn keys(&self) -> Vec<String>;
    /// Stores a value or, failing that, holds it in memory so that play can go on.
    fn set(&self, key: &str, value: &str);
    /// Stores a value or changes nothing.
    fn try_set(&self, key: &str, value: &str) -> Result<(), NoRoom>;
    fn remove(&self, key: &str);
}

/// The kinds of thing that are stored, each under its own key prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Round,
    OpenRound,
    Player,
    List,
    Progress,
    Seen,
    Setting,
}

impl Shelf {
    fn prefix(self) -> &'static str {
        match self {
            Self::Round => "round.",
            Self::OpenRound => "open.",
            Self::Player => "player.",
            Self::List => "list.",
            Self::Progress => "progress.",
            Self::Seen => "seen.",
            Self::Setting => "setting.",
        }
    }

    pub fn key(self, name: &str) -> String {
        [THIS_VERSION, self.prefix(), name].concat()
    }

    /// The name within `key`, if the key is on this shelf.
    pub fn name(self, key: &str) -> Option<&str> {
        key.strip_prefix(THIS_VERSION)?.strip_prefix(self.prefix())
    }

    /// The name and value of everything on this shelf.
    pub fn load(self, storage: &dyn Storage) -> Vec<(String, String)> {
        let entry = |key: &String| Some((self.name(key)?.to_owned(), storage.get(key)?));
        storage.keys().iter().filter_map(entry).collect()
    }
}

/// Whether any version of this game wrote `key`.
pub fn is_ours(key: &str) -> bool {
    key.strip_prefix(FAMILY)
        .and_then(|rest| rest.split_once('.'))
        .is_some_and(|(version, _)| version.parse::<u32>().is_ok())
}

pub fn is_from_another_version(key: &str) -> bool {
    !key.starts_with(THIS_VERSION) && is_ours(key)
}

pub fn erase_everything(storage: &dyn Storage) {
    for key in storage.keys().iter().filter(|key| is_ours(key)) {
        storage.remove(key);
    }
}
