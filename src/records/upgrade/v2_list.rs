//! Lists as versions 1 and 2 kept them: as text, with what was made of it beside that. Each is read
//! where it lies, until it is next saved.

use serde::Deserialize;

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::list::List;
use crate::lists::options::ListOptions;
use crate::records::storage::{Storage, fields, ids};

use super::v1_text;

pub(super) const DRAFT: &str = "hangman.v2.draft.";
const TEXT: &str = "hangman.v1.list.";
const OPTIONS: &str = "hangman.v2.list-options.";
const READING: &str = "hangman.v2.list-reading.";

/// As a backup or a draft has it.
#[derive(Deserialize)]
pub(super) struct TextList {
    id: String,
    name: String,
    language: Language,
    pub text: String,
    options: Option<OptionIds>,
    #[serde(default)]
    reading: KeptReading,
}

#[derive(Deserialize)]
struct OptionIds {
    rules: String,
    scene: String,
    #[serde(default)]
    flags: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct KeptReading {
    entries: KeptEntries,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum KeptEntries {
    #[default]
    Unread,
    /// The text has exactly the form of `Lines`.
    AsText,
    /// A word, then a tab and its clue if it has one, on each line.
    Lines(String),
}

#[derive(Deserialize)]
struct StoredReading {
    /// A hash of the text. A tab that ran version 1 could change one without the other.
    of: String,
    reading: KeptReading,
}

impl TextList {
    pub fn without_entries(&self) -> Option<List> {
        let Self { id, name, language, options, .. } = self;
        let options =
            options.as_ref().and_then(|it| ListOptions::from_ids(&it.rules, &it.scene, &it.flags));
        List { id: id.clone(), name: name.clone(), language: *language, options, ..List::default() }
            .validated()
    }

    fn into_list(self) -> Option<List> {
        let entry = |line: &str| {
            let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
            ListEntry::new(word, clue)
        };
        let entries = match &self.reading.entries {
            KeptEntries::Unread => v1_text::entries(&self.text, self.language),
            KeptEntries::AsText => self.text.trim_end().lines().map(entry).collect(),
            KeptEntries::Lines(lines) => lines.lines().map(entry).collect(),
        };
        Some(self.without_entries()?.with(entries))
    }
}

pub fn in_backup(json: &str) -> Option<List> {
    serde_json::from_str::<TextList>(json).ok()?.into_list()
}

pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(TEXT)
}

pub fn find(storage: &dyn Storage, id: &str) -> Option<List> {
    let options = storage.get(&[OPTIONS, id].concat()).and_then(|line| ListOptions::decode(&line));
    Some(List { options, ..stored(storage, id)?.into_list()? })
}

fn stored(storage: &dyn Storage, id: &str) -> Option<TextList> {
    let [name, language, text] = fields::split(&storage.get(&[TEXT, id].concat())?)?;
    let kept = storage
        .load(&[READING, id].concat())
        .filter(|it: &StoredReading| it.of == ids::of_text(&text));
    let (language, reading) =
        (Language::from_code(&language)?, kept.map(|it| it.reading).unwrap_or_default());
    ids::is_valid(id).then(|| TextList {
        id: id.to_owned(),
        name,
        language,
        text,
        options: None,
        reading,
    })
}

/// Whether `key` is a readable part of an old list, or an old draft.
pub fn is_readable(storage: &dyn Storage, key: &str) -> bool {
    id_in(key).is_some_and(|id| stored(storage, id).is_some())
        || key.starts_with(OPTIONS)
            && storage.get(key).is_some_and(|it| ListOptions::decode(&it).is_some())
        || key.starts_with(READING) && storage.load::<StoredReading>(key).is_some()
        || key.starts_with(DRAFT)
}

/// A damaged one stays.
pub fn remove(storage: &dyn Storage, id: &str) {
    if stored(storage, id).is_some() {
        [TEXT, OPTIONS, READING].iter().for_each(|prefix| storage.remove(&[prefix, id].concat()));
    }
}
