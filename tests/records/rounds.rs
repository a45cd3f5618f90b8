//! A round's stored form, the slots for unfinished ones, and the history.

use hangman::records::history::History;
use hangman::records::record::{LATEST_TIME, Mode, Record};
use hangman::records::rounds::{self, Slot};
use hangman::records::storage::{Shelf, Storage, erase_everything};
use rand::RngExt;

use super::{LOST, Memory, WON, chance, finish, frozen_storage, record};

fn slot() -> Slot {
    Slot::of("ada", "solo")
}

#[test]
fn any_record_survives_its_stored_form() {
    let mut random = chance::seeded(1);
    for index in 0..3000 {
        let original = Record {
            time: random.random_range(0..=LATEST_TIME),
            mode: Mode::ALL[index % Mode::ALL.len()],
            source: chance::awkward_text(&mut random, 10),
            clue: chance::awkward_text(&mut random, 20),
            round: chance::round(&mut random, index % 41),
            ..record("id", "ada", "")
        };
        assert_eq!(Record::decode("id", &original.encode()), Some(original));
    }
}

#[test]
fn a_slot_keeps_its_round_until_it_is_finished() {
    let storage = Memory::new();
    slot().keep(&storage, &record("one", "ada", "C"));
    slot().keep(&storage, &record("one", "ada", "CA"));
    assert_eq!(slot().unfinished(&storage), Some(record("one", "ada", "CA")));
    assert_eq!(Slot::of("ada", "evil").unfinished(&storage), None);
    assert_eq!(Slot::of("bob", "solo").unfinished(&storage), None);
    assert_eq!(History::load(&storage), History::default());

    slot().finish(&storage, &record("one", "ada", WON));
    assert_eq!(storage.keys(), ["hangman.v1.round.one"]);
}

#[test]
fn a_round_finished_in_two_tabs_counts_once_as_it_first_ended() {
    let storage = Memory::new();
    finish(&storage, &record("one", "ada", LOST));
    finish(&storage, &record("one", "ada", WON));
    assert_eq!(History::load(&storage).rounds, [record("one", "ada", LOST)]);
}

#[test]
fn finishing_leaves_another_tabs_round_in_the_slot() {
    let storage = Memory::new();
    slot().keep(&storage, &record("theirs", "ada", "C"));
    slot().finish(&storage, &record("ours", "ada", WON));
    assert_eq!(slot().unfinished(&storage), Some(record("theirs", "ada", "C")));
}

#[test]
fn a_crash_between_the_result_and_the_release_does_not_bring_the_round_back() {
    let storage = Memory::new();
    slot().keep(&storage, &record("one", "ada", "CA"));
    storage.set(&Shelf::Round.key("one"), &record("one", "ada", WON).encode());
    assert_eq!(slot().unfinished(&storage), None);
}

#[test]
fn a_tab_follows_another_that_has_played_further() {
    let storage = Memory::new();
    let ours = record("one", "ada", "C");
    for (theirs, is_followed) in [
        (record("one", "ada", ""), false),
        (record("one", "ada", "C"), false),
        (record("two", "ada", "CA"), false),
        (record("one", "ada", "CA"), true),
    ] {
        slot().keep(&storage, &theirs);
        assert_eq!(slot().later_state(&storage, &ours), is_followed.then_some(theirs));
    }
    finish(&storage, &record("one", "ada", WON));
    assert_eq!(slot().later_state(&storage, &ours), Some(record("one", "ada", WON)));
}

#[test]
fn play_goes_on_beside_a_damaged_slot() {
    let (storage, key) = (Memory::new(), Shelf::OpenRound.key(&slot().0));
    storage.set(&key, "damaged");
    slot().keep(&storage, &record("one", "ada", "C"));
    assert_eq!(slot().unfinished(&storage), Some(record("one", "ada", "C")));
    slot().finish(&storage, &record("one", "ada", WON));
    assert_eq!(Shelf::OpenRound.load(&storage), [("ada.solo".to_owned(), "damaged".to_owned())]);
}

#[test]
fn a_challenge_is_found_under_any_of_a_players_ids() {
    let storage = Memory::new();
    finish(&storage, &record(&rounds::once_id("phone", "c1"), "phone", WON));
    let ids = ["laptop".to_owned(), "phone".to_owned()];
    assert!(rounds::played_once(&storage, &ids, "c1").is_some());
    assert!(rounds::played_once(&storage, &ids, "c2").is_none());
    assert!(rounds::played_once(&storage, &ids[..1], "c1").is_none());
}

#[test]
fn history_read_in_overlapping_slices_equals_history_read_whole() {
    let storage = frozen_storage();
    storage.set("hangman.v1.round.bad", "");
    let mut history = History::default();
    for keys in storage.keys().windows(3).rev() {
        history.read(&storage, keys);
    }
    history.sort();
    assert_eq!(history, History::load(&storage));
    assert!(history.rounds.is_sorted_by_key(|record| record.time));
}

#[test]
fn erasing_takes_every_version_of_our_keys_and_no_others() {
    let storage = frozen_storage();
    let others = ["hangman", "hangman.v1", "hangman.vocabulary.en", "other.hangman.v1.round.x"];
    for key in others.iter().chain(&["hangman.v2.round.x"]) {
        storage.set(key, "value");
    }
    erase_everything(&storage);
    assert_eq!(storage.keys(), others);
}
