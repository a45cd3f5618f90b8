//! Going on with what version 1 left in mid-game.

use std::rc::Rc;

use hangman::game::Rules;
use hangman::links::challenge::Challenge;
use hangman::play::actions::{Action, Phase};
use hangman::play::challenge::ReceivedChallenge;
use hangman::play::daily::Daily;
use hangman::play::device::Device;
use hangman::play::list::ListGame;
use hangman::play::players::{current_ids, rename};
use hangman::play::secret_form::Pairing;
use hangman::play::solo::Solo;
use hangman::play::teams::{self, TeamsOnList, TeamsOnPacks};
use hangman::play::two_player::{self, TwoPlayer};
use hangman::play::word_list::{Again, ListMode, WordList};
use hangman::records::deletion::delete_player;
use hangman::records::history::History;
use hangman::records::storage::Prefix;
use hangman::records::{dailies, unfinished};
use time::macros::date;

use super::browser::{Browser, Tab};
use super::memory::Memory;
use super::teams::standing;
use super::two_player::{offered, start, wins};
use super::{GUEST, NOTHING, carry, new_device, pairing, player_names, results, rig_packs};

/// Ada's browser on the day of the frozen sample, which holds 15 finished rounds.
fn upgraded() -> Rc<Tab> {
    let entries = serde_json::from_str(include_str!("../fixtures/v1/storage.json")).unwrap();
    let tab = Browser::holding(Memory::holding(&entries), 1).tab();
    tab.browser.set_date(date!(2026 - 03 - 04));
    tab.browser.now.set(tab.now() + 3_600_000);
    rig_packs(&tab, "cat");
    tab
}

fn new_results(tab: &Tab) -> Vec<String> {
    results(tab).split_off(15)
}

/// The payload of the frozen link that holds `text`.
fn link(text: &str) -> &'static str {
    let row = include_str!("../fixtures/v1/links.tsv").lines().find(|row| row.contains(text));
    &row.unwrap().split('\t').next().unwrap()["#/c/".len()..]
}

fn challenge() -> Challenge {
    Challenge::decode(link("γάτος")).unwrap()
}

fn german(tab: &Tab) -> WordList {
    WordList::saved(tab.storage(), "woerter1").unwrap()
}

#[test]
fn every_unfinished_round_can_be_played_on_over_a_reload_and_counts_once() {
    let tab = upgraded();
    let open_all = || {
        [
            tab.open(Solo::default()),
            tab.open(tab.browser.evil("fuzz absent")),
            tab.open(ListGame(german(&tab))),
            tab.open(Daily { date: tab.today() }),
            tab.open(ReceivedChallenge::new(&*tab, challenge())),
            tab.open(ListGame(WordList::from_link(link("Животные")).unwrap())),
            tab.open(TwoPlayer),
            tab.open(TeamsOnPacks),
        ]
    };
    let mut screens = open_all();
    for (screen, letter) in screens.iter_mut().zip("pffoγоwc".chars()) {
        assert_ne!(screen.guess(&letter.to_string()), []);
    }
    assert_eq!(Prefix::V1Unfinished.load(tab.storage()), []);
    for (mut reloaded, screen) in open_all().into_iter().zip(screens) {
        assert_eq!(reloaded.record(), screen.record());
        reloaded.win();
    }
    let adas =
        ["penguin", "fuzz", "Fuß", "orange", "γάτος", "попугай"].map(|it| format!("Ada won {it}"));
    assert_eq!(new_results(&tab), [&adas[..], &["Zoë won Wi-Fi 6".into()]].concat());
    assert_eq!(unfinished::all(tab.storage()), []);
    assert!(History::load(tab.storage()).unreadable.is_empty());
}

#[test]
fn playing_on_rewrites_no_finished_round() {
    let tab = upgraded();
    let before = Prefix::V1Round.load(tab.storage());
    tab.open(Solo::default()).win();
    rename(&*tab, "Ada", "Grace", GUEST).unwrap();
    assert_eq!(Prefix::V1Round.load(tab.storage()), before);
    assert_eq!(Prefix::Round.load(tab.storage()).len(), 1);
}

#[test]
fn two_tabs_share_an_unfinished_round() {
    let tab = upgraded();
    let (mut ours, mut theirs) =
        (tab.open(Solo::default()), tab.browser.tab().open(Solo::default()));
    ours.guess("p");
    theirs.guess("n");
    assert_eq!(theirs.round().pattern(), "PEN___N");
    ours.win();
    theirs.win();
    assert_eq!(new_results(&tab), ["Ada won penguin"]);
}

#[test]
fn a_round_that_a_tab_still_on_version_1_finishes_is_not_resumed() {
    let tab = upgraded();
    let line = "zoe001|mmc0at6o|2026-03-04|t|Ada|a|en|Wi-Fi 6||IWF";
    tab.storage().set("hangman.v1.round.open000005", line);
    assert_eq!(two_player::unfinished_rounds(tab.storage()), []);
}

#[test]
fn the_day_streak_goes_on() {
    let tab = upgraded();
    tab.open(Daily { date: tab.today() }).win();
    assert_eq!(dailies::streak(tab.storage(), &current_ids(&*tab), tab.today()), 3);
}

