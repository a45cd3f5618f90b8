//! What printed sheets hold. `browser/print.spec.js` puts them on paper.

#[allow(dead_code, reason = "only its seeding is used")]
#[path = "support/chance.rs"]
mod chance;

use std::time::{Duration, Instant};

use hangman::game::{Language, Secret};
use hangman::lists::options::Activity;
use hangman::school::cover_sheet::lines_to_a_page;
use hangman::school::slips::{self, SlipContents, SlipLayout};
use hangman::school::worksheet::{Puzzle, Slot};
use hangman::words::entry::Entry;
use rand::RngExt;
use rand::seq::IndexedRandom;

fn entry(word: &str, clue: &str) -> Entry {
    Entry { secret: Secret::new(word, Language::French).unwrap(), clue: clue.to_owned() }
}

/// From `word=clue/word`.
fn entries(text: &str) -> Vec<Entry> {
    let parts = text.split('/').map(|it| it.split_once('=').unwrap_or((it, "")));
    parts.map(|(word, clue)| entry(word, clue)).collect()
}

fn blanks(puzzle: &Puzzle) -> String {
    let sign = |place: &Slot| if let Slot::Given(letter) = place { *letter } else { '_' };
    Vec::from_iter(puzzle.words.iter().map(|it| String::from_iter(it.iter().map(sign)))).join(" ")
}

/// Each with any letter bank after `+`.
fn printed(text: &str) -> String {
    let line = |puzzle: &Puzzle| match String::from_iter(&puzzle.letter_bank) {
        bank if bank.is_empty() => blanks(puzzle),
        bank => format!("{}+{bank}", blanks(puzzle)),
    };
    Vec::from_iter(Puzzle::all(&entries(text)).iter().map(line)).join("/")
}

fn fits(puzzle: &Puzzle, word: &str) -> bool {
    let pairs = Vec::from_iter(blanks(puzzle).chars().zip(word.chars()));
    let mut missing = Vec::from_iter(pairs.iter().filter(|it| it.0 == '_').map(|it| it.1));
    missing.sort_unstable();
    blanks(puzzle).chars().count() == word.chars().count()
        && pairs.iter().all(|&(sign, it)| sign == it || sign == '_' && it.is_alphabetic())
        && (puzzle.letter_bank.is_empty() || puzzle.letter_bank == missing)
}

#[test]
fn a_worksheet_gives_the_letters_that_tell_its_words_apart() {
    for (list, expected) in [
        ("big/bag/volcano", "_i_/_a_/v_l_a_o"),
        ("bit/bat/but/bag/big", "_it/_at/_u_/_ag/_ig"),
        ("their/there", "t_e_r/t_e_e"),
        ("compliment/complement", "c_m__i__n_/c_m__e__n_"),
        ("pêche/péché/pèche", "_ê__e/p_c_é/_è__e"),
        ("ou/où", "_u/_ù"),
        ("an/at/in", "__+an/_t/i_"),
        ("Big/bag", "_i_/_a_"),
    ] {
        assert_eq!(printed(list), expected);
    }
}

#[test]
fn a_clue_tells_words_apart_only_if_it_differs_as_it_is_printed() {
    for (list, expected) in [
        ("big=Large/bag=A sack", "b__/b__"),
        ("big=Large/bag", "b__/_a_"),
        ("their=Sounds alike/there=sounds alike.", "t__i_/t__r_"),
        ("bat=I see a bat/bag=I see a bag", "b_t/b_g"),
        ("big=big/bag=A sack", "_i_/b__"),
    ] {
        assert_eq!(printed(list), expected);
    }
}

#[test]
fn a_word_whose_every_blank_would_fit_another_comes_with_its_missing_letters() {
    assert_eq!(printed("bat/cat/bit/bag"), "b__+at/c_t/bi_/b_g");
    assert_eq!(printed("a/y"), "_+a/_+y");
    assert!(printed("on/no/an/or").starts_with("o_+n/"));
}

