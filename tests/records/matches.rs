//! A match's setup. `play/` works out tallies, scores and progress from its rounds.

use hangman::records::matches::{ListWords, Match, Plan, Scoreboard, Setup};
use hangman::records::record::Record;
use hangman::records::rounds;

use super::{Memory, WON, finish, record};

fn teams(count: usize) -> Setup {
    Setup::Teams { words: None, start: Scoreboard::new(count), plan: Plan::default() }
}

#[test]
fn every_kind_of_match_is_read_back_as_it_began() {
    let words =
        ListWords {
            list: "pets".into(), skip: vec!["a|\"b".into(), "ёж".into()], is_retry: true
        };
    let start = Scoreboard { scores: vec![120, -2, 10], turn: 1 };
    for setup in [
        Setup::TwoPlayer { players: ["ada".into(), "bob".into()], wins: [1, 2] },
        Setup::List { player: "ada".into(), words: words.clone() },
        Setup::Teams {
            words: Some(words),
            start,
            plan: Plan { names: vec!["Löwen".into()], seconds: Some(20), length: Some(5) },
        },
        teams(4),
    ] {
        let storage = Memory::new();
        Match::begin(&storage, "one".into(), 5, setup.clone());
        assert_eq!(Match::all(&storage), [Match { id: "one".into(), time: 5, setup }]);
    }
}

#[test]
fn the_match_begun_last_is_the_latest_even_if_the_clock_went_back() {
    let storage = Memory::new();
    Match::begin(&storage, "z".into(), 9000, teams(2));
    let second = Match::begin(&storage, "a".into(), 10, teams(3));
    assert_eq!(Match::latest(&storage, |_| true), Some(second));
}

#[test]
fn a_match_has_only_the_rounds_that_name_it() {
    let (storage, ours) = (Memory::new(), record("a", "ada", WON).in_match("one"));
    let others: [Record; 2] =
        [record("b", "ada", WON).in_match("two"), record("one-c", "ada", WON)];
    others.iter().chain([&ours]).for_each(|record| finish(&storage, record));
    assert_eq!(rounds::of_match(&storage, "one"), [ours]);
}

#[test]
fn there_are_two_to_four_teams() {
    assert_eq!([0, 2, 4, 9].map(|count| Scoreboard::new(count).scores.len()), [2, 2, 4, 4]);
}
