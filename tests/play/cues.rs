//! Which sound each action makes.

use hangman::play::actions::Action;
use hangman::play::cues::Cue;
use hangman::play::modes::solo::Solo;

use super::new_tab;

#[test]
fn each_action_has_one_cue_and_arriving_has_none() {
    let mut screen = new_tab().open(Solo);
    assert_eq!(Cue::of(&screen.act(Action::AskForClue)), Some(Cue::Clue));
    let cues = ["C", "Z", "Z", "A", "T"].map(|letter| Cue::of(&screen.guess(letter)));
    assert_eq!(cues, [Cue::Found, Cue::Missed, Cue::Refused, Cue::Found, Cue::Won].map(Some));
    assert_eq!(Cue::of(&screen.act(Action::NewGame)), None);
    assert_eq!(Cue::of(&screen.guess("BDEFGHI")), Some(Cue::Lost));
}
