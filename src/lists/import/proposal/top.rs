//! Finds what stands above the entries: a title, a header row, or Excel's `sep=;`.

use crate::lists::import::limits::SAMPLE_ROWS;
use crate::lists::import::source::Source;
use crate::lists::import::text::cells::{RawCell, is_delimiter, is_padding};
use crate::lists::import::text::markers::{self, Risk};
use crate::lists::import::text::rows::{Row, Rows};
use crate::lists::import::text::{
    headings, most, separators, start_of, starts_with_capital, word_count,
};

use super::header::Header;

/// How many rows of title may stand above a header.
const MAX_TITLE_ROWS: usize = 6;
/// A proposal needs no more of a row than this, though a whole list may be on one.
const SAMPLE_CHARACTERS: usize = 1000;

#[derive(Default)]
pub struct Top<'a> {
    /// No entry starts on or above this line.
    pub last_line: usize,
    pub header: Option<(Row<'a>, Header)>,
    /// The line that says `sep=`, and the delimiter it names.
    pub declared: Option<(usize, char)>,
    /// The line of a title or header that could be an entry instead.
    pub doubtful_line: Option<usize>,
}

impl<'a> Top<'a> {
    /// The top, and a sample of the rows below it.
    pub fn find(source: &'a Source) -> (Self, Vec<Row<'a>>) {
        let mut top = Self::default();
        let mut has_title = false;
        let mut rows = Vec::new();
        for row in Rows::new(&source.text).filter(|it| !it.is_decoration()) {
            if rows.len() == SAMPLE_ROWS {
                break;
            } else if row.is_comment() && !has_number_sign_column(row) {
                has_title |= rows.is_empty();
            } else if let Some(delimiter) =
                declared_delimiter(row).filter(|_| rows.is_empty() && source.delimiter.is_none())
            {
                top.declared = Some((row.line, delimiter));
                top.last_line = row.line;
            } else {
                rows.push(Row { text: start_of(row.text, SAMPLE_CHARACTERS), ..row });
            }
        }
        if source.delimiter.is_none() {
            top.find_header_or_title(&rows, has_title);
        } else if source.names.is_empty() {
            let header = rows.first().and_then(|&row| Some((row, Header::read(row.text)?)));
            top.set_header(header.filter(|(_, it)| it.is_certain && it.names.len() > 1));
        }
        rows.retain(|it| it.line > top.last_line && !it.is_comment());
        (top, rows)
    }

    fn find_header_or_title(&mut self, rows: &[Row<'a>], has_title: bool) {
        self.set_header(find_header(rows));
        if let [first, below @ ..] = rows
            && self.header.is_none()
            && !has_title
            && is_title(*first, below)
        {
            self.last_line = first.line;
            self.doubtful_line = could_be_an_entry(first.text, below).then_some(first.line);
        }
    }

    fn set_header(&mut self, header: Option<(Row<'a>, Header)>) {
        if let Some((row, header)) = &header {
            self.last_line = row.line;
            self.doubtful_line = (!header.is_certain).then_some(row.line);
        }
        self.header = header;
    }

    pub fn header(&self) -> Option<&Header> {
        self.header.as_ref().map(|(_, header)| header)
    }

    pub fn has_header(&self, text: &str) -> bool {
        self.header.as_ref().is_some_and(|(row, _)| row.text == text)
    }

    /// Tables that were pasted one below another repeat their header.
    pub fn is_header(&self, row: Row) -> bool {
        let is_it = |(first, header): &(Row, Header)| {
            first.line == row.line
                || (first.text == row.text && header.names.len() > 1 && header.is_certain)
        };
        self.header.as_ref().is_some_and(is_it)
            || self.declared.is_some_and(|(line, _)| line == row.line)
    }
}

/// A title row without the empty cells and the quotes that a spreadsheet gave it.
pub fn title_of(row: &str) -> String {
    if headings::is_to_fill_in(row) {
        return String::new();
    }
    let row = row.trim_matches(|it| is_delimiter(it) || is_padding(it));
    let cell = match separators::word_and_clue(row, None) {
        (word, clue) if word.is_quoted && clue.is_empty() => word,
        _ => RawCell::plain(row),
    };
    cell.text().trim_start_matches(['#', ' ']).trim_end_matches([':', ' ']).to_owned()
}

/// `#,Word,Clue` is no comment.
fn has_number_sign_column(row: Row) -> bool {
    row.text.strip_prefix('#').is_some_and(|it| it.starts_with(is_delimiter))
}

fn declared_delimiter(row: Row) -> Option<char> {
    row.text.strip_prefix("sep=")?.chars().next().filter(|&it| is_delimiter(it))
}

fn find_header<'a>(rows: &[Row<'a>]) -> Option<(Row<'a>, Header)> {
    rows.iter().enumerate().take(MAX_TITLE_ROWS + 1).find_map(|(index, row)| {
        let header = Header::read(row.text)?;
        let (above, from_here) = rows.split_at_checked(index)?;
        let is_header = if header.names.len() > 1 {
            // Further down a list, `word: meaning` is one entry among others of its shape.
            let shape = shape_of(row.text);
            let is_line_of_words = rows.len() == 1 && header.names.len() > 2;
            let is_like_it = |it: &Row| shape.is_some() && shape_of(it.text) == shape;
            !is_line_of_words
                && (header.is_certain || (from_here.len() > 1 && shape.is_some_and(|it| it.1)))
                && !above.iter().any(is_like_it)
        } else {
            // A lone "word" is a fine secret, so it needs more to show that it is a header.
            let is_under_title = row.text.contains(char::is_uppercase)
                && above.iter().all(|it| it.text.trim().contains(' '));
            from_here.len() > 1 && (above.is_empty() || is_under_title)
        };
        is_header.then_some((*row, header))
    })
}

