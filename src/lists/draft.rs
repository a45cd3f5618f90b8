//! A list in the editor: its rows, and the text or file that is on its way to being more of them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::game::spelling::{tidy, tidy_up_to};

use super::entry::ListEntry;
use super::import::{Import, LeftOut, PartName, Reading, Source};
use super::list::{List, MAX_NAME_CHARACTERS};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub list: List,
    pub incoming: Incoming,
    /// How the user has said that `incoming` is to be read.
    pub answer: Option<Reading>,
    /// The lists that its rows could be made into, each with its entries' ids.
    pub parts: Vec<(PartName, Vec<u32>)>,
    pub left_out: Vec<LeftOut>,
    /// The version of the saved list that it is an edit of.
    pub made_from: Option<u32>,
}

/// Its entries count at once. They become rows for good when one is edited, or the list is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Incoming {
    Text(String),
    File { name: String, source: Source },
}

impl Default for Incoming {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Draft {
    pub fn of(list: List) -> Self {
        Self { list, ..Self::default() }
    }

    /// What is in the text box.
    pub fn text(&self) -> &str {
        if let Incoming::Text(text) = &self.incoming { text } else { "" }
    }

    pub fn has_file(&self) -> bool {
        matches!(self.incoming, Incoming::File { .. })
    }

    pub fn has_words(&self) -> bool {
        !self.list.entries.is_empty() || self.has_file() || !self.text().trim().is_empty()
    }

    /// An answer outlasts an edit, but would misread another list that is pasted over this one.
    pub fn retype(&mut self, text: String) {
        let (mut old, mut new) = (self.text().lines(), text.lines());
        if old.next() != new.next() && old.last().is_none_or(|it| Some(it) != new.last()) {
            self.answer = None;
        }
        self.incoming = Incoming::Text(text);
    }

    /// It takes the place of a file that nothing has been done with, and of the name which that gave.
    pub fn take_file(&mut self, name: String, source: Source) {
        if matches!(&self.incoming, Incoming::File { name, .. } if *name == self.list.name) {
            self.list.name.clear();
        }
        let name = tidy_up_to(MAX_NAME_CHARACTERS, &name);
        if self.list.name.is_empty() {
            self.list.name = name.clone();
        }
        if self.list.entries.is_empty() {
            self.list.language = source.language.unwrap_or(self.list.language);
            self.list.options = source.options.or(self.list.options);
        }
        (self.incoming, self.answer) = (Incoming::File { name, source }, None);
    }

    /// With the entries of `import`, which is what `incoming` reads as, as rows.
    pub fn with(&self, import: &Import) -> Self {
        let mut next = Self {
            parts: self.parts.clone(),
            left_out: self.left_out.clone(),
            made_from: self.made_from,
            ..Self::of(self.list.clone())
        };
        next.left_out.extend(import.left_out.iter().cloned());
        if next.list.name.is_empty() {
            next.list.name =
                tidy_up_to(MAX_NAME_CHARACTERS, import.title.as_deref().unwrap_or_default());
        }
        let ids: Vec<_> = import.entries.iter().map(|it| next.list.push(it.clone())).collect();
        next.parts.extend(
            import.parts.iter().map(|(name, range)| (name.clone(), ids[range.clone()].to_vec())),
        );
        next
    }

    pub fn has_left_out_words(&self) -> bool {
        self.left_out.iter().any(LeftOut::was_meant_for_a_word)
    }

    /// Takes away what has gone into `part_lists`, and the headings that stood among it.
    pub fn remove_parts(&mut self) {
        let places = self.part_places();
        self.list.entries.retain(|row| !places.contains_key(&row.id));
        self.left_out.retain(LeftOut::was_meant_for_a_word);
        self.parts.clear();
    }

    pub fn row_mut(&mut self, id: u32) -> Option<&mut ListEntry> {
        self.list.entries.iter_mut().find(|it| it.id == id)
    }

