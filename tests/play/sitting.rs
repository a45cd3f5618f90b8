//! What Quit has to say.

use hangman::play::device::Device;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::TeamsOnPacks;
use hangman::play::players::{rename, switch_to};
use hangman::play::sitting::{self, PlayerTotal};
use hangman::records::deletion::delete_player;

use super::browser::Tab;
use super::two_player::start;
use super::{GUEST, NOTHING, add_player, new_tab, pairing, results};

/// Each player's name, rounds and points.
fn lines(tab: &Tab, sitting: usize) -> Vec<String> {
    let line = |PlayerTotal { name, rounds, points }| format!("{name} {rounds} {points}");
    sitting::totals(tab, sitting).into_iter().map(line).collect()
}

/// Presses Quit, and gives the sitting that it shows.
fn quit(tab: &Tab) -> usize {
    sitting::end(tab);
    sitting::latest(tab)
}

#[test]
fn quit_sums_up_the_sitting_and_deletes_nothing() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    let mut screen = tab.open(Solo);
    screen.win();
    screen.next_round().lose();
    assert_eq!(lines(&tab, quit(&tab)), ["Ada 2 76"]);
    tab.open(Solo).win();
    assert_eq!(lines(&tab, quit(&tab)), ["Ada 1 130"]);
    assert_eq!(lines(&tab, quit(&tab)), ["Ada 1 130"], "Quit, Back, Quit");
    tab.open(Solo);
    assert_eq!(lines(&tab, quit(&tab)), NOTHING);
    assert_eq!(results(&tab).len(), 3);
}

#[test]
fn quit_has_a_line_for_each_person_who_played() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    tab.open(Solo).win();
    add_player(&tab, "Bob");
    tab.open(Solo).lose();
    start(&tab, "ox", pairing("Bob", "Cy")).win();
    switch_to(&*tab, "Ada");
    tab.open(Solo).win();
    assert_eq!(lines(&tab, quit(&tab)), ["Ada 2 260", "Bob 1 -54", "Cy 1 120"]);
}

#[test]
fn coming_back_to_a_farewell_shows_it_again_and_leaves_the_new_sitting_going() {
    let tab = new_tab();
    tab.open(Solo).win();
    let ended = quit(&tab);
    assert_eq!(lines(&tab, sitting::latest(&*tab)), [" 1 130"]);
    tab.open(Solo).lose();
    assert_eq!(lines(&tab, ended), [" 1 130"]);
    tab.open(Solo).lose();
    assert_eq!(lines(&tab, quit(&tab)), [" 2 -108"]);
}

#[test]
fn a_sitting_leaves_out_teams_and_other_tabs() {
    let tab = new_tab();
    tab.open(TeamsOnPacks).win();
    tab.browser.tab().open(Solo).win();
    assert_eq!(lines(&tab, quit(&tab)), NOTHING);
}

#[test]
fn a_sitting_follows_a_rename_and_forgets_a_deleted_player() {
    let tab = new_tab();
    tab.open(Solo).win();
    rename(&*tab, "", "Ada", GUEST).unwrap();
    add_player(&tab, "Bob");
    tab.open(Solo).win();
    delete_player(tab.storage(), "Bob");
    assert_eq!(lines(&tab, quit(&tab)), ["Ada 1 130"]);
}
