//! One player going through a list.

use std::rc::Rc;

use hangman::game::{Language, Rules};
use hangman::links::shared_list;
use hangman::lists::list::List;
use hangman::lists::options::{Accents, Activity, Direction, ListOptions};
use hangman::play::actions::{Action, Phase};
use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::modes::solo::Solo;
use hangman::play::players::switch_to;
use hangman::play::word_list::{Again, ListMode, WordList};
use hangman::records::deletion::delete_list;
use hangman::records::lists;
use hangman::records::preferences::{Preference, Preferences};
use hangman::records::unfinished;
use hangman::scene::Scene;
use hangman::words::entry::Entry;

use super::browser::{Screen, Tab};
use super::{add_player, board, carry, choose, new_device, new_tab, results, save_list};

const TEACHERS: ListOptions = ListOptions {
    rules: Rules::TenTries,
    scene: Scene::Balloons,
    activity: Activity::Hangman,
    shows_clues: false,
    accents: Accents::Count,
    direction: Direction::ToWords,
    clue_language: None,
};

fn game(list: &WordList) -> ListGame {
    ListGame(list.clone())
}

fn linked(text: &str) -> WordList {
    let list = List {
        options: Some(TEACHERS),
        ..super::typed::list("linked", "Pets", Language::English, text)
    };
    WordList::from_link(&shared_list::encode(&list).unwrap()).unwrap()
}

/// Plays to the end, losing on `hard`, with a reload after each word. Gives the words, sorted.
fn play_through(tab: &Rc<Tab>, list: &WordList, hard: &str) -> Vec<String> {
    let mut words = Vec::new();
    loop {
        let mut screen = tab.open(game(list));
        if screen.state().phase == Phase::UsedUp {
            words.sort_unstable();
            return words;
        }
        assert!(!words.contains(&screen.word()));
        words.push(if screen.word() == hard { screen.lose() } else { screen.win() });
    }
}

/// The words found, missed and unplayed.
fn progress(tab: &Tab, list: &WordList) -> [String; 3] {
    let game = game(list);
    let progress = game.progress(tab, None);
    let words = |entries: Vec<&Entry>| {
        entries.iter().map(|entry| entry.secret.text()).collect::<Vec<_>>().join(" ")
    };
    [progress.found, progress.missed, progress.unplayed].map(words)
}

fn position(tab: &Tab, list: &WordList, screen: &Screen) -> (usize, usize) {
    game(list).position(tab, screen.record())
}

#[test]
fn a_list_takes_each_word_once_then_the_missed_again_and_then_all_again() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog\nemu");
    assert_eq!(play_through(&tab, &list, "emu"), ["cat", "dog", "emu"]);
    assert_eq!(progress(&tab, &list), ["cat dog", "emu", ""]);

    game(&list).play_again(&*tab, Again::Missed);
    assert_eq!(position(&tab, &list, &tab.open(game(&list))), (1, 1));
    assert_eq!(play_through(&tab, &list, ""), ["emu"]);
    assert_eq!(progress(&tab, &list), ["emu", "", ""]);

    game(&list).play_again(&*tab, Again::All);
    assert_eq!(progress(&tab, &list), ["", "", "cat dog emu"]);
    assert_eq!(results(&tab).len(), 4);
}

#[test]
fn a_word_keeps_its_place_in_the_list_until_the_next_is_dealt() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog\nemu");
    let mut screen = tab.open(game(&list));
    for place in 1..=3 {
        assert_eq!(position(&tab, &list, &screen), (place, 3));
        screen.win();
        assert_eq!(position(&tab, &list, &screen), (place, 3));
        screen.act(Action::NewGame);
    }
    assert_eq!((screen.state().phase, &screen.state().record), (Phase::UsedUp, &None));
    game(&list).play_again(&*tab, Again::All);
    assert_eq!(position(&tab, &list, screen.next_round()), (1, 3));
}

#[test]
fn a_second_replay_has_only_the_words_missed_twice() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog\nemu");
    let mut screen = tab.open(game(&list));
    screen.win();
    let hard = screen.next_round().lose();
    screen.next_round().lose();
    game(&list).play_again(&*tab, Again::Missed);
    assert_eq!(play_through(&tab, &list, &hard).len(), 2);
    game(&list).play_again(&*tab, Again::Missed);
    assert_eq!(play_through(&tab, &list, ""), [hard]);
}

