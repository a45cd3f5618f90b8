//! Work in backups.

use hangman::play::players;
use hangman::records::players::current_name;
use hangman::records::support::Support;
use hangman::school::work::turns::{gather, pass_to, pass_to_someone_else};

use super::pupil::{link_of, sign};
use super::*;

#[test]
fn a_new_tablet_gets_every_pupils_work_and_support_once() {
    let (old, new, pets) = (new_tab(), Browser::new(2).tab(), list("pets", "cat, dog"));
    let signed = spelt(&old, &pets, "kat, cat, dog");
    sign(&old, &signed, "Ann");
    pass_to_someone_else(&*old, &pets);
    players::set_support(&*old, &Support { hides_skip: true, ..Support::default() });
    guessed(&old, &pets, "cat");
    spelt(&old, &pets, "cat");
    assert_eq!([(); 2].map(|()| carry(&old, &new).work_added), [3, 0]);
    gather(&*new, &pets);
    assert_eq!(Work::all(new.storage()), Work::all(old.storage()));
    assert_eq!(
        (link_of(&new, &signed), current_name(new.storage())),
        (link_of(&old, &signed), "🦊".into())
    );
    assert!(Support::of_current_player(new.storage()).hides_skip);
}

#[test]
fn work_that_went_on_at_home_and_at_school_keeps_every_attempt_and_the_earliest_first() {
    let (school, home, pets) = (new_tab(), Browser::new(2).tab(), list("pets", "cat, dog, emu"));
    spelt(&school, &pets, "cat");
    carry(&school, &home);
    spelt(&school, &pets, "dgo");
    home.browser.now.set(school.now() + 60_000);
    sign(&home, &spelt(&home, &pets, "dog, emu"), "Ann");
    carry(&home, &school);
    let work = Work::all(school.storage()).remove(0);
    assert_eq!(
        (work.steps.len(), described(&result(&school, &work))),
        (4, "Ann, try 1: cat dgo✗ emu".into())
    );
    assert_eq!(carry(&home, &school).work_added, 0);
}

#[test]
fn a_namesake_from_another_tablet_keeps_their_own_work_with_no_second_copy() {
    let (tablets, pets) = ([new_tab(), Browser::new(2).tab()], list("pets", "cat"));
    for (tab, to_lose) in tablets.iter().zip(["", "cat"]) {
        sign(tab, &guessed(tab, &pets, to_lose), "Sam");
    }
    carry(&tablets[1], &tablets[0]);
    pass_to(&*tablets[0], "Sam (2)");
    assert_eq!(
        described(&result(&tablets[0], &guessed(&tablets[0], &pets, ""))),
        "Sam, try 1: cat✗"
    );
    assert_eq!(owners(&tablets[0]).len(), 2);
}

#[test]
fn work_that_makes_no_sense_is_left_out_and_counted() {
    let tab = new_tab();
    spelt(&tab, &list("pets", "cat"), "cat");
    let json = Backup::of(tab.storage()).to_json();
    for (from, to) in [
        ("\"right\"", "\"maybe\""),
        ("2027-03-18", "soon"),
        ("\"try\":1", "\"try\":0"),
        ("\"pets\"", "\"../x\""),
    ] {
        let other = Browser::new(2).tab();
        let merged = merge(Backup::read(&json.replace(from, to)).unwrap(), other.storage());
        assert_eq!((merged.damaged, merged.work_added), (1, 0), "{to}");
    }
}
