//! Two friends on one device.

use std::rc::Rc;

use hangman::game::{Language, Rules, Secret};
use hangman::links::route::Route;
use hangman::play::actions::{Action, Event};
use hangman::play::device::Device;
use hangman::play::modes::two_player::tally::{self, Tally};
use hangman::play::modes::two_player::{self, TwoPlayer};
use hangman::play::players::{rename, switch_to};
use hangman::play::secret_form::{FormError, Pairing, SecretForm};
use hangman::records::deletion::delete_player;
use hangman::records::players::current_name;

use super::browser::{Screen, Tab};
use super::{
    GUEST, NOTHING, add_player, board, entry, leaves_for, new_tab, pairing, player_names, results,
};

/// Fills the form in and presses Start.
pub fn start(tab: &Rc<Tab>, secret: &str, pairing: Pairing) -> Screen {
    let form = SecretForm { secret: secret.to_owned(), clue: String::new(), pairing };
    let (entry, pairing) = form.checked(GUEST).unwrap();
    two_player::start(&**tab, &entry, &pairing, &[]);
    tab.open(TwoPlayer)
}

/// What the form opens with.
pub fn offered(tab: &Tab) -> Pairing {
    two_player::next_pairing(tab.storage(), "Friend")
}

pub fn wins(tab: &Tab, names: [&str; 2]) -> [u32; 2] {
    tally::between(tab.storage(), names.map(str::to_owned)).wins
}

fn refusal(secret: &str, clue: &str, pairing: Pairing) -> Option<FormError> {
    SecretForm { secret: secret.to_owned(), clue: clue.to_owned(), pairing }.checked(GUEST).err()
}

#[test]
fn at_first_a_friend_sets_for_the_current_player() {
    let tab = new_tab();
    assert_eq!(offered(&tab), pairing("Friend", ""));
    add_player(&tab, "Ada");
    assert_eq!(offered(&tab), pairing("Friend", "Ada"));
    add_player(&tab, "friend");
    assert_eq!(offered(&tab), pairing("", "friend"));
}

#[test]
fn in_a_new_browser_two_friends_swap_roles_and_keep_their_names_and_tally() {
    let tab = new_tab();
    let mut screen = start(&tab, "cat", pairing("Ann", "Bob"));
    screen.win();
    two_player::swap_roles(&*tab, screen.record());
    assert_eq!(screen.act(Action::NewGame), leaves_for(Route::TwoPlayer));
    assert_eq!((offered(&tab), wins(&tab, ["Bob", "Ann"])), (pairing("Bob", "Ann"), [1, 0]));

    let mut screen = start(&tab, "dog", offered(&tab));
    screen.win();
    let tally = Tally { names: ["Bob".into(), "Ann".into()], wins: [1, 1] };
    assert_eq!(tally::of_round(tab.storage(), screen.record()), tally);
    assert_eq!(results(&tab), ["Bob won cat", "Ann won dog"]);
    assert_eq!(current_name(tab.storage()), "");
}

#[test]
fn swapping_keeps_the_rules_and_language_and_twice_is_the_same_as_once() {
    let tab = new_tab();
    let choices = |names| Pairing { rules: Rules::TenTries, language: Language::Spanish, ..names };
    let mut screen = start(&tab, "año", choices(pairing("Ann", "Bob")));
    screen.win();
    assert_eq!(offered(&tab), choices(pairing("Ann", "Bob")));
    for _ in 0..2 {
        two_player::swap_roles(&*tab, screen.record());
        assert_eq!(offered(&tab), choices(pairing("Bob", "Ann")));
    }
}

#[test]
fn the_guest_can_be_one_of_the_two() {
    let tab = new_tab();
    let mut screen = start(&tab, "cat", offered(&tab));
    screen.win();
    two_player::swap_roles(&*tab, screen.record());
    assert_eq!(offered(&tab), pairing("", "Friend"));
    start(&tab, "dog", offered(&tab)).lose();
    assert_eq!(wins(&tab, ["", "Friend"]), [2, 0]);
    assert_eq!(results(&tab), ["Guest won cat", "Friend lost dog"]);
}

#[test]
fn the_tally_follows_two_people_as_they_swap_roles_and_a_loss_is_the_setters_win() {
    let tab = new_tab();
    start(&tab, "cat", pairing("A|da", "Bob")).win();
    start(&tab, "cat", pairing("Bob", "A|da")).lose();
    start(&tab, "cat", pairing("A|da", "Bob")).lose();
    assert_eq!(wins(&tab, ["A|da", "Bob"]), [1, 2]);
    assert_eq!(wins(&tab, ["Bob", "A|da"]), [2, 1]);
    assert_eq!(wins(&tab, ["Bob", "Cy"]), [0, 0]);
}

