//! Turns rows into entries, a slice at a time, and notes why any row is left out.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::iter::{Enumerate, Peekable};
use std::vec;

use crate::game::spelling::tidy;
use crate::game::{Language, Secret};
use crate::lists::encoding::is_garbled;
use crate::words::entry::{Entry, MAX_CLUE_CHARACTERS};

use super::choices::Choices;
use super::cutter::Item;
use super::doubt::{Doubt, Question};
use super::limits::{ListError, MAX_ENTRIES};
use super::outcome::{List, ListRow, SkipReason};
use super::proposal::{Proposal, Role, Surroundings, title_of};
use super::reading::{RowBreak, Separator};
use super::source::{self, Source};
use super::text::cells::{is_delimiter, is_padding};
use super::text::rows::{Row, Rows};
use super::text::start_of;
use super::trimmer::Trimmer;

/// Below this header, a word in quotes is taken exactly as it stands.
pub const OWN_HEADER: &str = "Word\tClue";
/// What a comment says before the code of the list's language.
pub const LANGUAGE_LABEL: &str = "Language: ";
/// Enough of a row to find it by.
const MAX_ROW_CHARACTERS: usize = 300;

/// A line whose items are being read.
struct Line<'a> {
    number: usize,
    /// `None` if the user has ticked a line that was taken for a title or the like.
    place: Option<Surroundings>,
    items: Enumerate<vec::IntoIter<Item<'a>>>,
}

/// A row that has been read, and how many stand before it on its line.
struct ReadRow {
    column: usize,
    line: usize,
    text: String,
    entry: Result<Entry, SkipReason>,
}

/// Reads a list in slices, so that a page can draw between them.
pub struct Reader<'a> {
    language: Language,
    choices: &'a Choices,
    proposal: Proposal<'a>,
    trimmer: Trimmer<'a>,
    rows: Peekable<Rows<'a>>,
    line: Option<Line<'a>>,
    /// The last that was not a title, a header or a comment.
    previous_line: Option<Row<'a>>,
    read: Vec<ReadRow>,
    /// Each secret as the board shows it, and the line that had it first.
    first_lines: HashMap<String, usize>,
    odd_entries: Vec<String>,
    likely_headings: Vec<String>,
    list: List,
}

impl<'a> Reader<'a> {
    /// Looks only at the first rows.
    pub fn new(source: &'a Source, language: Language, choices: &'a Choices) -> Self {
        let proposal = Proposal::new(source, language, choices);
        Self {
            language,
            choices,
            trimmer: Trimmer::new(&proposal.cutter.reading, choices),
            proposal,
            rows: Rows::new(&source.text).peekable(),
            line: None,
            previous_line: None,
            read: Vec::new(),
            first_lines: HashMap::new(),
            odd_entries: Vec::new(),
            likely_headings: Vec::new(),
            list: List {
                title: source.title.clone(),
                language: source.language,
                ..List::default()
            },
        }
    }

    /// Reads up to `rows` more rows. Returns whether more may remain.
    pub fn read(&mut self, rows: usize) -> bool {
        (0..rows).all(|_| self.step())
    }

    /// Reads whatever remains.
    pub fn finish(mut self) -> Result<List, ListError> {
        while self.step() {}
        if self.has_too_many_entries() {
            return Err(ListError::TooManyEntries);
        }
        let Self { mut list, mut read, proposal, .. } = self;
        if proposal.reads_down {
            read.sort_by_key(|row| row.column);
        }
        for ReadRow { line, text, entry, .. } in read {
            let place = list.entries.len();
            let entry = entry.map(|entry| list.entries.push(entry)).map(|()| place);
            list.rows.push(ListRow { line, text, entry });
        }
        let mut doubts = proposal.doubts;
        doubts.extend(self.trimmer.doubts());
        doubts.extend(Doubt::about_rows(Question::LeaveOut, &self.odd_entries));
        doubts.extend(Doubt::about_rows(Question::Restore, &self.likely_headings));
        let (reading, column_labels) = (proposal.cutter.reading, proposal.column_labels);
        Ok(List { reading, column_labels, doubts, ..list })
    }

    fn has_too_many_entries(&self) -> bool {
        self.first_lines.len() > MAX_ENTRIES
    }

    /// Returns whether there was anything to read.
    fn step(&mut self) -> bool {
        while !self.has_too_many_entries() {
            if let Some(Line { number, place, items }) = &mut self.line
                && let Some((column, item)) = items.next()
            {
                let (line, place, text) = (*number, *place, row_text(item.text));
                let entry = self.entry(item, &text, line, place);
                self.read.push(ReadRow { column, line, text, entry });
                return true;
            }
            let Some(row) = self.rows.next() else { break };
            if !self.begin_line(row) {
                return true;
            }
        }
        false
    }

