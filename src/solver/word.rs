//! A word, laid out for the questions that the search asks of it millions of times.

use std::cmp::Reverse;

use super::letters::{Letter, Letters};
use crate::game::Secret;

/// Where a letter lies in a word: one bit for each position, and none for a miss.
pub type Places = u32;

pub const NOWHERE: Places = 0;

#[derive(Clone, Debug)]
pub struct Word {
    /// In capitals.
    pub spelling: Box<str>,
    pub is_common: bool,
    /// Looks random. A sum of fingerprints names a set of words, whatever their order.
    pub fingerprint: u64,
    /// A byte for each letter, 1 if the word has it, so that one addition counts eight letters.
    presence: [u64; 4],
    places: [Places; Letter::COUNT],
}

impl Word {
    /// `None` unless `text` is all A to Z and could be a word of a secret.
    pub fn new(text: &str, is_common: bool) -> Option<Self> {
        if !(1..=Secret::MAX_WORD_LETTERS).contains(&text.len()) {
            return None;
        }
        let mut fingerprint = 0;
        let mut presence = [0; 4];
        let mut places = [NOWHERE; Letter::COUNT];
        for (position, key) in text.chars().enumerate() {
            let letter = Letter::new(key)?.index();
            fingerprint = scramble(fingerprint ^ letter as u64);
            presence[letter / 8] |= 1 << (letter % 8 * 8);
            places[letter] |= 1 << position;
        }
        let spelling = text.to_ascii_uppercase().into();
        Some(Self { spelling, is_common, fingerprint, presence, places })
    }

    pub fn places(&self, letter: Letter) -> Places {
        self.places[letter.index()]
    }

    pub fn has(&self, letter: Letter) -> bool {
        self.places(letter) != NOWHERE
    }

    pub fn has_any(&self, letters: Letters) -> bool {
        letters.iter().any(|letter| self.has(letter))
    }

    /// Common words come first. The rest is shuffled, so that examples do not all start with A.
    pub fn listing_order(&self) -> (bool, u64) {
        (!self.is_common, self.fingerprint)
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.spelling == other.spelling
    }
}

/// How many words of a set have each letter.
pub struct Tally([u32; Letter::COUNT]);

impl Tally {
    pub fn new(words: &[&Word]) -> Self {
        let mut counts = [0; Letter::COUNT];
        for batch in words.chunks(u8::MAX.into()) {
            let mut sums = [0; 4];
            for word in batch {
                sums = std::array::from_fn(|lane| sums[lane] + word.presence[lane]);
            }
            for (count, &sum) in counts.iter_mut().zip(sums.map(u64::to_le_bytes).as_flattened()) {
                *count += u32::from(sum);
            }
        }
        Self(counts)
    }

    pub fn of(&self, letter: Letter) -> usize {
        self.0[letter.index()] as usize
    }

    /// The letter that most words have, the earliest on a tie, or `None` if no word has any.
    pub fn commonest(&self, among: Letters) -> Option<Letter> {
        let commonest = among.iter().min_by_key(|&letter| Reverse(self.of(letter)));
        commonest.filter(|&letter| self.of(letter) > 0)
    }

    /// The letters that some word has, commonest first. Lazy, as most callers stop early.
    pub fn ranking(&self, mut among: Letters) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || self.commonest(among).inspect(|&it| among = among.without(it)))
    }
}

/// One step of SplitMix64. Unlike the standard hashers, it is the same on every target.
pub fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
