//! Finds what stands above the entries: a title, a header row, or Excel's `sep=;`.

use super::header::TextHeader;
use super::separators;
use crate::lists::import::text::cells::is_delimiter;
use crate::lists::import::text::lines::{TextLine, TextLines};
use crate::lists::import::text::markers::{self, Risk};

/// How many rows are looked at to learn a list's habits.
const SAMPLE_ROWS: usize = 200;
/// How many rows of title may stand above a header.
const MAX_TITLE_ROWS: usize = 4;

#[derive(Default)]
pub struct TextTop {
    /// No entry starts on or above this line.
    pub last_line: usize,
    pub header: Option<TextHeader>,
    /// The delimiter that a line of `sep=` names.
    pub declared: Option<char>,
}

impl TextTop {
    /// The heading, and a sample of the rows below it.
    pub fn find(text: &str) -> (Self, Vec<&str>) {
        let mut heading = Self::default();
        let mut has_title = false;
        let mut rows = Vec::new();
        for row in TextLines::new(text) {
            if rows.len() == SAMPLE_ROWS {
                break;
            } else if row.text.starts_with("```") {
                continue;
            } else if is_comment(row) && !has_number_sign_column(row) {
                has_title |= rows.is_empty();
            } else if let Some(delimiter) = declared_delimiter(row).filter(|_| rows.is_empty()) {
                heading.declared = Some(delimiter);
                heading.last_line = row.line;
            } else {
                rows.push(row);
            }
        }
        if let Some((line, header)) = find_header(&rows) {
            heading.header = Some(header);
            heading.last_line = line;
        } else if let [first, below @ ..] = rows.as_slice()
            && !has_title
            && is_title(*first, below)
        {
            heading.last_line = first.line;
        }
        let below = rows.iter().filter(|it| it.line > heading.last_line && !is_comment(**it));
        let sample = below.map(|it| it.text).collect();
        (heading, sample)
    }
}

pub fn is_comment(row: TextLine) -> bool {
    row.text.trim_start().starts_with('#')
}

/// `#,Word,Clue` is no comment.
fn has_number_sign_column(row: TextLine) -> bool {
    row.text.strip_prefix('#').is_some_and(|it| it.starts_with(is_delimiter))
}

fn declared_delimiter(row: TextLine) -> Option<char> {
    row.text.strip_prefix("sep=")?.chars().next().filter(|&it| is_delimiter(it))
}

fn find_header(rows: &[TextLine]) -> Option<(usize, TextHeader)> {
    rows.iter().enumerate().take(MAX_TITLE_ROWS + 1).find_map(|(index, row)| {
        let header = TextHeader::read(row.text)?;
        let (above, from_here) = rows.split_at_checked(index)?;
        let is_header = if header.last_column > 0 {
            // Further down a list, `word: meaning` is one entry among others of its shape.
            let shape = shape_of(row.text);
            let is_line_of_words = rows.len() == 1 && header.last_column > 1;
            !is_line_of_words
                && above.iter().all(|it| shape.is_none() || shape_of(it.text) != shape)
        } else {
            // A lone "word" is a fine secret, so it needs more to show that it is a header.
            let is_under_title = row.text.contains(char::is_uppercase)
                && above.iter().all(|it| it.text.trim().contains(' '));
            from_here.len() > 1 && (above.is_empty() || is_under_title)
        };
        is_header.then_some((row.line, header))
    })
}

/// A title lacks what every row below it has: a clue, a bullet or a number.
fn is_title(first: TextLine, below: &[TextLine]) -> bool {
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
fn stands_out(first: TextLine, below: &[TextLine]) -> bool {
    let [second, third, ..] = below else { return false };
    let shape = shape_of(second.text);
    let has_capital = |row: &TextLine| row.text.starts_with(char::is_uppercase);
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
