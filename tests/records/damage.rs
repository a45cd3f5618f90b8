//! No stored text, backup or link can cause a panic, and damage spoils only its own record.

use hangman::links::challenge::Challenge;
use hangman::links::envelope::seal;
use hangman::links::shared_list;
use hangman::play::modes::daily;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::{self, TeamsOnList, TeamsOnPacks};
use hangman::play::modes::two_player::{self, TwoPlayer, tally};
use hangman::play::word_list::{Again, ListMode, WordList};
use hangman::records::backup::merge::merge;
use hangman::records::backup::{Backup, csv};
use hangman::records::history::History;
use hangman::records::lists;
use hangman::records::players::roster::Roster;
use hangman::records::preferences::Preferences;
use hangman::records::storage::{Prefix, Storage};
use hangman::records::{dailies, statistics, unfinished};
use miniz_oxide::deflate::compress_to_vec;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::browser::Browser;
use super::chance::{self, Random};
use super::{
    FROZEN_BACKUP, FROZEN_V2_BACKUP, Memory, day, export, frozen_storage, frozen_v2_storage, import,
};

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
    statistics::ranking(&history.rounds, &roster);
    statistics::wins_by_misses(&rounds);
    statistics::win_rate_over_time(&rounds, 10);
    statistics::rounds_per_day(&rounds, day("2025-12-04"), today);
    Preferences::load(storage);
    hangman::records::duels::rivals::Bout::all(storage);
    csv::export(&history.rounds, &roster, "Guest");
    dailies::streak(storage, &hangman::records::players::current_ids(storage), today);
    for record in unfinished::all(storage) {
        record.round.misses_left();
    }
    play_every_match(storage.clone());
    history
}

/// Takes each score and tally further, since they are sums that start from stored numbers.
fn play_every_match(storage: Memory) {
    let browser = Browser::holding(storage, 1);
    let (tab, storage) = (browser.tab(), &browser.storage);
    browser.set_date(day("2026-03-05"));
    daily::current_word(&*tab);
    two_player::next_pairing(storage, "Friend");
    let mut screens = vec![tab.open(Solo), tab.open(TwoPlayer), tab.open(TeamsOnPacks)];
    for list in lists::all(storage).iter().filter_map(|it| WordList::saved(storage, &it.id)) {
        ListGame(list.clone()).play_again(&*tab, Again::Missed);
        screens.extend([tab.open(ListGame(list.clone())), tab.open(TeamsOnList(list))]);
    }
    for screen in &mut screens {
        screen.guess("zqejxkvbyw");
        if let Some(record) = &screen.state().record {
            tally::of_round(storage, record);
            teams::scoreboard(storage, &teams::match_of(storage, record));
        }
    }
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
        ("hangman.v2.list-options.bad", "classic"),
        ("hangman.v2.match.bad", "{}"),
        ("hangman.v2.open.finished", "ada001|0|2026-03-01|solo||classic|en|cat||CAT"),
        ("hangman.v2.round.new-mode", "ada001|0|2026-03-01|relay||classic|en|cat||CAT"),
        ("hangman.v3.round.new", "anything"),
    ];
    for (key, value) in unreadable.iter().chain(&[("blog.draft", "not ours")]) {
        storage.set(key, value);
    }
    let before = storage.entries();
    let history = use_everything(&storage);
    assert_eq!(history.rounds, History::load(&frozen_storage()).rounds);
    assert_eq!(history.unreadable, unreadable.map(|(key, _)| key));
    assert_eq!(storage.entries(), before);

    let (json, elsewhere) = (export(&storage), Memory::new());
    assert!(!json.contains("blog.draft"));
    import(&json, &elsewhere);
    assert!(unreadable.iter().all(|&(key, value)| elsewhere.get(key).as_deref() == Some(value)));
}

#[test]
fn any_damage_to_a_value_from_version_1_loses_at_most_that_record() {
    damage_each_value(&frozen_storage(), 60, "hangman.v1.round.", 15);
}

#[test]
fn any_damage_to_a_value_from_version_2_loses_at_most_that_record() {
    damage_each_value(&frozen_v2_storage(), 15, "hangman.v2.round.", 17);
}

fn damage_each_value(storage: &Memory, times: usize, finished: &str, rounds: usize) {
    let mut random = chance::seeded(1);
    for (key, value) in storage.entries() {
        let separator = if Prefix::Match.name(&key).is_some() { "," } else { "|" };
        for _ in 0..times {
            storage.set(&key, &damaged(&mut random, &value, separator));
            let history = use_everything(storage);
            let is_lost_round = key.starts_with(finished) && !history.unreadable.is_empty();
            assert_eq!(history.rounds.len(), rounds - usize::from(is_lost_round));
            assert!(history.unreadable.iter().all(|it| *it == key));
        }
        storage.set(&key, &value);
    }
}

#[test]
fn a_damaged_backup_is_refused_or_accounts_for_every_round() {
    for (json, times) in [(FROZEN_BACKUP, 3000), (FROZEN_V2_BACKUP, 500)] {
        let (mut random, mut accepted) = (chance::seeded(2), 0);
        for _ in 0..times {
            let Ok(backup) = Backup::read(&damaged(&mut random, json, "\"")) else { continue };
            let storage = Memory::new();
            let merged = merge(backup, &storage);
            assert_eq!(use_everything(&storage).rounds.len(), merged.rounds_added);
            assert!(merged.rounds_added + merged.damaged >= merged.rounds_in_file);
            accepted += 1;
        }
        assert!(accepted > times / 10, "only {accepted} got as far as merging");
    }
}

#[test]
fn a_forged_link_is_refused_or_can_be_passed_on() {
    let (mut random, mut accepted) = (chance::seeded(3), 0);
    for _ in 0..3000 {
        let line = damaged(&mut random, "classic|de|Bär|Mag Honig|Ada|130", "|");
        if let Ok(challenge) = Challenge::decode(&seal(1, line.as_bytes())) {
            assert_eq!(Challenge::decode(&challenge.encode()), Ok(challenge));
            accepted += 1;
        }
        let line = damaged(&mut random, "Pets|en|classic|gallows|cat|Purrs|dog|", "|");
        let mut packed = compress_to_vec(line.as_bytes(), 6);
        if random.random_bool(0.3) {
            let at = random.random_range(0..packed.len());
            packed[at] = random.random();
        }
        if let Ok(list) = shared_list::decode(&seal(1, &packed)) {
            assert_eq!(shared_list::decode(&shared_list::encode(&list).unwrap()), Ok(list));
            accepted += 1;
        }
    }
    assert!(accepted > 600, "only {accepted} were playable");
}
