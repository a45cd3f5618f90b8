//! What a pupil does at a tab, as the screens would have them do it. It needs `browser.rs`.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::rc::Rc;

use hangman::links::result;
use hangman::play::actions::Action;
use hangman::play::device::Device;
use hangman::play::modes::list::ListGame;
use hangman::play::word_list::WordList;
use hangman::records::results::PupilResult;
use hangman::records::work::Work;
use hangman::school::work::exercise::{Exercise, Grade};
use hangman::school::work::hand_in::{self, Signing};

use super::browser::Tab;

/// Types each of `attempts`, parted by commas, at whatever word is being asked.
pub fn spell(exercise: &impl Exercise, tab: &Tab, attempts: &str) -> Vec<Grade> {
    let attempt = |typed| exercise.answer(tab, &exercise.question(tab).unwrap(), typed).unwrap();
    attempts.split(", ").map(attempt).collect()
}

/// Plays the list's next word as Hangman, and gives it. Gives `None` if the list is over.
pub fn guess_a_word(
    tab: &Rc<Tab>,
    list: &WordList,
    wins: impl FnOnce(&str) -> bool,
) -> Option<String> {
    let mut screen = tab.open(ListGame(list.clone()));
    let word = screen.state().record.as_ref()?.round.secret().text().to_owned();
    if wins(&word) {
        screen.guess(&word)
    } else {
        screen.act(Action::GiveUp)
    };
    assert!(screen.record().is_finished());
    Some(word)
}

pub fn sign(tab: &Tab, work: &Work, name: &str) -> Signing {
    hand_in::sign(tab, &work.key(), name, "Guest").unwrap()
}

pub fn link_of(tab: &Tab, work: &Work) -> String {
    hand_in::payload(tab.storage(), &Work::at(tab.storage(), &work.key()).unwrap()).unwrap()
}

/// What the teacher gets.
pub fn hand_in(tab: &Tab, work: &Work, name: &str) -> PupilResult {
    sign(tab, work, name);
    result::decode(&link_of(tab, work)).unwrap()
}
