//! Spelling and the test: what is asked, and what is kept.

use hangman::records::storage::Storage;
use hangman::records::work::StepKind;
use hangman::school::work::exercise::{Exercise, Grade, Pass, Unmarked};
use hangman::school::work::tiles::tiles;

use super::*;

const WRONG: Grade = Grade::Wrong(None);

fn asked(exercise: &Assignment, tab: &Tab) -> Option<(String, Pass, String)> {
    exercise.question(tab).map(|it| (it.task.word, it.pass, it.wrong_attempts.join(" ")))
}

fn note(exercise: &Assignment, tab: &Tab, kind: StepKind) {
    exercise.note(tab, &exercise.question(tab).unwrap(), kind, "");
}

fn outcome(exercise: &Assignment, tab: &Tab) -> String {
    described(&result(tab, &exercise.work(tab).unwrap()))
}

#[test]
fn a_wrong_word_is_typed_again_and_comes_back_until_it_is_right_at_first_go() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat, dog, emu")));
    let first = |place| Pass::First { place, total: 3 };
    let again = |left| Pass::Again { left };
    for (typed, mark, word, pass, wrong) in [
        ("kat", WRONG, "cat", first(1), "kat"),
        ("catt", WRONG, "cat", first(1), "kat catt"),
        ("cat", Grade::Corrected, "dog", first(2), ""),
        ("DOG", Grade::Right, "emu", first(3), ""),
        ("emoo", WRONG, "emu", first(3), "emoo"),
        ("emu", Grade::Corrected, "cat", again(2), ""),
        ("cot", WRONG, "cat", again(2), "cot"),
        ("cat", Grade::Corrected, "emu", again(2), ""),
        ("emu", Grade::Right, "cat", again(1), ""),
    ] {
        assert_eq!(spell(&spelling, &tab, typed), [mark], "{typed}");
        assert_eq!(asked(&spelling, &tab), Some((word.into(), pass, wrong.into())));
    }
    spell(&spelling, &tab, "cat");
    assert_eq!(asked(&spelling, &tab), None);
    assert_eq!(outcome(&spelling, &tab), ", try 1: kat✗ DOG emoo✗");
}

#[test]
fn nothing_and_too_much_are_no_attempt() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat")));
    let question = spelling.question(&*tab).unwrap();
    assert_eq!(spelling.answer(&*tab, &question, " \u{200b}"), Err(Unmarked::Empty));
    assert_eq!(spelling.answer(&*tab, &question, &"x".repeat(161)), Err(Unmarked::TooLong));
    assert_eq!((spelling.question(&*tab), tab.browser.storage.keys()), (Some(question), vec![]));
}

#[test]
fn a_tab_that_has_fallen_behind_neither_answers_nor_skips_the_next_word() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat, dog")));
    let stale = spelling.question(&*tab).unwrap();
    spell(&spelling, &tab.browser.tab(), "cat");
    assert_eq!(spelling.answer(&*tab, &stale, "cat"), Err(Unmarked::Outdated));
    assert_eq!(spelling.skip(&*tab, &stale), Err(Unmarked::Outdated));
    assert_eq!(spell(&spelling, &tab, "dog"), [Grade::Right]);
}

#[test]
fn stopping_keeps_the_result_and_starting_again_is_a_later_try_of_seen_words() {
    let (tab, pets) = (new_tab(), list("pets", "cat, dog"));
    let first = spelt(&tab, &pets, "kat, cat, dog, kat");
    let before = result(&tab, &first);
    note(&spelling(&pets), &tab, StepKind::Stopped);
    assert_eq!(asked(&spelling(&pets), &tab), None);
    // The clock has gone back.
    tab.browser.now.set(5);
    assert_eq!(
        described(&result(&tab, &spelt_again(&tab, &pets, "cat, dog"))),
        ", try 2: cat👁 dog👁"
    );
    assert_eq!(result(&tab, &Work::at(tab.storage(), &first.key()).unwrap()), before);
}

#[test]
fn a_skipped_word_is_not_right_and_is_not_asked_again() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat, dog")));
    let skip = || spelling.skip(&*tab, &spelling.question(&*tab).unwrap());
    assert_eq!(skip(), Ok(Grade::Skipped));
    spell(&spelling, &tab, "dgo");
    skip().unwrap();
    assert_eq!(
        (asked(&spelling, &tab), outcome(&spelling, &tab)),
        (None, ", try 1: cat✗ dgo✗".into())
    );
}

#[test]
fn work_follows_its_lists_edits_until_it_is_complete() {
    let tab = new_tab();
    spelt(&tab, &list("pets", "cat, wrold, gnu"), "cat, world");
    let mended = spelling(&list("pets", "emu, cat, world"));
    assert_eq!(spell(&mended, &tab, "emu, world"), [Grade::Right; 2]);
    let longer = spelling(&list("pets", "ox"));
    assert_eq!(
        (asked(&longer, &tab), outcome(&longer, &tab)),
        (None, ", try 1: emu cat world".into())
    );
}

