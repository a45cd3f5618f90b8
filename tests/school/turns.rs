//! Several pupils at one device.

use hangman::play::players;
use hangman::records::history::History;
use hangman::records::players::current_name;
use hangman::records::players::roster::Roster;
use hangman::records::preferences::{Preference, Preferences, SOUND_OFF};
use hangman::records::support::Support;
use hangman::records::{deletion, lists};
use hangman::school::work::exercise::Exercise;
use hangman::school::work::naming;
use hangman::school::work::turns::{self, has_anyone_begun, pass_to, pass_to_someone_else};

use super::*;

fn offered(tab: &Tab, list: &str) -> Vec<(String, Option<usize>)> {
    let pupils = turns::pupils(tab.storage(), list, str::cmp);
    pupils.into_iter().map(|it| (it.name, it.work.map(|work| work.tried()))).collect()
}

#[test]
fn a_list_is_begun_by_an_attempt_or_a_guess_and_not_by_opening_it() {
    let (tab, pets, farm) = (new_tab(), list("pets", "cat"), list("farm", "cow, hen"));
    let mut screen = tab.open(ListGame(pets));
    spelling(&farm).question(&*tab);
    let begun = || ["pets", "farm"].map(|id| has_anyone_begun(tab.storage(), id));
    assert_eq!(begun(), [false, false]);
    screen.guess("z");
    assert_eq!(begun(), [true, false]);
    spelt(&tab, &farm, "cow");
    assert_eq!(begun(), [true, true]);
}

#[test]
fn each_unnamed_pupil_keeps_their_own_place_and_is_offered() {
    let (tab, pets) = (new_tab(), list("pets", "cat, dog, emu"));
    spelt(&tab, &pets, "kat, cat");
    for _ in 0..3 {
        pass_to_someone_else(&*tab, &pets);
    }
    spelt(&tab, &pets, "cat, dog");
    pass_to_someone_else(&*tab, &pets);
    players::add(&*tab, "Dad", "Guest").unwrap();
    assert_eq!(
        offered(&tab, "pets"),
        [("".into(), Some(1)), ("🦊".into(), Some(2)), ("Dad".into(), None)]
    );
    pass_to(&*tab, "");
    assert_eq!(described(&result(&tab, &spelt(&tab, &pets, "dog, emu"))), ", try 1: kat✗ dog emu");
}

#[test]
fn someone_else_starts_hangman_afresh_and_the_last_pupils_round_waits_for_them() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    tab.open(ListGame(pets.clone())).guess("c");
    pass_to_someone_else(&*tab, &pets);
    assert_eq!(described(&result(&tab, &guessed(&tab, &pets, "cat"))), ", try 1: cat✗");
    pass_to(&*tab, "");
    assert_eq!(tab.open(ListGame(pets.clone())).round().pattern(), "C__");
    assert_eq!(described(&result(&tab, &guessed(&tab, &pets, ""))), ", try 1: cat");
}

#[test]
fn there_is_a_name_for_every_pupil_of_a_large_class() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    for _ in 0..40 {
        spelt(&tab, &pets, "cat");
        pass_to_someone_else(&*tab, &pets);
        assert!(turns::is_unnamed(&current_name(tab.storage())));
    }
    assert_eq!(offered(&tab, "pets").len(), 40);
    assert!(!turns::is_unnamed("🦊 Ann"));
}

#[test]
fn support_is_each_players_own_and_the_next_pupil_hears_the_words() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    let large = Support { has_large_type: true, speed: -1, ..Support::default() };
    players::set_support(&*tab, &large);
    Preference::Sound.set(tab.storage(), SOUND_OFF);
    let work = spelt(&tab, &pets, "cat");
    pupil::sign(&tab, &work, "Ann");
    pass_to_someone_else(&*tab, &pets);
    assert_eq!(
        (Support::of_current_player(tab.storage()), Preferences::load(tab.storage()).is_muted),
        (Support::default(), false)
    );
    pass_to(&*tab, "Ann");
    assert_eq!(Support::of_current_player(tab.storage()), large);
}

#[test]
fn work_outlasts_its_saved_list_and_leads_back_to_it() {
    let (tab, pets) = (new_tab(), list("pets", "cat, dog"));
    lists::save(tab.storage(), &pets.as_list()).unwrap();
    let work = spelt(&tab, &pets, "cat");
    guess_a_word(&tab, &pets, |_| false);
    deletion::delete_list(tab.storage(), "pets");
    let link = turns::way_back(&work).unwrap().fragment();
    let reopened = WordList::from_link(&link["#/l/".len()..]).unwrap();
    assert_eq!(
        (spelt(&tab, &reopened, "dog").right(), guessed(&tab, &reopened, "").right()),
        (2, 1)
    );
}

#[test]
fn deleted_work_stays_deleted_and_its_rounds_stay_in_the_record() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    for work in [spelt(&tab, &pets, "cat"), guessed(&tab, &pets, "cat")] {
        turns::delete(tab.storage(), &work);
    }
    turns::gather(&*tab, &pets);
    assert!(!has_anyone_begun(tab.storage(), "pets"));
    assert_eq!(History::load(tab.storage()).rounds.len(), 1);
    assert_eq!(described(&result(&tab, &guessed(&tab, &pets, ""))), ", try 1: cat");
}

#[test]
fn deleting_a_player_takes_their_work_and_nobody_elses() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    for name in ["Ann", "Bob"] {
        players::add(&*tab, name, "Guest").unwrap();
        spelt(&tab, &pets, "cat");
    }
    players::delete(&*tab, "Ann");
    assert_eq!(owners(&tab), ["Bob pets"]);
}

#[test]
fn damaged_work_is_left_as_it_is_and_counted() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    let keys = [spelt(&tab, &pets, "cat").key(), guessed(&tab, &pets, "").key()];
    keys.iter().for_each(|key| tab.storage().set(key, "{"));
    assert_eq!((spelt(&tab, &pets, "cat").right(), guessed(&tab, &pets, "").right()), (1, 1));
    assert_eq!(History::load(tab.storage()).unreadable.len(), 2);
    assert_eq!(keys.map(|key| tab.storage().get(&key).unwrap()), ["{"; 2]);
}

#[test]
fn someone_elses_turn_that_is_taken_back_leaves_no_player() {
    let (tab, pets) = (new_tab(), list("pets", "cat"));
    spelt(&tab, &pets, "cat");
    pass_to_someone_else(&*tab, &pets);
    tab.open(ListGame(pets.clone()));
    pass_to(&*tab, "");
    assert_eq!(Roster::load(tab.storage()).names(), [""]);
}

#[test]
fn a_pupil_can_give_a_name_half_way_and_keeps_their_place() {
    let (tab, pets) = (new_tab(), list("pets", "cat, dog"));
    spelt(&tab, &list("farm", "cow"), "cow");
    spelt(&tab, &pets, "kat, cat");
    assert_eq!(naming::name_pupil(&*tab, "pets", "Ann", "Guest").unwrap().len(), 1);
    assert_eq!(owners(&tab), [" farm", "Ann pets"]);
    assert_eq!(described(&result(&tab, &spelt(&tab, &pets, "dog"))), ", try 1: kat✗ dog");
}
