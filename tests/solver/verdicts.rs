//! What the coach may fairly say of a guess and of a round.

use hangman::solver::{Step, percent};

use super::*;

const WORDS: &str = "bat cat hat mat cot dog ice ace";
const RHYMES: &str = "bat cat eat fat hat mat oat pat rat";

fn against(opponent: Opponent, words: &str, secret: &str, guesses: &str) -> Review {
    let round = played(secret, Rules::Classic, guesses);
    hangman::solver::review(&dictionary(words), &round, opponent).unwrap()
}

fn last(words: &str, secret: &str, guesses: &str) -> Step {
    against(Opponent::Honest, words, secret, guesses).steps.pop().unwrap()
}

fn odds_and_verdict(words: &str, secret: &str, guesses: &str) -> (usize, Verdict) {
    let step = last(words, secret, guesses);
    (percent(step.chance), step.verdict)
}

#[test]
fn a_hit_after_the_clue_is_never_lucky() {
    assert_eq!(last(WORDS, "dog", "g").verdict, Verdict::Lucky);
    assert_eq!(last(WORDS, "dog", "g ?").verdict, Verdict::Lucky);
    assert_eq!(last(WORDS, "dog", "? g").verdict, Verdict::Informed);
}

#[test]
fn a_right_whole_word_is_never_lucky() {
    assert_eq!(odds_and_verdict(WORDS, "dog", "dog"), (13, Verdict::Solved));
}

#[test]
fn guesses_that_one_word_forced_share_a_row_and_a_miss_among_them_keeps_its_own() {
    let rows = |guesses| {
        let review = against(Opponent::Honest, "planet carrot", "planet", guesses);
        Vec::from_iter(review.rows().map(|row| row.iter().map(|it| &*it.guess).collect::<String>()))
    };
    assert_eq!(rows("p l a n e t"), ["P", "LANET"]);
    assert_eq!(rows("p l a z n planet"), ["P", "LA", "Z", "N", "PLANET"]);
}

#[test]
fn even_odds_are_no_long_shot_and_no_bad_luck() {
    // E is in every word, and tells them apart.
    assert_eq!(odds_and_verdict("bed ace", "bed", "a"), (50, Verdict::FairTry));
    assert_eq!(odds_and_verdict("bat cat", "cat", "b"), (50, Verdict::GoodTry));
}

#[test]
fn two_chances_in_three_are_not_luck() {
    assert_eq!(odds_and_verdict("bed ace ape", "ace", "a"), (67, Verdict::Good));
    assert_eq!(odds_and_verdict("dog ace bat", "dog", "a"), (67, Verdict::Unlucky));
}

#[test]
fn a_sure_letter_that_tells_nothing_makes_no_other_guess_look_bad() {
    let step = last(RHYMES, "cat", "a b");
    assert_eq!((step.best, step.best_chance, step.verdict), ('T', 1.0, Verdict::GoodTry));
    assert_eq!(last(RHYMES, "cat", "a c").verdict, Verdict::Good);
}

#[test]
fn a_dodge_is_not_unlucky_and_what_evil_allows_is_not_lucky() {
    let verdict = |guess| against(Opponent::Evil, WORDS, "dog", guess).steps[0].verdict;
    assert_eq!(last(WORDS, "dog", "a").verdict, Verdict::Unlucky);
    assert_eq!(
        ["a", "z", "g"].map(verdict),
        [Verdict::Dodged, Verdict::Impossible, Verdict::Conceded]
    );
}

#[test]
fn a_likelier_letter_is_named_when_the_coach_passes_it_over() {
    // A is the likeliest letter, but its three words look alike, and B's two can be told apart.
    let step = |guesses| {
        let round = played("acc", Rules::AllOrNothing, guesses);
        review(&dictionary("acc add aee bfg fbg"), &round).unwrap().steps.remove(0)
    };
    for guesses in ["no no no no no a", "no no no no no z"] {
        let Step { best, best_chance, passed_over: Some(likelier), .. } = step(guesses) else {
            panic!("no reason for {guesses}")
        };
        assert_eq!((best, best_chance, likelier.letter, likelier.chance), ('B', 0.4, 'A', 0.6));
    }
    assert_eq!(step("z").passed_over, None);
}

#[test]
fn in_any_round_the_words_match_the_odds() {
    let dictionary = shipped_list(Weighting::TiersAlone);
    let words: Vec<_> = SHIPPED_WORDS.lines().collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..60 {
        let mut round = played(words.choose(&mut random).unwrap(), Rules::TenTries, "");
        let mut letters: Vec<_> = "EAIORSTNLCUDPM".chars().collect();
        letters.shuffle(&mut random);
        for letter in letters {
            round.play(Move::Letter(letter));
        }
        let review = review(&dictionary, &round).unwrap();
        for step in &review.steps {
            let odds = percent(step.chance);
            match step.verdict {
                Verdict::Lucky | Verdict::LongShot => {
                    assert!(odds < 33 && step.guess != step.best.to_string(), "{step:?}");
                }
                Verdict::Unlucky => assert!(odds >= 60, "{step:?}"),
                _ => {}
            }
            assert!(odds <= percent(step.best_chance) || step.passed_over.is_some(), "{step:?}");
        }
        assert!(review.turning_point.is_none_or(|point| !review.steps[point.step].hit));
    }
}
