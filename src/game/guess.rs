//! Reading what the player typed as a move, or as the reason why it is none.

use super::spelling::{is_letter, spell_out, tidy_word};
use super::{Outcome, Round};

/// Raw input from the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Letter(char),
    Word(String),
}

/// Something that happened in a round and is saved with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A key of the round's alphabet.
    Letter(char),
    /// A whole-word guess, as its keys alone.
    Word(String),
    /// Recorded only under rules that count slips.
    Slip(Slip),
    Clue,
    GiveUp,
}

/// A whole-word guess that could not have been right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    NonLetters,
    WrongLength,
    ContradictsBoard,
}

/// Why input changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Not a letter, an empty word, or the round is over. Nothing needs saying.
    #[error("that is no guess")]
    Ignored,
    #[error("that has been tried")]
    AlreadyTried(Move),
    #[error("the alphabet has no {0}")]
    ForeignLetter(char),
    #[error("that word could not be right")]
    FreeSlip(Slip),
}

impl Round {
    /// The move that `guess` would make, without making it.
    pub fn interpret(&self, guess: &Guess) -> Result<Move, Refusal> {
        match guess {
            Guess::Letter(letter) => self.interpret_letter(*letter),
            Guess::Word(_) if self.outcome() != Outcome::Playing => Err(Refusal::Ignored),
            Guess::Word(word) => self.interpret_word(word),
        }
    }

    pub(crate) fn interpret_letter(&self, letter: char) -> Result<Move, Refusal> {
        let language = self.secret().language();
        match language.key_for(letter) {
            _ if self.outcome() != Outcome::Playing => Err(Refusal::Ignored),
            Some(key) => self.unless_tried(Move::Letter(key)),
            None if is_letter(letter) => Err(Refusal::ForeignLetter(language.capital(letter))),
            None => Err(Refusal::Ignored),
        }
    }

    fn interpret_word(&self, word: &str) -> Result<Move, Refusal> {
        let secret = self.secret();
        let typed = spell_out(&tidy_word(word), secret.language());
        if typed.is_empty() {
            return Err(Refusal::Ignored);
        }
        let mut keys = String::new();
        let mut has_stray_characters = false;
        for character in typed {
            match secret.language().key_for(character) {
                Some(key) => keys.push(key),
                None if is_letter(character) => return Err(Refusal::ForeignLetter(character)),
                None => {
                    has_stray_characters |= secret.cells().iter().all(|it| it.shown != character)
                }
            }
        }
        if has_stray_characters {
            return self.slip(Slip::NonLetters);
        }
        // That is how capitals, and the Swiss, write ß.
        if keys.chars().eq(secret.keys().flat_map(char::to_uppercase)) {
            keys = secret.keys().collect();
        }
        if keys.chars().count() != secret.keys().count() {
            return self.slip(Slip::WrongLength);
        }
        let fits = self.fits_board(&keys);
        let word = self.unless_tried(Move::Word(keys))?;
        if fits { Ok(word) } else { self.slip(Slip::ContradictsBoard) }
    }

    /// A found letter must be in its places and no others, and a missed one nowhere.
    fn fits_board(&self, keys: &str) -> bool {
        let is_tried = |key| self.key_found(key).is_some();
        keys.chars()
            .zip(self.secret().keys())
            .all(|(guessed, actual)| guessed == actual || !(is_tried(guessed) || is_tried(actual)))
    }

    fn unless_tried(&self, guess: Move) -> Result<Move, Refusal> {
        if self.has_played(&guess) { Err(Refusal::AlreadyTried(guess)) } else { Ok(guess) }
    }

    fn slip(&self, kind: Slip) -> Result<Move, Refusal> {
        if self.rules().is_strict_about_words() {
            Ok(Move::Slip(kind))
        } else {
            Err(Refusal::FreeSlip(kind))
        }
    }
}
