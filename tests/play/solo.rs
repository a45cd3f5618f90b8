//! The game that the page opens on, and what every mode has in common with it.

use hangman::game::{Effect, Guess, Move, Outcome, Refusal, Slip, Turn};
use hangman::play::actions::{Action, Event};
use hangman::play::modes::solo::Solo;
use hangman::records::preferences::Preference;

use super::browser::Screen;
use super::{NOTHING, board, choose, new_tab, results, rig_packs};

fn playing(word: &str, rules: &str) -> Screen {
    let tab = new_tab();
    rig_packs(&tab, word);
    choose(&tab, Preference::Rules, rules);
    tab.open(Solo)
}

fn played(played: Move, effect: Effect) -> Event {
    Event::Played(Turn { played, effect })
}

#[test]
fn a_round_tells_each_move_and_its_ending() {
    let mut screen = new_tab().screen(Solo);
    assert_eq!(screen.act(Action::Arrive(None)), [Event::Shown]);
    let events = [
        played(Move::Letter('Z'), Effect::Missed),
        played(Move::Letter('C'), Effect::Found),
        Event::Refused(Refusal::AlreadyTried(Move::Letter('Z'))),
        Event::Refused(Refusal::ForeignLetter('Ж')),
        played(Move::Letter('A'), Effect::Found),
        played(Move::Letter('T'), Effect::Found),
        Event::Ended(Outcome::Won),
    ];
    assert_eq!(screen.guess("zcZж7at"), events);
}

#[test]
fn under_each_rule_set_a_round_is_won_by_its_last_letter_and_lost_on_its_last_miss() {
    for (rules, misses, score) in
        [("classic", 7, -54), ("ten-tries", 10, -60), ("all-or-nothing", 10, -60)]
    {
        let mut screen = playing("mystery", rules);
        screen.guess("myster");
        assert_eq!((screen.board(), screen.round().score()), (board("MYSTERY", misses), 160));

        let (early, last) = "abcdfghijk"[..misses].split_at(misses - 1);
        screen.next_round().guess(early);
        assert_eq!(screen.board(), board("_______", 1));
        assert_eq!(screen.guess(last).last(), Some(&Event::Ended(Outcome::Lost)));
        assert_eq!((screen.board(), screen.round().score()), (board("MYSTERY", 0), score));
    }
}

#[test]
fn a_right_whole_word_earns_the_hidden_letters_and_is_compared_on_its_letters_alone() {
    let mut screen = playing("Wi-Fi", "classic");
    screen.guess("i");
    assert_eq!(screen.solve("wifi").last(), Some(&Event::Ended(Outcome::Won)));
    assert_eq!((screen.board(), screen.round().score()), (board("WI-FI", 7), 130));
}

#[test]
fn a_wrong_whole_word_costs_one_miss_once() {
    let (mut screen, word) = (playing("mystery", "classic"), Move::Word("HISTORY".into()));
    assert_eq!(screen.solve("history"), [played(word.clone(), Effect::Missed)]);
    assert_eq!(screen.solve("HISTORY"), [Event::Refused(Refusal::AlreadyTried(word))]);
    assert_eq!((screen.board(), screen.round().score()), (board("_______", 6), -2));
}

#[test]
fn a_wrong_whole_word_loses_at_once_under_all_or_nothing() {
    let mut screen = playing("mystery", "all-or-nothing");
    assert_eq!(screen.solve("history").last(), Some(&Event::Ended(Outcome::Lost)));
    assert_eq!((screen.board(), screen.round().score()), (board("MYSTERY", 0), -40));
}

#[test]
fn each_kind_of_slip_is_told_and_free() {
    let mut screen = playing("mystery", "classic");
    screen.guess("y");
    for (word, slip) in [
        ("myst3ry", Slip::NonLetters),
        ("myst", Slip::WrongLength),
        ("history", Slip::ContradictsBoard),
    ] {
        assert_eq!(screen.solve(word), [Event::Refused(Refusal::FreeSlip(slip))]);
    }
    assert_eq!((screen.board(), screen.round().score()), (board("_Y____Y", 7), 10));
}

#[test]
fn under_all_or_nothing_the_second_slip_of_a_kind_warns_and_the_third_costs_a_miss() {
    let mut screen = playing("mystery", "all-or-nothing");
    for (word, slip, effect) in [
        ("myst", Slip::WrongLength, Effect::Free),
        ("mys", Slip::WrongLength, Effect::Warned),
        ("myst3ry", Slip::NonLetters, Effect::Free),
        ("my", Slip::WrongLength, Effect::Missed),
    ] {
        assert_eq!(screen.solve(word), [played(Move::Slip(slip), effect)]);
    }
    assert_eq!(screen.board(), board("_______", 9));
}

