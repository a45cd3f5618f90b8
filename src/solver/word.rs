//! A word, laid out for the questions that the search asks of it millions of times.

use std::cmp::Reverse;

use super::letters::{Letter, Letters};
use super::weights::Weight;
use crate::game::{Cell, Language, Secret};

/// Where a letter lies in a word: one bit for each position, and none for a miss. Where the
/// letter bears an accent, it is instead a hash of the positions and accents, so that two words
/// have the same places just when the board would look the same.
pub type Places = u32;

pub const NOWHERE: Places = 0;

/// Set in each hash, and beyond the last position of the longest word.
const ACCENTED: Places = 1 << 31;

/// Each lane of a `u64` holds the 16-bit sums of four letters.
const LANES: usize = Letter::COUNT.div_ceil(4);

/// Enough for 28 keys. Shorter alphabets do not pay for the longer ones in the innermost loop.
const FEW_LANES: usize = 7;

/// How readily a player is shown a word. It is the word's weight that sets the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    First,
    Later,
    Never,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// As its list or pack writes it.
    pub text: Box<str>,
    pub language: Language,
    /// The places that it takes on the board.
    pub length: usize,
    pub shown: Shown,
    pub weight: Weight,
    /// Looks random. A sum of fingerprints names a set of words, whatever their order.
    pub fingerprint: u64,
    /// 1 for each letter that the word has, so that one addition counts four letters.
    presence: [u64; LANES],
    /// Whether its alphabet fits in [`FEW_LANES`].
    has_few_lanes: bool,
    places: [Places; Letter::COUNT],
}

impl Word {
    /// `None` unless `text` is all letters of the language and could be a word of a secret.
    pub fn new(text: &str, language: Language) -> Option<Self> {
        // Most words are plain, and making a secret of each would slow the loading.
        if text.is_ascii() {
            let letters = text.chars().map(|it| language.key_for(it).map(|key| (key, key)));
            return Self::of_letters(text, letters, language);
        }
        let secret = Secret::new(text, language).ok().filter(|_| has_accents(language))?;
        Self::of_letters(text, secret.cells().iter().map(key_and_shown), language)
    }

    /// The word that these cells spell, less any that show from the start.
    pub fn of_cells(cells: &[Cell], language: Language) -> Option<Self> {
        let letters = cells.iter().filter_map(key_and_shown);
        let letters = letters.map(|it| if has_accents(language) { it } else { (it.0, it.0) });
        let text: String = letters.clone().map(|(_, shown)| shown).collect();
        Self::of_letters(&text, letters.map(Some), language)
    }

    fn of_letters(
        text: &str,
        letters: impl Iterator<Item = Option<(char, char)>>,
        language: Language,
    ) -> Option<Self> {
        let (mut length, mut fingerprint) = (0, 0);
        let mut presence = [0; LANES];
        let mut places = [NOWHERE; Letter::COUNT];
        for letter in letters {
            let (key, shown) = letter.filter(|_| length < Secret::MAX_WORD_LETTERS)?;
            let letter = Letter::new(key, language)?.index();
            let accent = if shown == key { 0 } else { u64::from(shown) << 32 };
            fingerprint = scramble(fingerprint ^ letter as u64 ^ accent);
            presence[letter / 4] |= 1 << (letter % 4 * 16);
            places[letter] = with_place(places[letter], length, accent);
            length += 1;
        }
        (length > 0).then(|| Self {
            text: text.into(),
            language,
            length,
            shown: Shown::Later,
            weight: 1,
            fingerprint,
            presence,
            has_few_lanes: language.keys().chars().count() <= 4 * FEW_LANES,
            places,
        })
    }

    pub fn ranked(self, weight: Weight, shown: Shown) -> Self {
        Self { weight, shown, ..self }
    }

    /// As the board shows it: in capitals, with its accents.
    pub fn spelling(&self) -> String {
        let shown = |secret: Secret| secret.cells().iter().map(|cell| cell.shown).collect();
        Secret::new(&self.text, self.language).map(shown).unwrap_or_default()
    }

    /// Whether these keys type it, whatever its accents.
    pub fn is_typed_as(&self, keys: &str) -> bool {
        let has_key = |key| Letter::new(key, self.language).is_some_and(|it| self.has(it));
        // The first test only saves time.
        keys.chars().all(has_key)
            && Secret::new(&self.text, self.language).is_ok_and(|it| it.keys().eq(keys.chars()))
    }

    /// In lower case, except in German, where only capitals are right for nouns and verbs alike.
    pub fn secret(&self) -> Option<Secret> {
        let is_german = self.language == Language::German;
        let text = if is_german { self.spelling() } else { self.text.to_lowercase() };
        Secret::new(&text, self.language).ok()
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
        self.fingerprint == other.fingerprint && self.places == other.places
    }
}

/// The English list has none, so there "café" is "cafe".
fn has_accents(language: Language) -> bool {
    language != Language::English
}

fn key_and_shown(cell: &Cell) -> Option<(char, char)> {
    Some((cell.key?, cell.shown))
}

fn with_place(places: Places, position: usize, accent: u64) -> Places {
    if accent == 0 && places & ACCENTED == 0 {
        return places | 1 << position;
    }
    scramble(scramble(accent | u64::from(places)) ^ position as u64) as Places | ACCENTED
}

pub fn weight_of(words: &[&Word]) -> usize {
    words.iter().map(|word| usize::from(word.weight)).sum()
}

/// The weight of the words of a set that have each letter.
pub struct LetterWeights {
    letters: [u32; Letter::COUNT],
    pub total: usize,
}

impl LetterWeights {
    pub fn new(words: &[&Word]) -> Self {
        Self::weighing(words, |word| word.weight)
    }

    pub fn unweighted(words: &[&Word]) -> Self {
        Self::weighing(words, |_| 1)
    }

    fn weighing(words: &[&Word], weigh: impl Fn(&Word) -> Weight) -> Self {
        match words.first() {
            Some(word) if word.has_few_lanes => Self::in_lanes::<FEW_LANES>(words, weigh),
            _ => Self::in_lanes::<LANES>(words, weigh),
        }
    }

    fn in_lanes<const USED: usize>(words: &[&Word], weigh: impl Fn(&Word) -> Weight) -> Self {
        let (mut letters, mut total) = ([0; Letter::COUNT], 0);
        for batch in words.chunks(usize::from(u16::MAX / u16::from(Weight::MAX))) {
            let mut sums = [0; USED];
            for word in batch {
                let weight = weigh(word);
                sums = std::array::from_fn(|it| sums[it] + word.presence[it] * u64::from(weight));
                total += usize::from(weight);
            }
            for (index, sum) in letters[..4 * USED].iter_mut().enumerate() {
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
