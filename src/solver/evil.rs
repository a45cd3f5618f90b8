//! The opponent that has chosen no word.
//!
//! The round holds a stand-in that fits the board, and swaps it before each move. The candidates
//! follow from the board alone, so a saved round needs nothing extra to resume. Any candidate may
//! end the round, so a word that is never shown is no candidate.

use std::ops::RangeInclusive;

use super::Dictionary;
use super::family::{families, is_miss};
use super::letters::{Letter, Letters};
use super::word::{LetterWeights, NOWHERE, Places, Word, scramble};
use crate::game::{Move, Round, Secret};

pub const LENGTHS: RangeInclusive<usize> = 4..=12;

/// A good player loses about half the time at these. `docs/solver.md` has the figures.
pub const DEFAULT_LENGTHS: RangeInclusive<usize> = 6..=7;

/// For each of these sizes that a family reaches, it may force one miss fewer than the worst.
const ROOM_TO_VARY: [usize; 2] = [10, 50];

/// A stand-in to start a round with, or `None` if the dictionary has no word of this length.
pub fn opening(dictionary: &Dictionary, length: usize, seed: u64) -> Option<Secret> {
    let words: Vec<_> = dictionary.showable_of_length(length).iter().collect();
    stand_in(&words, seed)
}

/// The stand-in to play `next` against. [`Round::with_secret`] always accepts it.
pub fn dodge(dictionary: &Dictionary, round: &Round, next: &Move, seed: u64) -> Secret {
    match HidingPlaces::in_round(dictionary, round, seed) {
        Some(mut candidates) => candidates.dodge(next),
        None => round.secret().clone(),
    }
}

/// What the answer to a guess does to the words that fit.
#[derive(Debug, PartialEq, Eq)]
pub struct Aftermath {
    /// If the guess misses, a word that it would have hit: a common one if possible.
    pub escaped: Option<String>,
    /// Never 0, since the stand-in fits even if the dictionary lacks it.
    pub words_left: usize,
}

/// What comes of playing `next` in a round that already holds the stand-in from [`dodge`].
pub fn aftermath(dictionary: &Dictionary, round: &Round, next: &Move, seed: u64) -> Aftermath {
    let Some(HidingPlaces { words, current, seed, .. }) =
        HidingPlaces::in_round(dictionary, round, seed)
    else {
        return Aftermath { escaped: None, words_left: 1 };
    };
    let language = dictionary.language();
    let answer_of = |word: &Word| match next {
        Move::Letter(key) => {
            Letter::new(*key, language).map_or(NOWHERE, |letter| word.places(letter))
        }
        Move::Word(keys) if word.is_typed_as(keys) => Places::MAX,
        _ => NOWHERE,
    };
    let answer = answer_of(&current);
    let (kept, dropped): (Vec<_>, Vec<_>) = words.iter().partition(|it| answer_of(it) == answer);
    let escaped = stand_in(&dropped, seed).filter(|_| answer == NOWHERE);
    Aftermath { escaped: escaped.map(|it| it.text().to_owned()), words_left: kept.len().max(1) }
}

/// The words that fit everything that a round has shown.
struct HidingPlaces<'a> {
    round: &'a Round,
    /// The stand-in.
    current: Word,
    words: Vec<&'a Word>,
    untried: Letters,
    seed: u64,
}

impl<'a> HidingPlaces<'a> {
    fn in_round(dictionary: &'a Dictionary, round: &'a Round, seed: u64) -> Option<Self> {
        let language = round.secret().language();
        if language != dictionary.language() {
            return None;
        }
        let current = Word::of_cells(round.secret().cells(), language)?;
        let mut words: Vec<_> = dictionary.showable_of_length(current.length).iter().collect();
        let mut untried = Letters::all(language);
        for played in round.moves() {
            match played {
                Move::Letter(key) => {
                    let letter = Letter::new(*key, language)?;
                    words.retain(|word| word.places(letter) == current.places(letter));
                    untried = untried.without(letter);
                }
                Move::Word(keys) => words.retain(|word| !word.is_typed_as(keys)),
                _ => {}
            }
        }
        // A caller may keep one seed for a whole round.
        let seed = scramble(seed).wrapping_add(round.turns().len() as u64);
        Some(Self { round, current, words, untried, seed })
    }

    fn dodge(&mut self, next: &Move) -> Secret {
        self.swap(next)
            .filter(|secret| self.round.with_secret(secret.clone()).is_some())
            .unwrap_or_else(|| self.round.secret().clone())
    }

    fn swap(&mut self, next: &Move) -> Option<Secret> {
        let Self { round, words, untried, seed, .. } = self;
        match next {
            Move::Letter(key) => {
                let letter = Letter::new(*key, round.secret().language())?;
                let untried = untried.without(letter);
                stand_in(evil_family(words, letter, untried, round.misses_left(), *seed)?, *seed)
            }
            Move::Word(keys) => {
                let others = words.iter().copied().filter(|word| !word.is_typed_as(keys));
                stand_in(&others.collect::<Vec<_>>(), *seed)
            }
            _ => stand_in(words, *seed),
        }
    }
}

/// One way to answer a letter.
struct Ruling<'s, 'w> {
    family: &'s [&'w Word],
    /// The misses that it leads to, or `None` if it completes the word.
    harm: Option<usize>,
}

impl Ruling<'_, '_> {
    /// Its share of the draw. Always giving the worst answer would let one line win every time.
    fn tickets(&self, worst: Option<usize>) -> u64 {
        let size = self.family.len();
        let allowance = ROOM_TO_VARY.iter().filter(|&&room| size >= room).count();
        let is_evil_enough = self.harm.map(|harm| harm + allowance) >= worst;
        if is_evil_enough { size as u64 } else { 0 }
    }
}

/// The words left by one of the answers to `letter` that cost a good player the most misses.
fn evil_family<'s, 'w>(
    words: &'s mut [&'w Word],
    letter: Letter,
    untried: Letters,
    misses_left: usize,
    seed: u64,
) -> Option<&'s [&'w Word]> {
    let mut answers = Vec::new();
    for family in families(words, letter) {
        let misses = usize::from(is_miss(family, letter));
        if misses >= misses_left {
            return Some(family);
        }
        let play_goes_on = family.iter().any(|word| word.has_any(untried));
        let harm = play_goes_on.then(|| misses + forced_misses(family, untried));
        answers.push(Ruling { family, harm });
    }
    let worst = answers.iter().map(|answer| answer.harm).max()?;
    let tickets = answers.iter().map(|answer| answer.tickets(worst)).sum();
    let drawn = scramble(seed).checked_rem(tickets)?;
    let mut counted = 0;
    answers.into_iter().find_map(|answer| {
        counted += answer.tickets(worst);
        (counted > drawn).then_some(answer.family)
    })
}

/// The most misses that dodging can force on a player who always tries the commonest letter.
fn forced_misses(words: &mut [&Word], untried: Letters) -> usize {
    if words.len() <= 1 {
        return 0;
    }
    let Some(letter) = LetterWeights::unweighted(words).commonest(untried) else { return 0 };
    let mut most = 0;
    for family in families(words, letter) {
        // A family of n words forces at most n misses, counting this one.
        if family.len() > most {
            let misses = usize::from(is_miss(family, letter));
            most = most.max(misses + forced_misses(family, untried.without(letter)));
        }
    }
    most
}

/// Any of `words`, but a common one if there is one. Their order makes no difference.
fn stand_in(words: &[&Word], seed: u64) -> Option<Secret> {
    let word = words.iter().min_by_key(|word| (word.shown, scramble(word.fingerprint ^ seed)))?;
    word.secret()
}
