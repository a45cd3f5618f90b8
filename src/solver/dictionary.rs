//! The words that the solver knows.

use super::weights::{Weight, Weighting};
use super::word::Word;
use crate::game::{Language, Secret};
use crate::words::shipped;

pub struct Dictionary {
    /// Each list is in [`Word::listing_order`].
    by_length: Vec<Vec<Word>>,
}

impl Dictionary {
    /// The union of both lists, in any case, with equal weights. Entries that are not all A to Z,
    /// or are too long for a secret, are left out. The `common` words are the first to be shown to
    /// a player.
    pub fn new<'a>(
        words: impl IntoIterator<Item = &'a str>,
        common: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let equal = |text| (text, 1);
        Self::weighted(words.into_iter().map(equal), common.into_iter().map(equal))
    }

    /// From the text of the shipped files. The words of the packs are the common ones.
    pub fn shipped(word_list: &str, tiers: &str, packs: &[String], weighting: Weighting) -> Self {
        let spellings: Vec<String> = packs
            .iter()
            .flat_map(|pack| shipped::entries(pack, Language::English))
            .map(|entry| entry.secret.cells().iter().map(|cell| cell.key.unwrap_or(' ')).collect())
            .collect();
        let pack_words = spellings.iter().flat_map(|it| it.split_whitespace());
        Self::weighted(
            word_list.lines().zip(weighting.of_list(tiers, word_list.lines().count())),
            pack_words.map(|text| (text, weighting.of_pack_words())),
        )
    }

    fn weighted<'a>(
        words: impl Iterator<Item = (&'a str, Weight)>,
        common: impl Iterator<Item = (&'a str, Weight)>,
    ) -> Self {
        let mut by_length = vec![Vec::new(); Secret::MAX_WORD_LETTERS + 1];
        let entries = common.map(|it| (it, true)).chain(words.map(|it| (it, false)));
        for ((text, weight), is_common) in entries {
            if let Some(mut word) = Word::new(text, is_common) {
                word.weight = weight;
                by_length[word.spelling.len()].push(word);
            }
        }
        for list in &mut by_length {
            // The sort is stable, so of two copies the common one is kept.
            list.sort_by_cached_key(|word| word.fingerprint);
            list.dedup_by(|copy, kept| {
                let is_copy = copy == kept;
                if is_copy {
                    kept.weight = kept.weight.max(copy.weight);
                }
                is_copy
            });
            list.sort_by_cached_key(Word::listing_order);
            list.shrink_to_fit();
        }
        Self { by_length }
    }

    pub(super) fn of_length(&self, length: usize) -> &[Word] {
        self.by_length.get(length).map_or(&[], Vec::as_slice)
    }
}
