//! What holds for every round, in every alphabet.

use hangman::game::{Effect, Guess, Language, Move, Outcome, Round, Rules, Secret};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{chance, word};

fn rounds(seed: u64) -> impl Iterator<Item = Round> {
    let mut random = chance::seeded(seed);
    (0..3000).map(move |index| chance::round(&mut random, index % 40))
}

fn assert_can_be_won(secret: &Secret, random: &mut chance::Random) {
    let mut keys = secret.distinct_keys();
    keys.shuffle(random);
    for &rules in Rules::ALL {
        let mut by_keys = Round::new(secret.clone(), rules);
        let mut by_word = by_keys.clone();
        for &key in &keys {
            assert!(secret.language().keys().contains(key), "{secret:?}");
            assert_eq!(by_keys.guess_letter(key), Ok(Effect::Found), "{secret:?}");
        }
        assert_eq!(by_word.guess(&word(secret.text())), Ok(Effect::Found), "{secret:?}");
        for round in [by_keys, by_word] {
            assert_eq!(round.outcome(), Outcome::Won, "{secret:?}");
            assert_eq!(round.score(), 100 + 10 * keys.len() as i32);
        }
    }
}

#[test]
fn a_replayed_round_equals_the_live_one() {
    for live in rounds(1) {
        let replayed = Round::replay(live.secret().clone(), live.rules(), live.moves().cloned());
        assert_eq!(replayed, Some(live));
    }
}

#[test]
fn a_repeat_never_changes_anything() {
    for round in rounds(2) {
        let mut repeated = round.clone();
        let is_turkish = round.secret().language() == Language::Turkish;
        let small =
            |keys: &str| keys.replace('I', if is_turkish { "ı" } else { "i" }).to_lowercase();
        for played in round.moves() {
            let guess = match played {
                Move::Letter(key) => Guess::Letter(small(&key.to_string()).chars().next().unwrap()),
                Move::Word(keys) => word(&small(keys)),
                _ => continue,
            };
            assert!(repeated.guess(&guess).is_err(), "{round:?}");
        }
        assert_eq!(repeated, round);
    }
}

#[test]
fn any_input_makes_one_move_or_changes_nothing() {
    let mut random = chance::seeded(3);
    for before in rounds(4) {
        let any_character = Guess::Letter(random.random());
        let any_text = word(&chance::awkward_text(&mut random, 100));
        for guess in [any_character, any_text, chance::guess(&mut random, before.secret())] {
            let mut after = before.clone();
            match after.guess(&guess) {
                Ok(_) => assert_eq!(after.turns().len(), before.turns().len() + 1),
                Err(_) => assert_eq!(after, before),
            }
        }
    }
}

#[test]
fn the_board_and_the_misses_agree_with_the_outcome() {
    for round in rounds(5) {
        assert_eq!(round.pattern().contains('_'), round.outcome() == Outcome::Playing, "{round:?}");
        assert_eq!(round.misses_left() == 0, round.outcome() == Outcome::Lost, "{round:?}");
    }
}

#[test]
fn every_accepted_secret_can_be_won() {
    let mut random = chance::seeded(6);
    for &language in Language::ALL {
        for _ in 0..500 {
            assert_can_be_won(&chance::secret(&mut random, language), &mut random);
        }
    }
}

#[test]
fn no_single_character_makes_a_secret_unwinnable() {
    let mut random = chance::seeded(7);
    for &language in Language::ALL {
        let key = language.keys().chars().next().unwrap();
        for character in '\0'..='\u{2200}' {
            if let Ok(secret) = Secret::new(&format!("{key}{character}"), language) {
                assert_can_be_won(&secret, &mut random);
            }
        }
    }
}

/// Saved rounds and links hold only the text.
#[test]
fn a_secret_is_rebuilt_from_its_text() {
    for round in rounds(8) {
        let secret = round.secret();
        assert_eq!(Secret::new(secret.text(), secret.language()).as_ref(), Ok(secret));
    }
}
