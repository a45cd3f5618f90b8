//! A teams' match from start to podium: its length, its timer, fair points and undo.

use std::rc::Rc;

use hangman::game::Move;
use hangman::play::actions::{Action, Event, Phase};
use hangman::play::device::Device;
use hangman::play::modes::teams::{self, TeamsOnList, TeamsOnPacks};
use hangman::play::word_list::{Again, ListMode};
use hangman::records::matches::{Plan, Scoreboard};
use hangman::records::players::names::NameError;

use super::browser::{Screen, Tab};
use super::teams::standing;
use super::{board, new_tab, rig_packs, save_list};

fn start(tab: &Rc<Tab>, teams: usize, length: usize) -> Screen {
    teams::start(&**tab, teams, None, Plan { length: Some(length), ..Plan::default() });
    tab.open(TeamsOnPacks)
}

fn undo(tab: &Tab, screen: &mut Screen) -> Option<Move> {
    let undone = teams::undo(tab, screen.record());
    screen.act(Action::Arrive(None));
    undone
}

fn is_over(tab: &Tab) -> bool {
    teams::is_over(tab.storage(), &teams::latest(tab.storage()).unwrap())
}

#[test]
fn a_wins_points_are_shared_in_proportion_to_what_each_team_earned() {
    for (word, teams, guesses, expected) in [
        ("lion", 2, "lion", vec![70, 70]),
        ("lions", 2, "lzixoqns", vec![40 + 91, 4 + 9]),
        ("cat", 3, "cat", vec![43, 43, 44]),
        ("cat", 2, "czaxt", vec![130, -4]),
        ("a", 4, "zxqa", vec![-2, -2, -2, 110]),
    ] {
        let tab = new_tab();
        rig_packs(&tab, word);
        let mut screen = start(&tab, teams, 1);
        screen.guess(guesses);
        assert_eq!(teams::points(screen.record(), teams), expected, "{guesses}");
        assert_eq!(expected.iter().sum::<i32>(), screen.round().score());
    }
}

#[test]
fn a_match_ends_at_its_length_and_stays_ended() {
    let tab = new_tab();
    let mut screen = start(&tab, 2, 2);
    screen.win();
    assert!(!is_over(&tab));
    screen.next_round().lose();
    screen.act(Action::NewGame);
    assert_eq!([screen.state().phase, tab.open(TeamsOnPacks).state().phase], [Phase::UsedUp; 2]);
    assert!(is_over(&tab));
}

#[test]
fn a_match_may_take_only_some_of_a_list() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog\nemu");
    teams::start(&*tab, 2, Some("pets"), Plan { length: Some(1), ..Plan::default() });
    tab.open(TeamsOnList(list.clone())).win();
    assert_eq!(tab.open(TeamsOnList(list)).state().phase, Phase::UsedUp);
}

#[test]
fn ending_early_and_replaying_missed_words_keep_the_names_and_the_scores() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    let plan =
        Plan { names: vec!["Owls".into(), "Bats".into()], seconds: Some(10), length: Some(1) };
    teams::start(&*tab, 2, Some("pets"), plan.clone());
    tab.open(TeamsOnList(list.clone())).lose();
    TeamsOnList(list.clone()).play_again(&*tab, Again::Missed);
    tab.open(TeamsOnList(list.clone())).guess("c");
    teams::end(&*tab, Some("pets"));
    assert_eq!(tab.open(TeamsOnList(list)).state().phase, Phase::UsedUp);
    assert_eq!(standing(&tab).0, [-48, 4]);
    assert_eq!(teams::plan_of(&teams::latest(tab.storage()).unwrap()).names, plan.names);
}

#[test]
fn time_running_out_passes_the_turn_once_however_many_tabs_see_it() {
    let tab = new_tab();
    let mut screen = start(&tab, 3, 1);
    for _ in 0..2 {
        teams::time_out(&*tab, screen.record());
    }
    assert_eq!(screen.act(Action::Refresh), [Event::TurnPassed(1)]);
    screen.guess("c");
    assert_eq!((screen.board(), standing(&tab)), (board("C__", 7), (vec![0, 10, 0], 2)));
}

