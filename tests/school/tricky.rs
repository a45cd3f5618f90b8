//! Words that come back, and spelling as statistics.

use hangman::records::statistics::achievements::{Achievement, SpellingFeat};
use hangman::school::work::exercise::Exercise;
use hangman::school::work::progress::SpellingSummary;
use hangman::school::work::revision::Revision;
use hangman::school::work::turns::{pass_to, pass_to_someone_else};
use time::Duration;

use super::*;

fn wait(tab: &Tab, days: i64) {
    tab.browser.set_date(tab.today() + Duration::days(days));
}

/// As in "cat 1 +3": its days right, and the days until it is due.
fn tricky(tab: &Tab) -> Vec<String> {
    let portfolio = Portfolio::load(tab.storage());
    let words = portfolio.tricky_words().to_learn;
    words
        .iter()
        .map(|it| {
            format!("{} {} {:+}", it.word(), it.days_right, (it.due - tab.today()).whole_days())
        })
        .collect()
}

fn practise_all(tab: &Tab, attempts: &str) -> (usize, usize) {
    let revision = Revision::of(&Portfolio::load(tab.storage()).tricky_words().to_learn).unwrap();
    spell(&revision, tab, attempts);
    assert_eq!(revision.question(tab), None);
    revision.score(tab)
}

#[test]
fn a_missed_word_comes_due_after_one_three_and_seven_days_and_is_then_learnt() {
    let tab = new_tab();
    let work = spelt(&tab, &list("week", "necessary, cat"), "neccesary, necessary, cat, necessary");
    let before = result(&tab, &work);
    for (days_right, days) in [1, 3, 7].into_iter().enumerate() {
        assert_eq!(tricky(&tab), [format!("necessary {days_right} +{days}")]);
        wait(&tab, days - 1);
        assert_eq!(Revision::follow_up(&*tab), None);
        wait(&tab, 1);
        spell(&Revision::follow_up(&*tab).unwrap(), &tab, "necessary");
    }
    let portfolio = Portfolio::load(tab.storage());
    assert_eq!(
        portfolio.summary(),
        SpellingSummary { lists: 1, words: 2, right: 1, learnt: 1, to_learn: 0 }
    );
    assert_eq!(result(&tab, &portfolio.0[0]), before);
}

#[test]
fn only_a_days_first_go_counts_and_a_miss_brings_the_word_back_tomorrow() {
    let tab = new_tab();
    spelt(&tab, &list("week", "cat"), "kat");
    assert_eq!((practise_all(&tab, "cat"), tricky(&tab)), ((1, 1), vec!["cat 0 +1".into()]));
    wait(&tab, 1);
    (0..3).for_each(|_| _ = practise_all(&tab, "cat"));
    assert_eq!(tricky(&tab), ["cat 1 +3"]);
    wait(&tab, 1);
    assert_eq!(
        (practise_all(&tab, "kat, cat, cat"), tricky(&tab)),
        ((0, 1), vec!["cat 1 +1".into()])
    );
}

#[test]
fn a_word_is_one_word_in_every_list_and_guessing_it_is_not_spelling_it() {
    let tab = new_tab();
    guessed(&tab, &list("one", "cat"), "cat");
    wait(&tab, 7);
    guessed(&tab, &list("two", "cat"), "");
    assert_eq!(tricky(&tab), ["cat 0 -6"]);
    spelt(&tab, &list("three", "cat"), "cat");
    spelt(&tab, &list_in(Language::French, "four", "cat"), "kat");
    assert_eq!(tricky(&tab), ["cat 0 +1", "cat 1 +3"]);
}

#[test]
fn the_three_that_have_been_due_longest_follow_a_list_for_their_own_pupil_alone() {
    let (tab, week) = (new_tab(), list("two", "ant, bee, cow"));
    spelt(&tab, &list("one", "yak"), "x");
    wait(&tab, 1);
    spelt(&tab, &week, "x, ant, x, bee, x");
    wait(&tab, 7);
    pass_to_someone_else(&*tab, &week);
    assert_eq!(Revision::follow_up(&*tab), None);
    pass_to(&*tab, "");
    let revision = Revision::follow_up(&*tab).unwrap();
    spell(&revision, &tab, "yak, ant, bee");
    assert_eq!((revision.question(&*tab), revision.score(&*tab)), (None, (3, 3)));
    assert_eq!(tricky(&tab)[0], "cow 0 -6");
}

#[test]
fn achievements_come_of_first_tries_alone() {
    let (tab, week) = (new_tab(), list("one", "a, b, c, d, e"));
    let earned = || {
        let all = Portfolio::load(tab.storage()).attainments();
        Vec::from_iter(all.into_iter().filter_map(|it| Some((it.achievement, it.earned?.0))))
    };
    let first = spelt(&tab, &week, "a, b, c, d, x, e, e");
    spelt_again(&tab, &week, "a, b, c, d, e");
    let sharpened = (Achievement::Spelling(SpellingFeat::FirstList), first.id);
    assert_eq!(earned(), std::slice::from_ref(&sharpened));
    let perfect = spelt(&tab, &list("two", "f, g, h, i, j"), "f, g, h, i, j");
    assert_eq!(earned(), [sharpened, (Achievement::Spelling(SpellingFeat::FullMarks), perfect.id)]);
}

#[test]
fn words_that_another_child_was_given_after_a_list_are_still_due_once_he_has_signed_it() {
    let tab = new_tab();
    pupil::sign(&tab, &spelt(&tab, &list("one", "people"), "peeple"), "Ann");
    wait(&tab, 7);
    let bens = spelt(&tab, &list("two", "cat"), "cat");
    spell(&Revision::follow_up(&*tab).unwrap(), &tab, "people");
    pupil::sign(&tab, &bens, "Ben");
    pass_to(&*tab, "Ann");
    assert_eq!(tricky(&tab), ["people 0 -6"]);
}
