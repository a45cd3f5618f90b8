//! A table on its way to a spreadsheet.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetCell {
    Empty,
    /// It is never taken for a number, a date or a formula.
    Text(String),
    Number(usize),
}

/// Its first row is its headings.
pub type Spreadsheet = Vec<Vec<SheetCell>>;

impl From<&str> for SheetCell {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.to_owned()) }
    }
}