    pub fn remove(&mut self, id: u32) {
        self.list.entries.retain(|it| it.id != id);
    }

    /// Swaps a row with the one so many places on. It joins that one's part.
    pub fn shift(&mut self, id: u32, by: isize) {
        let from = self.list.entries.iter().position(|it| it.id == id);
        let to = from
            .and_then(|it| it.checked_add_signed(by))
            .filter(|&it| it < self.list.entries.len());
        let (Some(from), Some(to)) = (from, to) else { return };
        let part_of = |id| self.parts.iter().position(|(_, ids)| ids.contains(&id));
        let (own, other) = (part_of(id), part_of(self.list.entries[to].id));
        if own == other {
            return self.list.entries.swap(from, to);
        }
        own.into_iter().for_each(|it| self.parts[it].1.retain(|it| *it != id));
        other.into_iter().for_each(|it| self.parts[it].1.push(id));
    }

    /// Gives the new row's id. It is the last row, and so in the last part.
    pub fn add(&mut self, entry: ListEntry) -> u32 {
        let id = self.list.push(entry);
        self.parts.last_mut().into_iter().for_each(|(_, ids)| ids.push(id));
        id
    }

    pub fn put_back(&mut self, place: usize) -> Option<u32> {
        let LeftOut { word, clue, .. } =
            (place < self.left_out.len()).then(|| self.left_out.remove(place))?;
        Some(self.add(ListEntry::new(&word, &clue)))
    }

    /// As it would be saved: tidied, and with no empty row. A repeat goes, once it has given any clue
    /// that the word lacked.
    pub fn to_save(&self) -> List {
        let mut list =
            List { name: tidy(&self.list.name), term: tidy(&self.list.term), ..self.list.clone() };
        let mut places = HashMap::new();
        for mut row in std::mem::take(&mut list.entries) {
            (row.word, row.clue) = (tidy(&row.word), tidy(&row.clue));
            let place = *places.entry(row.word.clone()).or_insert(list.entries.len());
            match list.entries.get_mut(place).filter(|_| row.others.is_empty()) {
                Some(first) if first.clue.is_empty() => {
                    (first.clue, first.clue_language) = (row.clue, row.clue_language)
                }
                Some(first) if row.clue.is_empty() || row.clue == first.clue => {}
                _ => list.entries.push(row),
            }
        }
        list.entries.retain(|row| !row.word.is_empty() || !row.clue.is_empty());
        list
    }

    /// A list for each part that has rows, in a term that is named after the whole. They have no ids yet.
    pub fn part_lists(&self) -> Vec<List> {
        let List { name: whole, language, options, term, .. } = &self.list;
        let has_terms = self.parts.windows(2).any(|it| it[0].0.term != it[1].0.term);
        let mut lists: Vec<_> = (self.parts.iter().zip(1..))
            .map(|((part, _), number)| {
                let name = if part.name.is_empty() {
                    format!("{whole} {number}")
                } else {
                    part.name.clone()
                };
                let term = if has_terms && !part.term.is_empty() {
                    &part.term
                } else if term.is_empty() {
                    whole
                } else {
                    term
                };
                let [name, term] = [&name, term].map(|it| tidy_up_to(MAX_NAME_CHARACTERS, it));
                List { name, term, language: *language, options: *options, ..List::default() }
            })
            .collect();
        let places = self.part_places();
        for row in &self.list.entries {
            if let Some(&place) = places.get(&row.id) {
                lists[place].push(row.clone());
            }
        }
        lists
            .into_iter()
            .map(|it| Self::of(it).to_save())
            .filter(|it| !it.entries.is_empty())
            .collect()
    }

    /// Which part each row is in, by its id.
    pub fn part_places(&self) -> HashMap<u32, usize> {
        self.parts
            .iter()
            .enumerate()
            .flat_map(|(place, (_, ids))| ids.iter().map(move |id| (*id, place)))
            .collect()
    }
}
