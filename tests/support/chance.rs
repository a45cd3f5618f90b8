//! Seeded random text, secrets and play.

use hangman::game::{Guess, Language, Move, Outcome, Round, Rules, Secret};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Separators, escapes, marks, invisible characters and letters whose case is irregular.
const AWKWARD: &str = "aeZ019 -_'’|\\()?!=+,\"<\t\n\0éñßẞœÆİıŉǅΐςёйЖ中🐈Ĳןşأ\u{5b8}\u{64e}\u{640}\
                       \u{301}\u{308}\u{a0}\u{200b}\u{200d}\u{202e}\u{feff}\u{10ffff}";

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

fn one_of(random: &mut Random, characters: &str) -> char {
    *characters.chars().collect::<Vec<_>>().choose(random).unwrap()
}

pub fn awkward_text(random: &mut Random, longest: usize) -> String {
    (0..random.random_range(0..=longest)).map(|_| one_of(random, AWKWARD)).collect()
}

/// Mostly the language's letters in either case, with whatever else a secret may hold.
pub fn secret(random: &mut Random, language: Language) -> Secret {
    let letters = language.keys().to_owned() + &language.keys().to_lowercase();
    loop {
        let text: String = (0..random.random_range(1..=14))
            .map(|_| {
                let characters = if random.random_bool(0.8) { &letters } else { AWKWARD };
                one_of(random, characters)
            })
            .collect();
        if let Ok(secret) = Secret::new(&text, language) {
            return secret;
        }
    }
}

pub fn guess(random: &mut Random, secret: &Secret) -> Guess {
    let keys = secret.language().keys();
    match random.random_range(0..20) {
        0 => Guess::Word(secret.text().to_owned()),
        1 => Guess::Word(secret.keys().map(|_| one_of(random, keys)).collect()),
        2 => Guess::Word(keys.chars().take(3).collect()),
        3 => Guess::Word(awkward_text(random, 4)),
        4 => Guess::Letter(one_of(random, AWKWARD)),
        5..12 => Guess::Letter(one_of(random, secret.text())),
        _ => Guess::Letter(one_of(random, keys)),
    }
}

/// A round in any alphabet and under any rules, after at most `inputs` attempts at a move.
pub fn round(random: &mut Random, inputs: usize) -> Round {
    let language = *Language::ALL.choose(random).unwrap();
    let mut round = Round::new(secret(random, language), *Rules::ALL.choose(random).unwrap());
    for _ in 0..inputs {
        if round.outcome() != Outcome::Playing {
            break;
        }
        match random.random_range(0..100) {
            0 => round.play(Move::GiveUp),
            1..5 => round.play(Move::Clue),
            _ => round.guess(&guess(random, round.secret())).ok(),
        };
    }
    round
}