#[test]
fn a_challenge_is_the_same_round_in_another_form_of_its_link() {
    let (tab, other_form) = (upgraded(), Challenge { score_to_beat: Some(1), ..challenge() });
    let mut screen = tab.open(ReceivedChallenge::new(&*tab, other_form));
    assert_eq!(screen.round().pattern(), "_Ά__Σ");
    screen.win();
    assert_eq!(tab.open(ReceivedChallenge::new(&*tab, challenge())).record(), screen.record());
}

#[test]
fn a_list_goes_on_to_its_end_and_then_to_the_word_that_was_missed_before() {
    let tab = upgraded();
    let (game, mut screen) = (ListGame(german(&tab)), tab.open(ListGame(german(&tab))));
    assert_eq!(game.position(&*tab, screen.record()), (3, 3));
    screen.win();
    screen.act(Action::NewGame);
    assert_eq!(screen.state().phase, Phase::UsedUp);
    game.play_again(&*tab, Again::Missed);
    assert_eq!(screen.next_round().win(), "Bär");
    game.play_again(&*tab, Again::All);
    assert_eq!(game.progress(&*tab, None).unplayed.len(), 3);
}

#[test]
fn a_links_progress_goes_on_in_the_list_saved_from_it() {
    let (tab, link) = (upgraded(), WordList::from_link(link("Животные")).unwrap());
    link.save(tab.storage()).unwrap();
    let mut screen = tab.open(ListGame(WordList::saved(tab.storage(), &link.id).unwrap()));
    assert_eq!(screen.win(), "попугай");
    screen.act(Action::NewGame);
    assert_eq!(screen.state().phase, Phase::UsedUp);
}

#[test]
fn the_tally_goes_on_through_the_unfinished_round_and_the_next() {
    let tab = upgraded();
    assert_eq!(offered(&tab), Pairing { rules: Rules::TenTries, ..pairing("Ada", "Zoë") });
    let mut screen = tab.open(TwoPlayer);
    screen.win();
    assert_eq!(wins(&tab, ["Ada", "Zoë"]), [0, 5]);
    two_player::swap_roles(&*tab, screen.record());
    start(&tab, "cat", offered(&tab)).win();
    assert_eq!(wins(&tab, ["Ada", "Zoë"]), [1, 5]);
}

#[test]
fn a_new_secret_forfeits_the_unfinished_round_into_the_tally() {
    let tab = upgraded();
    assert!(two_player::would_forfeit(&*tab, &[]));
    start(&tab, "cat", pairing("Zoë", "Ada"));
    assert_eq!(new_results(&tab), ["Zoë lost Wi-Fi 6"]);
    assert_eq!(wins(&tab, ["Ada", "Zoë"]), [1, 4]);
}

#[test]
fn the_tally_follows_a_rename_and_goes_with_a_deleted_player() {
    let tab = upgraded();
    rename(&*tab, "Zoë", "Zed", GUEST).unwrap();
    assert_eq!((offered(&tab).guesser.as_str(), wins(&tab, ["Ada", "Zed"])), ("Zed", [0, 4]));
    delete_player(tab.storage(), "Zed");
    start(&tab, "cat", offered(&tab));
    assert_eq!(player_names(&tab), ["", "Ada", "Friend"]);
    assert_eq!(wins(&tab, ["Ada", "Zed"]), [0, 0]);
}

#[test]
fn the_teams_scores_and_turn_go_on_without_counting_earlier_guesses_again() {
    let tab = upgraded();
    let mut screen = tab.open(TeamsOnPacks);
    screen.guess("c");
    assert_eq!(standing(&tab), (vec![10, -2, 10], 0));
    screen.guess("met");
    screen.next_round().guess("z");
    assert_eq!(standing(&tab), (vec![43, 33, 70], 1));
    assert_eq!(new_results(&tab), NOTHING);
}

#[test]
fn the_teams_scores_travel_in_a_backup_once_play_has_gone_on() {
    let (tab, other) = (upgraded(), new_device(2));
    tab.open(TeamsOnPacks).guess("cmet");
    carry(&tab, &other);
    assert_eq!(standing(&other), (vec![45, 33, 70], 0));
}

#[test]
fn teams_in_mid_list_resume_that_list_during_a_word_and_after_it() {
    let tab = upgraded();
    let (storage, round) = (tab.storage(), "open7|teams|mmc0c3hc|2026-03-04|l|Wörter|c|de|Fuß||FX");
    storage.remove("hangman.v1.open.teams.solo");
    storage.set("hangman.v1.open.teams.list-woerter1", round);
    storage.set("hangman.v1.progress.teams.list-woerter1", "|Bär|");
    assert_eq!(teams::latest(storage).unwrap().setup.list(), Some("woerter1"));
    tab.open(TeamsOnList(german(&tab))).guess("uß");
    assert_eq!(teams::latest(storage).unwrap().setup.list(), Some("woerter1"));
    assert_eq!(standing(&tab), (vec![70, -2, 60], 1));
    assert_eq!(tab.open(TeamsOnList(german(&tab))).word(), "Straße");
}

#[test]
fn start_leaves_the_old_scores_and_word_behind() {
    let tab = upgraded();
    teams::start(&*tab, 2, None, Default::default());
    assert_eq!((tab.open(TeamsOnPacks).word().as_str(), standing(&tab)), ("cat", (vec![0, 0], 0)));
}
