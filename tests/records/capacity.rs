use hangman::game::{Language, Outcome, Round, Rules};
use hangman::records::backup::{Backup, MAX_BYTES};
use hangman::records::record::Record;
use hangman::records::record::details::Detail;
use hangman::records::storage::{Prefix, Storage, ids};
use hangman::words::packs::Pack;
use hangman::words::shipped;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Memory, chance, import, record, served};

/// Common letters first, as people play.
const GUESSES: &str = "EAORITNSLCUDPMHGBFYWKVXZJQ";

/// Saves rounds on the English themes for everyone, and gives how many fitted.
pub fn fill_with_rounds(storage: &Memory, most: usize) -> usize {
    let mut random = chance::seeded(1);
    let mut words = Vec::new();
    for pack in Pack::chosen(Language::English, "") {
        let entries = shipped::entries(&served::read(&pack.url()).unwrap(), Language::English);
        let seen: Vec<_> = entries.iter().map(|entry| entry.secret.text()).collect();
        storage.set(&Prefix::Seen.key(&pack.name()), &seen.join("\n"));
        words.extend(entries.into_iter().map(|entry| (pack.id, entry)));
    }

    let player = ids::random(ids::PLAYER_LENGTH, &mut random);
    let mut saved = 0;
    while saved < most {
        let (pack, entry) = words.choose(&mut random).unwrap();
        let mut round = Round::new(entry.secret.clone(), Rules::Classic);
        for letter in GUESSES.chars() {
            if entry.secret.keys().any(|key| key == letter) || random.random_bool(0.5) {
                round.guess_letter(letter).ok();
            }
        }
        assert_ne!(round.outcome(), Outcome::Playing);
        let id = ids::random(ids::ROUND_LENGTH, &mut random);
        let (source, clue) = (String::new(), entry.clue.clone());
        let record =
            Record { source, clue, round, ..record(&id, &player, "") }.with(Detail::Pack, pack);
        if storage.try_set(&Prefix::Round.key(&id), &record.encode()).is_err() {
            break;
        }
        saved += 1;
    }
    saved
}

#[test]
fn thirty_thousand_rounds_fit_and_a_full_store_can_be_backed_up() {
    let storage = Memory::new();
    let saved = fill_with_rounds(&storage, usize::MAX);
    let backup = Backup::of(&storage).to_json();
    println!("{saved} rounds fit, and their backup is {} bytes", backup.len());
    assert!(saved >= 30_000 && backup.len() <= MAX_BYTES);
    let merged = import(&backup, &Memory::new());
    assert_eq!(merged.rounds_added, saved);
}
