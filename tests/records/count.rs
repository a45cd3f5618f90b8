//! The count, which follows from a round's moves.

use hangman::game::{Language, Round, Rules, Secret};
use hangman::records::record::moves;
use hangman::records::statistics::count::{Finish, count, in_an_average};

fn round(secret: &str, rules: Rules, played: &str) -> Round {
    let secret = Secret::new(secret, Language::English).unwrap();
    Round::replay(secret, rules, moves::decode(played).unwrap()).unwrap()
}

fn cove(played: &str) -> Round {
    round("cove", Rules::Classic, played)
}

#[test]
fn a_miss_is_one_the_clue_two_and_a_bold_solve_takes_one_off() {
    let plays = ["COVE", "XYCOVE", "?COVE", "(COVE)", "E(COVE)", "EO(COVE)", "E(CAVE)?(COVE)"];
    assert_eq!(plays.map(|it| count(&cove(it)).unwrap()), [0, 2, 2, -1, -1, 0, 2]);
    assert_eq!(["C", "!"].map(|it| count(&cove(it))), [None, None]);
}

#[test]
fn the_bonus_goes_by_different_letters_and_not_by_blanks() {
    let solved = |played| count(&round("banana", Rules::Classic, played));
    assert_eq!(["(BANANA)", "B(BANANA)"].map(solved), [Some(-1), Some(0)]);
}

#[test]
fn a_loss_is_worse_than_any_win_and_giving_up_early_is_no_better() {
    let [worst_win, lost, given_up] = ["?ABDFGHCOVE", "ABDFGHI", "A!"].map(cove);
    assert!(Finish::of(&worst_win) < Finish::of(&given_up));
    assert_eq!(Finish::of(&lost), Finish::of(&given_up));
    assert_eq!([&worst_win, &lost, &given_up].map(in_an_average), [8, 10, 10]);
    assert_eq!(in_an_average(&round("cove", Rules::TenTries, "ABDFGHIJKL")), 13);
    assert_eq!(in_an_average(&round("cat", Rules::AllOrNothing, "WXYZ")), 7);
}
