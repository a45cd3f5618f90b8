//! Where the word and the clue lie in a list's rows, judged from its first ones.

use std::iter::successors;

use super::header::TextHeader;
use super::heading::TextTop;
use super::separators;
use crate::lists::import::text::cells::{Cells, RawCell, is_delimiter, is_padding};
use crate::lists::import::text::markers::{self, Risk};

pub struct TextLayout {
    /// A header and its delimiter, where there is more to it than words and then clues.
    table: Option<(TextHeader, char)>,
    /// How many empty columns every row starts with.
    margin: usize,
    risk: Risk,
    usual_sign: Option<char>,
    /// Whether the entries all stand on one row.
    is_one_row: bool,
}

impl TextLayout {
    pub fn detect(heading: &TextTop, sample: &[&str]) -> Self {
        let margin = sample.iter().map(|row| empty_columns(row)).min().unwrap_or(0);
        let mut rows: Vec<_> = sample.iter().map(|row| skip_columns(row, margin)).collect();
        let risk = markers::usual_risk(&rows);
        for row in &mut rows {
            *row = markers::strip(row, risk).trim_start();
        }
        let header_sign = heading.header.and_then(|it| it.sign);
        let declared_sign = heading.declared.or(header_sign);
        Self {
            table: heading
                .header
                .zip(header_sign)
                .filter(|(it, _)| it.word_column > 0 || it.last_column > 1),
            margin,
            risk,
            usual_sign: declared_sign.or_else(|| separators::usual_sign(&rows)),
            is_one_row: rows.len() == 1 && declared_sign.is_none(),
        }
    }

    /// The row's words, if it is a whole list of them: `cat, dog, bird`.
    pub fn line_of_words<'a>(&self, row: &'a str) -> Option<Cells<'a>> {
        let delimiter = self.usual_sign.filter(|&it| self.is_one_row && is_delimiter(it))?;
        let cells = Cells::new(self.without_lead(row), delimiter);
        let mut words = cells.clone().filter(|it| !it.is_empty());
        let (first, second) = (words.next()?, words.next()?);
        let is_word_and_clue =
            words.next().is_none() && (delimiter != ',' || reads_as_clue(first, second));
        (!is_word_and_clue).then_some(cells)
    }

    pub fn word_and_clue<'a>(&self, row: &'a str) -> (RawCell<'a>, RawCell<'a>) {
        if let Some((header, delimiter)) = self.table {
            return from_columns(row, header, delimiter);
        }
        let row = self.without_lead(row);
        let (word, clue) = separators::word_and_clue(row.trim_start(), self.usual_sign);
        // Among tabbed rows, this is a clue whose word is missing. Elsewhere it is an indent.
        if self.usual_sign == Some('\t') && row.starts_with('\t') && clue.is_empty() {
            return (RawCell::default(), word);
        }
        (word, clue)
    }

    fn without_lead<'a>(&self, row: &'a str) -> &'a str {
        markers::strip(skip_columns(row, self.margin), self.risk)
    }
}

/// The cell without a bullet or number that was typed into it.
pub fn unmarked(cell: RawCell) -> RawCell {
    if cell.is_quoted { cell } else { RawCell::plain(markers::strip(cell.raw, Risk::None)) }
}

fn from_columns(row: &str, header: TextHeader, delimiter: char) -> (RawCell<'_>, RawCell<'_>) {
    let mut cells = Cells::new(row, delimiter);
    let word = cells.clone().nth(header.word_column).unwrap_or_default();
    let clue = header.clue_column.and_then(|column| {
        if column == header.last_column && column > 0 {
            cells.nth(column - 1).map(|_| cells.remainder())
        } else {
            cells.nth(column)
        }
    });
    (unmarked(word), clue.unwrap_or_default())
}

/// Tells `harbour, Where boats shelter` from `harbour, ice cream`.
fn reads_as_clue(word: RawCell, next: RawCell) -> bool {
    let length = |cell: RawCell| cell.raw.split_whitespace().count();
    let shortest = if next.raw.trim_start().starts_with(char::is_uppercase) { 3 } else { 4 };
    length(next) >= shortest && length(next) > length(word)
}

fn empty_columns(row: &str) -> usize {
    successors(after_empty_column(row), |rest| after_empty_column(rest)).count()
}

/// Skips as many empty columns as the row has, up to `most`.
fn skip_columns(row: &str, most: usize) -> &str {
    successors(Some(row), |rest| after_empty_column(rest)).take(most + 1).last().unwrap_or(row)
}

fn after_empty_column(row: &str) -> Option<&str> {
    let row = row.trim_start_matches(is_padding);
    row.strip_prefix("\"\"").unwrap_or(row).strip_prefix(is_delimiter)
}
