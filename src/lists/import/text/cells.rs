//! A spreadsheet's cells: what parts them, and how they are quoted.

use std::borrow::Cow;

use crate::game::spelling::tidy;

/// The characters that programs put between cells.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

pub fn is_delimiter(character: char) -> bool {
    matches!(character, '\t' | ';' | ',' | '|')
}

/// Blank space within a cell, which a tab is not.
pub fn is_padding(character: char) -> bool {
    character != '\t'
        && (character.is_whitespace() || matches!(character, '\u{1a}' | '\u{200b}' | '\u{feff}'))
}

/// What empty cells are made of: a spreadsheet saves them as `,,` or `"",""`.
pub fn is_filler(character: char) -> bool {
    is_padding(character) || is_delimiter(character) || character == '"'
}

#[derive(Clone, Copy, Default)]
pub struct RawCell<'a> {
    /// Without the quotes around it.
    pub raw: &'a str,
    pub is_quoted: bool,
}

impl<'a> RawCell<'a> {
    pub fn plain(raw: &'a str) -> Self {
        Self { raw, is_quoted: false }
    }

    /// Text that is one cell, with or without quotes around it.
    pub fn whole(text: &'a str) -> Self {
        let quoted = split_quoted(text).filter(|(_, after)| after.chars().all(is_filler));
        quoted.map_or(Self::plain(text), |(cell, _)| cell)
    }

    pub fn is_empty(self) -> bool {
        self.raw.trim().is_empty()
    }

    /// What the cell says, with [`quote`] and [`guard`] undone.
    pub fn content(self) -> Cow<'a, str> {
        let raw = self.raw.trim_start();
        let raw = raw.strip_prefix('\'').filter(|it| needs_guard(it)).unwrap_or(raw);
        if self.is_quoted && raw.contains('"') {
            raw.replace("\"\"", "\"").into()
        } else {
            raw.into()
        }
    }

    pub fn text(self) -> String {
        tidy(&self.content())
    }
}

pub fn quote(text: &str) -> String {
    ["\"", &text.replace('"', "\"\""), "\""].concat()
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Quotes do not stop it.
pub fn guard(text: &str) -> String {
    [if needs_guard(text) { "'" } else { "" }, text].concat()
}

/// Text that only looks guarded is guarded too, so that reading can always drop one apostrophe.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// The quoted cell that `text` starts with, and what follows its closing quote.
pub fn split_quoted(text: &str) -> Option<(RawCell<'_>, &str)> {
    let inside = text.trim_start_matches(is_padding).strip_prefix('"')?;
    let mut after = inside.split_once('"')?.1;
    while let Some(after_doubled_quote) = after.strip_prefix('"') {
        after = after_doubled_quote.split_once('"')?.1;
    }
    let raw = inside.get(..inside.len() - after.len())?.strip_suffix('"')?;
    Some((RawCell { raw, is_quoted: true }, after))
}

/// The cells of one row.
#[derive(Clone)]
pub struct Cells<'a> {
    rest: Option<&'a str>,
    delimiter: char,
}

impl<'a> Cells<'a> {
    pub fn new(row: &'a str, delimiter: char) -> Self {
        Self { rest: Some(row), delimiter }
    }

    /// What follows the last cell that was given.
    pub fn rest(&self) -> Option<&'a str> {
        self.rest
    }

    /// All that remains as one cell, for a clue whose commas nobody quoted.
    pub fn remainder(self) -> RawCell<'a> {
        let is_gap = |it: char| it == self.delimiter || it.is_whitespace();
        let rest = self.rest.unwrap_or_default().trim_matches(is_gap);
        let mut cells = Self::new(rest, self.delimiter);
        let first = cells.next().unwrap_or_default();
        // `"Meow", says the cat` is a sentence, and `"Meow",pets` is two columns.
        let is_sentence = cells.rest.is_some_and(|it| it.starts_with(' '));
        if self.delimiter == '\t' || (first.is_quoted && !is_sentence) {
            first
        } else {
            RawCell::plain(rest)
        }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = RawCell<'a>;

    fn next(&mut self) -> Option<RawCell<'a>> {
        let text = self.rest?;
        if let Some((cell, after)) = split_quoted(text) {
            let after = after.trim_start_matches(is_padding);
            self.rest = after.strip_prefix(self.delimiter);
            if self.rest.is_some() || after.is_empty() {
                return Some(cell);
            }
        }
        let split = text.split_once(self.delimiter);
        self.rest = split.map(|(_, rest)| rest);
        Some(RawCell::plain(split.map_or(text, |(cell, _)| cell)))
    }
}
