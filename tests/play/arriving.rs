//! Back, Forward and reload are always safe.

use std::rc::Rc;

use hangman::game::Rules;
use hangman::links::challenge::Challenge;
use hangman::links::route::Route;
use hangman::play::actions::{Action, Event, Phase};
use hangman::play::device::Device;
use hangman::play::modes::challenge::ReceivedChallenge;
use hangman::play::modes::daily::Daily;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::modes::teams::{TeamsOnList, TeamsOnPacks};
use hangman::play::modes::two_player::TwoPlayer;
use hangman::play::tab::{note_ending, screen_of_ending};
use hangman::play::word_list::WordList;
use hangman::records::preferences::Preference;

use super::browser::{Screen, Tab};
use super::two_player::start;
use super::{choose, entry, new_tab, pairing, save_list};

/// Each mode's screen, not yet arrived at.
const SCREENS: [fn(&Rc<Tab>) -> Screen; 8] = [
    |tab| tab.screen(Solo),
    |tab| tab.screen(Daily(tab.today().into())),
    |tab| tab.screen(TwoPlayer),
    |tab| tab.screen(ListGame(pets(tab))),
    |tab| tab.screen(challenge(tab)),
    |tab| tab.screen(tab.browser.evil("bath math moth")),
    |tab| tab.screen(TeamsOnPacks),
    |tab| tab.screen(TeamsOnList(pets(tab))),
];

fn pets(tab: &Tab) -> WordList {
    WordList::saved(tab.storage(), "pets").unwrap()
}

fn challenge(tab: &Tab) -> ReceivedChallenge {
    let (entry, rules, sender) = (entry("walrus"), Rules::Classic, String::new());
    ReceivedChallenge::new(tab, Challenge { sender, ..Challenge::new(entry, rules) })
}

/// A tab in which every mode has something to deal.
fn ready_tab() -> Rc<Tab> {
    let tab = new_tab();
    choose(&tab, Preference::EvilLength, "4");
    save_list(&tab, "cat\ndog\nemu");
    start(&tab, "horse", pairing("Ann", "Bob"));
    tab
}

fn arrive(mut screen: Screen, ending: Option<&str>) -> Screen {
    assert_eq!(screen.act(Action::Arrive(ending.map(str::to_owned))), [Event::Shown]);
    screen
}

#[test]
fn arriving_again_in_any_mode_and_any_tab_shows_the_same_round_and_changes_nothing() {
    for guesses in ["", "az"] {
        let tab = ready_tab();
        let mut screens = SCREENS.map(|screen| arrive(screen(&tab), None));
        screens.iter_mut().for_each(|screen| _ = screen.guess(guesses));
        let before = tab.browser.storage.entries();
        for tab in [tab.clone(), tab.browser.tab()] {
            for (screen, first) in SCREENS.iter().zip(&screens) {
                let again = arrive(screen(&tab), None);
                assert_eq!(
                    (&again.record().id, again.round()),
                    (&first.record().id, first.round())
                );
            }
        }
        assert_eq!(tab.browser.storage.entries(), before);
    }
}

#[test]
fn coming_back_from_a_review_in_any_mode_shows_the_ending_and_deals_nothing() {
    let tab = ready_tab();
    for screen in SCREENS {
        let mut ended = arrive(screen(&tab), None);
        ended.guess("zqxjkvwyfbgpcin");
        assert!(ended.record().is_finished());
        let before = tab.browser.storage.entries();
        assert_eq!(arrive(screen(&tab), Some(&ended.record().id)).record(), ended.record());
        assert_eq!(tab.browser.storage.entries(), before);
    }
}

#[test]
fn an_ending_that_is_no_longer_stored_gives_way_to_a_round() {
    let screen = arrive(new_tab().screen(Solo), Some("gone"));
    assert_eq!(screen.round().pattern(), "___");
}

#[test]
fn a_review_knows_the_way_back_to_the_screen_that_its_round_ended_on() {
    let (tab, route) = (new_tab(), Route::PlayList("pets".into()));
    note_ending(&*tab, "one", &route);
    assert_eq!(["one", "two"].map(|id| screen_of_ending(&*tab, id)), [Some(route), None]);
    assert_eq!(screen_of_ending(&*tab.browser.tab(), "one"), None);
}

#[test]
fn arriving_at_a_finished_list_does_not_begin_it_again() {
    let tab = new_tab();
    tab.open(ListGame(save_list(&tab, "cat"))).win();
    let before = tab.browser.storage.entries();
    assert_eq!(tab.open(ListGame(pets(&tab))).state().phase, Phase::UsedUp);
    assert_eq!(tab.browser.storage.entries(), before);
}
