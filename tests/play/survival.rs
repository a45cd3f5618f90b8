//! Words one after another from one pool of lives.

use std::rc::Rc;

use hangman::game::Outcome;
use hangman::play::actions::{Action, Event};
use hangman::play::device::Device;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::survival::{self, Stake, Survival};
use hangman::records::history::History;
use hangman::records::players::roster::Roster;
use hangman::records::record::mode::Mode;
use hangman::records::statistics::achievements::{Achievement, standings};
use hangman::records::statistics::{Filter, runs};

use super::browser::{Screen, Tab};
use super::{NOTHING, add_player, board, carry, new_device, new_tab, results, rig_packs};

impl Screen {
    /// The lives and the words found.
    fn run(&self) -> (usize, usize) {
        (survival::lives(self.record()), runs::words_found(self.record()))
    }

    fn play_a_run_of(&mut self, words: usize) {
        for _ in 0..words {
            self.win();
            self.next_round();
        }
        self.lose();
    }
}

/// Comes back to a run that stands between two words, and takes the safe one.
fn next_word(tab: &Rc<Tab>) -> Screen {
    let mut screen = tab.open(Survival::default());
    screen.next_round();
    screen
}

fn bests(tab: &Tab) -> Vec<usize> {
    survival::best_runs(tab).iter().map(|run| run.words_found).collect()
}

#[test]
fn a_miss_costs_one_life_the_clue_two_and_a_safe_word_gives_one_back() {
    let mut screen = new_tab().open(Survival::default());
    assert_eq!(screen.run(), (5, 0));
    screen.guess("Z");
    assert_eq!(screen.run(), (4, 0));
    screen.act(Action::AskForClue);
    screen.act(Action::AskForClue);
    assert_eq!(screen.run(), (2, 0));
    screen.win();
    assert_eq!(screen.run(), (3, 1));
    assert_eq!(screen.next_round().board(), board("___", 3));
    assert_eq!(screen.run(), (3, 1));
}

#[test]
fn a_risky_word_is_harder_gives_three_back_up_to_ten_and_is_chosen_afresh_each_time() {
    let tab = new_tab();
    rig_packs(&tab, &[["tea"; 20], ["jazz"; 20]].concat().join("\n"));
    tab.open(Survival::default()).win();
    let risk = || tab.open(Survival { stake: Stake::Risky.into() });
    let mut screen = risk();
    assert_eq!((screen.next_round().win(), screen.run()), ("jazz".into(), (9, 2)));
    assert!(screen.drawn().caption.starts_with("Risky · "));
    assert_eq!(survival::reward(screen.next_round().record()), 1);
    screen.guess("Q");
    screen.win();
    screen = risk();
    screen.next_round().win();
    assert_eq!(screen.run(), (10, 4));
}

#[test]
fn the_run_ends_on_the_last_life_and_the_next_starts_afresh() {
    let mut screen = new_tab().open(Survival::default());
    screen.guess("BD");
    screen.win();
    screen.next_round().guess("XYZ");
    assert_eq!(screen.guess("Q").last(), Some(&Event::Ended(Outcome::Lost)));
    assert_eq!(screen.run(), (0, 1));
    assert_eq!(screen.next_round().run(), (5, 0));
}

#[test]
fn the_clue_cannot_take_the_last_life() {
    let mut screen = new_tab().open(Survival::default());
    screen.guess("BD");
    assert!(screen.record().can_ask_for_clue());
    screen.guess("J");
    assert!(!screen.record().can_ask_for_clue());
    assert_eq!(screen.act(Action::AskForClue), []);
    assert_eq!(screen.run(), (2, 0));
}

#[test]
fn a_run_resumes_after_a_reload_within_a_word_or_at_the_choice_of_the_next() {
    let tab = new_tab();
    assert_eq!(survival::under_way(&*tab), None);
    tab.open(Survival::default()).guess("YZC");
    let mut screen = tab.open(Survival::default());
    assert_eq!(screen.board(), board("C__", 3));
    screen.win();
    assert_eq!(survival::under_way(&*tab).as_ref().map(runs::words_found), Some(1));
    assert_eq!(tab.browser.tab().open(Survival::default()).record(), screen.record());
    assert_eq!(next_word(&tab).run(), (4, 1));
}

#[test]
fn a_run_just_lost_keeps_its_ending_in_that_tab_until_the_next_is_dealt() {
    let tab = new_tab();
    tab.open(Survival::default()).play_a_run_of(2);
    let mut reloaded = tab.open(Survival::default());
    assert_eq!(reloaded.run(), (0, 2));
    reloaded.next_round();
    assert_eq!(tab.open(Survival::default()).run(), (5, 0));
}

