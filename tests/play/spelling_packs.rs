//! The spelling packs, set as lists.

use hangman::lists::list::List;
use hangman::lists::options::Activity;
use hangman::school::spelling_packs;
use hangman::words::audience::Audience;
use hangman::words::shipped;

use super::browser::run;
use super::*;

#[test]
fn each_pack_makes_a_spelling_list_of_its_words_and_sentences() {
    let tab = Browser::new(1).tab();
    assert_eq!(spelling_packs::all().len(), 6);
    for pack in spelling_packs::all() {
        let file = run(tab.fetch(&pack.url())).unwrap();
        let made = spelling_packs::fill(
            List { language: Language::Russian, ..List::default() },
            pack,
            &file,
        );
        assert_eq!((&*made.name, made.language), (pack.title, Language::English));
        assert_eq!(made.options.unwrap().activity, Activity::Spelling);
        assert_eq!(made.playable(), shipped::entries(&file, Language::English));
    }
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
