//! The word or phrase to guess, checked once so that every round can be won.

use super::Language;
use super::spelling::{is_letter, spell_out, tidy_word};

/// One place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// In capitals, with its accent.
    pub shown: char,
    /// The key that reveals it, or `None` if it shows from the start.
    pub key: Option<char>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    text: String,
    language: Language,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SecretError {
    #[error("the secret has no letters")]
    NoLetters,
    #[error("the secret is too long")]
    TooLong,
    #[error("a word of the secret is too long")]
    WordTooLong,
    /// A letter that the alphabet lacks.
    #[error("the alphabet has no {0}")]
    ForeignLetter(char),
    /// Neither a letter, a digit nor punctuation: an emoji, for instance.
    #[error("{0} is a symbol")]
    Symbol(char),
}

/// Arrows, dingbats and emoji all lie beyond this; punctuation and currency signs before it.
const FIRST_PICTURE: char = '\u{2190}';

impl Secret {
    pub const MAX_CHARACTERS: usize = 80;
    pub const MAX_WORD_LETTERS: usize = 30;

    pub fn new(text: &str, language: Language) -> Result<Self, SecretError> {
        let text = tidy_word(text);
        let places = spell_out(&text, language);
        // Marks take no place on the board, so they need a limit of their own.
        if places.len() > Self::MAX_CHARACTERS || text.chars().count() > 2 * Self::MAX_CHARACTERS {
            return Err(SecretError::TooLong);
        }
        let mut cells = Vec::with_capacity(places.len());
        for shown in places {
            let key = language.key_for(shown);
            if key.is_none() && is_letter(shown) {
                return Err(SecretError::ForeignLetter(shown));
            }
            if shown >= FIRST_PICTURE {
                return Err(SecretError::Symbol(shown));
            }
            cells.push(Cell { shown, key });
        }
        let longest_word = cells
            .split(|cell| cell.shown == ' ')
            .map(|word| word.iter().filter(|cell| cell.key.is_some()).count())
            .max();
        match longest_word {
            None | Some(0) => Err(SecretError::NoLetters),
            Some(letters) if letters > Self::MAX_WORD_LETTERS => Err(SecretError::WordTooLong),
            Some(_) => Ok(Self { text, language, cells }),
        }
    }

    /// As it was typed, less stray spaces and invisible characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The key for each letter, in order: `W`, `I`, `F`, `I` for "Wi-Fi 6".
    pub fn keys(&self) -> impl Iterator<Item = char> + '_ {
        self.cells.iter().filter_map(|cell| cell.key)
    }

    /// Each key that the secret needs, once.
    pub fn distinct_keys(&self) -> Vec<char> {
        let mut distinct = Vec::new();
        for key in self.keys() {
            if !distinct.contains(&key) {
                distinct.push(key);
            }
        }
        distinct
    }
}
