//! A word, laid out for the questions that the search asks of it millions of times.

use std::cmp::Reverse;

use super::letters::{Letter, Letters};
use super::weights::Weight;
use crate::game::Secret;

/// Where a letter lies in a word: one bit for each position, and none for a miss.
pub type Places = u32;

pub const NOWHERE: Places = 0;

/// Each lane of a `u64` holds the 16-bit sums of four letters.
const LANES: usize = Letter::COUNT.div_ceil(4);

/// How readily a player is shown a word. It is the word's weight that sets the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    First,
    Later,
    Never,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// In capitals.
    pub spelling: Box<str>,
    pub shown: Shown,
    pub weight: Weight,
    /// Looks random. A sum of fingerprints names a set of words, whatever their order.
    pub fingerprint: u64,
    /// 1 for each letter that the word has, so that one addition counts four letters.
    presence: [u64; LANES],
    places: [Places; Letter::COUNT],
}

impl Word {
    /// `None` unless `text` is all A to Z and could be a word of a secret.
    pub fn new(text: &str) -> Option<Self> {
        if !(1..=Secret::MAX_WORD_LETTERS).contains(&text.len()) {
            return None;
        }
        let mut fingerprint = 0;
        let mut presence = [0; LANES];
        let mut places = [NOWHERE; Letter::COUNT];
        for (position, key) in text.chars().enumerate() {
            let letter = Letter::new(key)?.index();
            fingerprint = scramble(fingerprint ^ letter as u64);
            presence[letter / 4] |= 1 << (letter % 4 * 16);
            places[letter] |= 1 << position;
        }
        let spelling = text.to_ascii_uppercase().into();
        Some(Self { spelling, shown: Shown::Later, weight: 1, fingerprint, presence, places })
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

    pub fn may_be_shown(&self) -> bool {
        self.shown != Shown::Never
    }

    /// Common words come first. The rest is shuffled, so that examples do not all start with A.
    pub fn listing_order(&self) -> (Shown, u64) {
        (self.shown, self.fingerprint)
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.spelling == other.spelling
    }
}

pub fn weight_of(words: &[&Word]) -> usize {
    words.iter().map(|word| usize::from(word.weight)).sum()
}

/// The weight of the words of a set that have each letter.
pub struct Tally {
    letters: [u32; Letter::COUNT],
    pub total: usize,
}

impl Tally {
    pub fn new(words: &[&Word]) -> Self {
        Self::weighing(words, |word| word.weight)
    }

    pub fn unweighted(words: &[&Word]) -> Self {
        Self::weighing(words, |_| 1)
    }

    fn weighing(words: &[&Word], weigh: impl Fn(&Word) -> Weight) -> Self {
        let (mut letters, mut total) = ([0; Letter::COUNT], 0);
        for batch in words.chunks(usize::from(u16::MAX / u16::from(Weight::MAX))) {
            let mut sums = [0; LANES];
            for word in batch {
                let weight = weigh(word);
                sums = std::array::from_fn(|it| sums[it] + word.presence[it] * u64::from(weight));
                total += usize::from(weight);
            }
            for (index, sum) in letters.iter_mut().enumerate() {
                *sum += u32::from((sums[index / 4] >> (index % 4 * 16)) as u16);
            }
        }
        Self { letters, total }
    }

    pub fn of(&self, letter: Letter) -> usize {
        self.letters[letter.index()] as usize
    }

    pub fn is_certain(&self, letter: Letter) -> bool {
        self.of(letter) == self.total
    }

    /// The letter with the most weight, the earliest on a tie, or `None` if no word has any.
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