#[test]
fn an_edit_that_takes_out_the_last_words_leaves_work_that_can_be_handed_in() {
    let tab = new_tab();
    let work = spelt(&tab, &list("pets", "cat, dog"), "cat");
    spelling(&list("pets", "cat")).follow_list(&*tab);
    assert_eq!(described(&pupil::hand_in(&tab, &work, "Ann")), "Ann, try 1: cat");
}

#[test]
fn a_word_is_seen_if_it_was_shown_before_its_first_attempt_however_it_was_then_asked() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat, dog")));
    note(&spelling, &tab, StepKind::Shown);
    spell(&spelling, &tab.browser.tab(), "cat, dgo");
    note(&spelling, &tab, StepKind::Shown);
    assert_eq!(outcome(&spelling, &tab), ", try 1: cat👁 dgo✗");
}

#[test]
fn a_word_is_seen_if_it_was_guessed_at_first_even_in_part_and_not_if_that_came_later() {
    let (tab, pets) = (new_tab(), list("pets", "cat, act, tac"));
    let lost = guess_a_word(&tab, &pets, |_| false).unwrap();
    let mut screen = tab.open(ListGame(pets.clone()));
    screen.guess("c");
    let begun = screen.round().secret().text().to_owned();
    hangman::school::work::turns::gather(&*tab, &pets);
    let work = spelt(&tab, &pets, "cat, act, tac");
    guessed(&tab, &pets, "");
    let result = result(&tab, &work);
    for (place, word) in pets.words().into_iter().enumerate() {
        assert_eq!(result.was_seen(place), word == lost || word == begun, "{word}");
    }
}

#[test]
fn a_sentence_hides_its_own_word_and_those_still_to_come() {
    let tab = new_tab();
    let spelling =
        spelling(&list("pets", "their: Their dog is over there, there: There goes their dog"));
    let sentence = || {
        spelling.question(&*tab).map(|it| (it.task.spoken_cue().unwrap().0, it.task.cue)).unwrap()
    };
    assert_eq!(sentence(), ("Their dog is over there".into(), "___ dog is over …".into()));
    spell(&spelling, &tab, "their");
    assert_eq!(sentence().1, "___ goes their dog");
}

#[test]
fn the_list_can_be_studied_only_before_the_first_attempt() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "cat, dog")));
    note(&spelling, &tab, StepKind::Shown);
    assert!(spelling.can_study(&*tab));
    spell(&spelling, &tab, "cat");
    assert!(!spelling.can_study(&*tab));
}

#[test]
fn a_test_asks_each_word_once_and_says_nothing_until_the_end() {
    let (tab, test) = (new_tab(), Assignment::new(list("pets", "cat, dog"), Activity::Test));
    assert!(!test.can_study(&*tab));
    assert_eq!(spell(&test, &tab, "kat"), [Grade::Withheld]);
    assert_eq!(
        asked(&test, &tab),
        Some(("dog".into(), Pass::First { place: 2, total: 2 }, String::new()))
    );
    assert_eq!(spell(&test, &tab, "dog"), [Grade::Withheld]);
    assert_eq!((asked(&test, &tab), outcome(&test, &tab)), (None, ", try 1: kat✗ dog".into()));
}

#[test]
fn tiles_come_after_two_wrong_attempts_and_each_is_used_once() {
    let (tab, spelling) = (new_tab(), spelling(&list("pets", "sees")));
    let offered = |typed| tiles(&spelling.question(&*tab).unwrap(), typed);
    spell(&spelling, &tab, "seas");
    assert_eq!(offered(""), []);
    spell(&spelling, &tab, "seez");
    assert_eq!(offered("sx"), [('e', false), ('e', false), ('s', true), ('s', false)]);
}

#[test]
fn work_on_a_very_long_list_keeps_only_the_words_that_it_has_met() {
    let word = |index: usize| {
        String::from_iter(
            [index / 676, index / 26 % 26, index % 26].map(|it| char::from(b'a' + it as u8)),
        )
    };
    let (tab, long) = (new_tab(), list("long", &Vec::from_iter((0..5000).map(word)).join(", ")));
    let work = spelt(&tab, &long, "aaa, x, aab");
    assert_eq!((work.tried(), work.size, work.is_complete()), (2, 5000, false));
    assert!(tab.browser.storage.used() < 1000);
}

#[test]
fn a_pupil_who_saves_the_list_has_seen_the_words_that_are_left_and_nobody_else_has() {
    let (tab, pets) = (new_tab(), list("pets", "cat, dog"));
    spelt(&tab, &pets, "cat");
    hangman::school::work::assignment::note_own_copy(&*tab, &pets);
    assert_eq!(described(&result(&tab, &spelt(&tab, &pets, "dog"))), ", try 1: cat dog👁");
    hangman::school::work::turns::pass_to_someone_else(&*tab, &pets);
    assert!(!result(&tab, &spelt(&tab, &pets, "cat, dog")).seen);
}
