//! How the work grows with the history, counted in keys read, written or listed.

use std::rc::Rc;

use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::TeamsOnPacks;
use hangman::records::deletion::delete_player;
use hangman::records::history::History;
use hangman::records::players::roster::Roster;
use hangman::records::record::Record;
use hangman::records::{players, rounds, statistics};

use super::browser::Tab;
use super::two_player::start;
use super::{carry, new_device, new_tab, pairing, save_list};

fn with_history(player_count: usize, round_count: usize) -> Rc<Tab> {
    let tab = new_tab();
    let create = |index| players::create(tab.storage(), &format!("P{index}"), &mut tab.random());
    let ids: Vec<_> = (0..player_count).map(create).collect();
    for (index, player) in ids.iter().cycle().take(round_count).enumerate() {
        let line = format!("{player}|{index}|2026-03-01|solo||classic|en|cat||CAT");
        rounds::save(tab.storage(), &Record::decode(&format!("r{index}"), &line).unwrap());
    }
    tab
}

fn work<T>(tab: &Tab, job: impl FnOnce() -> T) -> usize {
    tab.browser.storage.work.set(0);
    job();
    tab.browser.storage.work.get()
}

/// Whether ten times the players and ten times the rounds are at most ten times the work.
#[track_caller]
fn assert_linear(work_on: impl Fn(Rc<Tab>) -> usize) {
    let [small, large] = [1, 10].map(|scale| work_on(with_history(20 * scale, 300 * scale)));
    assert!(small > 0 && large <= 10 * small, "{small} grew to {large}");
}

#[test]
fn ranking_the_players_grows_linearly() {
    assert_linear(|tab| {
        work(&tab, || {
            let roster = Roster::load(tab.storage());
            statistics::ranking(&History::load(tab.storage()).counted(&roster).rounds, &roster)
        })
    });
}

#[test]
fn exporting_and_importing_grow_linearly() {
    assert_linear(|tab| work(&tab, || carry(&tab, &new_device(2))));
    assert_linear(|tab| {
        let other = new_device(2);
        work(&other, || [carry(&tab, &other), carry(&tab, &other)])
    });
}

#[test]
fn deleting_a_player_grows_linearly() {
    assert_linear(|tab| work(&tab, || delete_player(tab.storage(), "P1")));
}

#[test]
fn a_solo_round_from_arrival_to_ending_costs_the_same_beside_any_history() {
    let [short, long] = [10, 3000].map(|round_count| {
        let tab = with_history(2, round_count);
        work(&tab, || tab.open(Solo).win())
    });
    assert_eq!(short, long);
}

#[test]
fn a_guess_in_a_match_never_lists_the_keys() {
    let tab = new_tab();
    let screens = [
        tab.open(ListGame(save_list(&tab, "cat"))),
        tab.open(TeamsOnPacks),
        start(&tab, "cat", pairing("Ann", "Bob")),
    ];
    tab.browser.storage.listings.set(0);
    screens.into_iter().for_each(|mut screen| _ = screen.win());
    assert_eq!(tab.browser.storage.listings.get(), 0);
}
