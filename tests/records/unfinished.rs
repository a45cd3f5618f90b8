//! Rounds in play, as they are stored.

use hangman::records::history::History;
use hangman::records::record::Record;
use hangman::records::record::mode::Mode;
use hangman::records::storage::{Prefix, Storage};
use hangman::records::unfinished;

use super::{Memory, WON, finish, record};

fn solo_ids(storage: &Memory, player: &str) -> Vec<String> {
    unfinished::solo(storage, player).into_iter().map(|record| record.id).collect()
}

#[test]
fn a_round_is_kept_as_it_stands_until_it_is_removed() {
    let storage = Memory::new();
    unfinished::save(&storage, &record("one", "ada", "C"));
    unfinished::save(&storage, &record("one", "ada", "CA"));
    assert_eq!(unfinished::all(&storage), [record("one", "ada", "CA")]);
    assert_eq!(unfinished::solo(&storage, "ada"), [record("one", "ada", "CA")]);
    assert_eq!(unfinished::solo(&storage, "bob"), []);
    assert_eq!(History::load(&storage), History::default());

    unfinished::remove(&storage, &record("one", "ada", WON));
    assert_eq!(
        (unfinished::solo(&storage, "ada"), Prefix::Unfinished.load(&storage)),
        (vec![], vec![])
    );
}

#[test]
fn a_round_of_another_mode_is_not_a_solo_round() {
    let storage = Memory::new();
    unfinished::save(&storage, &Record { mode: Mode::Evil, ..record("one", "ada", "C") });
    assert_eq!((unfinished::all(&storage).len(), unfinished::solo(&storage, "ada").len()), (1, 0));
}

#[test]
fn one_tabs_round_neither_replaces_nor_removes_anothers() {
    let storage = Memory::new();
    unfinished::save(&storage, &record("theirs", "ada", "C"));
    unfinished::save(&storage, &record("ours", "ada", "A"));
    assert_eq!(solo_ids(&storage, "ada"), ["ours", "theirs"]);
    unfinished::remove(&storage, &record("ours", "ada", WON));
    assert_eq!(unfinished::solo(&storage, "ada"), [record("theirs", "ada", "C")]);
}

#[test]
fn a_crash_between_the_result_and_the_removal_does_not_bring_the_round_back() {
    let storage = Memory::new();
    unfinished::save(&storage, &record("one", "ada", "CA"));
    finish(&storage, &record("one", "ada", WON));
    assert_eq!((unfinished::all(&storage), unfinished::solo(&storage, "ada")), (vec![], vec![]));
}

#[test]
fn play_goes_on_beside_a_damaged_value() {
    let storage = Memory::new();
    storage.set(&Prefix::Unfinished.key("one"), "damaged");
    let ours = record("one", "ada", "C");
    unfinished::save(&storage, &ours);
    assert_eq!(unfinished::stored(&storage, &ours), Some(ours.clone()));
    assert_eq!(unfinished::all(&storage), std::slice::from_ref(&ours));
    assert_eq!(unfinished::solo(&storage, "ada"), std::slice::from_ref(&ours));
    unfinished::remove(&storage, &ours);
    assert_eq!(Prefix::Unfinished.load(&storage), [("one".to_owned(), "damaged".to_owned())]);
}
