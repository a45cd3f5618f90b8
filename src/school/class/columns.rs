//! Lining up the words of results that were made before and after a list's edits.

use std::collections::{HashMap, HashSet};

/// A sheet's words, which go by their text or, if that has been mended, by their entry's id.
#[derive(Default)]
pub(super) struct WordColumns {
    pub words: Vec<String>,
    by_entry: HashMap<u32, usize>,
    by_text: HashMap<String, usize>,
}

impl WordColumns {
    /// A column for each of one list's `entries`, and never the same one twice.
    pub fn place<'a>(
        &mut self,
        entries: impl Iterator<Item = (Option<u32>, &'a String)> + Clone,
    ) -> Vec<usize> {
        let mut taken = HashSet::new();
        // The text first, since a word may have been typed into another row.
        let by_text: Vec<_> = entries
            .clone()
            .map(|(_, word)| self.by_text.get(word).copied().filter(|&it| taken.insert(it)))
            .collect();
        let place = |((entry, word), known): ((Option<u32>, &String), Option<usize>)| {
            let mended = || self.by_entry.get(&entry?).copied().filter(|&it| taken.insert(it));
            let column = known.or_else(mended).unwrap_or(self.words.len());
            if column == self.words.len() {
                taken.insert(column);
                self.words.push(word.clone());
            }
            self.by_text.entry(word.clone()).or_insert(column);
            entry.map(|it| self.by_entry.entry(it).or_insert(column));
            column
        };
        entries.zip(by_text).map(place).collect()
    }
}
