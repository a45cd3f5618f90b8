//! What reading a list gives.

use crate::game::{Language, SecretError};
use crate::words::entry::Entry;

use super::doubt::Doubt;
use super::reading::Reading;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub title: Option<String>,
    /// If the text names one.
    pub language: Option<Language>,
    pub entries: Vec<Entry>,
    /// Everything that is not blank, whether it became an entry or not.
    pub rows: Vec<ListRow>,
    pub reading: Reading,
    /// Each column's name, or else its first cell.
    pub column_labels: Vec<String>,
    pub doubts: Vec<Doubt>,
}

impl List {
    pub fn skipped(&self) -> impl Iterator<Item = (&ListRow, SkipReason)> {
        self.rows.iter().filter_map(|row| Some((row, row.entry.err()?)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListRow {
    /// Counted from 1.
    pub line: usize,
    /// Tidied, and cut short if it is very long. [`Choices`](super::Choices) know the row by this.
    pub text: String,
    /// Its place among the entries.
    pub entry: Result<usize, SkipReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Title,
    Header,
    Heading,
    Comment,
    Unticked,
    Duplicate { first_line: usize },
    Unplayable(SecretError),
    Garbled,
    ClueTooLong,
}

impl SkipReason {
    /// Whether the row itself is at fault, so that no tick would bring it back.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Title | Self::Header | Self::Heading | Self::Comment | Self::Unticked)
    }
}
