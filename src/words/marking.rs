//! Whether a word was spelt right, and where an attempt went wrong.

use crate::game::spelling::{is_letter, is_mark, spell_out, tidy_word};
use crate::game::{Language, Secret};

/// What stands for the word in a sentence that uses it.
pub const BLANK: &str = "___";
const ENDINGS: [&str; 5] = ["s", "es", "d", "ed", "ing"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub language: Language,
    /// A letter with a key of its own, such as the Spanish Ñ, matters either way.
    pub accents_matter: bool,
}

/// One place where an attempt stands against the right spelling. `None` is a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub typed: Option<char>,
    pub right: Option<char>,
    pub is_same: bool,
}

impl Marker {
    /// Spaces, hyphens and apostrophes are part of a spelling. Other punctuation cannot be heard.
    pub fn is_right(self, word: &str, typed: &str) -> bool {
        self.essentials(word) == self.essentials(typed)
    }

    fn essentials(self, text: &str) -> String {
        let counts = |it: &char| it.is_alphanumeric() || matches!(it, ' ' | '-' | '\'');
        let places = spell_out(&tidy_word(text), self.language).into_iter().filter(counts);
        let text = tidy_word(&places.map(|it| self.fold(it)).collect::<String>());
        if self.accents_matter { text } else { text.replace('ß', "SS") }
    }

    fn fold(self, letter: char) -> char {
        let key = self.language.key_for(letter).filter(|_| !self.accents_matter);
        key.unwrap_or_else(|| self.language.capital(letter))
    }

    /// With the fewest letters changed, added or left out.
    pub fn align(self, word: &str, typed: &str) -> Vec<Column> {
        let [right, typed] =
            [word, typed].map(|text| text.chars().filter(|&it| !is_mark(it)).collect::<Vec<_>>());
        let column = |r: Option<usize>, t: Option<usize>| {
            let (right, typed) = (r.map(|r| right[r]), t.map(|t| typed[t]));
            let is_same = right.map(|it| self.fold(it)) == typed.map(|it| self.fold(it));
            Column { typed, right, is_same }
        };
        // Each step gives a column, and the places in the two spellings that follow it.
        let steps = |r: usize, t: usize| {
            let (has_right, has_typed) = (r < right.len(), t < typed.len());
            [
                (has_right && has_typed).then(|| (column(Some(r), Some(t)), r + 1, t + 1)),
                has_right.then(|| (column(Some(r), None), r + 1, t)),
                has_typed.then(|| (column(None, Some(t)), r, t + 1)),
            ]
        };
        let best_step = |faults: &[Vec<usize>], r, t| {
            let priced = steps(r, t).into_iter().flatten();
            let priced =
                priced.map(|(it, r, t)| (faults[r][t] + usize::from(!it.is_same), it, r, t));
            priced.min_by_key(|step| step.0)
        };

        let mut faults = vec![vec![0; typed.len() + 1]; right.len() + 1];
        for r in (0..=right.len()).rev() {
            for t in (0..=typed.len()).rev() {
                faults[r][t] = best_step(&faults, r, t).map_or(0, |step| step.0);
            }
        }
        let from = |r, t| best_step(&faults, r, t);
        std::iter::successors(from(0, 0), |&(_, _, r, t)| from(r, t)).map(|it| it.1).collect()
    }

    /// The letters to offer for tapping, since a keyboard may lack them. They are the language's,
    /// and not the word's, which would give it away.
    pub fn extra_letters<'a>(self, words: impl Iterator<Item = &'a str>) -> Vec<char> {
        let language = self.language;
        let borrowed =
            words.filter(|_| self.accents_matter).flat_map(str::chars).map(|it| language.small(it));
        let mut letters = Vec::new();
        for letter in language.small_letters(self.accents_matter).chain(borrowed) {
            if is_letter(letter) && !letter.is_ascii() && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        letters
    }
}

/// A clue that may use its word, as a teacher's sentence does, with the word blanked.
pub fn blank_out(secret: &Secret, clue: &str) -> String {
    let marker = Marker { language: secret.language(), accents_matter: false };
    let word: Vec<_> = secret.text().chars().map(|it| marker.fold(it)).collect();
    let clue: Vec<_> = clue.chars().collect();
    let starts_at = |at: usize| {
        let is_word_start = at == 0 || !clue[at - 1].is_alphabetic();
        let Some((start, rest)) = clue[at..].split_at_checked(word.len()) else { return false };
        let ending: String = rest.iter().take_while(|it| it.is_alphabetic()).collect();
        // "Cats" gives "cat" away, but "as" tells nothing of "a".
        let is_word_end = ending.is_empty() || (word.len() > 2 && ENDINGS.contains(&&*ending));
        is_word_start
            && is_word_end
            && start.iter().map(|&it| marker.fold(it)).eq(word.iter().copied())
    };
    let (mut blanked, mut at) = (String::new(), 0);
    while at < clue.len() {
        if starts_at(at) {
            blanked += BLANK;
            at += word.len();
        } else {
            blanked.push(clue[at]);
            at += 1;
        }
    }
    blanked
}
