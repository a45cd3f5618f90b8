//! Saved lists. `play/list.rs` goes through them.

use hangman::game::{Language, Rules};
use hangman::lists::import::{self, Choices, Columns};
use hangman::lists::options::{Accents, Activity, ListOptions};
use hangman::records::deletion::delete_list;
use hangman::records::history::History;
use hangman::records::lists::kept_reading::KeptReading;
use hangman::records::lists::{Adoption, SavedList};
use hangman::records::storage::{NoRoom, Prefix, Storage};
use hangman::scene::Scene;

use super::{Memory, chance, export, frozen_storage, import};

fn saved(text: &str) -> SavedList {
    let (id, name) = ("pets".to_owned(), "Pets".to_owned());
    SavedList {
        id,
        name,
        language: Language::English,
        text: text.to_owned(),
        options: None,
        reading: KeptReading::default(),
    }
}

/// As if the reader of the day had made the entries of `read_as` out of `text`.
fn read_once(text: &str, read_as: &str) -> SavedList {
    let entries = import::parse(read_as, Language::English).unwrap().entries;
    let choices = Choices::of_columns(Columns::EveryCell);
    SavedList { reading: KeptReading::new(text, choices, &entries), ..saved(text) }
}

fn words(storage: &Memory) -> Vec<String> {
    let entries = SavedList::load(storage, "pets").unwrap().entries();
    entries.iter().map(|it| format!("{}={}", it.secret.text(), it.clue)).collect()
}

#[test]
fn a_list_keeps_its_entries_and_choices_through_a_backup_whatever_its_text_now_reads_as() {
    let (storage, restored) = (Memory::new(), Memory::new());
    let list = read_once("cat dog", "\"#tag\"\tA | b\nemu");
    list.save(&storage).unwrap();
    import(&export(&storage), &restored);
    assert_eq!(SavedList::all(&restored), [list]);
    assert_eq!(words(&restored), ["#tag=A | b", "emu="]);
    delete_list(&restored, "pets");
    assert_eq!(restored.keys(), [""; 0]);
}

#[test]
fn text_that_is_already_its_entries_is_not_stored_twice() {
    let (storage, text) = (Memory::new(), "cat\tPurrs\ndog\n");
    read_once(text, text).save(&storage).unwrap();
    assert!(!storage.get(&Prefix::ListReading.key("pets")).unwrap().contains("Purrs"));
    assert_eq!(words(&storage), ["cat=Purrs", "dog="]);
}

#[test]
fn an_edit_that_does_not_fit_keeps_the_old_entries() {
    let storage = Memory::new();
    read_once("cat", "emu").save(&storage).unwrap();
    storage.quota.set(storage.used() + 20);
    assert_eq!(read_once(&"dog ".repeat(20), "dog").save(&storage), Err(NoRoom));
    assert_eq!(words(&storage), ["emu="]);
}

#[test]
fn the_text_is_read_again_if_an_older_version_changed_it_or_the_reading_is_damaged() {
    let storage = Memory::new();
    read_once("cat", "emu").save(&storage).unwrap();
    storage.set(&Prefix::List.key("pets"), "Pets|en|dog: Barks");
    assert_eq!(words(&storage), ["dog=Barks"]);
    storage.set(&Prefix::ListReading.key("pets"), "{\"of\":");
    assert_eq!(words(&storage), ["dog=Barks"]);
    assert_eq!(History::load(&storage).unreadable, [Prefix::ListReading.key("pets")]);
}

#[test]
fn a_list_from_before_readings_keeps_the_entries_that_are_now_only_asked_about() {
    for (text, expected) in [
        ("cat\tgato\ndog\tperro", &["cat=gato", "dog=perro"][..]),
        ("1. cat\n2. dog\nowl", &["cat=", "dog=", "owl="]),
        ("Abba\nLevel 42\nFree (UK)", &["Abba=", "Level 42=", "Free (UK)="]),
        ("<svg>\n<b>", &["<svg>=", "<b>="]),
    ] {
        let storage = Memory::new();
        saved(text).save(&storage).unwrap();
        assert_eq!(words(&storage), expected);
    }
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
    let adopt = |text| Adoption::new(&storage).adopt(saved(text)).unwrap();
    assert_eq!(["cat", "dog", "emu", "dog", "cat"].map(adopt), [true, true, true, false, false]);
    assert_eq!(SavedList::load(&storage, "pets"), Some(saved("cat")));
    assert_eq!(SavedList::all(&storage).len(), 3);
}

#[test]
fn a_list_with_options_and_its_version_1_form_without_them_are_one_list() {
    let options = Some(ListOptions {
        rules: Rules::TenTries,
        scene: Scene::Balloons,
        activity: Activity::Spelling,
        shows_clues: true,
        accents: Accents::Count,
    });
    let whole = SavedList { options, ..saved("cat") };
    for [first, second] in [[saved("cat"), whole.clone()], [whole.clone(), saved("cat")]] {
        let storage = Memory::new();
        first.save(&storage).unwrap();
        assert_eq!(Adoption::new(&storage).adopt(second), Ok(false));
        assert_eq!(SavedList::all(&storage), std::slice::from_ref(&whole));
    }
}

#[test]
fn deleting_a_list_takes_its_progress_and_unfinished_round_but_not_its_history() {
    let storage = frozen_storage();
    delete_list(&storage, "woerter1");
    let mut expected = frozen_storage().entries();
    expected.retain(|key, value| !key.contains("woerter1") && !value.contains("list=woerter1"));
    assert_eq!(storage.entries(), expected);
}
