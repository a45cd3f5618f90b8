//! One entry as it is put to a pupil, and the answers that are right for it.

use crate::game::Language;
use crate::lists::entry::ListEntry;
use crate::lists::options::{Activity, Direction, ListOptions};
use crate::play::word_list::WordList;
use crate::school::answers::{self, ArticleSlip};
use crate::school::marking::{LetterPair, Marker};
use crate::words::blanking::{BLANK, blank_out};
use crate::words::entry::Entry;

/// What stands in a sentence for a word that is still to be asked.
const VEIL: &str = "…";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// The entry's, which its steps go by.
    pub word: String,
    /// What is to be typed, as the list writes it.
    pub answer: String,
    pub marker: Marker,
    /// As it is shown: what is to be translated, or else a sentence with a blank, or a picture.
    pub cue: String,
    pub cue_language: Language,
    /// Otherwise the answer is dictated.
    pub is_translation: bool,
    spoken_cue: String,
    accepted: Vec<String>,
}

/// Whether the pupil sees the row's word and types its translation.
pub(super) fn is_reversed(
    options: Option<ListOptions>,
    row: &ListEntry,
    activity: Activity,
) -> bool {
    let is_chosen = match options.unwrap_or_default().direction {
        Direction::ToWords => false,
        Direction::ToTranslations => true,
        Direction::Both => row.id.is_multiple_of(2),
    };
    is_chosen && activity == Activity::Translate && has_words(&row.clue)
}

impl WordList {
    pub fn clue_language(&self, row: &ListEntry) -> Language {
        row.clue_language.or(self.options.and_then(|it| it.clue_language)).unwrap_or(self.language)
    }

    /// For the entry at `place`.
    pub fn task(&self, place: usize, activity: Activity) -> Task {
        let (row, Entry { secret, clue }) = (&self.rows[place], &self.entries[place]);
        let (word, clue_language) = (row.word.clone(), self.clue_language(row));
        if is_reversed(self.options, row, activity) {
            let column: Vec<_> =
                self.rows.iter().map(|it| it.clue.as_str()).filter(|it| has_words(it)).collect();
            return Task {
                answer: clue.clone(),
                marker: Marker::for_list(clue_language, self.accents(), &column),
                cue: word.clone(),
                cue_language: self.language,
                is_translation: true,
                spoken_cue: word.clone(),
                accepted: [answers::translations(clue), vec![clue.clone()]].concat(),
                word,
            };
        }
        let is_translation = activity == Activity::Translate && !clue.is_empty();
        // Two rows with one translation are each right for the other.
        let is_right = |it: &&ListEntry| it.id == row.id || (is_translation && it.clue == *clue);
        let written = self
            .rows
            .iter()
            .filter(is_right)
            .flat_map(|it| [&it.word].into_iter().chain(&it.others));
        Task {
            answer: word.clone(),
            marker: Marker::for_list(self.language, self.accents(), &self.words()),
            cue: if is_translation { clue.clone() } else { blank_out(secret, clue) },
            cue_language: clue_language,
            is_translation,
            spoken_cue: if has_words(clue) { clue.replace(BLANK, &word) } else { String::new() },
            accepted: written
                .flat_map(|it| [answers::forms(it), vec![it.clone()]].concat())
                .collect(),
            word,
        }
    }
}

/// A voice would read out the signs of `(to) run / jog`.
fn sayable(text: &str) -> String {
    text.replace(['(', ')'], "").replace(" / ", ", ")
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

impl Task {
    /// With the words that are `to_come` kept out of its sentence, where they could be copied from.
    pub(super) fn veiling<'a>(mut self, to_come: impl Iterator<Item = &'a Entry>) -> Self {
        if !self.is_translation && self.cue_language == self.marker.language {
            let mut pieces: Vec<_> = self.cue.split(BLANK).map(str::to_owned).collect();
            for Entry { secret, .. } in to_come {
                pieces.iter_mut().for_each(|it| *it = blank_out(secret, it).replace(BLANK, VEIL));
            }
            self.cue = pieces.join(BLANK);
        }
        self
    }

    pub fn has_picture(&self) -> bool {
        !self.cue.is_empty() && self.spoken_cue.is_empty()
    }

    pub fn has_sentence(&self) -> bool {
        self.cue.contains(BLANK)
    }

    pub fn accepts(&self, typed: &str) -> bool {
        self.accepted.iter().any(|answer| self.marker.is_right(answer, typed))
    }

    pub(super) fn article_slip(&self, typed: &str) -> Option<ArticleSlip> {
        self.accepted.iter().find_map(|answer| answers::article_slip(self.marker, answer, typed))
    }

    /// The right answer that `typed` comes nearest to, and how it stands against that.
    pub fn correction(&self, typed: &str) -> (&str, Vec<LetterPair>) {
        let all = self.accepted.iter().map(|it| (it.as_str(), self.marker.align(it, typed)));
        all.min_by_key(|(_, pairs)| pairs.iter().filter(|it| !it.is_same).count())
            .unwrap_or_default()
    }

    /// Every answer, for the keys that they need.
    pub fn answers(&self) -> &[String] {
        &self.accepted
    }

    pub fn spoken_answer(&self) -> (String, Language) {
        (sayable(&self.answer), self.marker.language)
    }

    /// Gives `None` for a picture, or if there is no cue.
    pub fn spoken_cue(&self) -> Option<(String, Language)> {
        (!self.spoken_cue.is_empty()).then(|| (sayable(&self.spoken_cue), self.cue_language))
    }
}