#[test]
fn the_clue_is_free_is_kept_over_a_reload_and_can_be_asked_for_again() {
    let tab = new_tab();
    let asked = tab.open(Solo).act(Action::AskForClue);
    assert_eq!(asked, [played(Move::Clue, Effect::Free)]);
    let mut screen = tab.open(Solo);
    assert_eq!((screen.record().clue.as_str(), screen.round().score()), ("Purrs", 0));
    assert_eq!(screen.act(Action::AskForClue), [Event::Refused(Refusal::AlreadyTried(Move::Clue))]);
}

#[test]
fn a_new_game_after_a_guess_only_asks() {
    let tab = new_tab();
    let mut screen = tab.open(Solo);
    screen.guess("a");
    let before = tab.browser.storage.entries();
    assert_eq!(screen.act(Action::NewGame), [Event::WouldForfeit]);
    assert_eq!((screen.board(), tab.browser.storage.entries()), (board("_A_", 7), before));
}

#[test]
fn giving_up_shows_the_word_and_ends_like_any_other_loss() {
    let tab = new_tab();
    let mut screen = tab.open(Solo);
    screen.guess("a");
    let ending = [played(Move::GiveUp, Effect::Fatal), Event::Ended(Outcome::Lost)];
    assert_eq!(screen.act(Action::GiveUp), ending);
    assert_eq!(screen.board(), board("CAT", 0));
    assert_eq!(screen.next_round().board(), board("___", 7));
    assert_eq!(results(&tab), ["Guest lost cat"]);
}

#[test]
fn a_new_game_before_any_guess_asks_nothing_and_counts_for_nothing() {
    let tab = new_tab();
    rig_packs(&tab, "cat\nlion\nhorse");
    choose(&tab, Preference::Pack, "animals");
    let mut screen = tab.open(Solo);
    let first = screen.word();
    screen.act(Action::AskForClue);
    assert_ne!(screen.next_round().word(), first);
    assert_eq!(tab.open(Solo).record(), screen.record());
    assert_eq!(results(&tab), NOTHING);
}

#[test]
fn a_round_resumes_after_a_reload_and_after_the_tab_is_closed() {
    let tab = new_tab();
    rig_packs(&tab, "mystery");
    tab.open(Solo).guess("yz");
    rig_packs(&tab, "other");
    tab.open(Solo).guess("m");
    let reopened = tab.browser.tab().open(Solo);
    assert_eq!((reopened.board(), reopened.round().score()), (board("MY____Y", 6), 18));
    assert_eq!(results(&tab), NOTHING);
}

#[test]
fn guesses_after_the_end_change_nothing_and_do_not_spill_into_the_next_round() {
    let mut screen = new_tab().open(Solo);
    screen.win();
    assert_eq!(screen.guess("za"), []);
    assert_eq!(screen.next_round().board(), board("___", 7));
}

#[test]
fn letters_typed_while_a_new_word_is_on_its_way_are_played_in_order() {
    let mut screen = new_tab().screen(Solo);
    screen.begin(Action::Guess(Guess::Letter('z')));
    screen.begin(Action::Arrive(None));
    assert_eq!(screen.begin(Action::Guess(Guess::Letter('a'))), []);
    let events = [
        Event::Shown,
        played(Move::Letter('Z'), Effect::Missed),
        played(Move::Letter('A'), Effect::Found),
    ];
    assert_eq!(screen.finish(), events);
}

#[test]
fn a_letter_pressed_before_a_resumed_round_shows_is_not_a_guess() {
    let tab = new_tab();
    tab.open(Solo).guess("bdefgh");
    let mut reloaded = tab.screen(Solo);
    reloaded.begin(Action::Guess(Guess::Letter('z')));
    assert_eq!(reloaded.act(Action::Arrive(None)), [Event::Shown]);
    assert_eq!(reloaded.board(), board("___", 1));
}

#[test]
fn a_second_new_game_while_the_word_is_on_its_way_deals_no_second_word() {
    let mut screen = new_tab().open(Solo);
    screen.win();
    screen.begin(Action::NewGame);
    assert_eq!(screen.act(Action::NewGame), [Event::Shown]);
}
