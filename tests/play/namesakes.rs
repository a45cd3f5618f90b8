//! An import joins nobody unasked, and drops no round.

use std::rc::Rc;

use hangman::play::device::Device;
use hangman::play::modes::daily::{self, Daily};
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::two_player::tally;
use hangman::play::players::{join_imported, rename, switch_to};
use hangman::play::word_list::ListMode;
use hangman::records::backup::merge::Merged;
use hangman::records::history::History;

use super::browser::Tab;
use super::two_player::start;
use super::{
    GUEST, add_player, carry_apart, new_device, pairing, player_names, results, save_list,
};

/// Two devices that have each won a round as the guest, and swapped backups.
fn sharing_a_guest() -> [Rc<Tab>; 2] {
    let [one, other] = [1, 2].map(new_device);
    one.open(Solo).win();
    carry_apart(&one, &other);
    other.browser.now.set(one.browser.now.get() + 60_000);
    other.open(Solo).win();
    assert_eq!(carry_apart(&other, &one).possible_matches, []);
    [one, other]
}

/// For each, the name that joining would do away with and the one that it would keep.
fn questions(merged: &Merged, tab: &Tab) -> Vec<String> {
    let names = merged.possible_matches.iter().map(|pair| pair.names(tab.storage()));
    names.map(|(old, kept)| format!("{old} > {kept}")).collect()
}

fn sorted_results(tab: &Tab) -> Vec<String> {
    let mut results = results(tab);
    results.sort();
    results
}

#[test]
fn two_who_name_a_shared_guest_stay_two_and_are_asked_about_once() {
    let [anns, bobs] = sharing_a_guest();
    rename(&*anns, "", "Ann", GUEST).unwrap();
    rename(&*bobs, "", "Bob", GUEST).unwrap();
    bobs.open(Solo).lose();
    assert_eq!(questions(&carry_apart(&bobs, &anns), &anns), ["Ann > Bob"]);
    assert_eq!(sorted_results(&anns), ["Ann won cat", "Ann won cat", "Bob lost cat"]);

    bobs.open(Solo).lose();
    let again = carry_apart(&bobs, &anns);
    assert_eq!((again.possible_matches, again.added_for), (vec![], [("Bob".into(), 1)].into()));
    anns.open(Solo).win();
    assert_eq!(carry_apart(&anns, &bobs).added_for, [("Ann".into(), 1)].into());
    assert_eq!([player_names(&anns), player_names(&bobs)], [["Ann", "Bob"]; 2]);
}

#[test]
fn a_guest_is_not_taken_for_a_player_with_a_name_nor_the_other_way_round() {
    let [anns, guests] = sharing_a_guest();
    rename(&*anns, "", "Ann", GUEST).unwrap();
    assert_eq!(carry_apart(&guests, &anns).possible_matches, [], "there is nothing new to place");
    anns.open(Solo).lose();
    guests.open(Solo).lose();
    let merged = carry_apart(&anns, &guests);
    assert_eq!(
        (questions(&merged, &guests), merged.added_for),
        (vec![" > Ann".into()], [("Ann".into(), 1)].into())
    );
    let merged = carry_apart(&guests, &anns);
    assert_eq!(
        (questions(&merged, &anns), merged.added_for),
        (vec![" > Ann".into()], [(String::new(), 1)].into())
    );
}

#[test]
fn namesakes_stay_apart_until_someone_says_that_they_are_one() {
    let [laptop, phone] = [1, 2].map(new_device);
    for tab in [&laptop, &phone] {
        add_player(tab, "Sam");
        tab.open(Solo).win();
    }
    let merged = carry_apart(&phone, &laptop);
    assert_eq!(questions(&merged, &laptop), ["Sam (2) > Sam"]);
    assert_eq!(sorted_results(&laptop), ["Sam (2) won cat", "Sam won cat"]);
    assert_eq!(carry_apart(&phone, &laptop), Merged { rounds_in_file: 1, ..Merged::default() });

    join_imported(&*laptop, &merged.possible_matches[0]);
    let merged = carry_apart(&laptop, &phone);
    assert_eq!(questions(&merged, &phone), ["Sam (2) > Sam"], "each device has its own say");
    join_imported(&*phone, &merged.possible_matches[0]);
    assert_eq!([results(&laptop), results(&phone)], [["Sam won cat"; 2]; 2]);
    assert_eq!(carry_apart(&phone, &laptop).possible_matches, []);
    assert_eq!(carry_apart(&laptop, &phone).possible_matches, []);
}

#[test]
fn a_wrong_join_on_one_device_joins_nobody_on_the_other() {
    let [anns, bobs] = sharing_a_guest();
    rename(&*anns, "", "Ann", GUEST).unwrap();
    rename(&*bobs, "", "Bob", GUEST).unwrap();
    carry_apart(&anns, &bobs);
    join_imported(&*anns, &carry_apart(&bobs, &anns).possible_matches[0]);
    anns.open(Solo).lose();
    let merged = carry_apart(&anns, &bobs);
    assert_eq!(merged.added_for, [("Bob (2)".into(), 1)].into());
    assert_eq!(questions(&merged, &bobs), ["Bob (2) > Bob"]);
}

#[test]
fn a_namesake_is_the_second_of_that_name_on_each_device() {
    let [one, other] = [1, 2].map(new_device);
    for tab in [&one, &other] {
        add_player(tab, "Sam");
    }
    carry_apart(&other, &one);
    carry_apart(&one, &other);
    assert_eq!([player_names(&one), player_names(&other)], [["Sam", "Sam (2)"]; 2]);
}

#[test]
fn a_player_kept_apart_has_their_own_daily_word_and_place_in_a_list() {
    let [anns, bobs] = sharing_a_guest();
    rename(&*anns, "", "Ann", GUEST).unwrap();
    rename(&*bobs, "", "Bob", GUEST).unwrap();
    bobs.open(Daily(bobs.today().into())).win();
    bobs.open(ListGame(save_list(&bobs, "cat\ndog"))).win();
    carry_apart(&bobs, &anns);
    let list = ListGame(save_list(&anns, "cat\ndog"));
    let standing = || (daily::streak_at_stake(&*anns), list.progress(&*anns, None).played());
    assert_eq!(standing(), (Some(0), 0));
    switch_to(&*anns, "Bob");
    assert_eq!(standing(), (None, 1));
}

#[test]
fn two_rounds_with_one_id_are_both_kept_and_the_first_to_end_counts() {
    let [first, second] = sharing_a_guest();
    let date = first.today();
    first.open(Daily(date.into())).lose();
    second.open(Daily(date.into())).win();
    let trips = [(&first, &second), (&second, &first), (&first, &second)];
    assert_eq!(trips.map(|(from, to)| carry_apart(from, to).rounds_added), [1, 1, 0]);
    for tab in [first, second] {
        assert_eq!(History::load(tab.storage()).rounds.len(), 4);
        assert!(!tab.open(Daily(date.into())).record().is_won());
    }
}

#[test]
fn a_third_persons_round_is_no_part_of_a_tally() {
    let [anns, bobs] = [1, 2].map(new_device);
    start(&anns, "cat", pairing("Cy", "")).win();
    carry_apart(&anns, &bobs);
    rename(&*anns, "", "Ann", GUEST).unwrap();
    rename(&*bobs, "", "Bob", GUEST).unwrap();
    start(&bobs, "dog", pairing("Cy", "Bob")).win();
    carry_apart(&bobs, &anns);
    assert_eq!(tally::between(anns.storage(), ["Cy", "Ann"].map(Into::into)).wins, [0, 1]);
}
