//! No stored text, backup or link can cause a panic, and damage spoils only its own record.

use hangman::game::Language;
use hangman::records::backup::Backup;
use hangman::records::history::History;
use hangman::records::link::{Challenge, SharedList, seal};
use hangman::records::matches::{Duel, Teams};
use hangman::records::players::Roster;
use hangman::records::preferences::Preferences;
use hangman::records::progress::Progress;
use hangman::records::rounds::Slot;
use hangman::records::storage::{Shelf, Storage};
use hangman::records::{csv, dailies, stats};
use hangman::words::list;
use miniz_oxide::deflate::compress_to_vec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chance::{self, Random};
use super::{FROZEN_BACKUP, Memory, day, frozen_storage};

/// The edges of each type that a field is parsed into, with `usize` as wasm has it too.
const EXTREMES: &str = "|0|-1|65535|2147483647|-2147483648|4294967295|4294967296|\
                        18446744073709551615|3w5e11264sgsf|0001-01-01|9999-12-31|(|()";

/// Puts an extreme in one field, or awkward text in place of a few characters.
fn damaged(random: &mut Random, text: &str, separator: &str) -> String {
    if random.random_bool(0.5) {
        let mut fields: Vec<_> = text.split(separator).collect();
        let at = random.random_range(0..fields.len());
        fields[at] = EXTREMES.split('|').collect::<Vec<_>>().choose(random).unwrap();
        return fields.join(separator);
    }
    let mut characters: Vec<_> = text.chars().collect();
    let start = random.random_range(0..=characters.len());
    let end = characters.len().min(start + random.random_range(0..4));
    characters.splice(start..end, chance::awkward_text(random, 3).chars());
    characters.into_iter().collect()
}

/// Reads and works on everything that a screen does, and gives the history.
fn use_everything(storage: &Memory) -> History {
    let (history, roster) = (History::load(storage), Roster::load(storage));
    let (rounds, today) = (Vec::from_iter(&history.rounds), day("2026-03-04"));
    stats::ranking(&history.rounds, &roster);
    stats::wins_by_misses(&rounds);
    stats::win_rate_over_time(&rounds, 10);
    stats::rounds_per_day(&rounds, today - 90, today);
    stats::hit_rates(&rounds, Preferences::load(storage).language);
    csv::export(&history.rounds, &roster, "Guest");
    dailies::streak(storage, &roster.current_ids(storage), today);
    dailies::current(storage, "ada001", today + 1);
    let words = list::parse("Bär\nFuß", Language::German).unwrap().entries;
    for (name, _) in Shelf::OpenRound.load(storage) {
        let slot = Slot(name);
        slot.unfinished(storage).map(|record| record.round.misses_left());
        Progress::load(storage, &slot).retry_missed().count(&words);
    }
    for guessed in [true, false] {
        Duel::load(storage).unwrap_or_default().note(guessed);
        let mut teams = Teams::load(storage).unwrap_or_default();
        (0..4).for_each(|_| teams.note(if guessed { 100 } else { -40 }));
    }
    history
}

#[test]
fn damaged_and_newer_records_are_skipped_counted_kept_and_exported() {
    let storage = frozen_storage();
    let unreadable = [
        ("hangman.v1.list.bad", "No language"),
        ("hangman.v1.open.ada001.bad", ""),
        ("hangman.v1.player.bad", "Ada|yesterday"),
        ("hangman.v1.player.no good", "Ada|0"),
        ("hangman.v1.round.bad", "{}"),
        ("hangman.v1.round.unfinished", "ada001|0|2026-03-01|s||c|en|cat||C"),
        ("hangman.v2.round.new", "anything"),
    ];
    for (key, value) in unreadable.iter().chain(&[("blog.draft", "not ours")]) {
        storage.set(key, value);
    }
    let before = storage.entries();
    let history = use_everything(&storage);
    assert_eq!(history.rounds, History::load(&frozen_storage()).rounds);
    assert_eq!(history.unreadable, unreadable.map(|(key, _)| key));
    assert_eq!(storage.entries(), before);

    let (json, elsewhere) = (Backup::of(&storage).to_json(), Memory::new());
    assert!(!json.contains("blog.draft"));
    Backup::read(json.as_bytes()).unwrap().merge_into(&elsewhere);
    assert!(unreadable.iter().all(|&(key, value)| elsewhere.get(key).as_deref() == Some(value)));
}

#[test]
fn any_damage_to_a_stored_value_loses_at_most_that_record() {
    let (storage, mut random) = (frozen_storage(), chance::seeded(1));
    for (key, value) in storage.entries() {
        for _ in 0..60 {
            storage.set(&key, &damaged(&mut random, &value, "|"));
            let history = use_everything(&storage);
            let is_lost_round = Shelf::Round.name(&key).is_some() && !history.unreadable.is_empty();
            assert_eq!(history.rounds.len(), 15 - usize::from(is_lost_round));
            assert!(history.unreadable.iter().all(|it| *it == key));
        }
        storage.set(&key, &value);
    }
}

#[test]
fn a_damaged_backup_is_refused_or_accounts_for_every_round() {
    let (mut random, mut accepted) = (chance::seeded(2), 0);
    for _ in 0..3000 {
        let Ok(backup) = Backup::read(damaged(&mut random, FROZEN_BACKUP, "\"").as_bytes()) else {
            continue;
        };
        let storage = Memory::new();
        let merged = backup.merge_into(&storage);
        assert_eq!(use_everything(&storage).rounds.len(), merged.rounds_added);
        assert!(merged.rounds_added + merged.damaged >= merged.rounds_in_file);
        accepted += 1;
    }
    assert!(accepted > 300, "only {accepted} got as far as merging");
}

#[test]
fn a_forged_link_is_refused_or_can_be_passed_on() {
    let (mut random, mut accepted) = (chance::seeded(3), 0);
    for _ in 0..3000 {
        let line = damaged(&mut random, "classic|de|Bär|Mag Honig|Ada|130", "|");
        if let Ok(challenge) = Challenge::decode(&seal(line.as_bytes())) {
            assert_eq!(Challenge::decode(&challenge.encode()), Ok(challenge));
            accepted += 1;
        }
        let line = damaged(&mut random, "Pets|en|classic|gallows|cat|Purrs|dog|", "|");
        let mut packed = compress_to_vec(line.as_bytes(), 6);
        if random.random_bool(0.3) {
            let at = random.random_range(0..packed.len());
            packed[at] = random.random();
        }
        if let Ok(list) = SharedList::decode(&seal(&packed)) {
            assert_eq!(SharedList::decode(&list.encode().unwrap()), Ok(list));
            accepted += 1;
        }
    }
    assert!(accepted > 600, "only {accepted} were playable");
}
