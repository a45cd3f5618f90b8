//! Teams at a projector.

use hangman::play::actions::{Action, Event, Phase};
use hangman::play::device::Device;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::{self, TeamsOnList, TeamsOnPacks};
use hangman::play::word_list::{Again, ListMode};
use hangman::records::unfinished;

use super::browser::Tab;
use super::{NOTHING, board, carry, new_device, new_tab, results, save_list};

/// The scores of the match that would be resumed, and whose turn it is.
pub fn standing(tab: &Tab) -> (Vec<i32>, usize) {
    let played = teams::latest(tab.storage()).expect("a match to resume");
    let board = teams::scoreboard(tab.storage(), &played);
    (board.scores, board.turn)
}

fn turns_passed(events: Vec<Event>) -> Vec<usize> {
    let team = |event| if let Event::TurnPassed(team) = event { Some(team) } else { None };
    events.into_iter().filter_map(team).collect()
}

#[test]
fn teams_score_in_turn_and_keep_their_scores_over_rounds_and_reloads() {
    let tab = new_tab();
    teams::start(&*tab, 3, None, Default::default());
    let mut screen = tab.open(TeamsOnPacks);
    assert_eq!(turns_passed(screen.guess("cz")), [1, 2]);
    assert_eq!(standing(&tab), (vec![10, -2, 0], 2));
    assert_eq!(turns_passed(screen.guess("at")), [0, 1]);
    screen.next_round();
    assert_eq!(standing(&tab), (vec![87, -2, 43], 1));
    tab.open(TeamsOnPacks).guess("a");
    assert_eq!(standing(&tab), (vec![87, 8, 43], 2));
}

#[test]
fn a_repeat_a_slip_the_clue_and_giving_up_take_no_turn_and_no_points() {
    let tab = new_tab();
    teams::start(&*tab, 2, None, Default::default());
    let mut screen = tab.open(TeamsOnPacks);
    screen.guess("c");
    let events = [
        screen.guess("c"),
        screen.solve("ca"),
        screen.act(Action::AskForClue),
        screen.act(Action::GiveUp),
    ];
    assert_eq!(turns_passed(events.concat()), [0; 0]);
    assert_eq!((screen.board(), standing(&tab)), (board("CAT", 0), (vec![10, 0], 1)));
}

#[test]
fn the_team_that_makes_the_last_miss_bears_the_loss() {
    let tab = new_tab();
    teams::start(&*tab, 2, None, Default::default());
    tab.open(TeamsOnPacks).lose();
    assert_eq!(standing(&tab), (vec![-48, -6], 1));
}

#[test]
fn a_match_can_be_resumed_from_the_menu_with_its_list_word_and_scores() {
    let tab = new_tab();
    assert_eq!(teams::latest(tab.storage()), None);
    let list = save_list(&tab, "lion");
    teams::start(&*tab, 3, Some("pets"), Default::default());
    tab.open(TeamsOnList(list.clone())).guess("lz");

    let later = tab.browser.tab();
    assert_eq!(teams::latest(later.storage()).unwrap().setup.list(), Some("pets"));
    assert_eq!(later.open(TeamsOnList(list)).board(), board("L___", 6));
    assert_eq!(standing(&later), (vec![10, -2, 0], 2));
}

#[test]
fn a_match_reached_without_start_can_be_resumed_between_words() {
    let tab = new_tab();
    tab.open(TeamsOnPacks).win();
    assert_eq!(standing(&tab), (vec![87, 43], 1));
}

#[test]
fn start_begins_from_nothing_with_a_new_word() {
    let tab = new_tab();
    teams::start(&*tab, 3, None, Default::default());
    tab.open(TeamsOnPacks).guess("cz");
    teams::start(&*tab, 4, None, Default::default());
    assert_eq!(tab.open(TeamsOnPacks).board(), board("___", 7));
    assert_eq!(standing(&tab), (vec![0; 4], 0));
    assert_eq!(unfinished::all(tab.storage()).len(), 1);
}

#[test]
fn a_word_won_in_one_tab_is_not_won_again_in_another() {
    let tab = new_tab();
    teams::start(&*tab, 2, None, Default::default());
    let (mut ours, mut theirs) = (tab.open(TeamsOnPacks), tab.browser.tab().open(TeamsOnPacks));
    ours.guess("ca");
    theirs.act(Action::Refresh);
    ours.guess("t");
    theirs.guess("t");
    assert_eq!(standing(&tab), (vec![87, 43], 1));
}

#[test]
fn two_tabs_that_deal_at_once_get_one_word() {
    let tab = new_tab();
    teams::start(&*tab, 2, None, Default::default());
    let mut slow = tab.browser.tab().screen(TeamsOnPacks);
    slow.begin(Action::Arrive(None));
    let quick = tab.open(TeamsOnPacks);
    slow.finish();
    assert_eq!(slow.record(), quick.record());
}

#[test]
fn teams_can_play_a_saved_list_and_leave_the_teachers_round_and_statistics_alone() {
    let tab = new_tab();
    tab.open(Solo).guess("a");
    let list = save_list(&tab, "lion");
    teams::start(&*tab, 2, Some("pets"), Default::default());
    let mut screen = tab.open(TeamsOnList(list));
    screen.win();
    assert_eq!((standing(&tab), screen.game.is_kept()), ((vec![70, 70], 0), false));
    assert_eq!(results(&tab), NOTHING);
    assert_eq!(tab.open(Solo).board(), board("_A_", 7));
}

#[test]
fn the_scores_and_the_turn_carry_on_when_a_list_is_played_again() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    teams::start(&*tab, 2, Some("pets"), Default::default());
    let mut screen = tab.open(TeamsOnList(list.clone()));
    screen.win();
    screen.act(Action::NewGame);
    assert_eq!(screen.state().phase, Phase::UsedUp);
    TeamsOnList(list).play_again(&*tab, Again::All);
    screen.next_round().guess("c");
    assert_eq!(standing(&tab), (vec![87, 53], 0));
}

#[test]
fn a_match_travels_in_a_backup_and_scores_once_however_often_it_is_imported() {
    let (laptop, projector) = (new_device(1), new_device(2));
    teams::start(&*laptop, 3, None, Default::default());
    laptop.open(TeamsOnPacks).win();
    for _ in 0..2 {
        assert!(carry(&laptop, &projector).added_for.is_empty());
        assert_eq!(standing(&projector), (vec![43, 43, 44], 0));
    }
}