#[test]
fn undo_gives_back_the_letter_the_points_and_the_turn_and_leaves_the_clue() {
    let tab = new_tab();
    let mut screen = start(&tab, 3, 1);
    screen.guess("cz");
    screen.act(Action::AskForClue);
    assert_eq!(undo(&tab, &mut screen), Some(Move::Letter('Z')));
    assert_eq!((screen.board(), standing(&tab)), (board("C__", 7), (vec![10, 0, 0], 1)));
    assert!(screen.record().shows_clue());
    assert_eq!(undo(&tab, &mut screen), Some(Move::Letter('C')));
    assert_eq!((undo(&tab, &mut screen), standing(&tab)), (None, (vec![0; 3], 0)));
}

#[test]
fn undo_reopens_a_round_that_was_won_or_given_up_even_the_last() {
    let tab = new_tab();
    let mut screen = start(&tab, 2, 1);
    screen.win();
    assert_eq!(undo(&tab, &mut screen), Some(Move::Letter('T')));
    screen.act(Action::GiveUp);
    assert_eq!(undo(&tab, &mut screen), Some(Move::GiveUp));
    assert_eq!((screen.board(), standing(&tab)), (board("CA_", 7), (vec![10, 10], 0)));
    assert!(!is_over(&tab));
}

#[test]
fn a_tab_that_has_fallen_behind_undoes_nothing() {
    let tab = new_tab();
    let mut screen = start(&tab, 2, 3);
    screen.guess("c");
    let stale = screen.record().clone();
    screen.win();
    let ended = screen.record().clone();
    assert_eq!(teams::undo(&*tab, &stale), None);
    screen.next_round();
    assert_eq!(teams::undo(&*tab, &ended), None);
}

#[test]
fn teams_that_tie_share_a_place() {
    let board = Scoreboard { scores: vec![10, 50, 50, -2], turn: 0 };
    assert_eq!(board.ranking(), [(1, 1), (2, 1), (0, 3), (3, 4)]);
}

#[test]
fn no_two_teams_go_by_one_name() {
    let check = |names: [&str; 2]| {
        teams::checked_names(&names.map(String::from), |team| format!("Team {}", team + 1))
    };
    assert_eq!(check([" Owls ", ""]), Ok(vec!["Owls".into(), String::new()]));
    assert_eq!(
        [check(["Owls", "owls"]), check(["team 2", ""])],
        [const { Err(NameError::Taken) }; 2]
    );
    assert_eq!(check([&"x".repeat(25), ""]), Err(NameError::TooLong));
}

#[test]
fn a_match_is_over_when_its_list_is_cut_to_the_words_already_played() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog\nemu");
    teams::start(&*tab, 2, Some("pets"), Plan { length: Some(3), ..Plan::default() });
    let played = tab.open(TeamsOnList(list)).win();
    assert!(!is_over(&tab));
    save_list(&tab, &played);
    assert!(is_over(&tab));
}

#[test]
fn a_match_that_is_ended_early_keeps_its_missed_words() {
    let tab = new_tab();
    let on_list = || TeamsOnList(save_list(&tab, "cat\ndog\nemu"));
    let mode = on_list();
    teams::start(&*tab, 2, Some("pets"), Plan { length: Some(3), ..Plan::default() });
    let lost = tab.open(on_list()).lose();
    teams::end(&*tab, Some("pets"));
    let missed: Vec<_> = mode.results(&*tab).missed.iter().map(|it| it.secret.text()).collect();
    assert_eq!(missed, [lost]);
}

#[test]
fn a_typed_word_scores_in_the_match_and_is_extra_to_its_words() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    teams::start(&*tab, 2, Some("pets"), Plan { length: Some(1), ..Plan::default() });
    let total =
        || teams::MatchState::latest(tab.storage()).unwrap().board.scores.iter().sum::<i32>();
    tab.open(TeamsOnList(list.clone()));
    for (typed, word, points) in [(true, "emu", 130), (false, "cat", 260), (true, "gnu", 390)] {
        if typed {
            teams::set_word(&*tab, Some("pets"), &super::entry(word));
        }
        assert_eq!((tab.open(TeamsOnList(list.clone())).win(), total()), (word.into(), points));
    }
    assert_eq!(tab.open(TeamsOnList(list)).state().record, None);
}
