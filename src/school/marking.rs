//! Whether a word was spelt right, and where an attempt went wrong.

use crate::game::Language;
use crate::game::spelling::{is_in_capitals, is_letter, is_mark, tidy_word, without_accent};
use crate::lists::options::Accents;

/// Letters that are written only at the end of a word. They share a key, but are no accent.
const FINAL_FORMS: &str = "ςךםןףץ";

/// Marks the words of one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub language: Language,
    accents: Accents,
    capitals: Capitals,
}

/// Which of its capitals a list shows to be meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Capitals {
    None,
    /// Every entry begins with one, as a phone's keyboard or a word processor would have it.
    AfterTheFirstLetter,
    All,
}

/// One place where an attempt stands against the right spelling. `None` is a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterPair {
    pub typed: Option<char>,
    pub right: Option<char>,
    pub is_same: bool,
}

/// One character of a spelling.
#[derive(Clone, Copy)]
struct Character {
    written: char,
    /// In lower case, and the same for every shape that keyboards give it.
    plain: char,
    is_capital: bool,
    needs_capital: bool,
    /// Greek that is all in capitals has no stress marks.
    may_hide_accent: bool,
}

impl Marker {
    pub fn for_list(language: Language, accents: Accents, words: &[&str]) -> Self {
        let begins_small =
            |word: &&str| word.chars().find(|&it| is_letter(it)).is_some_and(char::is_lowercase);
        let capitals = if words.iter().all(|word| is_in_capitals(word)) {
            Capitals::None
        } else if language == Language::German || words.iter().any(begins_small) {
            Capitals::All
        } else {
            Capitals::AfterTheFirstLetter
        };
        Self { language, accents, capitals }
    }

    pub fn is_right(self, word: &str, typed: &str) -> bool {
        let [right, typed] = [(word, typed), (typed, word)]
            .map(|(text, other)| self.letters(&self.in_full(&audible(text), other)));
        right.len() == typed.len()
            && right.into_iter().zip(typed).all(|(right, typed)| self.is_same(right, typed))
    }

    /// With ligatures taken apart, and ß too if the `other` spelling is capitals without one.
    fn in_full(self, text: &str, other: &str) -> String {
        let hides_sharp_s = is_in_capitals(other) && !other.contains(['ß', 'ẞ']);
        let in_full = |letter| match letter {
            'ß' if hides_sharp_s && !is_in_capitals(text) => "ss".to_owned(),
            'ß' | 'ẞ' if hides_sharp_s => "SS".to_owned(),
            'æ' | 'Æ' if self.language.keys().contains('Æ') => letter.to_string(),
            'æ' => "ae".to_owned(),
            'Æ' => "Ae".to_owned(),
            'œ' => "oe".to_owned(),
            'Œ' => "Oe".to_owned(),
            'ĳ' => "ij".to_owned(),
            'Ĳ' => "IJ".to_owned(),
            _ => letter.to_string(),
        };
        text.chars().map(in_full).collect()
    }

    fn letters(self, text: &str) -> Vec<Character> {
        let written: Vec<_> = text.chars().filter(|&it| !is_mark(it)).collect();
        let first = written.iter().position(|it| it.is_alphanumeric());
        let is_letter_at = |at: usize| written.get(at).is_some_and(|&it| is_letter(it));
        let hides_accents = self.language == Language::Greek && is_in_capitals(text);
        let letter = |(at, &written): (usize, &char)| {
            let is_final = at > 0 && is_letter_at(at - 1) && !is_letter_at(at + 1);
            let plain = if written == 'Σ' && is_final { 'ς' } else { self.plain(written) };
            let is_meant = match self.capitals {
                Capitals::None => false,
                Capitals::AfterTheFirstLetter => Some(at) != first,
                Capitals::All => true,
            };
            Character {
                written,
                plain,
                is_capital: written.is_uppercase(),
                needs_capital: written.is_uppercase() && is_meant,
                may_hide_accent: hides_accents && "αεηιουωϊϋ".contains(plain),
            }
        };
        written.iter().enumerate().map(letter).collect()
    }

    fn plain(self, written: char) -> char {
        match self.language.small(one_shape(written)) {
            'ş' if self.language == Language::Romanian => 'ș',
            'ţ' if self.language == Language::Romanian => 'ț',
            'ș' if self.language == Language::Turkish => 'ş',
            'ð' if self.language == Language::Croatian => 'đ',
            'ک' => 'ك',
            'ی' => 'ي',
            'ى' if self.language == Language::Persian => 'ي',
            small => small,
        }
    }

    fn is_same(self, right: Character, typed: Character) -> bool {
        let accents = match right.may_hide_accent || typed.may_hide_accent {
            true => Accents::Forgiven,
            false => self.accents,
        };
        (typed.is_capital || !right.needs_capital)
            && self.as_counted(right.plain, accents) == self.as_counted(typed.plain, accents)
    }

    fn as_counted(self, plain: char, accents: Accents) -> char {
        let key = self.language.key_for(plain).filter(|_| !FINAL_FORMS.contains(plain));
        match (accents, key) {
            (Accents::Count, _) | (_, None) => plain,
            // Not Й, which is no more an И than W is a V.
            (Accents::Forgiven, Some(key)) if without_accent(key).is_ascii() => without_accent(key),
            (_, Some(key)) => key,
        }
    }

    /// With the fewest letters changed, added or left out.
    pub fn align(self, word: &str, typed: &str) -> Vec<LetterPair> {
        let [right, typed] = [word, typed].map(|text| self.letters(text));
        let column = |r: Option<usize>, t: Option<usize>| {
            let (right, typed) = (r.map(|r| right[r]), t.map(|t| typed[t]));
            let is_same = right.zip(typed).is_some_and(|(right, typed)| self.is_same(right, typed));
            LetterPair {
                typed: typed.map(|it| it.written),
                right: right.map(|it| it.written),
                is_same,
            }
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

    /// The letters to offer for tapping, since a keyboard may lack them. They are the language's
    /// and the list's, and not one word's, which would give it away.
    pub fn extra_letters(self, words: &[&str]) -> Vec<char> {
        let language = self.language;
        let used = words.iter().flat_map(|word| word.chars()).map(|it| language.small(it));
        let is_needed = |&letter: &char| {
            self.accents == Accents::Count
                || FINAL_FORMS.contains(letter)
                || language.keys().contains(language.capital(letter))
        };
        let mut letters = Vec::new();
        for letter in language.small_letters().chain(used).filter(is_needed) {
            if is_letter(letter) && !letter.is_ascii() && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        letters
    }
}

/// Without the punctuation around its words, which cannot be heard. Hyphens and apostrophes are
/// part of a spelling, and so is any sign inside a word.
pub fn audible(text: &str) -> String {
    let is_joiner = |it| matches!(it, '\u{200c}' | '\u{200d}');
    let text = tidy_word(text).replace(is_joiner, "");
    let text: String = text.chars().map(one_shape).collect();
    let unquoted = text.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(&text);
    let is_silent = |it: char| !it.is_alphanumeric() && !matches!(it, '-' | '\'');
    let words = unquoted.split(' ').map(|word| word.trim_matches(is_silent));
    words.filter(|word| word.contains(char::is_alphanumeric)).collect::<Vec<_>>().join(" ")
}

fn one_shape(sign: char) -> char {
    match sign {
        '\u{2010}'..='\u{2015}' | '−' | '־' => '-',
        '‘' | '’' | '‛' | '`' | '´' | '′' | 'ʹ' | 'ʻ' | 'ʼ' | '׳' => '\'',
        '“' | '”' | '״' => '"',
        _ => sign,
    }
}
