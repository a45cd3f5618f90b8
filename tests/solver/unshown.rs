//! Grim words, and the names in harder packs, are counted but never shown.

use hangman::solver::protocol;

use super::evil_opponent::{play, start};
use super::*;

fn without_noose() -> Dictionary {
    let files = Files { unshown: "noose", ..files("goose\nloose\nmoose\nnoose", "") };
    Dictionary::shipped(&files, Weighting::Equal)
}

fn last_step(dictionary: &Dictionary, secret: &str, guesses: &str) -> hangman::solver::Step {
    review(dictionary, &played(secret, Rules::Classic, guesses)).unwrap().steps.pop().unwrap()
}

#[test]
fn the_coach_counts_a_grim_word_but_does_not_name_it() {
    let step = last_step(&without_noose(), "goose", "n");
    assert_eq!((step.candidates, step.chance), (4, 0.25));
    assert_eq!((step.last_few, step.dodged), (vec![], vec![]));
    assert_eq!(last_step(&without_noose(), "goose", "n m").last_few, ["GOOSE", "LOOSE", "MOOSE"]);
}

#[test]
fn the_coach_names_a_players_own_secret_whatever_it_is() {
    assert_eq!(last_step(&without_noose(), "noose", "g l m x").last_few, ["NOOSE"]);
}

#[test]
fn a_grim_word_stays_unshown_even_in_a_pack() {
    let files = Files { unshown: "noose", everyday_packs: vec!["noose"], ..files("goose", "") };
    let dictionary = Dictionary::shipped(&files, Weighting::Equal);
    assert_eq!(evil::opening(&dictionary, 5, 0).unwrap().text(), "goose");
}

#[test]
fn the_evil_opponent_gives_in_rather_than_hide_behind_a_grim_word() {
    let dictionary = without_noose();
    for seed in 0..20 {
        let mut round = start(&dictionary, 5, Rules::Classic, seed);
        "OSEGLM".chars().for_each(|key| play(&dictionary, &mut round, Move::Letter(key), seed));
        assert_eq!((round.outcome(), round.secret().text()), (Outcome::Won, "moose"));
    }
}

#[test]
fn a_saved_round_that_stands_on_a_grim_word_leaves_it_at_the_next_guess() {
    let round = played("noose", Rules::Classic, "o s e g l");
    assert_eq!(evil::dodge(&without_noose(), &round, &Move::Letter('X'), 0).text(), "moose");
}

#[test]
fn a_name_from_a_harder_pack_is_known_to_the_coach_but_not_used_by_the_opponent() {
    let files = Files { harder_packs: vec!["Machu Picchu\nmoose"], ..files("moose", "") };
    let dictionary = Dictionary::shipped(&files, Weighting::TiersAndPacks);
    let review = review(&dictionary, &played("Machu Picchu", Rules::Classic, "")).unwrap();
    assert_eq!(review.added_words, [""; 0]);
    assert_eq!(evil::opening(&dictionary, 6, 0), None);
    assert!((0..20).all(|seed| evil::opening(&dictionary, 5, seed).unwrap().text() == "moose"));
}

/// Each round is steered towards a grim word by guessing only that word's letters.
#[test]
fn no_shipped_grim_word_can_be_drawn_out_of_the_opponent_or_the_coach() {
    let read = |url: String| served::read(&url).unwrap();
    let texts: Vec<_> =
        protocol::dictionary_urls(Language::English).into_iter().map(read).collect();
    let dictionary = protocol::dictionary(Language::English, &texts);
    let grim: BTreeSet<_> = protocol::files(Language::English, &texts).unshown.lines().collect();
    let targets = grim.iter().filter(|word| evil::LENGTHS.contains(&word.len()));
    for (target, seed) in targets.step_by(5).chain(&["noose", "corpse", "strangle"]).zip(0..) {
        let mut shown = Vec::new();
        let mut round = start(&dictionary, target.len(), Rules::TenTries, seed);
        for key in target.to_uppercase().chars().rev() {
            let next = Move::Letter(key);
            round = round.with_secret(evil::dodge(&dictionary, &round, &next, seed)).unwrap();
            shown.extend(evil::aftermath(&dictionary, &round, &next, seed).escaped);
            shown.push(round.secret().text().to_owned());
            round.play(next);
        }
        let steps = review(&dictionary, &round).unwrap().steps;
        shown.extend(steps.into_iter().flat_map(|step| [step.last_few, step.dodged].concat()));
        shown.retain(|word| grim.contains(&*word.to_lowercase()));
        assert_eq!(shown, [""; 0], "on the way to {target}");
    }
}

#[test]
fn the_review_of_an_evil_round_counts_the_words_that_the_opponent_did() {
    let (dictionary, round) = (without_noose(), played("goose", Rules::Classic, "o"));
    let said =
        evil::aftermath(&dictionary, &played("goose", Rules::Classic, ""), &Move::Letter('O'), 0);
    let review =
        hangman::solver::review(&dictionary, &round, hangman::solver::Opponent::Evil).unwrap();
    assert_eq!((said.words_left, review.steps[0].candidates_after), (3, 3));
}
