//! What one of two players types to set a word, and whether it can be played.

use crate::game::spelling::tidy;
use crate::game::{Language, Rules, Secret, SecretError};
use crate::links::challenge::Challenge;
use crate::records::players::names::{self, NameError};
use crate::scene::Scene;
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

/// Who sets and who guesses, by name, and their choices. An empty name is the guest's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub setter: String,
    pub guesser: String,
    pub rules: Rules,
    pub language: Language,
}

/// As typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SecretForm {
    pub secret: String,
    pub clue: String,
    pub pairing: Pairing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormError {
    #[error("{0}")]
    Secret(SecretError, Language),
    #[error("the clue is too long")]
    ClueTooLong,
    #[error("a name is too long")]
    NameTooLong,
    #[error("the setter is the guesser")]
    SamePlayer,
}

impl SecretForm {
    pub fn entry(&self) -> Result<Entry, FormError> {
        let language = self.pairing.language;
        let secret = Secret::new(&self.secret, language);
        let secret = secret.map_err(|error| FormError::Secret(error, language))?;
        let clue = tidy(&self.clue);
        if clue.chars().count() > MAX_CLUE_CHARACTERS {
            return Err(FormError::ClueTooLong);
        }
        Ok(Entry { secret, clue })
    }

    /// `guest` is what the interface calls the guest.
    pub fn checked(&self, guest: &str) -> Result<(Entry, Pairing), FormError> {
        Ok((self.entry()?, self.pairing.checked(guest)?))
    }

    pub fn challenge(
        &self,
        guest: &str,
        is_signed: bool,
        scene: Option<Scene>,
    ) -> Result<Challenge, FormError> {
        let sender = if is_signed { name(&self.pairing.setter, guest)? } else { String::new() };
        Ok(Challenge { sender, scene, ..Challenge::new(self.entry()?, self.pairing.rules) })
    }
}

impl Pairing {
    pub fn checked(&self, guest: &str) -> Result<Self, FormError> {
        let (setter, guesser) = (name(&self.setter, guest)?, name(&self.guesser, guest)?);
        if names::is_same(&setter, &guesser) {
            return Err(FormError::SamePlayer);
        }
        Ok(Self { setter, guesser, ..*self })
    }
}

fn name(typed: &str, guest: &str) -> Result<String, FormError> {
    match names::checked(typed, guest) {
        Err(NameError::TooLong) => Err(FormError::NameTooLong),
        other => Ok(other.unwrap_or_default()),
    }
}
