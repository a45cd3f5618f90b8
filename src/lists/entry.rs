//! One row of a list.

use serde::{Deserialize, Deserializer, Serializer};

use crate::game::spelling::tidy;
use crate::game::{Language, Secret, SecretError};
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

/// It holds what was typed, playable or not, so that a change of language loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ListEntry {
    /// Unique in its list, and the same however the row is mended or moved.
    pub id: u32,
    pub word: String,
    /// Other right answers, in spelling.
    pub others: Vec<String>,
    pub clue: String,
    /// If it is not the list's.
    pub clue_language: Option<Language>,
}

impl ListEntry {
    pub fn new(word: &str, clue: &str) -> Self {
        Self { word: word.to_owned(), clue: clue.to_owned(), ..Self::default() }
    }

    pub fn playable(&self, language: Language) -> Result<Entry, SecretError> {
        Ok(Entry { secret: Secret::new(&self.word, language)?, clue: shortened(tidy(&self.clue)) })
    }

    /// Other answers as they are typed in one field: `bike / cycle`.
    pub fn answers_in(text: &str) -> impl Iterator<Item = String> {
        text.split(['/', ';']).map(tidy).filter(|it| !it.is_empty())
    }

    pub fn has_long_clue(&self) -> bool {
        tidy(&self.clue).chars().count() > MAX_CLUE_CHARACTERS
    }
}

/// Cut after a whole word, where there is one.
fn shortened(clue: String) -> String {
    if clue.chars().count() <= MAX_CLUE_CHARACTERS {
        return clue;
    }
    let start: String = clue.chars().take(MAX_CLUE_CHARACTERS - 1).collect();
    let words = start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words);
    format!("{}…", words.trim_end_matches([' ', ',', ';', ':']))
}

/// Entries as arrays, since field names would be most of a link: the word, the clue, its language,
/// the id unless it follows the last, and the other answers. Empty ends are left off.
pub(super) mod as_arrays {
    use super::*;

    pub fn serialize<S: Serializer>(entries: &[ListEntry], to: S) -> Result<S::Ok, S::Error> {
        let mut last = 0_u32;
        to.collect_seq(entries.iter().map(|entry| {
            let follows = std::mem::replace(&mut last, entry.id).wrapping_add(1) == entry.id;
            let id = if follows { String::new() } else { entry.id.to_string() };
            let language = entry.clue_language.map_or("", Language::code).to_owned();
            let mut cells = vec![entry.word.clone(), entry.clue.clone(), language, id];
            cells.extend(entry.others.iter().cloned());
            cells.truncate(cells.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1));
            cells
        }))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<ListEntry>, D::Error> {
        let mut id = 0_u32;
        let entry = |cells: Vec<String>| {
            let mut cells = cells.into_iter();
            let [word, clue, language, own_id] = [(); 4].map(|()| cells.next().unwrap_or_default());
            id = own_id.parse().unwrap_or(id.wrapping_add(1));
            let clue_language = Language::from_code(&language);
            ListEntry { id, word, others: cells.collect(), clue, clue_language }
        };
        Ok(Vec::deserialize(from)?.into_iter().map(entry).collect())
    }
}
