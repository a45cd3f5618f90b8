//! Typed or saved text as a source: one table of lines, and whatever its comments declare.

use crate::game::Language;
use crate::lists::options::ListOptions;

use super::source::{Source, Table, TableRow};
use super::text::cells::{Cells, RawCell, is_delimiter, is_filler};
use super::text::lines::{TextLine, TextLines};
use super::text::most;

/// What a download's comments say before its language and its options.
pub const LANGUAGE_LABEL: &str = "Language: ";
pub const OPTIONS_LABEL: &str = "Options: ";
/// A download has the first two of these, or all, wherever plain lines would be misread.
pub const OWN_HEADER: [&str; 4] = ["Word", "Clue", "Other answers", "Clue language"];

/// More than Anki's note types have.
const MOST_NAMED_COLUMNS: usize = 64;

impl Source {
    pub fn of_lines(text: &str) -> Self {
        let (mut source, mut table) = (Self::default(), Table::default());
        for line in TextLines::new(text).filter(|it| !is_decoration(it.text)) {
            let row =
                match comment_in(line.text, table.rows.is_empty() && source.language.is_none()) {
                    Some(comment) if source.declare(&comment, &mut table.header) => continue,
                    Some(comment) => TableRow::heading(comment),
                    None => TableRow::of([line.text.to_owned()]),
                };
            let TextLine { line, follows_gap, .. } = line;
            table.rows.push(TableRow { line, follows_gap, ..row });
        }
        source.is_exact = is_own_form(&table.rows);
        if !source.is_exact {
            unquote_whole_rows(&mut table.rows);
        }
        Self { tables: Self::from_iter([table]).tables, ..source }
    }

    /// Takes in a comment of this game's, or one of Anki's such as `deck column:2`.
    fn declare(&mut self, comment: &str, header: &mut Vec<String>) -> bool {
        if let Some(language) = comment.strip_prefix(LANGUAGE_LABEL).and_then(Language::from_code) {
            self.language = Some(language);
        } else if let Some(options) = comment.strip_prefix(OPTIONS_LABEL) {
            self.options = ListOptions::decode(options);
        } else {
            let Some((key, value)) = comment.split_once(':') else { return false };
            match (key.split(' ').next().unwrap_or_default(), value.parse()) {
                ("html", _) => self.is_html = value == "true",
                ("columns", _) => *header = value.split(is_delimiter).map(str::to_owned).collect(),
                (
                    name @ ("notetype" | "deck" | "tags" | "guid"),
                    Ok(column @ 1..=MOST_NAMED_COLUMNS),
                ) => {
                    header.resize(header.len().max(column), String::new());
                    header[column - 1] = name.to_owned();
                }
                ("separator" | "notetype" | "deck" | "tags" | "if", _) => {}
                _ => return false,
            }
        }
        true
    }
}

/// A code fence, a line ruled across the page, or Excel's `sep=;`.
fn is_decoration(line: &str) -> bool {
    let is_rule = line.len() > 2 && line.chars().all(|it| "-=_*|:+ ".contains(it));
    is_rule || line.starts_with("```") || line.strip_prefix("sep=").is_some_and(|it| it.len() == 1)
}

/// A spreadsheet may have quoted it and padded it to the other rows' width: `"# Pets, wild",,`.
fn comment_in(line: &str, is_first: bool) -> Option<String> {
    let text = RawCell::whole(line).content();
    let comment = text.strip_prefix('#').filter(|it| !it.starts_with(is_delimiter))?;
    let comment = comment.trim_end_matches(|it| it != '"' && is_filler(it));
    (line.starts_with('#') || (is_first && comment.starts_with(' ')))
        .then(|| comment.trim_start_matches('#').trim().to_owned())
}

fn is_own_form(rows: &[TableRow]) -> bool {
    let mut lines = rows.iter().filter(|row| !row.is_heading).map(|row| &row.cells[0]);
    lines.next().is_some_and(|it| [2, 4].iter().any(|&count| *it == OWN_HEADER[..count].join("\t")))
        && lines.all(|line| line.starts_with('"'))
}

/// A spreadsheet that took each line for one cell saves it as `"cat,Purrs"`.
fn unquote_whole_rows(rows: &mut [TableRow]) {
    let holds_columns = |row: &TableRow| {
        let cell = RawCell::whole(&row.cells[0]);
        let has_second =
            |sign| Cells::new(cell.raw, sign).nth(1).is_some_and(|it| !it.raw.starts_with(' '));
        cell.is_quoted && [',', ';', '\t'].into_iter().any(has_second)
    };
    if rows.len() > 1 && most(rows.iter(), holds_columns) {
        for row in rows {
            row.cells[0] = RawCell::whole(&row.cells[0]).content().into_owned();
        }
    }
}
