//! Spelling practice: each word once, in the list's order, and then the wrong ones until they are
//! right at first go. Where it stands is worked out from the attempts, so the list may be edited.

use std::collections::HashMap;

use crate::game::Language;
use crate::game::spelling::tidy;
use crate::lists::options::Activity;
use crate::play::device::Device;
use crate::play::players;
use crate::play::word_list::WordList;
use crate::records::practice::{Attempt, Practice};
use crate::records::results::{MAX_TYPED_CHARACTERS, PupilResult, WordResult};
use crate::words::entry::Entry;

pub struct Spelling(pub WordList);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordToSpell {
    pub entry: Entry,
    pub clue_language: Language,
    pub pass: Pass,
    /// The last attempt, if it was wrong and the word is now to be typed again.
    pub wrong_attempt: Option<String>,
    /// How many attempts came before, at any word.
    pub turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// With the word's place, counted from 1.
    First { place: usize, total: usize },
    /// With how many words have yet to be right at first go.
    Again { left: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Right, straight after being shown. The word will come back.
    Corrected,
    Wrong,
}

impl Grade {
    fn of(is_right: bool, was_shown: bool) -> Self {
        match (is_right, was_shown) {
            (false, _) => Self::Wrong,
            (true, true) => Self::Corrected,
            (true, false) => Self::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmarked {
    #[error("nothing was typed")]
    Empty,
    #[error("the answer is too long")]
    TooLong,
    /// Another tab has answered this question.
    #[error("the word has been answered")]
    Outdated,
}

/// What has become of one word.
#[derive(Clone, Copy)]
struct WordHistory<'a> {
    first_attempt: &'a str,
    last_turn: usize,
    last_mark: Grade,
    has_come_back: bool,
}

impl Spelling {
    /// Gives `None` once the practice is over.
    pub fn question(&self, device: &dyn Device) -> Option<WordToSpell> {
        let practice = self.practice(device);
        let standings = self.standings(&practice);
        let standing = |entry: &Entry| standings.get(entry.secret.text());
        let entries = &self.0.entries;
        let to_repeat: Vec<_> = (entries.iter().filter(|_| !practice.is_stopped))
            .filter_map(|entry| Some((entry, standing(entry)?)))
            .filter(|(_, it)| it.last_mark != Grade::Right)
            .collect();
        let tried = entries.iter().filter(|entry| standing(entry).is_some()).count();
        let first = |place| Pass::First { place, total: entries.len() };
        let (again, turn) = (Pass::Again { left: to_repeat.len() }, practice.attempts.len());

        let (entry, pass, wrong_attempt) = if let Some(&(entry, wrong)) =
            to_repeat.iter().find(|(_, it)| it.last_mark == Grade::Wrong)
        {
            let pass = if wrong.has_come_back { again } else { first(tried) };
            (entry, pass, Some(practice.attempts[wrong.last_turn].typed.clone()))
        } else if let Some(entry) = entries.iter().find(|entry| standing(entry).is_none()) {
            (entry, first(tried + 1), None)
        } else {
            (to_repeat.iter().min_by_key(|(_, it)| it.last_turn)?.0, again, None)
        };
        let own_language = self.0.row_of(entry.secret.text()).and_then(|row| row.clue_language);
        let clue_language = own_language.unwrap_or(self.0.language);
        Some(WordToSpell { entry: entry.clone(), clue_language, pass, wrong_attempt, turn })
    }

    /// `was_seen` says that the word was looked at rather than heard.
    pub fn answer(
        &self,
        device: &dyn Device,
        question: &WordToSpell,
        typed: &str,
        was_seen: bool,
    ) -> Result<Grade, Unmarked> {
        let (word, typed) = (question.entry.secret.text(), tidy(typed));
        match typed.chars().count() {
            // A stray hyphen is a slip of the finger, and would cost the first try.
            _ if !typed.contains(char::is_alphanumeric) => return Err(Unmarked::Empty),
            length if length > MAX_TYPED_CHARACTERS => return Err(Unmarked::TooLong),
            _ if self.question(device).as_ref() != Some(question) => {
                return Err(Unmarked::Outdated);
            }
            _ => {}
        }
        let mut practice = self.practice(device);
        if practice.attempts.iter().all(|attempt| attempt.word != word) {
            (practice.time, practice.date) = (device.now(), device.today().to_string());
            practice.is_stopped = false;
            practice.was_seen |= was_seen;
        }
        let mark = Grade::of(
            self.0.accepts(self.0.marker(), word, &typed),
            question.wrong_attempt.is_some(),
        );
        practice.attempts.push(Attempt { word: word.to_owned(), typed });
        practice.save(device.storage(), &self.owner(device), &self.0.id);
        Ok(mark)
    }

    /// Leaves the words that were to come back, so that nobody is kept from handing in.
    pub fn stop(&self, device: &dyn Device) {
        let practice = Practice { is_stopped: true, ..self.practice(device) };
        practice.save(device.storage(), &self.owner(device), &self.0.id);
    }

    pub fn start_again(&self, device: &dyn Device) {
        for id in players::current_ids(device) {
            Practice::remove(device.storage(), &id, &self.0.id);
        }
    }

    /// Each word's first attempt, once every word has had one. It has no pupil's name yet.
    pub fn result(&self, device: &dyn Device) -> Option<PupilResult> {
        let practice = self.practice(device);
        let (standings, marker) = (self.standings(&practice), self.0.marker());
        let answer = |entry: &Entry| {
            let (word, typed) =
                (entry.secret.text(), standings.get(entry.secret.text())?.first_attempt);
            let is_right = self.0.accepts(marker, word, typed);
            Some(WordResult { word: word.to_owned(), is_right, typed: typed.to_owned() })
        };
        let answers = self.0.entries.iter().map(answer).collect::<Option<_>>()?;
        let result =
            self.0.result(Activity::Spelling, (practice.time, practice.date.clone()), answers);
        Some(PupilResult { seen: practice.was_seen, ..result })
    }

    /// They may have begun the list under any of their ids.
    fn owner(&self, device: &dyn Device) -> String {
        let attempts =
            |id: &String| Practice::load(device.storage(), id, &self.0.id).attempts.len();
        let own = device.player();
        players::current_ids(device).into_iter().rev().max_by_key(attempts).unwrap_or(own)
    }

    fn practice(&self, device: &dyn Device) -> Practice {
        Practice::load(device.storage(), &self.owner(device), &self.0.id)
    }

    fn standings<'a>(&self, practice: &'a Practice) -> HashMap<&'a str, WordHistory<'a>> {
        let (mut standings, marker) = (HashMap::<&str, WordHistory>::new(), self.0.marker());
        for (last_turn, Attempt { word, typed }) in practice.attempts.iter().enumerate() {
            let before = standings.get(word.as_str());
            let was_shown = before.is_some_and(|it| it.last_mark == Grade::Wrong);
            let standing = WordHistory {
                first_attempt: before.map_or(typed, |it| it.first_attempt),
                last_turn,
                last_mark: Grade::of(self.0.accepts(marker, word, typed), was_shown),
                has_come_back: before.is_some_and(|it| it.has_come_back || !was_shown),
            };
            standings.insert(word, standing);
        }
        standings
    }
}
