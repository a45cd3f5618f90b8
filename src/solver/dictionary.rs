//! The words that the solver knows.

use std::collections::HashSet;

use super::weights::{Weight, Weighting};
use super::word::{Shown, Word};
use crate::game::{Language, Secret};
use crate::words::shipped;

/// The text of the files that the shipped dictionary is made from.
#[derive(Clone, Default)]
pub struct Files<'a> {
    pub word_list: &'a str,
    pub tiers: &'a str,
    /// Grim words, one a line, which are counted but never shown.
    pub unshown: &'a str,
    /// Their words are the common ones.
    pub everyday_packs: Vec<&'a str>,
    /// Those of their words that no other file has, mostly names, are counted but never shown.
    pub harder_packs: Vec<&'a str>,
}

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
        let words = words.into_iter().filter_map(|text| word(text, 1, Shown::Later));
        let common = common.into_iter().filter_map(|text| word(text, 1, Shown::First));
        Self::of(words.chain(common), "")
    }

    pub fn shipped(files: &Files, weighting: Weighting) -> Self {
        let weights = weighting.of_list(files.tiers, files.word_list.lines().count());
        let listed = files.word_list.lines().zip(weights);
        let listed = listed.filter_map(|(text, weight)| word(text, weight, Shown::Later));
        let everyday =
            pack_words(&files.everyday_packs, weighting.of_everyday_packs(), Shown::First);
        let harder = pack_words(&files.harder_packs, weighting.of_harder_packs(), Shown::Never);
        Self::of(listed.chain(everyday).chain(harder), files.unshown)
    }

    /// A word that comes twice has the greater weight, and is shown as readily as either copy.
    fn of(words: impl Iterator<Item = Word>, unshown: &str) -> Self {
        let unshown: HashSet<_> = unshown.lines().map(str::to_ascii_uppercase).collect();
        let mut by_length = vec![Vec::new(); Secret::MAX_WORD_LETTERS + 1];
        for mut word in words {
            if unshown.contains(&*word.spelling) {
                word.shown = Shown::Never;
            }
            by_length[word.spelling.len()].push(word);
        }
        for list in &mut by_length {
            list.sort_by_cached_key(|word| word.fingerprint);
            list.dedup_by(|copy, kept| {
                let is_copy = copy == kept;
                if is_copy {
                    kept.weight = kept.weight.max(copy.weight);
                    kept.shown = kept.shown.min(copy.shown);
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

    /// Without the words that are never shown, which are listed last.
    pub(super) fn showable_of_length(&self, length: usize) -> &[Word] {
        let words = self.of_length(length);
        &words[..words.partition_point(Word::may_be_shown)]
    }
}

fn word(text: &str, weight: Weight, shown: Shown) -> Option<Word> {
    let mut word = Word::new(text)?;
    (word.weight, word.shown) = (weight, shown);
    Some(word)
}

/// Each run of letters in each answer.
fn pack_words(packs: &[&str], weight: Weight, shown: Shown) -> Vec<Word> {
    let mut words = Vec::new();
    for entry in packs.iter().flat_map(|pack| shipped::entries(pack, Language::English)) {
        let keys: String = entry.secret.cells().iter().map(|it| it.key.unwrap_or(' ')).collect();
        words.extend(keys.split_whitespace().filter_map(|text| word(text, weight, shown)));
    }
    words
}
