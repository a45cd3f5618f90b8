//! Simulated players on the tests' packs. `docs/rules.md` has the figures that these print.

use std::cell::RefCell;
use std::collections::HashMap;

use hangman::game::{Language, Outcome, Round};
use hangman::play::modes::survival::{Stake, Survival};
use hangman::records::statistics::runs;
use hangman::solver::{par, protocol};

use super::browser::Browser;
use super::served;

const BY_FREQUENCY: &str = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
const RUNS: usize = 101;
const FOR_EVER: usize = 200;
/// With this few lives, the clue cannot be had.
const DANGER: usize = 2;

struct Runs {
    /// The words found in each, fewest first.
    lengths: Vec<usize>,
    in_early_danger: usize,
}

impl Runs {
    /// `letters` gives a round's guesses in order.
    fn of(stake: Stake, letters: &impl Fn(&Round) -> String) -> Self {
        let mut runs = Self { lengths: Vec::new(), in_early_danger: 0 };
        for seed in 0..RUNS as u64 {
            let (tab, mut was_in_danger) = (Browser::new(seed).tab(), false);
            let mut screen = tab.open(Survival::default());
            for place in 0..FOR_EVER {
                screen.guess(&letters(screen.round()));
                was_in_danger |= place < 5 && screen.round().misses_left() <= DANGER;
                if screen.round().outcome() == Outcome::Lost {
                    break;
                }
                screen = tab.open(Survival { stake: stake.into() });
                screen.next_round();
            }
            runs.lengths.push(runs::words_found(screen.record()));
            runs.in_early_danger += usize::from(was_in_danger);
        }
        runs.lengths.sort_unstable();
        let (median, longest) = (runs.median(), runs.lengths[RUNS - 1]);
        println!(
            "{stake:?}: median={median} longest={longest} early_danger={}",
            runs.in_early_danger
        );
        runs
    }

    fn median(&self) -> usize {
        self.lengths[RUNS / 2]
    }
}

#[test]
fn a_player_who_only_guesses_by_letter_frequency_is_soon_out() {
    assert!(
        (1..=3).contains(&Runs::of(Stake::Safe, &|_| BY_FREQUENCY.to_owned()).lengths[RUNS - 1])
    );
}

#[test]
fn a_good_player_is_in_danger_within_five_words_and_neither_choice_is_the_obvious_one() {
    let files: Vec<_> = protocol::dictionary_urls(Language::English)
        .into_iter()
        .map(|url| served::read(&url).unwrap())
        .collect();
    let (dictionary, pars) =
        (protocol::dictionary(Language::English, &files), RefCell::new(HashMap::new()));
    // Lives depend only on how many misses are made, so any wrong letters will do for the solver's.
    let as_the_solver = |round: &Round| {
        let (hits, wrong): (String, String) =
            BY_FREQUENCY.chars().partition(|&key| round.secret().keys().any(|it| it == key));
        let word = round.secret().text().to_owned();
        let misses =
            *pars.borrow_mut().entry(word).or_insert_with(|| par(&dictionary, round).unwrap());
        wrong.chars().take(misses).chain(hits.chars()).collect()
    };
    let [safe, risky] = [Stake::Safe, Stake::Risky].map(|it| Runs::of(it, &as_the_solver));
    for runs in [&safe, &risky] {
        assert!((5..=12).contains(&runs.median()));
        assert!((15..FOR_EVER).contains(&runs.lengths[RUNS - 1]));
    }
    assert!(safe.in_early_danger + risky.in_early_danger > RUNS);
    assert!(risky.in_early_danger > safe.in_early_danger);
    assert!(safe.median().abs_diff(risky.median()) <= 3);
}
