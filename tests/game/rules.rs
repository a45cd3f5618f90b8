//! What the worked examples cannot show: refusals, effects and which secrets are accepted.

use hangman::game::{
    Effect, Language, Move, Outcome, Refusal, Round, Rules, Secret, SecretError, Slip,
};

use super::{round, word};

fn secret(text: &str) -> Result<Secret, SecretError> {
    Secret::new(text, Language::English)
}

#[test]
fn the_rule_sets_keep_their_ids() {
    let ids: Vec<_> = Rules::ALL.iter().map(|rules| rules.id()).collect();
    assert_eq!(ids, ["classic", "ten-tries", "all-or-nothing"]);
    assert_eq!(Rules::default(), Rules::Classic);
    assert_eq!(Rules::from_id("easy"), None);
}

#[test]
fn input_that_is_not_a_guess_says_why() {
    let mut round = round("cat", Rules::Classic);
    round.guess_letter('a').unwrap();
    round.guess(&word("bad")).unwrap();
    assert_eq!(round.guess_letter('Á'), Err(Refusal::AlreadyTried(Move::Letter('A'))));
    assert_eq!(round.guess(&word("Bad")), Err(Refusal::AlreadyTried(Move::Word("BAD".into()))));
    assert_eq!(round.guess_letter('ж'), Err(Refusal::ForeignLetter('Ж')));
    assert_eq!(round.guess(&word("кот")), Err(Refusal::ForeignLetter('К')));
    assert_eq!(round.guess(&word("  ")), Err(Refusal::Ignored));
    for character in "7-_ 🐈".chars() {
        assert_eq!(round.guess_letter(character), Err(Refusal::Ignored));
    }
    assert_eq!(round.turns().len(), 2);
}

#[test]
fn each_kind_of_slip_is_told_apart_and_never_counts_as_tried() {
    let mut round = round("banana", Rules::Classic);
    round.guess_letter('a').unwrap();
    round.guess_letter('z').unwrap();
    let before = round.clone();
    for (guess, slip) in [
        ("ban4na", Slip::NonLetters),
        ("ban-ana", Slip::NonLetters),
        ("bananas", Slip::WrongLength),
        ("benana", Slip::ContradictsBoard),
        ("aanana", Slip::ContradictsBoard),
        ("zanana", Slip::ContradictsBoard),
    ] {
        for _ in 0..3 {
            assert_eq!(round.guess(&word(guess)), Err(Refusal::FreeSlip(slip)), "{guess}");
        }
    }
    assert_eq!(round, before);
}

#[test]
fn all_or_nothing_warns_at_the_second_slip_of_each_kind() {
    let mut round = round("mystery", Rules::AllOrNothing);
    round.guess_letter('y').unwrap();
    for effect in [Effect::Free, Effect::Warned, Effect::Missed, Effect::Missed] {
        for slip in ["myst3ry", "my", "history"] {
            assert_eq!(round.guess(&word(slip)), Ok(effect), "{slip}");
        }
    }
    assert_eq!((round.misses(), round.outcome()), (6, Outcome::Playing));
}

#[test]
fn the_clue_is_free_and_recorded_once() {
    let mut round = round("cat", Rules::Classic);
    assert_eq!([round.play(Move::Clue), round.play(Move::Clue)], [Some(Effect::Free), None]);
    assert!(round.has_played(&Move::Clue));
    assert_eq!((round.score(), round.misses_left(), round.is_begun()), (0, 7, false));
}

#[test]
fn giving_up_is_a_loss() {
    let mut round = round("cat", Rules::Classic);
    round.guess_letter('c').unwrap();
    assert!(round.is_begun());
    round.play(Move::GiveUp).unwrap();
    assert_eq!((round.outcome(), round.score(), round.misses_left()), (Outcome::Lost, -30, 0));
    assert_eq!(round.guess_letter('a'), Err(Refusal::Ignored));
    assert_eq!(round.play(Move::Clue), None);
}

#[test]
fn moves_that_could_not_have_been_played_do_not_replay() {
    let replay =
        |moves: &[Move]| Round::replay(secret("cat").unwrap(), Rules::Classic, moves.to_vec());
    for moves in [
        &[Move::Letter('c')][..],
        &[Move::Letter('Ж')],
        &[Move::Letter('C'), Move::Letter('C')],
        &[Move::Word("CATS".into())],
        &[Move::Slip(Slip::WrongLength)],
        &[Move::Word("CAT".into()), Move::Letter('Z')],
    ] {
        assert_eq!(replay(moves), None, "{moves:?}");
    }
}

#[test]
fn a_secret_can_be_swapped_only_for_one_that_fits_what_was_seen() {
    let mut round = round("cat", Rules::Classic);
    round.guess_letter('a').unwrap();
    round.guess_letter('r').unwrap();
    round.guess(&word("hat")).unwrap();
    let fits = |text| round.with_secret(secret(text).unwrap()).is_some();
    assert_eq!(["man", "rat", "act", "hat", "cart"].map(fits), [true, false, false, false, false]);
}

#[test]
fn secrets_are_accepted_up_to_their_limits() {
    let eighty_characters = "abcdefghi ".repeat(7) + "abcdefghij";
    for text in ["a", &"a".repeat(30), &eighty_characters, "<b>x</b>", "R2-D2", "5 € note"] {
        assert_eq!(secret(text).unwrap().text(), text);
    }
    for (text, reason) in [
        ("", SecretError::NoLetters),
        ("4 _ 2!", SecretError::NoLetters),
        (&"a".repeat(31), SecretError::WordTooLong),
        (&"œ".repeat(16), SecretError::WordTooLong),
        (&format!("{eighty_characters}!"), SecretError::TooLong),
        ("кот", SecretError::ForeignLetter('К')),
        ("cat🐈", SecretError::Symbol('🐈')),
    ] {
        assert_eq!(secret(text), Err(reason), "{text}");
    }
}

#[test]
fn marks_that_take_no_place_on_the_board_cannot_make_a_secret_endless() {
    assert_eq!(secret(&format!("x{}", "\u{301}".repeat(5000))), Err(SecretError::TooLong));
}

#[test]
fn stray_spaces_and_invisible_characters_take_no_place_on_the_board() {
    let pattern = |text| round(text, Rules::Classic).pattern();
    assert_eq!(pattern("\u{feff} ice\u{a0}\t cre\u{ad}am\u{200b}\n"), "___ _____");
    assert_eq!(pattern("shelf\u{200c}ful"), "________");
    assert_eq!(pattern("ca\u{200d}t"), "___");
}