    /// Returns whether it has items to read.
    fn begin_line(&mut self, row: Row<'a>) -> bool {
        let reason = self.why_no_entry(row);
        if let Some(reason) = reason {
            let text = row_text(row.text);
            let tick = self.choices.ticks.get(&text);
            if tick.is_none() && self.proposal.top.doubtful_line == Some(row.line) {
                self.likely_headings.push(text.clone());
            }
            if tick != Some(&true) {
                let entry = Err(self.note_title_or_language(row, reason));
                self.read.push(ReadRow { column: 0, line: row.line, text, entry });
                return false;
            }
        }
        let cutter = &self.proposal.cutter;
        let items = if cutter.reading.row_break == RowBreak::TwoLines && reason.is_none() {
            let below = self.rows.next_if(|it| !it.is_comment());
            vec![cutter.item_of_two_lines(row.text, below.map_or("", |it| it.text))]
        } else {
            cutter.items(row.text)
        };
        let place = Surroundings::of(self.previous_line, row, self.rows.peek().copied(), &items);
        if reason.is_none() {
            self.previous_line = Some(row);
        }
        let (place, items) = (reason.is_none().then_some(place), items.into_iter().enumerate());
        self.line = Some(Line { number: row.line, place, items });
        true
    }

    fn why_no_entry(&self, row: Row) -> Option<SkipReason> {
        let top = &self.proposal.top;
        if top.is_header(row) || source::is_declaration(row) {
            Some(SkipReason::Header)
        } else if row.is_comment() || row.is_decoration() {
            Some(SkipReason::Comment)
        } else {
            (row.line <= top.last_line).then_some(SkipReason::Title)
        }
    }

    /// Gives the reason again, or `Title` for a comment that turns out to be that.
    fn note_title_or_language(&mut self, row: Row, reason: SkipReason) -> SkipReason {
        if reason == SkipReason::Title {
            self.offer_title(title_of(row.text));
        } else if reason == SkipReason::Comment && row.is_comment() {
            let comment = self.comment_in(row);
            let code =
                comment.strip_prefix(LANGUAGE_LABEL).map(|it| it.trim_end_matches(is_delimiter));
            match code.and_then(Language::from_code) {
                Some(language) => self.list.language = Some(language),
                None if self.offer_title(comment) => return SkipReason::Title,
                None => {}
            }
        }
        reason
    }

    /// A spreadsheet pads a comment to the width of the other rows: `# Pets,,`.
    fn comment_in(&self, row: Row) -> String {
        let delimiter = match self.proposal.cutter.reading.separator {
            Separator::Likeliest(Some(sign)) | Separator::Sign(sign) if is_delimiter(sign) => sign,
            _ => '\t',
        };
        let comment = row.text.trim_start().trim_start_matches('#');
        tidy(comment.trim_end_matches(|it| is_padding(it) || it == delimiter))
    }

    /// The first one offered is kept. Returns whether this was it.
    fn offer_title(&mut self, title: String) -> bool {
        let is_first = self.list.title.is_none() && !title.is_empty();
        if is_first {
            self.list.title = Some(title);
        }
        is_first
    }

    fn entry(
        &mut self,
        item: Item,
        text: &str,
        line: usize,
        place: Option<Surroundings>,
    ) -> Result<Entry, SkipReason> {
        let is_exact = item.word.is_quoted && self.proposal.top.has_header(OWN_HEADER);
        let standing = match (self.choices.ticks.get(text), place, &self.proposal.habits) {
            (Some(false), ..) => return Err(SkipReason::Unticked),
            (None, Some(place), Some(habits)) if !is_exact => habits.standing(&item, place),
            _ => Role::Entry,
        };
        if standing == Role::LikelyHeading {
            self.likely_headings.push(text.to_owned());
        }
        if matches!(standing, Role::Heading | Role::LikelyHeading) {
            if self.first_lines.is_empty() {
                self.offer_title(title_of(item.text));
            }
            return Err(SkipReason::Heading);
        }
        let (mut word, mut clue) =
            (item.word.content().into_owned(), item.clue.content().into_owned());
        if !is_exact {
            self.trimmer.trim(&mut word, &mut clue);
        }
        let [new_word, new_clue] = self.choices.retyped(text, self.proposal.cutter.reading.columns);
        if word.contains(char::REPLACEMENT_CHARACTER) || (!is_exact && is_garbled(&word)) {
            return Err(SkipReason::Garbled);
        }
        let entry = self.checked(new_word.unwrap_or(&word), new_clue.unwrap_or(&clue), line)?;
        if standing == Role::OddEntry {
            self.odd_entries.push(text.to_owned());
        }
        Ok(entry)
    }

    fn checked(&mut self, word: &str, clue: &str, line: usize) -> Result<Entry, SkipReason> {
        let secret = Secret::new(word, self.language).map_err(SkipReason::Unplayable)?;
        let clue = tidy(clue);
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
}

fn row_text(row: &str) -> String {
    match start_of(row, MAX_ROW_CHARACTERS) {
        start if start.len() < row.len() => tidy(start) + "…",
        whole => tidy(whole),
    }
}
