//! The words that the solver knows.

use super::word::Word;
use crate::game::Secret;

pub struct Dictionary {
    /// Each list is in [`Word::listing_order`].
    by_length: Vec<Vec<Word>>,
}

impl Dictionary {
    /// The union of both lists, in any case. Entries that are not all A to Z, or are too long for
    /// a secret, are left out. The `common` words are the first to be shown to a player.
    pub fn new<'a>(
        words: impl IntoIterator<Item = &'a str>,
        common: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let common = common.into_iter().filter_map(|text| Word::new(text, true));
        let others = words.into_iter().filter_map(|text| Word::new(text, false));
        let mut by_length = vec![Vec::new(); Secret::MAX_WORD_LETTERS + 1];
        for word in common.chain(others) {
            by_length[word.spelling.len()].push(word);
        }
        for list in &mut by_length {
            // The sort is stable, so of two copies the common one is kept.
            list.sort_by_cached_key(|word| word.fingerprint);
            list.dedup();
            list.sort_by_cached_key(Word::listing_order);
            list.shrink_to_fit();
        }
        Self { by_length }
    }

    pub(super) fn of_length(&self, length: usize) -> &[Word] {
        self.by_length.get(length).map_or(&[], Vec::as_slice)
    }
}
