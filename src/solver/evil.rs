//! The opponent that has chosen no word.
//!
//! The round holds a stand-in that fits the board, and swaps it before each move. The candidates
//! follow from the board alone, so a saved round needs nothing extra to resume.

use std::ops::RangeInclusive;

use super::Dictionary;
use super::family::{families, is_miss};
use super::letters::{Letter, Letters};
use super::word::{Tally, Word, scramble};
use crate::game::{Language, Move, Round, Secret};

pub const LENGTHS: RangeInclusive<usize> = 4..=12;

/// Shorter words are all but unbeatable.
pub const DEFAULT_MIN_LENGTH: usize = 8;

/// A stand-in to start a round with, or `None` if the dictionary has no word of this length.
pub fn opening(dictionary: &Dictionary, length: usize, seed: u64) -> Option<Secret> {
    let words: Vec<_> = dictionary.of_length(length).iter().collect();
    stand_in(&words, seed)
}

/// The stand-in to play `next` against. [`Round::with_secret`] always accepts it.
pub fn dodge(dictionary: &Dictionary, round: &Round, next: &Move, seed: u64) -> Secret {
    // A caller may keep one seed for a whole round.
    let seed = scramble(seed).wrapping_add(round.turns().len() as u64);
    swap(dictionary, round, next, seed)
        .filter(|secret| round.with_secret(secret.clone()).is_some())
        .unwrap_or_else(|| round.secret().clone())
}

fn swap(dictionary: &Dictionary, round: &Round, next: &Move, seed: u64) -> Option<Secret> {
    if round.secret().language() != Language::English {
        return None;
    }
    let current = Word::new(&round.secret().keys().collect::<String>(), false)?;
    let mut words: Vec<_> = dictionary.of_length(current.spelling.len()).iter().collect();
    let mut untried = Letters::ALL;
    for played in round.moves() {
        if let Move::Letter(key) = played {
            let letter = Letter::new(*key)?;
            words.retain(|word| word.places(letter) == current.places(letter));
            untried = untried.without(letter);
        }
    }
    for played in round.moves().chain([next]) {
        if let Move::Word(keys) = played {
            words.retain(|word| *word.spelling != **keys);
        }
    }
    match next {
        Move::Letter(key) => {
            let letter = Letter::new(*key)?;
            let untried = untried.without(letter);
            stand_in(evil_family(&mut words, letter, untried, round.misses_left(), seed)?, seed)
        }
        _ => stand_in(&words, seed),
    }
}

/// One of the answers to `letter` that cost a good player the most misses.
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
        // An answer that completes the word is the last resort.
        if family.iter().any(|word| word.has_any(untried)) || misses > 0 {
            answers.push((1 + misses + forced_misses(family, untried), &*family));
        } else {
            answers.push((0, &*family));
        }
    }
    let worst = answers.iter().map(|&(harm, _)| harm).max()?;
    answers.retain(|&(harm, _)| harm == worst);
    let total = answers.iter().map(|(_, family)| family.len() as u64).sum();
    let mut draw = scramble(seed).checked_rem(total)?;
    answers.into_iter().map(|(_, family)| family).find(|family| {
        let found = draw < family.len() as u64;
        draw = draw.wrapping_sub(family.len() as u64);
        found
    })
}

/// The most misses that dodging can force on a player who always tries the commonest letter.
fn forced_misses(words: &mut [&Word], untried: Letters) -> usize {
    if words.len() <= 1 {
        return 0;
    }
    let Some(letter) = Tally::new(words).commonest(untried) else { return 0 };
    let mut most = 0;
    for family in families(words, letter) {
        if family.len() > most {
            let misses = usize::from(is_miss(family, letter));
            most = most.max(misses + forced_misses(family, untried.without(letter)));
        }
    }
    most
}

/// Any of `words`, but a common one if there is one. Their order makes no difference.
fn stand_in(words: &[&Word], seed: u64) -> Option<Secret> {
    let word =
        words.iter().min_by_key(|word| (!word.is_common, scramble(word.fingerprint ^ seed)))?;
    Secret::new(&word.spelling.to_ascii_lowercase(), Language::English).ok()
}
