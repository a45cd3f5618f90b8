//! Two tabs over one storage.

use hangman::game::{Effect, Move, Outcome, Refusal, Turn};
use hangman::play::actions::{Action, Event};
use hangman::play::device::Device;
use hangman::play::modes::solo::Solo;
use hangman::records::unfinished;

use super::{board, new_tab, results, rig_packs};

#[test]
fn a_tab_follows_another_that_has_played_further() {
    let tab = new_tab();
    let (mut ours, mut theirs) = (tab.open(Solo), tab.browser.tab().open(Solo));
    ours.guess("c");
    assert_eq!(ours.act(Action::Refresh), []);
    theirs.guess("a");
    let turn = Turn { played: Move::Letter('A'), effect: Effect::Found };
    assert_eq!(ours.act(Action::Refresh), [Event::Played(turn)]);
    theirs.guess("t");
    assert_eq!(ours.act(Action::Refresh).last(), Some(&Event::Ended(Outcome::Won)));
    theirs.next_round().guess("z");
    assert_eq!((ours.act(Action::Refresh), ours.board()), (vec![], board("CAT", 7)));
}

#[test]
fn a_round_that_two_tabs_share_takes_each_move_once_and_counts_once() {
    let tab = new_tab();
    let (mut ours, mut theirs) = (tab.open(Solo), tab.browser.tab().open(Solo));
    ours.guess("z");
    let repeat = Event::Refused(Refusal::AlreadyTried(Move::Letter('Z')));
    assert_eq!(theirs.guess("z").last(), Some(&repeat));
    ours.guess("cat");
    theirs.guess("bdefgh");
    assert_eq!(theirs.board(), board("CAT", 6));
    assert_eq!(results(&tab), ["Guest won cat"]);
}

#[test]
fn a_new_game_in_another_tab_does_not_take_this_tabs_round() {
    let a = new_tab();
    let b = a.browser.tab();
    let (mut in_a, mut in_b) = (a.open(Solo), b.open(Solo));
    rig_packs(&a, "lion");
    in_b.next_round();
    in_a.guess("bdefgh");
    in_b.guess("l");
    assert_eq!(a.open(Solo).board(), board("___", 1));
    assert_eq!(b.open(Solo).board(), board("L___", 7));
}

#[test]
fn a_round_left_by_a_closed_tab_comes_back_once_the_other_is_over() {
    let tab = new_tab();
    let (mut ours, mut theirs) = (tab.open(Solo), tab.browser.tab().open(Solo));
    rig_packs(&tab, "lion");
    theirs.next_round().guess("l");
    ours.win();
    assert_eq!(tab.open(Solo).board(), board("L___", 7));
}

#[test]
fn giving_up_a_round_that_another_tab_has_won_changes_nothing() {
    let tab = new_tab();
    let (mut ours, mut theirs) = (tab.open(Solo), tab.browser.tab().open(Solo));
    ours.guess("c");
    ours.begin(Action::GiveUp);
    theirs.guess("at");
    assert_eq!(ours.finish().last(), Some(&Event::Ended(Outcome::Won)));
    assert_eq!(results(&tab), ["Guest won cat"]);
}

#[test]
fn four_tabs_finishing_200_rounds_lose_none_and_count_none_twice() {
    let tab = new_tab();
    let win_one = |_| {
        let mut screen = tab.browser.tab().open(Solo);
        screen.win();
        screen
    };
    let mut screens = [0; 4].map(win_one);
    for _ in 0..49 {
        screens.iter_mut().for_each(|screen| _ = screen.next_round());
        for letter in ["c", "a", "t"] {
            screens.iter_mut().for_each(|screen| _ = screen.guess(letter));
        }
    }
    assert_eq!(results(&tab), ["Guest won cat"; 200]);
    assert_eq!(unfinished::all(tab.storage()), []);
}