#[test]
fn only_an_untouched_first_word_can_be_passed_over() {
    let tab = new_tab();
    let mut screen = tab.open(Survival::default());
    screen.next_round();
    assert_eq!(results(&tab), NOTHING);
    screen.act(Action::AskForClue);
    assert_eq!(screen.act(Action::NewGame), [Event::WouldForfeit]);
    screen.win();
    assert_eq!(screen.next_round().act(Action::NewGame), [Event::WouldForfeit]);
    screen.act(Action::GiveUp);
    assert_eq!((screen.run(), bests(&tab)), ((0, 1), vec![1]));
}

#[test]
fn two_tabs_that_go_on_at_once_get_the_same_word_and_it_counts_once() {
    let tab = new_tab();
    rig_packs(&tab, &["cat", "dog", "owl", "hen", "pig"].repeat(6).join("\n"));
    let (mut one, mut other) =
        (tab.open(Survival::default()), tab.browser.tab().open(Survival::default()));
    one.win();
    other.act(Action::Refresh);
    one.begin(Action::NewGame);
    other.begin(Action::NewGame);
    one.finish();
    one.win();
    other.finish();
    assert_eq!(other.record(), one.record());
    assert_eq!(other.next_round().run(), (7, 2));
}

#[test]
fn each_player_has_their_own_run_and_bests_which_a_backup_carries() {
    let tab = new_tab();
    add_player(&tab, "Ada");
    let mut screen = tab.open(Survival::default());
    for words in [2, 0, 3] {
        screen.play_a_run_of(words);
        screen.next_round();
    }
    screen.guess("BD");
    screen.win();
    assert_eq!(bests(&tab), [3, 2, 1]);

    let phone = new_device(2);
    carry(&tab, &phone);
    assert_eq!((bests(&phone), phone.open(Survival::default()).run()), (vec![3, 2, 1], (4, 1)));
    add_player(&tab, "Ben");
    assert_eq!((bests(&tab), tab.open(Survival::default()).run()), (vec![], (5, 0)));
}

#[test]
fn a_round_lost_on_its_last_life_is_read_back_as_lost() {
    let (tab, phone) = (new_tab(), new_device(2));
    let mut screen = tab.open(Survival::default());
    screen.act(Action::AskForClue);
    screen.guess("BDEFGHIJ");
    carry(&tab, &phone);
    assert_eq!([results(&tab), results(&phone)], [["Guest lost cat"]; 2]);
}

#[test]
fn its_rounds_are_kept_apart_in_the_statistics() {
    let tab = new_tab();
    tab.open(Solo).win();
    tab.open(Survival::default()).play_a_run_of(2);
    let (history, roster) = (History::load(tab.storage()), Roster::load(tab.storage()));
    let count =
        |mode| Filter { mode, ..Filter::default() }.select(&history.rounds, &roster, "").len();
    assert_eq!([None, Some(Mode::Survival)].map(count), [1, 3]);
}

#[test]
fn a_run_that_goes_on_differently_on_two_devices_keeps_every_word_and_its_best() {
    let (laptop, phone) = (new_device(1), new_device(2));
    laptop.open(Survival::default()).win();
    carry(&laptop, &phone);
    next_word(&laptop).play_a_run_of(0);
    let mut screen = next_word(&phone);
    screen.play_a_run_of(3);
    assert_eq!(
        [(&phone, &laptop), (&laptop, &phone)].map(|(from, to)| carry(from, to).rounds_added),
        [4, 1]
    );
    assert_eq!([bests(&laptop), bests(&phone)], [[4], [4]]);
    let run = survival::rounds_of_run(&*laptop, screen.record());
    assert_eq!(Vec::from_iter(run.iter().map(|it| it.is_won())), [true, true, true, true, false]);
}

#[test]
fn each_device_goes_on_with_its_own_branch_or_takes_up_where_the_other_left_off() {
    let (laptop, phone) = (new_device(1), new_device(2));
    laptop.open(Survival::default()).win();
    carry(&laptop, &phone);
    next_word(&phone).win();
    carry(&phone, &laptop);
    next_word(&laptop).win();
    next_word(&phone).play_a_run_of(2);
    carry(&phone, &laptop);
    assert_eq!(next_word(&laptop).run(), (8, 3));
}

#[test]
fn its_words_count_for_every_feat_but_are_under_no_rule_set() {
    let tab = new_tab();
    tab.open(Survival::default()).play_a_run_of(5);
    let history = History::load(tab.storage());
    let standings = standings(&Vec::from_iter(&history.rounds));
    let reached = |feat| standings.iter().find(|it| it.achievement == feat).unwrap().reached;
    let feats =
        [Achievement::Century, Achievement::OnARoll, Achievement::Survivor, Achievement::EveryRule];
    assert_eq!(feats.map(reached), [5, 5, 5, 0]);
}

#[test]
fn a_run_goes_on_after_the_clock_has_been_put_back() {
    let tab = new_tab();
    let mut screen = tab.open(Survival::default());
    screen.play_a_run_of(1);
    tab.browser.now.set(tab.browser.now.get() - 300_000);
    screen.next_round().win();
    screen.next_round().win();
    assert_eq!(next_word(&tab.browser.tab()).run(), (7, 2));
}