#[test]
fn the_tally_knows_a_name_in_any_case_as_the_statistics_do() {
    let tab = new_tab();
    start(&tab, "cat", pairing("Ada", "Bob")).win();
    start(&tab, "cat", pairing("bob", "ADA")).lose();
    assert_eq!(wins(&tab, ["bob", "ADA"]), [2, 0]);
    assert_eq!(player_names(&tab), ["", "Ada", "Bob"]);
}

#[test]
fn each_pair_has_its_own_tally_and_resetting_one_keeps_its_rounds() {
    let tab = new_tab();
    start(&tab, "cat", pairing("Ann", "Bob")).win();
    start(&tab, "dog", pairing("Ann", "Cy")).lose();
    assert_eq!([["Ann", "Bob"], ["Ann", "Cy"]].map(|names| wins(&tab, names)), [[0, 1], [1, 0]]);
    two_player::reset_tally(&*tab, &pairing("Bob", "Ann"));
    assert_eq!([["Ann", "Bob"], ["Ann", "Cy"]].map(|names| wins(&tab, names)), [[0, 0], [1, 0]]);
    assert_eq!(results(&tab), ["Bob won cat", "Cy lost dog"]);
}

#[test]
fn nobody_can_set_a_word_for_themselves() {
    for (setter, guesser) in [("Sam", "sam"), (" Sam", "Sam "), ("", ""), ("guest", "")] {
        assert_eq!(refusal("cat", "", pairing(setter, guesser)), Some(FormError::SamePlayer));
    }
}

#[test]
fn an_unplayable_secret_or_an_overlong_clue_or_name_is_refused_with_the_reason() {
    let friends = || pairing("Ann", "Bob");
    for secret in ["", "123 !", "кот", "cat 🐈", &"a".repeat(31), &("word ".repeat(16) + "s")]
    {
        let reason = Secret::new(secret, Language::English).unwrap_err();
        assert_eq!(
            refusal(secret, "", friends()),
            Some(FormError::Secret(reason, Language::English))
        );
    }
    assert_eq!(refusal("cat", &"ё".repeat(200), friends()), None);
    assert_eq!(refusal("cat", &"ё".repeat(201), friends()), Some(FormError::ClueTooLong));
    assert_eq!(refusal("cat", "", pairing("Ann", &"ё".repeat(25))), Some(FormError::NameTooLong));
}

#[test]
fn a_new_secret_over_a_begun_round_asks_and_counts_the_forfeit_even_in_a_reopened_page() {
    for is_reopened in [false, true] {
        let mut tab = new_tab();
        start(&tab, "cat", pairing("Ann", "Bob")).guess("a");
        if is_reopened {
            tab = tab.browser.tab();
        }
        assert!(two_player::would_forfeit(&*tab, &[]));
        assert_eq!(start(&tab, "horse", offered(&tab)).board(), board("_____", 7));
        assert_eq!(
            (results(&tab), wins(&tab, ["Ann", "Bob"])),
            (vec!["Bob lost cat".into()], [1, 0])
        );
    }
}

#[test]
fn a_new_secret_before_any_guess_asks_nothing_and_counts_for_nothing() {
    let tab = new_tab();
    start(&tab, "cat", pairing("Ann", "Bob"));
    assert!(!two_player::would_forfeit(&*tab, &[]));
    assert_eq!(start(&tab, "horse", offered(&tab)).word(), "horse");
    assert_eq!(two_player::unfinished_rounds(tab.storage()).len(), 1);
    assert_eq!(results(&tab), NOTHING);
}

#[test]
fn a_new_secret_leaves_alone_a_round_that_another_open_tab_is_playing() {
    let (theirs, entry) = (new_tab(), entry("horse"));
    let mut screen = start(&theirs, "cat", pairing("Ann", "Bob"));
    screen.guess("a");
    let (ours, in_other_tabs) = (theirs.browser.tab(), [screen.record().id.clone()]);
    assert!(!two_player::would_forfeit(&*ours, &in_other_tabs));
    two_player::start(&*ours, &entry, &pairing("Cy", "Di"), &in_other_tabs);
    assert_eq!([ours, theirs].map(|tab| tab.open(TwoPlayer).round().pattern()), ["_____", "_A_"]);
}

