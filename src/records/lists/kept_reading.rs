//! How a saved list's text was read, so that no later change to the reader changes its entries.

use serde::{Deserialize, Serialize};

use crate::game::Language;
use crate::lists::import::Choices;
use crate::records::storage::{NoRoom, Storage, ids};
use crate::words::entry::Entry;
use crate::words::shipped;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptReading {
    pub choices: Choices,
    entries: Entries,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Entries {
    /// A draft, or a list saved before readings were kept.
    #[default]
    Unread,
    /// The text has exactly the form of `Lines`, so there is no need of a copy.
    AsText,
    /// A word, then a tab and its clue if it has one, on each line.
    Lines(String),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// A hash of the text. A tab that still runs an older version can change one without the other.
    of: String,
    reading: KeptReading,
}

impl KeptReading {
    pub fn new(text: &str, choices: Choices, entries: &[Entry]) -> Self {
        let line = |Entry { secret, clue }: &Entry| match clue.as_str() {
            "" => [secret.text(), "\n"].concat(),
            _ => [secret.text(), "\t", clue, "\n"].concat(),
        };
        let lines: String = entries.iter().map(line).collect();
        let is_as_text = lines.trim_end() == text.trim_end();
        Self { choices, entries: if is_as_text { Entries::AsText } else { Entries::Lines(lines) } }
    }

    pub fn of_draft(choices: Choices) -> Self {
        Self { choices, entries: Entries::Unread }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Gives `None` if none were kept.
    pub fn entries(&self, text: &str, language: Language) -> Option<Vec<Entry>> {
        let lines = match &self.entries {
            Entries::Unread => return None,
            Entries::AsText => text,
            Entries::Lines(lines) => lines,
        };
        Some(lines.lines().filter_map(|line| shipped::entry(line, language)).collect())
    }

    /// Changes nothing if there is no room.
    pub(crate) fn save(&self, storage: &dyn Storage, key: &str, text: &str) -> Result<(), NoRoom> {
        if self.is_empty() {
            storage.remove(key);
            return Ok(());
        }
        storage.try_save(key, &Stored { of: ids::of_text(text), reading: self.clone() })
    }

    /// It is empty if it is missing, damaged, or of some other text.
    pub(crate) fn load(storage: &dyn Storage, key: &str, text: &str) -> Self {
        let stored = storage.load(key).filter(|it: &Stored| it.of == ids::of_text(text));
        stored.map(|it| it.reading).unwrap_or_default()
    }

    pub(crate) fn is_readable(storage: &dyn Storage, key: &str) -> bool {
        storage.load::<Stored>(key).is_some()
    }
}
