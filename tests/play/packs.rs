//! Which word is dealt from the packs, and what is fetched for it.

use std::collections::HashSet;
use std::rc::Rc;

use hangman::game::Language;
use hangman::play::actions::Action;
use hangman::play::device::Device;
use hangman::play::modes::solo::{self, Solo};
use hangman::play::modes::survival::Survival;
use hangman::records::preferences::Preference;
use hangman::records::record::details::Detail;
use hangman::records::storage::Prefix;
use hangman::words::audience::Audience;
use hangman::words::languages;
use hangman::words::packs::Pack;

use super::browser::{Browser, Tab};
use super::{choose, new_tab, rig_packs};

fn requests(tab: &Tab) -> Vec<String> {
    tab.browser.requests.take()
}

/// Wins `count` rounds with a reload after each, and gives their words.
fn words_dealt(tab: &Rc<Tab>, count: usize) -> Vec<String> {
    (0..count).map(|_| tab.open(Solo).win()).collect()
}

fn sorted(mut words: Vec<String>) -> Vec<String> {
    words.sort_unstable();
    words
}

#[test]
fn a_tiny_pack_is_dealt_whole_at_any_difficulty_and_never_the_same_word_twice_running() {
    let tab = new_tab();
    rig_packs(&tab, "rook\nbishop\nknight");
    choose(&tab, Preference::Pack, "animals");
    choose(&tab, Preference::Difficulty, "easy");
    let words = words_dealt(&tab, 30);
    assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
    for pass in words.chunks(3) {
        assert_eq!(sorted(pass.to_vec()), ["bishop", "knight", "rook"]);
    }
}

#[test]
fn the_first_round_fetches_one_theme_and_names_it() {
    for seed in 0..30 {
        let tab = Browser::new(seed).tab();
        let screen = tab.open(Solo);
        let id = screen.record().details.get(Detail::Pack);
        let pack = Pack::all(Language::English).find(|pack| Some(pack.id) == id).unwrap();
        assert!(pack.is_theme() && pack.audience == Audience::Everyone);
        assert_eq!((requests(&tab), screen.record().origin()), (vec![pack.url()], pack.title));
    }
}

#[test]
fn a_chosen_pack_deals_its_own_words() {
    let tab = new_tab();
    tab.browser.serve("words/en/dictionary.txt", "ox\nlion");
    choose(&tab, Preference::Pack, "dictionary");
    assert_eq!(sorted(words_dealt(&tab, 2)), ["lion", "ox"]);
    assert!(requests(&tab).iter().all(|url| url == "words/en/dictionary.txt"));
}

#[test]
fn a_mix_deals_from_several_of_its_audiences_themes_and_no_others() {
    for audience in Audience::ALL {
        let tab = new_tab();
        choose(&tab, Preference::Pack, audience.id());
        let dealt = (0..12).map(|_| {
            let mut screen = tab.open(Solo);
            screen.win();
            screen.record().pack().unwrap()
        });
        let packs: HashSet<_> = dealt.collect();
        assert!(packs.len() > 1 && packs.iter().all(|it| it.audience == audience && it.is_theme()));
    }
}

#[test]
fn survival_deals_from_the_whole_shelf_of_the_pack_that_is_chosen() {
    let shelves = [
        ("older", Audience::Older),
        ("idioms", Audience::Older),
        ("animals", Audience::Everyone),
        ("magic-e", Audience::Everyone),
    ];
    for (chosen, audience) in shelves {
        let dealt = |seed| {
            let tab = Browser::new(seed).tab();
            choose(&tab, Preference::Pack, chosen);
            tab.open(Survival::default()).record().pack().unwrap()
        };
        let packs: std::collections::HashSet<_> = (0..30).map(dealt).collect();
        assert!(packs.len() > 1 && packs.iter().all(|it| it.audience == audience), "{chosen}");
    }
}

#[test]
fn words_dealt_before_a_pack_gained_clues_and_lost_words_are_still_not_repeated() {
    let tab = new_tab();
    tab.storage().set(&Prefix::Seen.key("en/dictionary"), "color\nlion\nvery");
    tab.browser.serve("words/en/dictionary.txt", "lion\tBig cat\nox\tIt pulls a cart");
    choose(&tab, Preference::Pack, "dictionary");
    assert_eq!(words_dealt(&tab, 1), ["ox"]);
}

