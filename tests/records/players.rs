use std::rc::Rc;

use hangman::play::players::{join, rename};
use hangman::records::deletion::delete_player;
use hangman::records::history::History;
use hangman::records::players;
use hangman::records::players::names::{self, NameError};
use hangman::records::players::roster::Roster;
use hangman::records::statistics::Filter;
use hangman::records::storage::{Prefix, Storage};

use super::browser::{Browser, Tab};
use super::{Memory, WON, chance, finish, frozen_storage, record};

fn tab_on(storage: Memory) -> Rc<Tab> {
    Browser::holding(storage, 1).tab()
}

fn rounds_of(storage: &Memory, name: &str) -> usize {
    Filter::default().select(&History::load(storage).rounds, &Roster::load(storage), name).len()
}

#[test]
fn names_are_tidied_and_limited() {
    assert_eq!(names::checked("  Zoe\u{308} \t B ", "Guest"), Ok("Zoë B".into()));
    assert_eq!(names::checked("<b>x</b>", "Guest"), Ok("<b>x</b>".into()));
    assert_eq!(names::checked(&"ё".repeat(24), "Guest"), Ok("ё".repeat(24)));
    assert_eq!(names::checked(&"ё".repeat(25), "Guest"), Err(NameError::TooLong));
    assert_eq!(names::checked(" \u{200b}", "Guest"), Err(NameError::Empty));
}

#[test]
fn the_first_name_given_takes_over_the_guests_rounds() {
    let tab = tab_on(Memory::new());
    let storage = &tab.browser.storage;
    let guest = players::create(storage, "", &mut chance::seeded(1));
    players::switch_to(storage, &guest);
    finish(storage, &record("one", &guest, WON));
    rename(&*tab, "", r"A|d\a", "Guest").unwrap();
    assert_eq!(players::current_name(storage), r"A|d\a");
    assert_eq!((rounds_of(storage, r"A|d\a"), rounds_of(storage, "")), (1, 0));
}

#[test]
fn a_guest_whose_profile_is_missing_can_be_named() {
    let tab = tab_on(Memory::new());
    let storage = &tab.browser.storage;
    players::switch_to(storage, "lost");
    finish(storage, &record("one", "lost", WON));
    rename(&*tab, "", "Ada", "Guest").unwrap();
    assert_eq!((players::current_name(storage), rounds_of(storage, "Ada")), ("Ada".into(), 1));
}

#[test]
fn a_guest_whose_profile_is_damaged_can_be_named_and_the_damage_is_kept() {
    let tab = tab_on(Memory::new());
    let storage = &tab.browser.storage;
    players::switch_to(storage, "hurt");
    storage.set(&Prefix::Player.key("hurt"), "damaged");
    rename(&*tab, "", "Ada", "Guest").unwrap();
    assert_eq!(players::current_name(storage), "Ada");
    assert_eq!(storage.get(&Prefix::Player.key("hurt")).unwrap(), "damaged");
}

#[test]
fn profiles_with_one_name_in_any_case_are_one_player() {
    let tab = tab_on(frozen_storage());
    let (storage, mut random) = (&tab.browser.storage, chance::seeded(2));
    let third = players::create(storage, "ADA", &mut random);
    finish(storage, &record("extra", &third, WON));
    assert_eq!((Roster::load(storage).names().len(), rounds_of(storage, "ada")), (3, 10));
    rename(&*tab, "Ada", "Grace", "Guest").unwrap();
    assert_eq!((rounds_of(storage, "Grace"), rounds_of(storage, "Ada")), (10, 0));
}

#[test]
fn a_name_in_use_is_taken_only_by_joining_its_player() {
    let tab = tab_on(frozen_storage());
    let storage = &tab.browser.storage;
    assert_eq!(rename(&*tab, "Zoë", "ada", "Guest"), Err(NameError::Taken));
    assert_eq!(rename(&*tab, "", "Zoë", "Guest"), Err(NameError::Taken));
    assert_eq!(storage.entries(), frozen_storage().entries());
    assert_eq!(rename(&*tab, "Zoë", "ZOË", "Guest"), Ok(()));
    assert_eq!(join(&*tab, "", "zoë", "Guest"), Ok(()));
    assert_eq!(players::name_of(storage, "guest0"), "ZOË");
    assert_eq!(rounds_of(storage, "Zoë"), 5);
}

#[test]
fn a_name_plays_under_its_existing_id_or_a_new_one() {
    let (storage, mut random) = (frozen_storage(), chance::seeded(3));
    players::switch_to(&storage, "ada002");
    let roster = Roster::load(&storage);
    assert_eq!(roster.id_for(&storage, "ada", &mut random), "ada002");
    assert_eq!(roster.id_for(&storage, "Zoë", &mut random), "zoe001");
    let new = roster.id_for(&storage, "Bob", &mut random);
    assert_eq!(players::name_of(&storage, &new), "Bob");
    assert_eq!(players::current_ids(&storage)[..2], ["ada002", "ada001"]);
}

#[test]
fn deleting_a_player_takes_all_that_is_theirs_and_nothing_else() {
    let storage = frozen_storage();
    delete_player(&storage, "Ada");
    let mut expected = frozen_storage().entries();
    // A match and its next turn are the other player's too.
    let shared = [Prefix::Match.key("v1duel"), Prefix::Setting.key("next-turn")];
    expected
        .retain(|key, value| shared.contains(key) || !format!("{key} {value}").contains("ada00"));
    expected.insert(Prefix::Setting.key("player"), "guest0".into());
    expected.insert(Prefix::Bookmark.key("guest0"), "*".into());
    assert_eq!(storage.entries(), expected);
}

#[test]
fn deleting_the_guest_leaves_the_teams_round() {
    let storage = frozen_storage();
    delete_player(&storage, "");
    let mut expected = frozen_storage().entries();
    expected.retain(|key, value| !key.contains("guest0") && !value.contains("guest0"));
    assert_eq!(storage.entries(), expected);
}

#[test]
fn deleting_the_last_player_leaves_nobody() {
    let storage = Memory::new();
    players::switch_to(&storage, &players::create(&storage, "Ada", &mut chance::seeded(4)));
    delete_player(&storage, "Ada");
    assert_eq!(storage.keys(), [""; 0]);
}
