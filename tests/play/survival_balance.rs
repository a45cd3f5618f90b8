//! Simulated players on the tests' packs. `docs/rules.md` has the figures that these print.

use hangman::game::{Language, Outcome, Round};
use hangman::play::modes::survival::Survival;
use hangman::records::statistics::runs;
use hangman::solver::{par, protocol};

use super::browser::Browser;
use super::served;

const BY_FREQUENCY: &str = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
const FOR_EVER: usize = 200;

/// The words found in each of some runs, fewest first. `letters` gives a round's guesses in order.
fn runs(count: u64, letters: impl Fn(&Round) -> String) -> Vec<usize> {
    let run = |seed| {
        let mut screen = Browser::new(seed).tab().open(Survival);
        loop {
            screen.guess(&letters(screen.round()));
            let found = runs::words_found(screen.record());
            if screen.round().outcome() == Outcome::Lost || found == FOR_EVER {
                return found;
            }
            screen.next_round();
        }
    };
    let mut runs: Vec<_> = (0..count).map(run).collect();
    runs.sort_unstable();
    println!("median {} of {runs:?}", runs[runs.len() / 2]);
    runs
}

#[test]
fn a_player_who_only_guesses_by_letter_frequency_finds_a_few_words() {
    let runs = runs(101, |_| BY_FREQUENCY.to_owned());
    assert!((3..=7).contains(&runs[50]));
}

#[test]
fn the_solver_goes_much_further_but_does_not_live_for_ever() {
    let files: Vec<_> = protocol::dictionary_urls(Language::English)
        .into_iter()
        .map(|url| served::read(&url).unwrap())
        .collect();
    let dictionary = protocol::dictionary(Language::English, &files);
    // Lives depend only on how many misses are made, so any wrong letters will do for the solver's.
    let as_the_solver = |round: &Round| {
        let (hits, wrong): (String, String) =
            BY_FREQUENCY.chars().partition(|&key| round.secret().keys().any(|it| it == key));
        wrong.chars().take(par(&dictionary, round).unwrap()).chain(hits.chars()).collect()
    };
    let runs = runs(21, as_the_solver);
    assert!((12..=40).contains(&runs[10]));
    assert!(runs[20] < FOR_EVER);
}