#[test]
fn each_language_deals_its_own_words_with_clues() {
    for language in languages::with_packs() {
        let tab = Browser::new(1).tab();
        choose(&tab, Preference::Language, language.code());
        let screen = tab.open(Solo);
        assert_eq!(screen.round().secret().language(), language);
        assert_ne!(screen.record().clue, "");
    }
}

#[test]
fn a_pack_that_the_next_language_lacks_gives_way_to_all_its_themes() {
    let tab = Browser::new(1).tab();
    choose(&tab, Preference::Pack, "pirates");
    let mut screen = tab.open(Solo);
    assert_eq!(screen.record().origin(), "Pirates");
    choose(&tab, Preference::Language, "ru");
    assert_eq!(screen.next_round().round().secret().language(), Language::Russian);
}

#[test]
fn difficulty_follows_how_common_the_letters_are_and_not_the_length() {
    for (difficulty, words) in [("hard", ["buzzy", "fox"]), ("easy", ["neat", "ten"])] {
        let tab = new_tab();
        rig_packs(&tab, "tea\nbuzzy\ntin\nten\nfox\nneat");
        choose(&tab, Preference::Pack, "animals");
        choose(&tab, Preference::Difficulty, difficulty);
        assert_eq!(sorted(words_dealt(&tab, 2)), words);
    }
}

#[test]
fn no_word_repeats_across_themes_and_reloads_until_the_packs_are_used_up() {
    let tab = new_tab();
    rig_packs(&tab, "");
    tab.browser.serve("words/en/animals.txt", "cat\ndog");
    tab.browser.serve("words/en/food.txt", "pie");
    for _ in 0..4 {
        assert_eq!(sorted(words_dealt(&tab, 3)), ["cat", "dog", "pie"]);
    }
}

#[test]
fn the_last_word_of_a_used_up_pack_is_not_the_next_one_dealt() {
    let tab = new_tab();
    rig_packs(&tab, "");
    tab.browser.serve("words/en/animals.txt", "cat\ndog");
    let words = words_dealt(&tab, 16);
    assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
}

#[test]
fn a_first_visit_keeps_its_language_and_scene_unless_they_were_chosen() {
    let tab = new_tab();
    let chosen = || [Preference::Language, Preference::Scene].map(|it| it.get(tab.storage()));
    solo::begin_with(tab.storage(), "en", "gallows");
    assert_eq!(chosen(), ["", ""]);
    solo::begin_with(tab.storage(), "pl", "balloons");
    solo::begin_with(tab.storage(), "es", "ascii");
    assert_eq!(chosen(), ["pl", "balloons"]);
}

#[test]
fn on_easy_a_picture_shows_from_the_start_and_costs_no_stars() {
    for (clue, difficulty, is_shown) in
        [("🐈", "easy", true), ("🐈", "any", false), ("Purrs", "easy", false)]
    {
        let tab = new_tab();
        rig_packs(&tab, &format!("cat\t{clue}"));
        choose(&tab, Preference::Difficulty, difficulty);
        let mut screen = tab.open(Solo);
        assert_eq!(screen.record().shows_clue(), is_shown);
        screen.act(Action::AskForClue);
        screen.win();
        assert_eq!(
            hangman::records::statistics::stars::stars(screen.round()),
            Some(if is_shown { 3 } else { 1 })
        );
    }
}

#[test]
fn a_pack_chosen_from_its_tile_deals_the_next_word_unless_a_round_has_begun() {
    let tab = new_tab();
    let space = Pack::chosen(Language::English, "space")[0];
    tab.browser.serve(&space.url(), "comet");
    choose(&tab, Preference::Pack, "animals");
    tab.open(Solo);
    hangman::play::modes::solo::choose_pack(&*tab, space);
    let mut screen = tab.open(Solo);
    assert_eq!(screen.word(), "comet");

    screen.guess("C");
    hangman::play::modes::solo::choose_pack(&*tab, Pack::chosen(Language::English, "animals")[0]);
    assert_eq!(tab.open(Solo).board(), ("C____".to_owned(), 7));
}
