//! A round's stored form, and the history.

use hangman::records::deletion::erase_everything;
use hangman::records::history::History;
use hangman::records::record::Record;
use hangman::records::record::details::Detail;
use hangman::records::record::mode::Mode;
use hangman::records::storage::Storage;
use hangman::records::storage::dates::LATEST_TIME;
use rand::RngExt;

use super::{LOST, Memory, WON, chance, export, finish, frozen_storage, import, record};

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
        let detailed = original.clone().with(Detail::Pack, &chance::awkward_text(&mut random, 9));
        for record in [original, detailed.with(Detail::Turn, "1")] {
            assert_eq!(Record::decode("id", &record.encode()), Some(record));
        }
    }
}

#[test]
fn a_detail_from_a_later_version_is_kept_through_storage_and_a_backup() {
    let line = r"ada|0|2026-03-01|solo||classic|en|cat||CAT|lives=a\|b=c|pack=animals";
    let (storage, elsewhere) = (Memory::new(), Memory::new());
    finish(&storage, &Record::decode("one", line).unwrap());
    import(&export(&storage), &elsewhere);
    assert_eq!(elsewhere.get("hangman.v2.round.one").unwrap(), line);
}

#[test]
fn a_round_that_version_1_saved_is_not_saved_again() {
    let storage = frozen_storage();
    finish(&storage, &record("round00001", "ada001", LOST));
    assert_eq!(storage.entries(), frozen_storage().entries());
}

#[test]
fn a_round_finished_in_two_tabs_counts_once_as_it_first_ended() {
    let storage = Memory::new();
    finish(&storage, &record("one", "ada", LOST));
    finish(&storage, &record("one", "ada", WON));
    assert_eq!(History::load(&storage).rounds, [record("one", "ada", LOST)]);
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
    for key in others.iter().chain(&["hangman.v2.round.x", "hangman.v3.anything"]) {
        storage.set(key, "value");
    }
    erase_everything(&storage);
    assert_eq!(storage.keys(), others);
}
