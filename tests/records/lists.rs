//! Saved lists and progress through them.

use hangman::game::Language;
use hangman::records::lists::SavedList;
use hangman::records::progress::Progress;
use hangman::records::rounds::Slot;
use hangman::records::storage::{NoRoom, Storage};
use hangman::words::list::{self, Entry};

use super::{Memory, chance, frozen_storage};

fn saved(text: &str) -> SavedList {
    let (id, name) = ("pets".to_owned(), "Pets".to_owned());
    SavedList { id, name, language: Language::English, text: text.to_owned() }
}

fn entries(text: &str) -> Vec<Entry> {
    list::parse(text, Language::English).unwrap().entries
}

/// Plays to the end, losing on `hard`, with a reload after each word. Gives the words, sorted.
fn play_through(storage: &Memory, slot: &Slot, entries: &[Entry], hard: &str) -> Vec<String> {
    let (mut words, mut random) = (Vec::new(), chance::seeded(1));
    while let Some(entry) = Progress::load(storage, slot).next(entries, &mut random) {
        let (mut progress, word) = (Progress::load(storage, slot), entry.secret.text());
        assert_eq!(progress.count(entries).0, words.len());
        progress.note(word, word != hard);
        progress.save(storage, slot);
        words.push(word.to_owned());
    }
    words.sort_unstable();
    words
}

#[test]
fn a_list_is_kept_exactly_as_typed() {
    let (storage, mut random) = (Memory::new(), chance::seeded(2));
    for _ in 0..200 {
        let list = saved(&chance::awkward_text(&mut random, 60));
        list.save(&storage).unwrap();
        assert_eq!(SavedList::load(&storage, "pets"), Some(list));
    }
}

#[test]
fn an_edit_that_does_not_fit_keeps_the_old_list() {
    let storage = Memory::new();
    saved("cat").save(&storage).unwrap();
    storage.quota.set(storage.used());
    assert_eq!(saved("cat\ndog").save(&storage), Err(NoRoom));
    assert_eq!(SavedList::all(&storage), [saved("cat")]);
}

#[test]
fn adopting_a_list_neither_overwrites_nor_duplicates() {
    let storage = Memory::new();
    let adopt = |text| saved(text).adopt(&storage).unwrap();
    assert_eq!(["cat", "dog", "emu", "dog", "cat"].map(adopt), [true, true, true, false, false]);
    assert_eq!(SavedList::load(&storage, "pets"), Some(saved("cat")));
    assert_eq!(SavedList::all(&storage).len(), 3);
}

#[test]
fn deleting_a_list_takes_its_progress_and_unfinished_round_but_not_its_history() {
    let storage = frozen_storage();
    SavedList::delete(&storage, "woerter1");
    let mut expected = frozen_storage().keys();
    expected.retain(|key| !key.contains("woerter1"));
    assert_eq!(storage.keys(), expected);
}

#[test]
fn a_run_takes_each_word_once_and_a_retry_only_the_missed() {
    let (storage, slot) = (Memory::new(), Slot::of("ada", "list-pets"));
    let pets = entries("cat\ndog\nemu");
    assert_eq!(play_through(&storage, &slot, &pets, "emu"), ["cat", "dog", "emu"]);
    let progress = Progress::load(&storage, &slot);
    assert_eq!((progress.count(&pets), progress.missed(&pets)), ((3, 3), vec![&pets[2]]));

    progress.retry_missed().save(&storage, &slot);
    assert_eq!(play_through(&storage, &slot, &pets, ""), ["emu"]);
    assert!(Progress::load(&storage, &slot).missed(&pets).is_empty());

    Progress::forget(&storage, &slot);
    assert_eq!(Progress::load(&storage, &slot).count(&pets), (0, 3));
}

#[test]
fn progress_follows_a_list_that_is_edited() {
    let mut progress = Progress::default();
    progress.note("cat", true);
    progress.note("dog", false);
    let edited = entries("yak\ncat");
    assert_eq!(progress.count(&edited), (1, 2));
    assert_eq!(progress.next(&edited, &mut chance::seeded(3)), Some(&edited[0]));
    assert_eq!(progress.retry_missed().count(&edited), (0, 2));
}