#[test]
fn every_puzzle_has_a_blank_and_one_answer_in_its_list() {
    let mut random = chance::seeded(1);
    for _ in 0..500 {
        let mut list = Vec::<Entry>::new();
        for _ in 0..random.random_range(1..40) {
            let mut word = String::new();
            for place in 0..random.random_range(1..=5) {
                let signs = ['a', 'e', 'é', 't', '-'];
                word.push(*signs[..if place == 0 { 4 } else { 5 }].choose(&mut random).unwrap());
            }
            if list.iter().all(|it| it.secret.text() != word) {
                list.push(entry(&word, ["", "", "Noun", "Verb"].choose(&mut random).unwrap()));
            }
        }
        for (own, puzzle) in list.iter().zip(Puzzle::all(&list)) {
            let answers = list.iter().filter(|it| own.clue.is_empty() || own.clue == it.clue);
            let answers = answers.map(|it| it.secret.text()).filter(|it| fits(&puzzle, it));
            assert_eq!(Vec::from_iter(answers), [own.secret.text()], "{puzzle:?}");
            assert!(blanks(&puzzle).contains('_'), "{puzzle:?}");
        }
    }
}

#[test]
fn a_worksheet_of_fifty_thousand_like_words_takes_no_time_for_each_pair() {
    let word = |number: u32| {
        let letter = |place| char::from(b'a' + (number / 15_u32.pow(place) % 15) as u8);
        String::from_iter((0..4).flat_map(|place| ['s', letter(place)]))
    };
    let list = Vec::from_iter((0..50_000).map(|it| entry(&word(it), "")));
    let start = Instant::now();
    assert_eq!(Puzzle::all(&list).len(), list.len());
    assert!(start.elapsed() < Duration::from_secs(10), "{:?}", start.elapsed());
}

fn layout(word: &str, count: usize, modules: Option<i32>) -> Option<SlipLayout> {
    let lines = vec![slips::line(&entry(word, "A clue"), Activity::Spelling); count];
    let code = modules.map(|it| (it, "Scan, play, and hand in."));
    SlipContents { title: "Week 12", lines: &lines, code }.layout()
}

#[test]
fn more_words_longer_words_or_a_denser_code_make_fewer_slips() {
    let count = |word, count, modules| layout(word, count, Some(modules)).unwrap().count();
    assert_eq!([5, 20, 40].map(|words| count("because", words, 61)), [12, 6, 4]);
    assert_eq!(["cat", "accommodate"].map(|word| count(word, 10, 61)), [12, 6]);
    assert_eq!([61, 101, 145].map(|modules| count("because", 5, modules)), [12, 8, 3]);
}

#[test]
fn a_slips_code_has_half_a_millimetre_for_each_module_and_room_on_the_slip() {
    const MILLIMETRES_IN_AN_EM: f32 = 4.23;
    for modules in (29..=145).step_by(4) {
        for words in [1, 5, 20, 40] {
            let layout = layout("accommodate", words, Some(modules)).unwrap();
            let side = layout.code_side.unwrap() * MILLIMETRES_IN_AN_EM;
            assert!(side >= 0.5 * modules as f32, "{layout:?}");
            assert!(side * (layout.across as f32) < 182.0 && side * (layout.down as f32) < 251.0);
        }
    }
}

#[test]
fn a_long_list_gets_slips_of_words_alone_until_they_overrun_a_page() {
    assert_eq!(layout("because", 100, None).map(|it| it.code_side), Some(None));
    assert_eq!(layout("because", 280, Some(145)).map(|it| it.code_side), Some(None));
    assert_eq!(layout("because", 500, None), None);
}

#[test]
fn a_slip_wraps_a_phrase_but_never_breaks_a_word() {
    let across = |text: &str| layout(text, 2, Some(61)).unwrap().across;
    assert_eq!([across(&"n".repeat(30)), across(&"nnnn ".repeat(6))], [1, 2]);
}

#[test]
fn a_cover_sheets_lines_close_up_only_to_save_a_page() {
    let lines = |short, long| {
        let rows = [vec![entry("cat", ""); short], vec![entry("it rains cats and dogs", ""); long]];
        lines_to_a_page(&rows.concat())
    };
    assert_eq!([lines(5, 0), lines(20, 0), lines(18, 2), lines(40, 0)], [20, 20, 24, 20]);
}

#[test]
fn a_slip_has_an_entrys_clue_only_where_that_is_its_translation() {
    let lines =
        [Activity::Test, Activity::Translate].map(|it| slips::line(&entry("chat", "cat"), it));
    assert_eq!(lines, ["chat", "chat – cat"]);
}
