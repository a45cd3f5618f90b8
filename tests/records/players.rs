use hangman::records::history::History;
use hangman::records::players::{self, NameError, Roster};
use hangman::records::stats::Filter;
use hangman::records::storage::{Shelf, Storage};

use super::{Memory, WON, chance, finish, frozen_storage, record};

fn rename(storage: &Memory, old: &str, new: &str) -> Result<(), NameError> {
    Roster::load(storage).rename(storage, old, new, 1_800_000_000_000)
}

fn rounds_of(storage: &Memory, name: &str) -> usize {
    Filter::default().select(&History::load(storage).rounds, &Roster::load(storage), name).len()
}

#[test]
fn names_are_tidied_and_limited() {
    assert_eq!(players::checked_name("  Zoe\u{308} \t B "), Ok("Zoë B".into()));
    assert_eq!(players::checked_name("<b>x</b>"), Ok("<b>x</b>".into()));
    assert_eq!(players::checked_name(&"ё".repeat(24)), Ok("ё".repeat(24)));
    assert_eq!(players::checked_name(&"ё".repeat(25)), Err(NameError::TooLong));
    assert_eq!(players::checked_name(" \u{200b}"), Err(NameError::Empty));
}

#[test]
fn the_first_name_given_takes_over_the_guests_rounds() {
    let storage = Memory::new();
    let guest = players::create(&storage, "", &mut chance::seeded(1));
    players::switch_to(&storage, &guest);
    finish(&storage, &record("one", &guest, WON));
    rename(&storage, "", r"A|d\a").unwrap();
    assert_eq!(players::current_name(&storage), r"A|d\a");
    assert_eq!((rounds_of(&storage, r"A|d\a"), rounds_of(&storage, "")), (1, 0));
}

#[test]
fn a_guest_whose_profile_is_missing_can_be_named() {
    let storage = Memory::new();
    players::switch_to(&storage, "lost");
    finish(&storage, &record("one", "lost", WON));
    rename(&storage, "", "Ada").unwrap();
    assert_eq!((players::current_name(&storage), rounds_of(&storage, "Ada")), ("Ada".into(), 1));
}

#[test]
fn a_guest_whose_profile_is_damaged_can_be_named_and_the_damage_is_kept() {
    let storage = Memory::new();
    players::switch_to(&storage, "hurt");
    storage.set(&Shelf::Player.key("hurt"), "damaged");
    rename(&storage, "", "Ada").unwrap();
    assert_eq!(players::current_name(&storage), "Ada");
    assert_eq!(storage.get(&Shelf::Player.key("hurt")).unwrap(), "damaged");
}

#[test]
fn profiles_with_one_name_in_any_case_are_one_player() {
    let (storage, mut random) = (frozen_storage(), chance::seeded(2));
    let third = players::create(&storage, "ADA", &mut random);
    finish(&storage, &record("extra", &third, WON));
    assert_eq!((Roster::load(&storage).names().len(), rounds_of(&storage, "ada")), (3, 10));
    rename(&storage, "Ada", "Grace").unwrap();
    assert_eq!((rounds_of(&storage, "Grace"), rounds_of(&storage, "Ada")), (10, 0));
}

#[test]
fn only_the_guest_may_take_a_name_in_use() {
    let storage = frozen_storage();
    assert_eq!(rename(&storage, "Zoë", "ada"), Err(NameError::Taken));
    assert_eq!(storage.entries(), frozen_storage().entries());
    assert_eq!(rename(&storage, "Zoë", "ZOË"), Ok(()));
    assert_eq!(rename(&storage, "", "Zoë"), Ok(()));
    assert_eq!(rounds_of(&storage, "Zoë"), 5);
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
    assert_eq!(roster.current_ids(&storage)[..2], ["ada002", "ada001"]);
}

#[test]
fn deleting_a_player_takes_all_that_is_theirs_and_nothing_else() {
    let storage = frozen_storage();
    Roster::load(&storage).delete(&storage, "Ada");
    let mut expected = frozen_storage().entries();
    expected.retain(|key, value| !key.contains("ada00") && !value.contains("ada00"));
    expected.insert(Shelf::Setting.key("player"), "guest0".into());
    assert_eq!(storage.entries(), expected);
}

#[test]
fn deleting_the_guest_leaves_the_teams_round() {
    let storage = frozen_storage();
    Roster::load(&storage).delete(&storage, "");
    let mut expected = frozen_storage().entries();
    expected.retain(|key, value| !key.contains("guest0") && !value.contains("guest0"));
    assert_eq!(storage.entries(), expected);
}

#[test]
fn deleting_the_last_player_leaves_nobody() {
    let storage = Memory::new();
    players::switch_to(&storage, &players::create(&storage, "Ada", &mut chance::seeded(4)));
    Roster::load(&storage).delete(&storage, "Ada");
    assert_eq!(storage.keys(), [""; 0]);
}
