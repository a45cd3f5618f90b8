//! Words that fail to come, or never come.

use hangman::game::{Guess, Language, Outcome};
use hangman::play::actions::{Action, Event, Phase};
use hangman::play::device::{Device, FetchError};
use hangman::play::mode::Failure;
use hangman::play::modes::daily::Daily;
use hangman::play::modes::solo::{self, Solo};
use hangman::play::modes::teams::TeamsOnPacks;
use hangman::records::preferences::Preference;
use hangman::words::packs::Pack;

use super::browser::{Screen, run};
use super::{NOTHING, board, choose, new_tab, results, rig_packs};

fn has_no_words(screen: &Screen) -> bool {
    screen.state().failure == Some(Failure::Words)
}

#[test]
fn words_that_cannot_be_had_give_a_failure_and_retry_deals_a_clean_round() {
    for error in [FetchError::Failed, FetchError::TimedOut] {
        let tab = new_tab();
        tab.browser.outage.set(Some(error));
        let mut screen = tab.screen(Solo);
        screen.begin(Action::Arrive(None));
        screen.guess("zq");
        assert!(has_no_words(&screen) && screen.state().record.is_none());
        assert_eq!((screen.act(Action::Retry), has_no_words(&screen)), (vec![], true));

        tab.browser.outage.set(None);
        assert_eq!(screen.act(Action::Retry), [Event::Shown]);
        assert_eq!((screen.board(), screen.state().failure), (board("___", 7), None));
    }
}

#[test]
fn packs_with_no_playable_word_are_a_failure() {
    let tab = new_tab();
    rig_packs(&tab, "# Title\n123");
    assert!(has_no_words(&tab.open(Solo)));
}

#[test]
fn any_one_theme_that_can_be_had_is_enough() {
    let tab = new_tab();
    for pack in Pack::all(Language::English).filter(|pack| pack.id != "pirates") {
        tab.browser.fail(&pack.url(), FetchError::Failed);
    }
    assert_eq!(tab.open(Solo).record().origin(), "Pirates");
}

#[test]
fn a_request_that_hangs_shows_as_dealing_and_is_waited_for_only_once() {
    let tab = new_tab();
    tab.browser.outage.set(Some(FetchError::TimedOut));
    let daily = Daily(tab.today().into());
    for mut screen in [tab.screen(Solo), tab.screen(TeamsOnPacks), tab.screen(daily)] {
        screen.begin(Action::Arrive(None));
        assert_eq!((screen.state().phase, screen.state().failure), (Phase::Dealing, None));
        screen.finish();
        assert!(has_no_words(&screen));
        assert_eq!(tab.browser.requests.take().len(), 1);
    }
}

#[test]
fn a_failure_clears_and_the_word_is_dealt_when_the_connection_returns() {
    let tab = new_tab();
    let daily = Daily(tab.today().into());
    for mut screen in [tab.screen(Solo), tab.screen(TeamsOnPacks), tab.screen(daily)] {
        tab.browser.outage.set(Some(FetchError::Failed));
        screen.act(Action::Arrive(None));
        tab.browser.outage.set(None);
        assert_eq!(
            (screen.act(Action::Reconnect), has_no_words(&screen)),
            (vec![Event::Shown], false)
        );
        assert_eq!(screen.act(Action::Reconnect), []);
    }
}

#[test]
fn an_ending_stays_on_the_board_until_the_next_word_can_be_had() {
    let tab = new_tab();
    let mut screen = tab.open(Solo);
    screen.win();
    tab.browser.outage.set(Some(FetchError::Failed));
    screen.act(Action::NewGame);
    assert_eq!((screen.board(), has_no_words(&screen)), (board("CAT", 7), true));
    tab.browser.outage.set(None);
    screen.act(Action::Reconnect);
    assert_eq!(screen.board(), board("___", 7));
}

#[test]
fn a_round_is_not_given_up_for_a_language_whose_words_cannot_be_had() {
    let tab = new_tab();
    for mut screen in [tab.open(Solo), tab.open(TeamsOnPacks)] {
        screen.guess("a");
        choose(&tab, Preference::Language, "es");
        tab.browser.outage.set(Some(FetchError::Failed));
        assert_eq!((screen.act(Action::GiveUp), has_no_words(&screen)), (vec![], true));
        assert_eq!(screen.board(), board("_A_", 7));
        assert_eq!(results(&tab), NOTHING);

        screen.guess("c");
        assert_eq!((screen.board(), has_no_words(&screen)), (board("CA_", 7), false));
    }
}

#[test]
fn a_round_that_could_not_be_given_up_is_given_up_by_retry_and_not_by_reconnecting() {
    for (action, outcome) in [(Action::Retry, Outcome::Lost), (Action::Reconnect, Outcome::Playing)]
    {
        let tab = new_tab();
        let mut screen = tab.open(Solo);
        screen.guess("a");
        tab.browser.outage.set(Some(FetchError::TimedOut));
        screen.begin(Action::GiveUp);
        screen.act(Action::Guess(Guess::Letter('z')));
        tab.browser.outage.set(None);
        screen.act(action);
        assert_eq!((screen.round().outcome(), screen.round().misses()), (outcome, 0));
        assert!(!has_no_words(&screen));
    }
}

#[test]
fn a_begun_round_resumes_with_no_request() {
    let tab = new_tab();
    let daily = || Daily(tab.today().into());
    let open_all = || [tab.open(Solo), tab.open(TeamsOnPacks), tab.open(daily())];
    open_all().iter_mut().for_each(|screen| _ = screen.guess("z"));
    tab.browser.requests.take();
    assert_eq!(open_all().map(|screen| screen.round().misses()), [1; 3]);
    assert_eq!(tab.browser.requests.take(), NOTHING);
}

#[test]
fn a_language_whose_words_cannot_be_had_is_given_up_for_the_one_before() {
    let tab = new_tab();
    for pack in Pack::all(Language::French) {
        tab.browser.fail(&pack.url(), FetchError::Failed);
    }
    solo::choose_language(&*tab, Language::French);
    assert_eq!(run(solo::confirm_language(&*tab, Language::English)), Err(Failure::Words));
    assert_eq!(run(solo::confirm_language(&*tab, Language::French)), Ok(()));
    assert_eq!(tab.open(Solo).word(), "cat");
}
