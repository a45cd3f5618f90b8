//! Cuts text into lines. A break inside a quoted cell does not end one.

use super::cells::{is_delimiter, is_filler, is_padding, split_quoted};

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub text: &'a str,
    /// Whether there is a blank line above it.
    pub follows_gap: bool,
}

/// The lines that are not blank.
#[derive(Clone)]
pub struct TextLines<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> TextLines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn take_row(&mut self) -> TextLine<'a> {
        let start = self.rest.trim_start_matches(|it| is_padding(it) && !is_line_break(it));
        let (text, rest) = start.split_at(row_length(start));
        let row = TextLine { line: self.line, text, follows_gap: false };
        self.line += 1 + count_line_breaks(text);
        self.rest =
            rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_break)).unwrap_or(rest);
        row
    }
}

impl<'a> Iterator for TextLines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        let first_line = self.line;
        while !self.rest.is_empty() {
            let row = self.take_row();
            if !row.text.chars().all(is_filler) {
                return Some(TextLine { follows_gap: row.line > first_line, ..row });
            }
        }
        None
    }
}

/// Word and Pages have line breaks of their own, which survive a paste.
fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn count_line_breaks(row: &str) -> usize {
    if row.contains('"') {
        row.matches(is_line_break).count() - row.matches("\r\n").count()
    } else {
        0
    }
}

fn row_length(text: &str) -> usize {
    let has_cells = !text.starts_with('#');
    let mut at_cell_start = true;
    let mut characters = text.chars();
    loop {
        let here = characters.as_str();
        match characters.next() {
            None => return text.len(),
            Some(character) if is_line_break(character) => return text.len() - here.len(),
            Some('"') if has_cells && at_cell_start => {
                at_cell_start = false;
                if let Some(after) = after_quoted_cell(here) {
                    characters = after.chars();
                }
            }
            Some(' ') => {}
            Some(character) => at_cell_start = is_delimiter(character),
        }
    }
}

/// The closing quote must end the cell, or one stray quote would swallow the lines below it.
fn after_quoted_cell(text: &str) -> Option<&str> {
    let (_, after) = split_quoted(text)?;
    let next = after.trim_start_matches(' ').chars().next();
    next.is_none_or(|it| is_delimiter(it) || is_line_break(it)).then_some(after)
}
