//! Why a secret, a name, a file or a link was not accepted.

use crate::game::{Language, Secret, SecretError};
use crate::links::envelope::LinkError;
use crate::lists::encoding::Encoding;
use crate::lists::import::{ListError, MAX_BYTES, MAX_DEPTH, MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
use crate::lists::list::{MAX_ENTRIES, MAX_NAME_CHARACTERS};
use crate::play::secret_form::FormError;
use crate::records::players::names::{self, NameError};
use crate::records::storage::NoRoom;
use crate::text::labels;
use crate::words::entry::MAX_CLUE_CHARACTERS;

pub fn secret(error: SecretError, language: Language) -> String {
    match error {
        SecretError::NoLetters => t!("refusal.no-letters"),
        SecretError::TooLong => t!("refusal.secret-too-long", limit = Secret::MAX_CHARACTERS),
        SecretError::WordTooLong => t!("refusal.word-too-long", limit = Secret::MAX_WORD_LETTERS),
        SecretError::ForeignLetter(letter) => {
            t!("refusal.foreign-letter", language = labels::language(language), letter = letter)
        }
        SecretError::Symbol(symbol) => t!("refusal.symbol", symbol = symbol),
    }
}

pub fn clue_too_long() -> String {
    t!("refusal.clue-too-long", limit = MAX_CLUE_CHARACTERS)
}

pub fn name(error: NameError) -> String {
    match error {
        NameError::Empty => t!("refusal.name-empty"),
        NameError::TooLong => t!("refusal.name-too-long", limit = names::MAX_CHARACTERS),
        NameError::Reserved => t!("refusal.name-reserved"),
        NameError::Taken => t!("refusal.name-taken"),
    }
}

pub fn secret_form(error: FormError) -> String {
    match error {
        FormError::Secret(error, language) => secret(error, language),
        FormError::ClueTooLong => clue_too_long(),
        FormError::NameTooLong => name(NameError::TooLong),
        FormError::SamePlayer => t!("two-player.same-player"),
    }
}

fn list(error: ListError) -> String {
    match error {
        ListError::TooManyEntries => t!("refusal.too-many-entries", limit = MAX_ENTRIES),
        ListError::TooLarge => t!("refusal.list-too-large", limit = MAX_BYTES >> 20),
        ListError::TooDeep => t!("refusal.list-too-deep", limit = MAX_DEPTH),
        ListError::Damaged { line } => t!("refusal.list-damaged", line = line),
        ListError::FileTooLarge => t!("refusal.file-too-large", limit = MAX_FILE_BYTES >> 20),
        ListError::UnpacksTooLarge => {
            t!("refusal.unpacks-too-large", limit = MAX_UNPACKED_BYTES >> 20)
        }
        ListError::DamagedFile => t!("refusal.file-damaged"),
        ListError::Encrypted => t!("refusal.file-encrypted"),
        ListError::NotAList => t!("refusal.not-a-list"),
        ListError::Empty => t!("lists.empty-file"),
    }
}

pub fn link(error: LinkError) -> String {
    match error {
        LinkError::Damaged => t!("refusal.link-damaged"),
        LinkError::Newer => t!("refusal.link-newer"),
        LinkError::TooLarge => t!("refusal.link-too-large"),
    }
}

/// Why the list in the editor cannot be read or used. It displays as the player is told it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DraftError {
    #[error("{}", list(*.0))]
    List(#[from] ListError),
    #[error("{}", t!("refusal.wrong-encoding", encoding = labels::encoding(.0)))]
    WrongEncoding(Encoding),
    #[error("{}", t!("refusal.unreadable-file"))]
    UnreadableFile,
    #[error("{}", t!("app.code-failed"))]
    ReaderFailed,
    #[error("{}", t!("lists.still-reading"))]
    ReaderOnItsWay,
    #[error("{}", t!("lists.no-words"))]
    NoWords,
    #[error("{}", t!("lists.name-too-long", limit = MAX_NAME_CHARACTERS))]
    NameTooLong,
    #[error("{}", t!("print.too-long"))]
    TooLongToPrint,
    #[error("{}", t!("lists.no-room"))]
    NoRoom(#[from] NoRoom),
}
