//! A list as a piece of work: how it is marked, and the result that it comes to.

use std::collections::HashMap;

use crate::lists::entry::ListEntry;
use crate::lists::options::{Accents, Activity};
use crate::play::device::Device;
use crate::play::modes::list::ListGame;
use crate::play::word_list::WordList;
use crate::records::results::{PupilResult, WordResult};
use crate::records::rounds;
use crate::records::storage::ids;

use super::marking::Marker;

impl WordList {
    pub fn marker(&self) -> Marker {
        let accents = self.options.map_or(Accents::CountOnKeys, |options| options.accents);
        Marker::for_list(self.language, accents, &self.words())
    }

    /// Whether `typed` is the word, or another right answer for it.
    pub fn accepts(&self, marker: Marker, word: &str, typed: &str) -> bool {
        let is_other = |row: &ListEntry| row.others.iter().any(|it| marker.is_right(it, typed));
        marker.is_right(word, typed) || self.row_of(word).is_some_and(is_other)
    }

    /// It goes by the name and the words, so that results from a link, from a saved copy and from
    /// a link made again with other clues or rules all come together.
    pub(crate) fn id_for_results(&self, activity: Activity) -> String {
        let mut parts = vec![self.name.as_str(), self.language.code(), activity.id()];
        parts.extend(self.words());
        ids::of_text(&parts.join("\n"))
    }

    /// It has no pupil's name yet.
    pub(crate) fn result(
        &self,
        activity: Activity,
        (time, date): (u64, String),
        answers: Vec<WordResult>,
    ) -> PupilResult {
        let (id, list) = (self.id_for_results(activity), self.name.clone());
        let (language, pupil) = (self.language.code().to_owned(), String::new());
        PupilResult { id, list, language, activity, pupil, time, date, seen: false, answers }
    }
}

impl ListGame {
    /// How each word first went since the whole list was last begun, so that playing the missed
    /// ones again changes nothing. It has no pupil's name yet.
    pub fn result(&self, device: &dyn Device) -> PupilResult {
        let (storage, matches) = (device.storage(), self.matches_since_start(device));
        let mut is_found = HashMap::new();
        for progress in matches.iter().rev().map(|it| self.0.progress(storage, it)) {
            is_found.extend(progress.found.iter().map(|entry| (entry.secret.text(), true)));
            is_found.extend(progress.missed.iter().map(|entry| (entry.secret.text(), false)));
        }
        let answer = |word: &str| {
            // A head start has no trace of the words found before a replay.
            let is_right = is_found.get(word).copied().unwrap_or(true);
            WordResult { word: word.to_owned(), is_right, typed: String::new() }
        };
        let answers = self.0.entries.iter().map(|entry| answer(entry.secret.text())).collect();
        let last = rounds::of_match(storage, &matches[0].id).into_iter().max_by(rounds::by_time);
        let (time, day) = last.map_or((0, device.today()), |record| (record.time, record.day));
        self.0.result(Activity::Hangman, (time, day.to_string()), answers)
    }
}
