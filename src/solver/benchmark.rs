//! Playing every word of a dictionary or a pack, to measure a way of choosing letters.

use std::collections::HashMap;

use super::Dictionary;
use super::choice::best_letter;
use super::family::{families, is_miss};
use super::letters::{Letter, Letters};
use super::replay::Replay;
use super::vocabulary::Vocabulary;
use super::word::{LetterWeights, Word};
use crate::game::{Round, Rules, Secret};

pub use super::choice::EXACT_UP_TO;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The solver that reviews rounds.
    Solver,
    /// Always guesses the letter found in most candidates.
    Baseline,
}

impl Player {
    /// How many of the words of one length it finds before making `misses_allowed` misses.
    pub fn wins(self, dictionary: &Dictionary, length: usize, misses_allowed: usize) -> usize {
        let mut words: Vec<_> = dictionary.of_length(length).iter().collect();
        self.wins_among(&mut words, Letters::all(dictionary.language()), misses_allowed)
    }

    /// Words that have had the same answers get the same next guess, so each choice is made once.
    fn wins_among(self, words: &mut [&Word], untried: Letters, misses_left: usize) -> usize {
        if misses_left == 0 {
            return 0;
        }
        let Some(letter) = self.choose(words, untried, misses_left) else {
            return words.len();
        };
        let play_on = |family: &mut [&Word]| {
            let misses_left = misses_left - usize::from(is_miss(family, letter));
            self.wins_among(family, untried.without(letter), misses_left)
        };
        families(words, letter).map(play_on).sum()
    }

    fn choose(self, words: &mut [&Word], untried: Letters, misses_left: usize) -> Option<Letter> {
        match self {
            Self::Solver => best_letter(words, untried, misses_left),
            Self::Baseline => LetterWeights::new(words).commonest(untried),
        }
    }
}

/// The rounds behind par, as the solver plays each secret under the Classic rules.
pub fn par_rounds(dictionary: &Dictionary, secrets: &[Secret]) -> Vec<Round> {
    // Secrets that have had the same answers get the same next guess, so each choice is made once.
    let mut choices = HashMap::new();
    let play = |secret: &Secret| {
        let vocabulary = Vocabulary::new(dictionary, secret);
        let added: Vec<_> = vocabulary.added.iter().map(|word| word.fingerprint).collect();
        let start = Replay::new(&vocabulary, &Round::new(secret.clone(), Rules::Classic));
        start.play_out(|replay| {
            let moves: Vec<_> = replay.round.moves().cloned().collect();
            let seen = (replay.round.pattern(), format!("{moves:?}"), added.clone());
            *choices.entry(seen).or_insert_with(|| replay.best_letter())
        })
    };
    secrets.iter().map(play).collect()
}

pub fn word_count(dictionary: &Dictionary, length: usize) -> usize {
    dictionary.of_length(length).len()
}
