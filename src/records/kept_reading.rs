//! How a saved list's text was read, so that no later change to the reader changes its entries.

use serde::{Deserialize, Serialize};

use crate::game::Language;
use crate::words::list::{Choices, Entry};
use crate::words::shipped;

use super::ids;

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

    pub(super) fn encode(&self, text: &str) -> String {
        let stored = Stored { of: ids::of_text(text), reading: self.clone() };
        serde_json::to_string(&stored).expect("a reading holds only strings and numbers")
    }

    /// Gives `None` if it is damaged, or of some other text.
    pub(super) fn decode(json: &str, text: &str) -> Option<Self> {
        let stored: Stored = serde_json::from_str(json).ok()?;
        (stored.of == ids::of_text(text)).then_some(stored.reading)
    }

    pub(super) fn is_readable(json: &str) -> bool {
        serde_json::from_str::<Stored>(json).is_ok()
    }
}
