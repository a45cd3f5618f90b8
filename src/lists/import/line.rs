//! A table's row once it has been cut, and the part that it plays.

use super::source::TableRow;
use super::text::cells::{RawCell, is_delimiter, is_padding};
use super::text::cut::Cut;
use super::text::markers::{self, Risk};
use super::text::{has_letters, start_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Entry,
    /// More of the clue above it.
    Continuation,
    Header,
    Heading,
    /// An instruction, a line to fill in, or one from a table of contents.
    Note,
}

pub struct CutLine<'a> {
    pub row: &'a TableRow,
    pub fields: Vec<Field<'a>>,
    /// Whether it has a bullet or a number.
    pub is_marked: bool,
    /// Whether a person put its separators in, and so may have used the same sign in a clue.
    pub is_typed: bool,
    /// Whether it was cut at commas or semicolons, which a clue may have too.
    pub has_commas: bool,
    /// Whether a tab in it was not cut at.
    pub hides_tab: bool,
    pub role: Role,
}

pub struct Field<'a> {
    /// Without quotes, and without its bullet or number.
    pub text: String,
    /// The number that stands in it or before it.
    pub number: Option<u32>,
    cell: RawCell<'a>,
    rest: &'a str,
}

impl<'a> CutLine<'a> {
    /// `risk` is the riskiest kind of marker that the table's lines have.
    pub fn new(row: &'a TableRow, cut: &Cut, risk: Risk) -> Self {
        let pieces = match row.cells.as_slice() {
            [line] if row.line > 0 && *cut == Cut::Nowhere && !row.is_heading => {
                vec![(RawCell::whole(line), &**line)]
            }
            [line] if *cut != Cut::Nowhere && !row.is_heading => cut.apply(line),
            cells => cells.iter().map(|it| (RawCell::plain(it), it.as_str())).collect(),
        };
        let is_typed = match cut {
            Cut::Nowhere | Cut::Gap | Cut::Numbers | Cut::Delimiter('\t' | '|') => false,
            Cut::Delimiter(_) => pieces.get(1).is_some_and(|(_, rest)| rest.starts_with(' ')),
            _ => true,
        };
        let (mut fields, mut is_marked, mut last_number) = (Vec::<Field>::new(), false, None);
        for (cell, rest) in pieces {
            let content = cell.content();
            let (whole, is_first) = (
                content.trim(),
                fields.is_empty() || fields.len() == 1 && fields[0].text.is_empty(),
            );
            let text = match cell.is_quoted || whole.starts_with("**") || row.is_heading {
                true => whole,
                false => {
                    markers::strip(whole, if is_first || is_marked { risk } else { Risk::None })
                }
            };
            let marker = if has_letters(text) { &whole[..whole.len() - text.len()] } else { whole };
            let own_number = marker.trim_matches(|it: char| !it.is_ascii_digit()).parse().ok();
            is_marked |= is_first && (text.len() < whole.len() || own_number.is_some());
            let number = own_number.or(last_number);
            last_number = own_number.filter(|_| !has_letters(text));
            fields.push(Field { text: text.trim().to_owned(), number, cell, rest });
        }
        let has_commas = matches!(cut, Cut::Delimiter(',' | ';'));
        let hides_tab = row.line > 0
            && fields.iter().any(|it| {
                !it.cell.is_quoted && (it.text.contains('\t') || it.cell.raw.starts_with('\t'))
            });
        Self { row, fields, is_marked, is_typed, has_commas, hides_tab, role: Role::Entry }
    }

    /// Empty past the line's end.
    pub fn cell(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// Each cell that has anything in it, with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.fields
            .iter()
            .map(|field| field.text.as_str())
            .enumerate()
            .filter(|(_, it)| !it.is_empty())
    }

    pub fn lettered(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.filled().filter(|(_, it)| has_letters(it))
    }

    /// Whether it has more than a word and its number.
    pub fn has_several(&self) -> bool {
        self.filled().skip_while(|(_, it)| !has_letters(it)).nth(1).is_some()
    }

    /// A cell as it was written. With `takes_rest`, it runs on past any separators to the line's end.
    pub fn clue(&self, column: usize, takes_rest: bool) -> String {
        let Some(Field { cell, rest, .. }) = self.fields.get(column) else { return String::new() };
        let has_more = self.filled().any(|(at, _)| at > column);
        // `"Meow", says the cat` is a sentence, and `"Meow",pets` is two columns.
        let is_own_column = cell.is_quoted
            && !self.fields.get(column + 1).is_some_and(|it| it.rest.starts_with(' '));
        match takes_rest && has_more && !is_own_column {
            true => rest.trim_end_matches(|it| is_delimiter(it) || is_padding(it)).to_owned(),
            false => cell.content().into_owned(),
        }
    }

    /// As it stood in the source, and enough of it to know it by.
    pub fn text(&self) -> String {
        let cells: Vec<_> = self
            .row
            .cells
            .iter()
            .map(|it| start_of(it, 300).trim())
            .filter(|it| !it.is_empty())
            .collect();
        let line = cells.join(" ");
        let line = line.trim_matches(|it| is_delimiter(it) || is_padding(it));
        if self.row.is_heading {
            line.to_owned()
        } else {
            RawCell::whole(line).content().into_owned()
        }
    }
}
