//! Common base forms weigh more than rare words and inflections.

use hangman::solver::benchmark::par_rounds;
use hangman::solver::weights::Tier;
use hangman::solver::{Step, par};
use hangman::words::packs::Pack;
use hangman::words::shipped;

use super::*;

fn first_step(dictionary: &Dictionary, secret: &str, guesses: &str) -> Step {
    review(dictionary, &played(secret, Rules::Classic, guesses)).unwrap().steps.remove(0)
}

#[test]
fn weights_set_the_chances_the_best_letter_and_par() {
    let outlook = |weighting| {
        let dictionary = Dictionary::shipped(&files("bids\nbuds\nfern", "013"), weighting);
        let step = first_step(&dictionary, "fern", "s");
        let par = par(&dictionary, &played("fern", Rules::Classic, "")).unwrap();
        (step.candidates, step.chance, step.best, par)
    };
    assert_eq!(outlook(Weighting::Equal), (3, 2.0 / 3.0, 'B', 1));
    assert_eq!(outlook(Weighting::TiersAlone), (3, 3.0 / 35.0, 'E', 0));
}

#[test]
fn a_phrase_weighs_the_product_of_its_words() {
    let dictionary =
        Dictionary::shipped(&files("ace\nice\ncream\ndream", "0110"), Weighting::TiersAlone);
    let steps =
        review(&dictionary, &played("ice cream", Rules::Classic, "icedream d")).unwrap().steps;
    assert_eq!((steps[0].chance, steps[1].chance), (2.0 / 9.0, 1.0 / 7.0));
}

#[test]
fn every_pack_adds_the_same_weight_to_a_word_however_often_it_holds_it() {
    let files = Files { everyday_packs: vec!["emu\nfox", "fox"], ..files("cat\nfox", "32") };
    let chances = |weighting| {
        let dictionary = Dictionary::shipped(&files, weighting);
        ["u", "x"].map(|guess| first_step(&dictionary, "cat", guess).chance)
    };
    assert_eq!(chances(Weighting::TiersAndPacks), [1.0 / 3.0; 2]);
    assert_eq!(chances(Weighting::TiersAlone), [1.0 / 41.0, 8.0 / 41.0]);
}

#[test]
fn a_harder_packs_word_weighs_at_least_as_much_as_a_rare_base_form() {
    let files = Files { harder_packs: vec!["emu\nfox\ncat"], ..files("cat\nfox", "30") };
    let dictionary = Dictionary::shipped(&files, Weighting::TiersAndPacks);
    let chances = ["u", "x", "c"].map(|guess| first_step(&dictionary, "cat", guess).chance);
    assert_eq!(chances, [8.0 / 48.0, 8.0 / 48.0, 32.0 / 48.0]);
}

#[test]
fn tiers_made_for_another_list_are_ignored() {
    let dictionary = Dictionary::shipped(&files("cat\nfox", "303"), Weighting::TiersAlone);
    assert_eq!(first_step(&dictionary, "cat", "x").chance, 0.5);
}

#[test]
fn each_shipped_word_has_its_tier() {
    let tiers: Vec<_> = SHIPPED_TIERS.lines().flat_map(str::chars).map(Tier::from_digit).collect();
    assert_eq!(tiers.len(), SHIPPED_WORDS.lines().count());
    let tiers: BTreeMap<_, _> = SHIPPED_WORDS.lines().zip(tiers.into_iter().flatten()).collect();
    assert_eq!(["house", "the", "is", "colour"].map(|it| tiers[it]), [Tier::CommonBase; 4]);
    assert_eq!(tiers["abacus"], Tier::RareBase);
    assert_eq!(["houses", "walked"].map(|it| tiers[it]), [Tier::CommonInflection; 2]);
    assert_eq!(tiers["abacuses"], Tier::RareInflection);
}

#[test]
fn plurals_do_not_make_s_the_best_opening() {
    let opening = |weighting| first_step(&shipped_list(weighting), "house", "s");
    let (equal, weighted) = (opening(Weighting::Equal), opening(Weighting::TiersAlone));
    assert!(equal.chance > 0.5 && weighted.chance < 0.35, "{equal:?} {weighted:?}");
    assert_ne!(weighted.best, 'S');
}

#[test]
fn short_words_and_both_spellings_are_known() {
    let dictionary = shipped_list(Weighting::TiersAlone);
    let british = "colour theatre organise pyjamas grey travelled plough pavement";
    let american = "color theater organize pajamas gray traveled plow sidewalk";
    for secret in ["I am a fox", british, american] {
        let review = review(&dictionary, &played(secret, Rules::Classic, "")).unwrap();
        assert_eq!(review.added_words, [""; 0]);
    }
}

#[test]
fn the_tiers_alone_save_misses_over_all_themes_and_the_benchmark_measures_par() {
    let read = |pack: &Pack| served::read(&pack.url()).unwrap();
    let themes: Vec<_> = Pack::chosen(Language::English, "").into_iter().map(read).collect();
    let entries = themes.iter().flat_map(|text| shipped::entries(text, Language::English));
    let secrets: Vec<_> = entries.map(|entry| entry.secret).collect();
    let everyday_packs = themes.iter().map(String::as_str).collect();
    let files = Files { everyday_packs, ..files(SHIPPED_WORDS, SHIPPED_TIERS) };
    let misses = |weighting| {
        let dictionary = Dictionary::shipped(&files, weighting);
        let rounds = par_rounds(&dictionary, &secrets);
        for round in rounds.iter().step_by(100) {
            assert_eq!(par(&dictionary, round), Some(round.misses()));
        }
        rounds.iter().map(Round::misses).sum::<usize>()
    };
    let (equal, weighted) = (misses(Weighting::Equal), misses(Weighting::TiersAlone));
    assert!(weighted < equal, "{weighted} against {equal}");
}
