//! The spelling packs, set as lists.

use hangman::lists::import;
use hangman::lists::options::Activity;
use hangman::play::device::FetchError;
use hangman::school::spelling_packs;
use hangman::words::audience::Audience;
use hangman::words::shipped;

use super::browser::run;
use super::*;

#[test]
fn each_pack_makes_a_new_spelling_list_that_reads_back_whole() {
    let tab = Browser::new(1).tab();
    choose(&tab, Preference::Language, "ru");
    let mut ids = std::collections::HashSet::new();
    for pack in spelling_packs::all() {
        let made = run(spelling_packs::as_list(&*tab, pack)).unwrap();
        let file = run(tab.fetch(&pack.url())).unwrap();
        assert_eq!((&*made.name, made.language), (pack.title, Language::English));
        assert_eq!(made.options.unwrap().activity, Activity::Spelling);
        let read_back = import::parse(&made.text, made.language).unwrap();
        assert_eq!(read_back.entries, shipped::entries(&file, Language::English));
        assert_eq!((read_back.skipped().count(), read_back.doubts.len()), (0, 0));
        assert!(ids.insert(made.id));
    }
    assert_eq!(ids.len(), 6);
}

#[test]
fn the_packs_for_the_youngest_come_first() {
    let mut audiences: Vec<_> = spelling_packs::all().iter().map(|pack| pack.audience).collect();
    audiences.dedup();
    assert_eq!(
        audiences,
        [Audience::Spellers6To7, Audience::Spellers8To9, Audience::Spellers10To11]
    );
}

#[test]
fn a_pack_that_cannot_be_fetched_makes_no_list() {
    let (tab, pack) = (new_tab(), spelling_packs::all()[0]);
    tab.browser.fail(&pack.url(), FetchError::Failed);
    assert_eq!(run(spelling_packs::as_list(&*tab, pack)), Err(FetchError::Failed));
}