#[test]
fn a_list_without_rules_of_its_own_is_played_under_the_players() {
    let tab = new_tab();
    choose(&tab, Preference::Rules, "ten-tries");
    let mut screen = tab.open(game(&save_list(&tab, "cat")));
    assert_eq!(screen.board(), board("___", 10));
    choose(&tab, Preference::Rules, "all-or-nothing");
    assert_eq!(screen.next_round().board(), board("___", 4));
}

#[test]
fn a_word_that_is_given_up_is_among_the_missed_ones() {
    let tab = new_tab();
    let list = save_list(&tab, "cat");
    let mut screen = tab.open(game(&list));
    screen.guess("a");
    screen.act(Action::GiveUp);
    assert_eq!(screen.board(), board("CAT", 0));
    assert_eq!(progress(&tab, &list), ["", "cat", ""]);
}

#[test]
fn a_misspelt_word_that_has_been_corrected_is_not_dealt_again() {
    let tab = new_tab();
    assert_eq!(tab.open(game(&save_list(&tab, "lyonn"))).word(), "lyonn");
    assert_eq!(play_through(&tab, &save_list(&tab, "lion"), ""), ["lion"]);
    assert_eq!(results(&tab), ["Guest won lion"]);
}

#[test]
fn a_corrected_clue_and_rules_reach_a_word_that_has_not_been_guessed_at() {
    let tab = new_tab();
    assert_eq!(tab.open(game(&save_list(&tab, "cat: Barks"))).record().clue, "Barks");
    let corrected = WordList { options: Some(TEACHERS), ..save_list(&tab, "cat: Purrs") };
    let mut screen = tab.open(game(&corrected));
    screen.guess("z");
    assert_eq!((screen.record().clue.as_str(), screen.board()), ("Purrs", board("___", 9)));
}

#[test]
fn an_edit_is_no_way_out_of_a_round_that_has_begun() {
    let tab = new_tab();
    tab.open(game(&save_list(&tab, "cat"))).guess("bdefgh");
    let edited = WordList { options: Some(TEACHERS), ..save_list(&tab, "lion") };
    assert_eq!(tab.open(game(&edited)).board(), board("___", 1));
}

#[test]
fn words_added_after_a_list_and_its_replay_are_played() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog");
    play_through(&tab, &list, "dog");
    game(&list).play_again(&*tab, Again::Missed);
    play_through(&tab, &list, "");
    let longer = save_list(&tab, "cat\ndog\nemu\nox\nyak");
    assert_eq!(play_through(&tab, &longer, ""), ["emu", "ox", "yak"]);
}

#[test]
fn progress_follows_a_list_that_is_edited() {
    let tab = new_tab();
    play_through(&tab, &save_list(&tab, "cat\ndog"), "dog");
    let edited = save_list(&tab, "yak\ncat");
    assert_eq!(progress(&tab, &edited), ["cat", "", "yak"]);
    assert_eq!(play_through(&tab, &edited, ""), ["yak"]);
    game(&edited).play_again(&*tab, Again::Missed);
    assert_eq!(progress(&tab, &edited), ["", "", "yak cat"]);
}

#[test]
fn a_list_saved_from_a_link_is_the_same_game() {
    let (tab, link) = (new_tab(), linked("cat\tPurrs: softly, too\ndog\nemu"));
    let mut screen = tab.open(game(&link));
    screen.win();
    screen.next_round().guess("z");
    assert_eq!(link.save(tab.storage()), Ok(true));

    let id = lists::all(tab.storage()).remove(0).id;
    let saved = WordList::saved(tab.storage(), &id).unwrap();
    assert_eq!((&saved, saved.options), (&link, Some(TEACHERS)));
    let resumed = tab.open(game(&saved));
    assert_eq!((resumed.record(), resumed.board()), (screen.record(), board("___", 9)));
    assert_eq!(position(&tab, &saved, &resumed), (2, 3));
}

