//! Whom a round counts for, as players come and go.

use hangman::play::actions::Action;
use hangman::play::device::Device;
use hangman::play::modes::daily::Daily;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::players::{add, join, rename, switch_to};
use hangman::records::deletion::delete_player;
use hangman::records::players::current_name;
use hangman::records::players::names::NameError;
use hangman::records::unfinished;

use super::two_player::start;
use super::{
    GUEST, NOTHING, add_player, board, new_tab, pairing, player_names, results, save_list,
};

#[test]
fn a_new_player_starts_from_nothing_and_switching_back_restores_the_others_round() {
    let tab = new_tab();
    add_player(&tab, "Bob");
    tab.open(Solo).guess("az");
    add_player(&tab, "Cleo");
    let mut screen = tab.open(Solo);
    assert_eq!(screen.board(), board("___", 7));
    screen.win();
    switch_to(&*tab, "Bob");
    let mut screen = tab.open(Solo);
    assert_eq!(screen.board(), board("_A_", 6));
    screen.lose();
    assert_eq!(results(&tab), ["Cleo won cat", "Bob lost cat"]);
}

#[test]
fn a_round_counts_for_whoever_began_it_when_another_tab_switches_player() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    let mut screen = tab.open(Solo);
    screen.guess("c");
    add_player(&tab.browser.tab(), "Bob");
    screen.win();
    screen.next_round().win();
    assert_eq!(results(&tab), ["Ada won cat", "Bob won cat"]);
}

#[test]
fn a_renamed_player_keeps_their_rounds_finished_or_not() {
    let tab = new_tab();
    let mut screen = tab.open(Solo);
    screen.win();
    screen.next_round().guess("a");
    for (old, new) in [("", "Ada"), ("Ada", "Zoë | <b>")] {
        rename(&*tab, old, new, GUEST).unwrap();
        assert_eq!(results(&tab), [format!("{new} won cat")]);
        assert_eq!(tab.open(Solo).board(), board("_A_", 7));
    }
}

#[test]
fn an_empty_invisible_overlong_reserved_or_taken_name_is_refused_with_the_reason() {
    let tab = new_tab();
    add_player(&tab, "Bob");
    add_player(&tab, "Ada");
    let before = tab.browser.storage.entries();
    for (name, reason) in [
        (" ", NameError::Empty),
        ("\u{200d}", NameError::Empty),
        ("\u{3164} \u{fe0f}", NameError::Empty),
        (&"x".repeat(25), NameError::TooLong),
        ("Guest", NameError::Reserved),
        (" gu\u{200d}EST", NameError::Reserved),
        ("BOB", NameError::Taken),
    ] {
        assert_eq!([add(&*tab, name, GUEST), rename(&*tab, "Ada", name, GUEST)], [Err(reason); 2]);
    }
    assert_eq!(tab.browser.storage.entries(), before);
}

#[test]
fn the_guest_takes_a_name_in_use_only_by_joining_and_brings_an_unfinished_round_along() {
    let tab = new_tab();
    let mut screen = tab.open(Solo);
    screen.lose();
    screen.next_round().guess("a");
    add_player(&tab, "Ada");
    tab.open(Solo).win();
    assert_eq!(rename(&*tab, "", "ada", GUEST), Err(NameError::Taken));
    assert_eq!(results(&tab), ["Guest lost cat", "Ada won cat"]);

    join(&*tab, "", "ada", GUEST).unwrap();
    assert_eq!(results(&tab), ["Ada lost cat", "Ada won cat"]);
    assert_eq!(tab.open(Solo).board(), board("_A_", 7));
}

#[test]
fn a_round_whose_player_was_deleted_in_another_tab_can_be_finished_but_is_not_counted() {
    for first_guess in ["", "a"] {
        let tab = new_tab();
        add_player(&tab, "Bob");
        let mut screens = [
            tab.open(Solo),
            tab.open(Daily(tab.today().into())),
            tab.open(ListGame(save_list(&tab, "cat"))),
            start(&tab, "cat", pairing("Ann", "Bob")),
        ];
        screens.iter_mut().for_each(|screen| _ = screen.guess(first_guess));
        delete_player(tab.storage(), "Bob");
        for screen in &mut screens {
            screen.win();
            assert!(screen.state().is_deleted && !screen.game.is_kept());
        }
        assert_eq!(results(&tab), NOTHING);
        assert_eq!(unfinished::all(tab.storage()), []);
        assert_eq!(player_names(&tab), ["Ann"]);
    }
}

#[test]
fn a_deleted_players_round_is_left_without_asking_and_the_next_one_counts() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    add_player(&tab, "Bob");
    let mut screen = tab.open(Solo);
    screen.guess("a");
    delete_player(tab.storage(), "Bob");
    screen.act(Action::Refresh);
    assert!(screen.state().is_deleted);
    screen.next_round().win();
    assert_eq!(results(&tab), ["Ada won cat"]);
}

#[test]
fn deleting_the_last_player_leaves_a_guest_who_can_play() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    tab.open(Solo).lose();
    delete_player(tab.storage(), "Ada");
    tab.open(Solo).win();
    assert_eq!(current_name(tab.storage()), "");
    assert_eq!(results(&tab), ["Guest won cat"]);
}
