//! Importing and erasing, with play on either side.

use std::rc::Rc;

use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::{self, TeamsOnPacks};
use hangman::play::players::{rename, switch_to};
use hangman::play::sitting;
use hangman::records::deletion::erase_everything;
use hangman::records::players::current_name;
use hangman::records::storage::{Prefix, Storage};

use super::browser::Tab;
use super::two_player::{start, wins};
use super::{
    GUEST, NOTHING, add_player, carry, new_device, new_tab, pairing, player_names, results,
    save_list,
};

/// Two devices on each of which Ada has typed her name and won a round.
fn adas_devices() -> [Rc<Tab>; 2] {
    [1, 2].map(|seed| {
        let tab = new_device(seed);
        add_player(&tab, "Ada");
        tab.open(Solo).win();
        tab
    })
}

#[test]
fn merging_both_ways_and_twice_counts_every_round_once() {
    let [laptop, phone] = adas_devices();
    let added = [(&laptop, &phone), (&phone, &laptop), (&laptop, &phone), (&phone, &laptop)]
        .map(|(from, to)| carry(from, to).rounds_added);
    assert_eq!(added, [1, 1, 0, 0]);
    assert_eq!([results(&laptop), results(&phone)], [["Ada won cat"; 2]; 2]);
}

#[test]
fn a_player_merged_from_two_devices_stays_one_when_renamed_on_either() {
    for renamed_where_merged in [true, false] {
        let [laptop, phone] = adas_devices();
        carry(&phone, &laptop);
        let (renamed, other) = if renamed_where_merged { (laptop, phone) } else { (phone, laptop) };
        renamed.browser.now.set(renamed.browser.now.get() + 60_000);
        rename(&*renamed, "Ada", "Grace", GUEST).unwrap();
        carry(&renamed, &other);
        assert_eq!(player_names(&other), ["Grace"]);
        carry(&other, &renamed);
        assert_eq!([results(&renamed), results(&other)], [["Grace won cat"; 2]; 2]);
    }
}

#[test]
fn an_old_backup_does_not_split_a_player_who_has_been_renamed_since() {
    let [laptop, phone] = adas_devices();
    carry(&laptop, &phone);
    rename(&*laptop, "Ada", "Grace", GUEST).unwrap();
    carry(&phone, &laptop);
    assert_eq!(results(&laptop), ["Grace won cat"; 2]);
}

#[test]
fn an_import_says_whose_rounds_came_in_and_switches_only_where_nobody_has_played() {
    let [laptop, _] = adas_devices();
    start(&laptop, "ox", pairing("Ada", "Bob")).win();
    let (unused, guests) = (new_device(3), new_device(4));
    guests.open(Solo).lose();
    for (tab, current) in [(&unused, "Ada"), (&guests, "")] {
        assert_eq!(carry(&laptop, tab).added_for, [("Ada".into(), 1), ("Bob".into(), 1)].into());
        assert_eq!(current_name(tab.storage()), current);
    }
    switch_to(&*guests, "Ada");
    assert_eq!(player_names(&guests), ["", "Ada", "Bob"]);
}

#[test]
fn a_tally_travels_in_a_backup_and_goes_on_from_there() {
    let [laptop, phone] = adas_devices();
    start(&laptop, "ox", pairing("Ada", "Bob")).win();
    carry(&laptop, &phone);
    start(&phone, "ox", pairing("Bob", "Ada")).win();
    carry(&phone, &laptop);
    assert_eq!([&laptop, &phone].map(|tab| wins(tab, ["Ada", "Bob"])), [[1, 1]; 2]);
}

#[test]
fn erasing_leaves_nothing_of_any_mode_or_of_the_tab_but_other_sites_keys() {
    let tab = new_tab();
    tab.open(Solo).win();
    tab.open(ListGame(save_list(&tab, "cat"))).guess("a");
    start(&tab, "ox", pairing("Ann", "Bob")).win();
    teams::start(&*tab, 2, None, Default::default());
    tab.open(TeamsOnPacks).guess("a");
    sitting::end(&*tab);
    tab.own_storage.set(&Prefix::Setting.key("draft"), "typed words");
    for storage in [tab.storage(), tab.tab_storage()] {
        storage.set("sudoku.best", "91");
        erase_everything(storage);
        assert_eq!(storage.keys(), ["sudoku.best"]);
    }
}

#[test]
fn a_round_left_open_in_another_tab_does_not_outlive_an_erase() {
    let tab = new_tab();
    let mut screens = [tab.open(Solo), tab.open(TeamsOnPacks)];
    screens.iter_mut().for_each(|screen| _ = screen.guess("a"));
    erase_everything(tab.storage());
    screens.iter_mut().for_each(|screen| _ = screen.win());
    assert_eq!(tab.storage().keys(), NOTHING);
}

#[test]
fn a_backup_restores_what_was_erased() {
    let ([laptop, _], copy) = (adas_devices(), new_device(3));
    carry(&laptop, &copy);
    erase_everything(laptop.storage());
    laptop.open(Solo);
    carry(&copy, &laptop);
    laptop.open(Solo).lose();
    assert_eq!(results(&laptop), ["Ada won cat", "Ada lost cat"]);
}
