//! Brings every form of list to rows of text, with whatever the form says about them.

mod anki;
mod json;
mod kvtml;
mod table;

use std::borrow::Cow;

use crate::game::Language;

use super::limits::{ListError, MAX_BYTES, SAMPLE_ROWS};
use super::text::cells::{DELIMITERS, RawCell};
use super::text::rows::{Row, Rows};
use super::text::separators;
use table::Table;

/// How the documents and pictures begin that are themselves written in text.
const DOCUMENTS: [&str; 6] = ["%PDF-", "{\\rtf", "<?xml", "<!doctype", "<html", "<svg"];

/// A list's text, ready for a [`Reader`](super::Reader).
#[derive(Default)]
pub struct Source<'a> {
    pub(super) text: Cow<'a, str>,
    /// What parts the cells, if a program wrote the rows and so all of them are entries.
    pub(super) delimiter: Option<char>,
    /// The columns' names, some of which may be empty.
    pub(super) names: Vec<String>,
    pub(super) has_markup: bool,
    pub(super) title: Option<String>,
    pub(super) language: Option<Language>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Result<Self, ListError> {
        let content = without_wrapping(text);
        match json::find(content) {
            _ if text.len() > MAX_BYTES => Err(ListError::TooLarge),
            Some(json) => json::read(json).map(Table::into_source),
            None if kvtml::is_kvtml(content) => kvtml::read(content).map(Table::into_source),
            None => Self::of_lines(text),
        }
    }

    /// Whether it is JSON or XML, whose libraries most lists can do without.
    pub fn needs_libraries(text: &str) -> bool {
        let content = without_wrapping(text);
        json::find(content).is_some() || kvtml::is_kvtml(content)
    }

    /// Refuses what [needs libraries](Self::needs_libraries).
    pub fn of_lines(text: &'a str) -> Result<Self, ListError> {
        if text.len() > MAX_BYTES {
            Err(ListError::TooLarge)
        } else if Self::needs_libraries(text) || is_document(without_wrapping(text)) {
            Err(ListError::NotAList)
        } else {
            Ok(Self::of_any_lines(text))
        }
    }

    /// For text that was once accepted as lines, whatever it looks like.
    pub fn of_any_lines(text: &'a str) -> Self {
        let mut source = Self { text: with_rows_unquoted(text), ..Self::default() };
        for row in Rows::new(text).take_while(|it| it.is_comment()) {
            anki::declare(row.text, &mut source);
        }
        source
    }
}

/// Whether the row is one of those that tell Anki how to read the rest.
pub fn is_declaration(row: Row) -> bool {
    anki::declare(row.text, &mut Source::default())
}

/// Without a byte-order mark, or a chat assistant's code fence.
fn without_wrapping(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim();
    let fenced = text.strip_prefix("```").and_then(|it| it.split_once('\n'));
    fenced.map_or(text, |(_, inside)| inside.trim_end_matches('`').trim())
}

fn is_document(text: &str) -> bool {
    DOCUMENTS
        .iter()
        .any(|it| text.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it)))
}

/// A spreadsheet that took each line for one cell saves it as `"cat,Purrs"`.
fn with_rows_unquoted(text: &str) -> Cow<'_, str> {
    let holds_columns = |row: Row, delimiter| {
        let cell = RawCell::whole(row.text);
        let split = separators::split(cell.raw, Some(delimiter));
        cell.is_quoted && split.is_some_and(|it| it.sign == delimiter && it.is_between_columns())
    };
    let sample: Vec<_> = Rows::new(text).take(SAMPLE_ROWS).collect();
    let is_usual = |&delimiter: &char| {
        let count = sample.iter().filter(|&&row| holds_columns(row, delimiter)).count();
        count > 1 && count * 2 > sample.len()
    };
    if !DELIMITERS.iter().any(is_usual) {
        return text.into();
    }
    let (mut unquoted, mut line) = (String::new(), 1);
    for row in Rows::new(text) {
        unquoted += &"\n".repeat(row.line - line);
        unquoted += &RawCell::whole(row.text).content().replace(['\r', '\n'], " ");
        line = row.line;
    }
    unquoted.into()
}
