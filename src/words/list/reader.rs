//! Turns rows into entries, a slice at a time, and notes why any row is left out.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use super::cells::{Cell, Cells};
use super::heading::{Heading, title_of};
use super::layout::{Layout, unmarked};
use super::rows::{Row, Rows};
use super::{Entry, List, ListError, SkipReason, Skipped};
use super::{MAX_BYTES, MAX_CLUE_CHARACTERS, MAX_ENTRIES};
use crate::game::spelling::tidy;
use crate::game::{Language, Secret};

/// Enough of a skipped row to find it by.
const MAX_SKIPPED_CHARACTERS: usize = 300;

/// Reads a list in slices, so that a page can draw between them.
pub struct Reader<'a> {
    language: Language,
    heading: Heading,
    layout: Layout,
    rows: Rows<'a>,
    /// The number of a line of words, and those of them that are still unread.
    line_of_words: Option<(usize, Cells<'a>)>,
    /// Each secret as the board shows it, and the line that had it first.
    first_lines: HashMap<String, usize>,
    list: List,
}

impl<'a> Reader<'a> {
    /// Looks only at the text's size and its first rows.
    pub fn new(text: &'a str, language: Language) -> Result<Self, ListError> {
        if text.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let (heading, sample) = Heading::find(text);
        Ok(Self {
            language,
            layout: Layout::detect(&heading, &sample),
            heading,
            rows: Rows::new(text),
            line_of_words: None,
            first_lines: HashMap::new(),
            list: List::default(),
        })
    }

    /// Reads up to `lines` more lines, or as many words of a list that is all on one line.
    /// Returns whether more remains.
    pub fn read(&mut self, lines: usize) -> bool {
        (0..lines).all(|_| self.step())
            && !self.has_too_many_entries()
            && (self.line_of_words.is_some() || self.rows.clone().next().is_some())
    }

    /// Reads whatever remains.
    pub fn finish(mut self) -> Result<List, ListError> {
        while self.step() {}
        if self.has_too_many_entries() { Err(ListError::TooManyEntries) } else { Ok(self.list) }
    }

    fn has_too_many_entries(&self) -> bool {
        self.list.entries.len() > MAX_ENTRIES
    }

    /// Returns whether there was anything to read.
    fn step(&mut self) -> bool {
        if self.has_too_many_entries() {
            return false;
        }
        if let Some((line, mut words)) = self.line_of_words.take()
            && let Some(word) = words.find(|it| !it.is_empty())
        {
            self.line_of_words = Some((line, words));
            self.add(Row { line, text: word.raw }, unmarked(word), Cell::default());
            return true;
        }
        let Some(row) = self.rows.next() else { return false };
        self.read_row(row);
        true
    }

    fn read_row(&mut self, row: Row<'a>) {
        if self.heading.is_header_line(row.line) {
            self.skip(row, SkipReason::Header);
        } else if row.is_code_fence() {
            self.skip(row, SkipReason::Comment);
        } else if row.is_comment() {
            self.read_comment(row);
        } else if row.line <= self.heading.last_line {
            self.offer_title(title_of(row.text));
            self.skip(row, SkipReason::Title);
        } else if let Some(words) = self.layout.line_of_words(row.text) {
            self.line_of_words = Some((row.line, words));
        } else {
            let (word, clue) = self.layout.word_and_clue(row.text);
            self.add(row, word, clue);
        }
    }

    fn read_comment(&mut self, row: Row) {
        let comment = row.text.trim_start().trim_start_matches('#');
        let is_title = self.offer_title(tidy(self.layout.without_empty_columns(comment)));
        self.skip(row, if is_title { SkipReason::Title } else { SkipReason::Comment });
    }

    /// The first one offered is kept. Returns whether this was it.
    fn offer_title(&mut self, title: String) -> bool {
        let is_first = self.list.title.is_none() && !title.is_empty();
        if is_first {
            self.list.title = Some(title);
        }
        is_first
    }

    fn add(&mut self, row: Row, word: Cell, clue: Cell) {
        match self.new_entry(row.line, word, clue) {
            Ok(entry) => self.list.entries.push(entry),
            Err(reason) => self.skip(row, reason),
        }
    }

    fn new_entry(&mut self, line: usize, word: Cell, clue: Cell) -> Result<Entry, SkipReason> {
        let secret = Secret::new(&word.content(), self.language).map_err(SkipReason::Unplayable)?;
        let clue = clue.text();
        if clue.chars().count() > MAX_CLUE_CHARACTERS {
            return Err(SkipReason::ClueTooLong);
        }
        let board: String = secret.cells().iter().map(|cell| cell.shown).collect();
        match self.first_lines.entry(board) {
            Occupied(first) => Err(SkipReason::Duplicate { first_line: *first.get() }),
            Vacant(place) => {
                place.insert(line);
                Ok(Entry { secret, clue })
            }
        }
    }

    fn skip(&mut self, row: Row, reason: SkipReason) {
        let text = match row.text.char_indices().nth(MAX_SKIPPED_CHARACTERS) {
            Some((cut, _)) => tidy(row.text.get(..cut).unwrap_or_default()) + "…",
            None => tidy(row.text),
        };
        self.list.skipped.push(Skipped { line: row.line, text, reason });
    }
}
