//! What reading a source gives.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::Language;
use crate::lists::entry::ListEntry;

use super::readings::Reading;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub title: Option<String>,
    /// What a header calls the words' language.
    pub language: Option<Language>,
    /// All can be played. A word is here twice only if two parts have it.
    pub entries: Vec<ListEntry>,
    /// The line of text that each came from, or 0.
    pub lines: Vec<usize>,
    /// The lists that it could be made into: none, or at least two.
    pub parts: Vec<(PartName, Range<usize>)>,
    pub left_out: Vec<LeftOut>,
    /// The one in force, and all that are plausible, best first.
    pub reading: Option<Reading>,
    pub readings: Vec<Alternative>,
    /// Each column's name, or else its first cell.
    pub columns: Vec<String>,
    /// Whether there is more than one column that could be the words, and no header to say which.
    pub weighs_columns: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartName {
    /// The name of a sheet that has several lists.
    pub term: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub reading: Reading,
    /// The first entries in which it differs from the reading that it is weighed against.
    pub examples: Vec<ListEntry>,
    /// Whether the user is to be asked about it.
    pub is_in_doubt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    /// Of text, or 0.
    pub line: usize,
    pub word: String,
    pub clue: String,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkipReason {
    Header,
    Heading,
    Note,
    Duplicate,
    Unplayable,
}

impl LeftOut {
    pub fn was_meant_for_a_word(&self) -> bool {
        matches!(self.reason, SkipReason::Unplayable | SkipReason::Duplicate)
    }
}

impl Import {
    /// The readings to choose between, or none if there is no question.
    pub fn doubt(&self) -> impl Iterator<Item = &Alternative> {
        self.readings.iter().filter(|it| it.is_in_doubt)
    }
}
