use hangman::solver::Reason;

use super::*;

const WORDS: &str = "bat cat hat mat cot dog ice ace";

/// The guess, the letter that would have been better, and why.
fn found(words: &str, secret: &str, rules: Rules, guesses: &str) -> Option<(String, char, Reason)> {
    let review = review(&dictionary(words), &played(secret, rules, guesses)).unwrap();
    let point = review.turning_point?;
    let step = &review.steps[point.step];
    Some((step.guess.clone(), step.yardstick.letter, point.reason))
}

fn classic(words: &str, secret: &str, guesses: &str) -> Option<(String, char, Reason)> {
    found(words, secret, Rules::Classic, guesses)
}

#[test]
fn it_is_the_miss_that_gave_away_most() {
    assert_eq!(classic(WORDS, "cat", "o"), Some(("O".into(), 'A', Reason::Likelier)));
    assert_eq!(classic(WORDS, "cat", "o z m"), Some(("Z".into(), 'A', Reason::RuledOut)));
}

#[test]
fn of_two_as_bad_it_is_the_first() {
    assert_eq!(classic(WORDS, "dog", "g x ? z"), Some(("X".into(), 'D', Reason::OneWordLeft)));
}

#[test]
fn hits_and_sound_misses_make_none() {
    assert_eq!(classic(WORDS, "dog", ""), None);
    assert_eq!(classic(WORDS, "dog", "g d o"), None);
    assert_eq!(classic(WORDS, "dog", "a o c"), None);
}

#[test]
fn a_sure_letter_is_better_only_if_it_tells_something() {
    assert_eq!(classic("bed ace", "bed", "a"), Some(("A".into(), 'E', Reason::FreeLetter)));
    assert_eq!(classic("bat cat", "cat", "b"), None);
    let after_sure = Some(("D".into(), 'B', Reason::LikelierAfterSure));
    assert_eq!(classic("bat bet bit dot", "bat", "d"), after_sure);
}

#[test]
fn staking_the_round_on_a_word_outweighs_any_miss() {
    let (guess, _, reason) = found(WORDS, "cat", Rules::AllOrNothing, "z a t bat").unwrap();
    assert_eq!((&*guess, reason), ("BAT", Reason::StakedTheRound));
}