#[test]
fn a_round_finished_in_two_tabs_is_one_win() {
    let tab = new_tab();
    let mut ours = start(&tab, "cat", pairing("Ann", "Bob"));
    let mut theirs = tab.browser.tab().open(TwoPlayer);
    ours.win();
    theirs.win();
    assert_eq!(wins(&tab, ["Ann", "Bob"]), [0, 1]);
}

#[test]
fn a_reload_keeps_the_ending_and_a_tab_with_no_round_goes_to_the_form() {
    let tab = new_tab();
    let mut screen = start(&tab, "cat", pairing("Ann", "Bob"));
    screen.win();
    assert_eq!(tab.open(TwoPlayer).record(), screen.record());
    let events = tab.browser.tab().screen(TwoPlayer).act(Action::Arrive(None));
    assert_eq!(events, leaves_for(Route::TwoPlayer));
}

#[test]
fn a_renamed_player_is_offered_by_the_new_name_and_keeps_the_tally() {
    let tab = new_tab();
    start(&tab, "cat", pairing("Ann", "Bob")).win();
    rename(&*tab, "Bob", "Rob", GUEST).unwrap();
    assert_eq!(offered(&tab), pairing("Ann", "Rob"));
    start(&tab, "dog", offered(&tab)).win();
    assert_eq!(wins(&tab, ["Ann", "Rob"]), [0, 2]);
    assert_eq!(player_names(&tab), ["", "Ann", "Rob"]);
}

#[test]
fn a_deleted_player_is_not_created_again() {
    for (setter, guesser) in [("Ann", "Bob"), ("Bob", "Ann")] {
        let tab = new_tab();
        start(&tab, "cat", pairing(setter, guesser)).win();
        delete_player(tab.storage(), "Bob");
        start(&tab, "dog", offered(&tab));
        assert_eq!(player_names(&tab), ["", "Ann"]);
        assert_eq!([["Ann", "Bob"], ["Ann", ""]].map(|names| wins(&tab, names)), [[0, 0]; 2]);
    }
}

#[test]
fn whoever_takes_the_device_over_is_offered_as_one_of_the_two() {
    let tab = new_tab();
    start(&tab, "cat", pairing("Ann", "Bob")).win();
    switch_to(&*tab, "Bob");
    assert_eq!(offered(&tab), pairing("Ann", "Bob"));
    add_player(&tab, "Cy");
    assert_eq!(offered(&tab), pairing("Friend", "Cy"));
}

#[test]
fn a_secret_in_any_language_is_found_by_its_alphabets_keys() {
    for (code, secret, first, pattern, rest) in [
        ("en", "café", "E", "___É", "CAF"),
        ("es", "ñandú", "NU", "__N_Ú", "ÑAD"),
        ("fr", "garçon", "C", "___Ç__", "GARON"),
        ("de", "Füße", "Uß", "__ß_", "FÜE"),
        ("it", "città", "A", "____À", "CIT"),
        ("pt", "maçã", "A", "_A_Ã", "MC"),
        ("ru", "ёлка", "Е", "Ё___", "ЛКА"),
        ("el", "σεισμός", "Σ", "Σ__Σ__Σ", "ΕΙΜΟ"),
    ] {
        let language = Language::from_code(code).unwrap();
        let mut screen = start(&new_tab(), secret, Pairing { language, ..pairing("Ann", "Bob") });
        screen.guess(first);
        assert_eq!(screen.round().pattern(), pattern);
        screen.guess(rest);
        assert!(screen.record().is_won(), "{secret}");
    }
}

#[test]
fn a_secret_is_thrown_away_only_when_asked_and_while_nobody_has_guessed_at_it() {
    let tab = new_tab();
    let mut screen = start(&tab, "cat", pairing("Ann", "Bob"));
    screen.act(Action::NewGame);
    assert_eq!(two_player::unfinished_rounds(tab.storage()).len(), 1);
    assert_eq!(screen.act(Action::Discard), [Event::Leave(Route::TwoPlayer)]);
    assert_eq!((two_player::unfinished_rounds(tab.storage()).len(), results(&tab).len()), (0, 0));

    let mut screen = start(&tab, "horse", pairing("Ann", "Bob"));
    let mut other_tab = tab.browser.tab().open(TwoPlayer);
    screen.guess("h");
    other_tab.act(Action::Discard);
    assert_eq!(two_player::unfinished_rounds(tab.storage()).len(), 1);
}