#[test]
fn opening_and_saving_a_lists_link_overwrites_nothing_that_the_pupil_has() {
    let (tab, link) = (new_tab(), linked("lion"));
    let own = save_list(&tab, "dog");
    tab.open(Solo).guess("a");
    let choices = Preferences::load(tab.storage());
    tab.open(game(&link)).guess("l");
    assert_eq!([(); 2].map(|()| link.save(tab.storage())), [Ok(true), Ok(false)]);
    assert_eq!(lists::all(tab.storage()).len(), 2);
    assert_eq!(WordList::saved(tab.storage(), "pets"), Some(own));
    assert_eq!(Preferences::load(tab.storage()), choices);
    assert_eq!(tab.open(Solo).board(), board("_A_", 7));
}

#[test]
fn each_player_has_their_own_progress() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog");
    play_through(&tab, &list, "dog");
    add_player(&tab, "Ben");
    play_through(&tab, &list, "cat");
    game(&list).play_again(&*tab, Again::Missed);
    assert_eq!(progress(&tab, &list), ["", "", "cat"]);
    switch_to(&*tab, "");
    assert_eq!(progress(&tab, &list), ["cat", "dog", ""]);
}

#[test]
fn two_tabs_go_through_a_list_together() {
    let tab = new_tab();
    let list = save_list(&tab, "cat\ndog");
    let (mut ours, mut theirs) = (tab.open(game(&list)), tab.browser.tab().open(game(&list)));
    assert_eq!(ours.win(), theirs.win());
    assert_eq!(theirs.next_round().record(), ours.next_round().record());
    ours.lose();
    game(&list).play_again(&*tab, Again::Missed);
    let replayed = ours.next_round().word();
    game(&list).play_again(&*tab, Again::All);
    assert_eq!(progress(&tab, &list), ["", "", &replayed]);
    assert_eq!(results(&tab).len(), 2);
}

#[test]
fn progress_travels_in_a_backup_to_the_same_player_on_another_device() {
    let (laptop, phone) = (new_device(1), new_device(2));
    add_player(&laptop, "Ada");
    add_player(&phone, "Ada");
    let list = save_list(&laptop, "cat\ndog\nemu");
    let first = laptop.open(game(&list)).win();
    carry(&laptop, &phone);
    let rest = play_through(&phone, &list, "");
    assert!(rest.len() == 2 && !rest.contains(&first));
    assert_eq!(progress(&phone, &list), ["cat dog emu", "", ""]);
}

#[test]
fn a_round_whose_list_was_deleted_in_another_tab_still_counts() {
    let tab = new_tab();
    let mut screen = tab.open(game(&save_list(&tab, "cat")));
    screen.guess("c");
    delete_list(tab.storage(), "pets");
    screen.win();
    assert_eq!(results(&tab), ["Guest won cat"]);
    assert_eq!(unfinished::all(tab.storage()), []);
}

#[test]
fn a_list_that_is_missing_or_has_no_playable_word_is_no_game() {
    let tab = new_tab();
    save_list(&tab, "cat");
    let saved = lists::load(tab.storage(), "pets").unwrap();
    lists::save(tab.storage(), &List { language: Language::Russian, ..saved }).unwrap();
    assert_eq!(["pets", "missing"].map(|id| WordList::saved(tab.storage(), id)), [None, None]);
}

#[test]
fn a_clue_that_the_maker_shows_from_the_start_costs_no_star() {
    let tab = new_tab();
    let with = |shows_clues| {
        let options = Some(ListOptions { shows_clues, ..TEACHERS });
        ListGame(WordList { options, ..save_list(&tab, "cat: My cat purrs") })
    };
    assert_eq!(tab.open(with(true)).clue(), "My ___ purrs");
    assert!(!tab.open(with(false)).record().shows_clue(), "a correction before the first guess");
    let mut screen = tab.open(with(true));
    screen.win();
    assert_eq!(hangman::records::statistics::stars::stars(screen.round()), Some(3));
}

#[test]
fn a_clue_that_is_asked_for_keeps_its_word_back_until_the_end() {
    let tab = new_tab();
    let mut screen = tab.open(game(&save_list(&tab, "friend: My best friend lives next door.")));
    screen.act(Action::AskForClue);
    assert_eq!(screen.clue(), "My best ___ lives next door.");
    screen.lose();
    assert_eq!(screen.clue(), "My best friend lives next door.");
}
