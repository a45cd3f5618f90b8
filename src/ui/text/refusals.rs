//! Why a secret, a file or a link was not accepted.

use crate::game::{Language, Secret, SecretError};
use crate::records::link::LinkError;
use crate::words::decode::DecodeError;
use crate::words::list::{ListError, MAX_BYTES, MAX_CLUE_CHARACTERS, MAX_ENTRIES};

use super::{app, labels};

pub const BAD_LINK: &str = "This link does not work";
pub const UNREADABLE_FILE: &str = "The browser could not read that file. Try choosing it again.";

pub fn secret(error: SecretError, language: Language) -> String {
    match error {
        SecretError::NoLetters => "A secret needs at least one letter.".to_owned(),
        SecretError::TooLong => {
            format!("A secret can have {} characters at most.", Secret::MAX_CHARACTERS)
        }
        SecretError::WordTooLong => {
            format!("A word can have {} letters at most.", Secret::MAX_WORD_LETTERS)
        }
        SecretError::ForeignLetter(letter) => {
            format!(
                "The {} alphabet has no {letter}. Try another language.",
                labels::language(language)
            )
        }
        SecretError::Symbol(symbol) => format!("{symbol} is not a letter, a digit or punctuation."),
    }
}

pub fn clue_too_long() -> String {
    format!("A clue can have {MAX_CLUE_CHARACTERS} characters at most.")
}

pub fn list(error: ListError) -> String {
    match error {
        ListError::TooManyEntries => {
            format!(
                "That list is too long: the limit is {} entries. Split it in two.",
                app::number(MAX_ENTRIES as i64)
            )
        }
        ListError::TooLarge => {
            format!("That list is too large: the limit is {} MB. Split it in two.", MAX_BYTES >> 20)
        }
    }
}

pub fn file(error: DecodeError) -> String {
    match error {
        DecodeError::TooLarge => list(ListError::TooLarge),
        DecodeError::NotText => {
            "That is not a text file. Paste the words in, or save the file as CSV.".to_owned()
        }
    }
}

pub fn link(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => {
            "The link has been cut short or altered. Ask for it to be sent again."
        }
        LinkError::Newer => {
            "The link was altered, or made by a newer version of the game. Reload the page to update."
        }
        LinkError::TooLarge => "The link holds a list that is too large to open.",
    }
}