/// Whether nothing but a missing clue or number sets the title apart from the entries.
fn could_be_an_entry(title: &str, below: &[Row]) -> bool {
    let is_like_the_rest =
        most(below, |it| starts_with_capital(it.text) == starts_with_capital(title));
    let is_bare = !title.contains(|it: char| it.is_ascii_digit() || ":#,".contains(it));
    is_like_the_rest && is_bare && word_count(title) <= 2
}

/// A title lacks what every row below it has: a clue, a bullet or a number.
fn is_title(first: Row, below: &[Row]) -> bool {
    let Some(second) = below.first() else { return false };
    let all_below = |has: fn(&str) -> bool| below.iter().all(|row| has(row.text));
    if is_marked(first.text) {
        return false;
    }
    let is_above_markers = below.len() > 1 && all_below(is_marked);
    if let Some(shape) = shape_of(first.text) {
        // "Spelling: week 12" reads as an entry, so it must differ from the rest in two ways.
        return shape_of(second.text) != Some(shape)
            && (is_above_markers || stands_out(first, below));
    }
    let is_quoted_comment = first.text.starts_with("\"# ");
    let is_introduction = ends_in_colon(first.text) && !all_below(ends_in_colon);
    // Above a lone entry, a single word is more likely an entry that has no clue yet.
    let is_above_clues = all_below(|row| shape_of(row).is_some())
        && (below.len() > 1
            || first.text.trim().contains(' ')
            || second.text.matches(',').count() > 2);
    is_above_markers || is_quoted_comment || is_introduction || is_above_clues
}

/// Whether the rows below all have clues in one shape, and only the first has a gap under it or a
/// capital letter.
fn stands_out(first: Row, below: &[Row]) -> bool {
    let [second, third, ..] = below else { return false };
    let shape = shape_of(second.text);
    let has_capital = |row: &Row| row.text.starts_with(char::is_uppercase);
    let has_gap = second.line - first.line > third.line - second.line;
    shape.is_some()
        && below.iter().all(|row| shape_of(row.text) == shape)
        && (has_gap || (has_capital(&first) && !below.iter().any(has_capital)))
}

fn is_marked(row: &str) -> bool {
    markers::find(row).is_some_and(|(risk, _)| risk < Risk::Much)
}

fn ends_in_colon(row: &str) -> bool {
    row.trim_end().ends_with(':')
}

/// How the row sets off its clue, if it has one: by which sign, and whether as a column.
fn shape_of(row: &str) -> Option<(char, bool)> {
    let row = markers::strip(row.trim_start_matches(is_delimiter), Risk::Some);
    let split = separators::split(row, None).filter(|it| it.has_clue())?;
    Some((split.sign, split.is_between_columns()))
}
