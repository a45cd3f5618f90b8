//! Spelling practice as version 2 left it.

use hangman::records::history::History;
use hangman::school::work::exercise::Exercise;
use hangman::school::work::turns::{gather, has_anyone_begun};

use super::*;

const KEY: &str = "hangman.v2.practice.ann001.pets";
const PRACTICE: &str = r#"{"attempts":[{"word":"cat","typed":"kat"},{"word":"cat","typed":"cat"}],"time":1805000000000,"date":"2027-03-14","is_stopped":false,"was_seen":false}"#;

fn left_half_way() -> Rc<Tab> {
    let tab = new_tab();
    for (key, value) in [
        (KEY, PRACTICE),
        ("hangman.v1.player.ann001", "Ann|1"),
        ("hangman.v1.setting.player", "ann001"),
    ] {
        tab.storage().set(key, value);
    }
    tab
}

#[test]
fn it_carries_on_where_it_was_here_or_after_a_backup() {
    let (old, new, pets) = (left_half_way(), Browser::new(2).tab(), list("pets", "cat, dog"));
    carry(&old, &new);
    for tab in [old, new] {
        assert_eq!(
            (has_anyone_begun(tab.storage(), "pets"), History::load(tab.storage()).unreadable),
            (true, vec![])
        );
        gather(&*tab, &pets);
        let work = spelt(&tab, &pets, "dog");
        assert_eq!(spelling(&pets).question(&*tab).unwrap().task.word, "cat");
        assert_eq!(described(&pupil::hand_in(&tab, &work, "Ann")), "Ann, try 1: kat✗ dog");
        assert_eq!(tab.storage().get(KEY), None);
    }
}

#[test]
fn it_stays_until_there_is_room_for_its_new_form() {
    let tab = left_half_way();
    tab.browser.storage.quota.set(tab.browser.storage.used());
    gather(&*tab, &list("pets", "cat, dog"));
    assert_eq!(tab.storage().get(KEY).as_deref(), Some(PRACTICE));
}
