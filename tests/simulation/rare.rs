//! Sequences that take hundreds of seeds to come up, spelled out.

use hangman::lists::entry::ListEntry;
use hangman::lists::list::List;
use hangman::play::modes::daily::Daily;
use hangman::play::modes::teams::{self, TeamsOnList};
use hangman::play::word_list::WordList;
use hangman::play::{players, sitting};
use hangman::records::backup::Backup;
use hangman::records::backup::merge::merge;
use hangman::records::lists;
use hangman::records::{deletion, unfinished};

use crate::browser::Browser;
use crate::user::GUEST;

#[test]
fn teams_whose_list_is_deleted_before_the_first_guess_save_nothing() {
    let browser = Browser::new(1);
    let (storage, tab) = (&browser.storage, browser.tab());
    let list = List { id: "pets".to_owned(), ..List::default() };
    lists::save(storage, &list.with(["cat", "dog"].map(|word| ListEntry::new(word, "")))).unwrap();
    teams::start(&*tab, 4, Some("pets"), Default::default());
    let mut screen = tab.open(TeamsOnList(WordList::saved(storage, "pets").unwrap()));

    deletion::delete_list(storage, "pets");
    screen.guess("Z");
    assert!(screen.state().is_deleted);
    assert_eq!(unfinished::all(storage), []);
}

#[test]
fn a_daily_word_played_again_after_a_deletion_is_one_round_at_quit() {
    let browser = Browser::new(1);
    let (storage, tab) = (&browser.storage, browser.tab());
    let win = || {
        let mut screen = tab.open(Daily(browser.today.get().into()));
        let word = screen.round().secret().text().to_owned();
        screen.solve(&word);
    };
    players::add(&*tab, "Ada", GUEST).unwrap();
    let backup = Backup::of(storage);
    win();

    deletion::delete_player(storage, "Ada");
    merge(backup, storage);
    win();
    let totals = sitting::totals(&*tab, sitting::latest(&*tab));
    assert_eq!(Vec::from_iter(totals.iter().map(|it| (&*it.name, it.rounds))), [("Ada", 1)]);
}
