//! Word lists, as shipped and as pasted from documents and spreadsheets. `docs/lists.md` has the
//! format.
//!
//! ```
//! use hangman::game::Language;
//! use hangman::words::list;
//!
//! let pets = list::parse("Pets\n1. cat - Purrs\n2. dog - Barks", Language::English).unwrap();
//! let shipped = list::write(pets.title.as_deref(), &pets.entries);
//! assert_eq!(shipped, "# Pets\ncat\tPurrs\ndog\tBarks\n");
//! ```
//!
//! The text is cut into `rows`. The first rows show its `heading` and its `layout`, by which the
//! `reader` then takes each row apart.

mod cells;
mod header;
mod heading;
mod layout;
mod markers;
mod reader;
mod rows;
mod separators;
mod writer;

pub use reader::Reader;
pub use writer::write;

use crate::game::{Language, Secret, SecretError};

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_CLUE_CHARACTERS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub title: Option<String>,
    pub entries: Vec<Entry>,
    /// Every line that is neither blank nor an entry, in order.
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub secret: Secret,
    /// Tidied, and empty if there is none.
    pub clue: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Counted from 1.
    pub line: usize,
    /// Tidied, and cut short if it is very long.
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Title,
    Header,
    Comment,
    Duplicate { first_line: usize },
    Unplayable(SecretError),
    ClueTooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooManyEntries,
    TooLarge,
}

/// Reads a whole list in one go. A page that must stay responsive uses a [`Reader`].
pub fn parse(text: &str, language: Language) -> Result<List, ListError> {
    Reader::new(text, language)?.finish()
}
