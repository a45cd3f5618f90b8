//! Spelling practice.

use hangman::play::device::Device;
use hangman::records::deletion;
use hangman::records::storage::Storage;
use hangman::school::spelling::{Grade, Pass, Spelling, Unmarked};

use super::browser::Tab;
use super::{NOTHING, add_player, new_tab, results, save_list};

/// Types each attempt at whatever word is being asked, and gives the marks.
pub fn spell(spelling: &Spelling, tab: &Tab, attempts: &str) -> Vec<Grade> {
    let attempt =
        |typed| spelling.answer(tab, &spelling.question(tab).unwrap(), typed, false).unwrap();
    attempts.split(' ').map(attempt).collect()
}

fn asked(spelling: &Spelling, tab: &Tab) -> Option<(String, Pass, Option<String>)> {
    spelling.question(tab).map(|it| (it.entry.secret.text().into(), it.pass, it.wrong_attempt))
}

fn first_attempts(spelling: &Spelling, tab: &Tab) -> Vec<(bool, String)> {
    spelling.result(tab).unwrap().answers.into_iter().map(|it| (it.is_right, it.typed)).collect()
}

#[test]
fn a_wrong_word_is_typed_again_and_comes_back_until_it_is_right_at_first_go() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat\ndog\nemu"));
    let first = |place| Pass::First { place, total: 3 };
    let again = |left| Pass::Again { left };
    for (typed, mark, word, pass, wrong) in [
        ("kat", Grade::Wrong, "cat", first(1), Some("kat")),
        ("catt", Grade::Wrong, "cat", first(1), Some("catt")),
        ("cat", Grade::Corrected, "dog", first(2), None),
        ("DOG", Grade::Right, "emu", first(3), None),
        ("emoo", Grade::Wrong, "emu", first(3), Some("emoo")),
        ("emu", Grade::Corrected, "cat", again(2), None),
        ("cot", Grade::Wrong, "cat", again(2), Some("cot")),
        ("cat", Grade::Corrected, "emu", again(2), None),
        ("emu", Grade::Right, "cat", again(1), None),
    ] {
        assert_eq!(spell(&spelling, &tab, typed), [mark], "{typed}");
        assert_eq!(asked(&spelling, &tab), Some((word.into(), pass, wrong.map(String::from))));
    }
    spell(&spelling, &tab, "cat");
    assert_eq!(asked(&spelling, &tab), None);
    let expected = [(false, "kat".into()), (true, "DOG".into()), (false, "emoo".into())];
    assert_eq!(first_attempts(&spelling, &tab), expected);
    assert_eq!(results(&tab), NOTHING);
}

#[test]
fn nothing_and_too_much_are_no_attempt() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat"));
    let question = spelling.question(&*tab).unwrap();
    assert_eq!(spelling.answer(&*tab, &question, " \u{200b}", false), Err(Unmarked::Empty));
    assert_eq!(spelling.answer(&*tab, &question, &"x".repeat(161), false), Err(Unmarked::TooLong));
    assert_eq!(spelling.question(&*tab), Some(question));
}

#[test]
fn an_answer_from_a_tab_that_has_fallen_behind_is_not_marked_against_the_next_word() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat\ndog"));
    let stale = spelling.question(&*tab).unwrap();
    spell(&spelling, &tab.browser.tab(), "cat");
    assert_eq!(spelling.answer(&*tab, &stale, "cat", false), Err(Unmarked::Outdated));
    assert_eq!(spell(&spelling, &tab, "dog"), [Grade::Right]);
}

#[test]
fn a_pupil_who_cannot_get_a_word_can_stop_with_the_same_result() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat\ndog"));
    spell(&spelling, &tab, "kat cat");
    assert_eq!(spelling.result(&*tab), None);
    spell(&spelling, &tab, "dog");
    let result = spelling.result(&*tab);
    spell(&spelling, &tab, "kat");
    spelling.stop(&*tab);
    assert_eq!((asked(&spelling, &tab), spelling.result(&*tab)), (None, result));
    spelling.start_again(&*tab);
    assert_eq!(asked(&spelling, &tab).unwrap().1, Pass::First { place: 1, total: 2 });
}

#[test]
fn a_list_may_be_edited_part_way() {
    let tab = new_tab();
    spell(&Spelling(save_list(&tab, "cat\ndog")), &tab, "cat dgo");
    let edited = Spelling(save_list(&tab, "emu\ncat"));
    assert_eq!(spell(&edited, &tab, "emu"), [Grade::Right]);
    assert_eq!(first_attempts(&edited, &tab), [(true, "emu".into()), (true, "cat".into())]);
}

#[test]
fn each_player_has_their_own_practice_which_goes_with_them_or_with_the_list() {
    let tab = new_tab();
    let spelling = Spelling(save_list(&tab, "cat\ndog"));
    let practices =
        || tab.browser.storage.keys().iter().filter(|it| it.contains("practice")).count();
    for name in ["Ada", "Bob"] {
        add_player(&tab, name);
        assert_eq!(spell(&spelling, &tab, "cat"), [Grade::Right]);
    }
    deletion::delete_player(tab.storage(), "Ada");
    assert_eq!(practices(), 1);
    deletion::delete_list(tab.storage(), "pets");
    assert_eq!(practices(), 0);
}

#[test]
fn the_result_says_if_a_word_was_seen_for_its_first_attempt() {
    for (first, second) in [(false, true), (true, false)] {
        let tab = new_tab();
        let spelling = Spelling(save_list(&tab, "cat"));
        for (typed, was_seen) in [("kat", first), ("cat", second)] {
            spelling.answer(&*tab, &spelling.question(&*tab).unwrap(), typed, was_seen).unwrap();
        }
        assert_eq!(spelling.result(&*tab).unwrap().seen, first);
    }
}
