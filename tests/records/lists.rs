//! Saved lists. `play/list.rs` goes through them.

use hangman::game::{Language, Rules};
use hangman::records::deletion::delete_list;
use hangman::records::list_options::{Activity, ListOptions};
use hangman::records::lists::{Adoption, SavedList};
use hangman::records::storage::{NoRoom, Storage};
use hangman::scene::Scene;

use super::{Memory, chance, frozen_storage};

fn saved(text: &str) -> SavedList {
    let (id, name) = ("pets".to_owned(), "Pets".to_owned());
    SavedList { id, name, language: Language::English, text: text.to_owned(), options: None }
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
        accents_matter: true,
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
    let mut expected = frozen_storage().keys();
    expected.retain(|key| !key.contains("woerter1"));
    assert_eq!(storage.keys(), expected);
}
